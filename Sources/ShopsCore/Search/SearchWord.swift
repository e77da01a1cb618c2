/// One folded word of a search, with the other forms that it stands for.
struct SearchWord: Equatable {
    /// The word itself, then its singular or plural in either language, then its Spanish if it is in the glossary.
    let forms: [String]

    init(_ word: String) {
        var forms = [word]
        let endings = [
            ("ies", "y"), ("ces", "z"), ("es", ""), ("s", ""), ("y", "ies"), ("z", "ces"), ("", "s"), ("", "es"),
        ]
        for (ending, replacement) in endings where word.hasSuffix(ending) && word.utf8.count - ending.count >= 3 {
            if !ending.isEmpty || !word.hasSuffix("s") { forms.append(word.dropLast(ending.count) + replacement) }
        }
        self.forms = forms + (forms.lazy.compactMap(Glossary.spanish).first.map { SearchWord($0).forms } ?? [])
    }

    /// A house number is not the start of another.
    var takesPrefix: Bool { !forms[0].utf8.allSatisfy(\.isASCIIDigit) }

    func matches(_ word: String) -> Bool {
        forms.contains(word) || (takesPrefix && word.utf8.starts(with: forms[0].utf8))
    }
}
