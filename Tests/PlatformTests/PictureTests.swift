import Imaging
import Platform
import TestSupport
import Testing

struct PictureTests {
    @Test func decodingKeepsProportionsAndColour() throws {
        let bitmap = try #require(PictureCodec.decode(Synthetic.jpeg(width: 400, height: 100), side: 40))
        #expect((bitmap.width, bitmap.height) == (40, 10))
        #expect(abs(Int(bitmap[5, 5].red) - 200) < 4)
        #expect(abs(Int(bitmap[5, 5].blue) - 40) < 4)
    }

    @Test func aPNGDecodes() throws {
        let bitmap = try #require(
            PictureCodec.decode(Files.read(fixturesFolder + "/pictures/books.png", limit: .max), side: 48))
        #expect((bitmap.width, bitmap.height) == (48, 32))
    }

    @Test func damagedAndForeignFilesDoNotDecode() {
        let whole = Synthetic.jpeg(width: 400, height: 400)
        for file in [Array(whole.prefix(whole.count / 2)), Array("GIF89a…".utf8), Array("<html>".utf8), []] {
            #expect(PictureCodec.decode(file, side: 40) == nil)
        }
    }

    @Test func aPictureOverFiftyMegapixelsIsRefusedFromItsHeader() throws {
        var file = Synthetic.jpeg()
        let frame = try #require(file.indices.first { file[$0] == 0xFF && file[$0 + 1] == 0xC0 })
        file.replaceSubrange(frame + 5..<frame + 9, with: [0x20, 0x00, 0x20, 0x00])
        #expect(PictureCodec.size(of: file)?.width == 8_192)
        #expect(PictureCodec.decode(file, side: 40) == nil)
    }

    @Test func aPhotoTakenUprightIsShownUpright() throws {
        // Red on the left and blue on the right, with EXIF orientation 6: turn it clockwise.
        let pixels = (0..<32 * 16).flatMap { $0 % 32 < 16 ? [255, 0, 0] : [0, 0, 255] as [UInt8] }
        let plain = try #require(Bitmap(width: 32, height: 16, pixels: pixels).flatMap(PictureCodec.jpeg))
        let exif: [UInt8] =
            [0xFF, 0xE1, 0, 30] + "Exif\0\0MM\0*".utf8 + [0, 0, 0, 8, 0, 1, 0x01, 0x12, 0, 3, 0, 0, 0, 1, 0, 6, 0, 0]
        let bitmap = try #require(PictureCodec.decode(plain[..<2] + exif + plain[2...], side: 32))
        #expect((bitmap.width, bitmap.height) == (16, 32))
        #expect(bitmap[8, 2].red > 200)
        #expect(bitmap[8, 29].blue > 200)
    }
}
