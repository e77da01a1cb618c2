import Platform

/// The months, numbered from 1.
package enum Month {
    private static let spanish = [
        "enero", "febrero", "marzo", "abril", "mayo", "junio", "julio", "agosto", "septiembre", "octubre", "noviembre",
        "diciembre",
    ]
    private static let english = [
        "January", "February", "March", "April", "May", "June", "July", "August", "September", "October", "November",
        "December",
    ]
    private static let foldedNames = (spanish + english).map(\.folded)

    /// From a folded name in either language, or its first three letters or more.
    static func number(word: String) -> Int? {
        guard word.utf8.count >= 3 else { return nil }
        return word == "setiembre" ? 9 : foldedNames.firstIndex { $0.utf8.starts(with: word.utf8) }.map { $0 % 12 + 1 }
    }

    package static func spanishName(_ number: Int) -> String { spanish[number - 1] }
    package static func englishName(_ number: Int) -> String { english[number - 1] }
}
