import Foundation
import Platform
import Testing

struct TextTests {
    @Test(arguments: [
        ("Women´s  Secret!", "womens secret"), ("CASTAÑER", "castaner"), ("Pº de la Castellana", "po de la castellana"),
        ("Axo\u{301}n", "axon"), ("Łódź Œuvre Straße", "lodz oeuvre strasse"), ("Ÿž", "yz"), (" — ", ""),
        ("東京 Дом", "東京 дом"),
    ])
    func foldingDropsCaseAccentsAndPunctuation(text: String, folded: String) {
        #expect(text.folded == folded)
    }

    @Test func everyAccentedLatinLetterFoldsToItsUnicodeBase() {
        for scalar in (0xC0...0x17F).compactMap(Unicode.Scalar.init) {
            let base = String(scalar).decomposedStringWithCanonicalMapping.unicodeScalars.filter(\.isASCII)
            if !base.isEmpty { #expect(String(scalar).folded == String(base).lowercased()) }
        }
    }

    @Test func enyeSortsBetweenNAndO() {
        let sorted = ["Oso", "Ñandú", "nube", "Ábaco", "azul", "Nz"].sorted {
            $0.spanishSortKey.lexicographicallyPrecedes($1.spanishSortKey)
        }
        #expect(sorted == ["Ábaco", "azul", "nube", "Nz", "Ñandú", "Oso"])
    }

    @Test func widthCountsCells() {
        #expect(["ñ", "n\u{303}", "東京", "😀", "★"].map(\.cellWidth) == [1, 1, 4, 2, 1])
    }

    @Test(arguments: [String.Encoding.utf8, .utf16, .utf16LittleEndian, .utf16BigEndian, .utf32, .windowsCP1252])
    func anyUsualEncodingGivesTheSameText(encoding: String.Encoding) throws {
        let text = "[\"Castañer: 20 € “ya”\"]"
        #expect(TextEncoding.utf8(from: Array(try #require(text.data(using: encoding)))) == Array(text.utf8))
    }

    @Test func aFileThatMixesUTF8AndLatin1IsReadRight() {
        #expect(TextEncoding.utf8(from: [0xEF, 0xBB, 0xBF] + "ñ ".utf8 + [0xF1, 0x61]) == Array("ñ ña".utf8))
    }

    @Test func commandsSplitIntoWordsWithNoExpansion() {
        #expect(
            ChildProcess.words(in: #"code --wait "my dir/x" a\ b '$HOME;' """#) == [
                "code", "--wait", "my dir/x", "a b", "$HOME;", "",
            ])
    }
}
