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

    @Test func everyLatinLetterFoldsToPlainLetters() {
        let letters = String(String.UnicodeScalarView((0xC0...0x17F).compactMap(Unicode.Scalar.init)))
        #expect(
            letters.folded == """
                aaaaaaaeceeeeiiiidnooooo ouuuuythssaaaaaaaeceeeeiiiidnooooo ouuuuythy\
                aaaaaaccccccccddddeeeeeeeeeegggggggghhhhiiiiiiiiiiijijjjkkkllllllllllnnnnnnnnnoooooooeoerrrrrrssssssss\
                ttttttuuuuuuuuuuuuwwyyyzzzzzzs
                """)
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

    @Test func commandsSplitIntoWordsWithNoExpansion() {
        #expect(
            ChildProcess.words(in: #"code --wait "my dir/x" a\ b '$HOME;' """#) == [
                "code", "--wait", "my dir/x", "a b", "$HOME;", "",
            ])
    }
}
