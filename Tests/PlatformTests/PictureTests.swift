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

    @Test func aPhonesFiftyMegapixelPhotoIsShown() throws {
        let bitmap = try #require(PictureCodec.decode(HandMade.greyJPEG(width: 8_160, height: 6_144), side: 40))
        #expect(bitmap.width == 40)
        #expect(bitmap[5, 5].red == 128)
    }

    @Test func aPictureFarBeyondAnyCameraIsRefusedFromItsHeader() {
        let file = HandMade.greyJPEG(width: 16_384, height: 16_384)
        #expect(PictureCodec.size(of: file)?.width == 16_384)
        #expect(PictureCodec.decode(file, side: 40) == nil)
    }

    /// Half of every ink, the black included, leaves a quarter of the light.
    @Test(arguments: [0, 2] as [UInt8]) func cmykAndYCCKAreShown(adobeTransform: UInt8) throws {
        let file = HandMade.greyJPEG(width: 16, height: 16, adobeTransform: adobeTransform)
        let pixel = try #require(PictureCodec.decode(file, side: 16))[15, 15]
        #expect([pixel.red, pixel.green, pixel.blue].allSatisfy { (63...64).contains($0) })
    }

    @Test func sixteenBitsAreNoBrighterThanEight() throws {
        let file = HandMade.greyPNG(row: [0x80, 0x80], bits: 16)
        #expect(try #require(PictureCodec.decode(file, side: 8))[0, 0].red == 128)
    }

    @Test func aPNGIsTurnedAsItsExifSays() throws {
        let exif: [UInt8] = "II*\0".utf8 + [8, 0, 0, 0, 1, 0, 0x12, 0x01, 3, 0, 1, 0, 0, 0, 6, 0, 0, 0]
        let file = HandMade.greyPNG(row: [0, 255], bits: 8, exif: exif)
        let bitmap = try #require(PictureCodec.decode(file, side: 8))
        #expect(bitmap.pixels == [0, 0, 0, 255, 255, 255])
        #expect(bitmap.height == 2)
        #expect(PictureCodec.size(of: file)?.height == 2)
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
