import Platform

/// Reduces a folded word to a stem that its singular and plural share.
///
/// Nothing else is removed, since gender and verb endings too often change the meaning (`plato` and `plata`, `box` and
/// `boxing`). `relatives` tries those only for a query's words that mean nothing as they are.
enum Stem {
    /// Words that are left whole: plurals with a meaning of their own, and words that only look like plurals.
    private static let whole: Set<String> = [
        "glasses", "shorts", "tights", "news", "flats", "medias", "dios", "danes", "vienes", "gines",
    ]

    static func of(_ word: String, in language: Language) -> String {
        guard let last = word.utf8.last, "sez".utf8.contains(last) else { return word }
        guard !whole.contains(word) else { return word }
        return language == .spanish ? spanish(word) : english(word)
    }

    /// Returns the stems in both languages, for a word whose language is not known.
    static func inEitherLanguage(of word: String) -> [String] {
        Language.allCases.map { of(word, in: $0) }.uniqued()
    }

    /// Other words that this one may be a form of, the likeliest first.
    static func relatives(of word: String, in language: Language) -> [String] {
        let endings = language == .spanish ? spanishEndings : englishEndings
        let singular = word.hasSuffix("s") ? String(word.dropLast()) : word
        var forms = endings.flatMap { ending, replacements -> [String] in
            guard singular.hasSuffix(ending), singular.count - ending.count >= 3 else { return [] }
            return replacements.map { singular.dropLast(ending.count) + $0 }
        }
        if language == .english {
            // `running`, less its ending, is `runn`.
            forms += forms.filter { $0.last == $0.dropLast().last }.map { String($0.dropLast()) }
        } else if singular.count > 6, let vowel = singular.last, "oa".contains(vowel) {
            forms.append(singular.dropLast() + (vowel == "o" ? "a" : "o"))
        }
        return forms
    }

    static func isLikeAVerb(_ word: String, in language: Language) -> Bool {
        let endings =
            language == .spanish
            ? ["ado", "ido", "ando", "iendo", "ar", "ir", "rme", "rse", "rlo", "rla"] : ["ed", "ing"]
        return endings.contains(where: word.hasSuffix)
    }

    private static let englishEndings: KeyValuePairs<String, [String]> = [
        "ing": ["", "e"], "ied": ["y"], "ed": ["", "e"], "est": ["", "e"], "er": ["", "e"],
    ]

    private static let spanishEndings: KeyValuePairs<String, [String]> = [
        "rme": ["r"], "rse": ["r"], "rte": ["r"], "rno": ["r"], "rlo": ["r"], "rla": ["r"], "rle": ["r"],
        "an": ["ar"], "en": ["ar", "er", "ir"], "ito": ["o", ""], "ita": ["a"], "ando": ["ar"], "iendo": ["er", "ir"],
        "ado": ["ar"], "ada": ["ar"],
    ]

    /// `pasteles` must lose its e to match `pastel`, so `bailes` and `baile` both lose theirs too.
    private static func spanish(_ word: String) -> String {
        var letters = Array(word.utf8)
        func ends(with letter: Unicode.Scalar) -> Bool { letters.count > 3 && letters.last == UInt8(ascii: letter) }
        repeat {
            if ends(with: "s") { letters.removeLast() }
            guard ends(with: "e"), "lrndzcjsy".utf8.contains(letters[letters.count - 2]),
                "aeiou".utf8.contains(letters[letters.count - 3])
            else { break }
            letters.removeLast()
        } while ends(with: "s")
        if letters.last == UInt8(ascii: "z") { letters[letters.count - 1] = UInt8(ascii: "c") }
        return String(decoding: letters, as: UTF8.self)
    }

    /// Replacements that give singular and plural one stem: `knife` and `knives` both become `knif`.
    private static let englishStemEndings: KeyValuePairs<String, String> = [
        "ie": "y", "ve": "f", "fe": "f", "oe": "o", "che": "ch", "she": "sh", "sse": "ss", "xe": "x",
    ]

    private static func english(_ word: String) -> String {
        let isPlural = word.utf8.count > 3 && word.hasSuffix("s") && !word.hasSuffix("ss") && !word.hasSuffix("us")
        let singular = isPlural ? String(word.dropLast()) : word
        guard singular.utf8.count > 3, singular.hasSuffix("e") else { return singular }
        guard let (ending, stem) = englishStemEndings.first(where: { singular.hasSuffix($0.key) }) else {
            return singular
        }
        return singular.dropLast(ending.count) + stem
    }
}

/// Spells a name as it sounds, above all to a Spanish speaker: `Sephora` and `sefora` come out the same.
enum Sound {
    private static let longName = 7
    /// The rules are tried in this order at each letter.
    private static let spellings: [(written: [UInt8], heard: [UInt8])] = [
        ("ph", "f"), ("sh", "x"), ("ch", "x"), ("ll", "i"), ("qu", "k"), ("ck", "k"), ("ce", "se"), ("ci", "si"),
        ("cy", "si"), ("ge", "je"), ("gi", "ji"), ("gua", "ba"), ("gue", "ge"), ("gui", "gi"), ("oo", "u"), ("ou", "u"),
        ("eau", "o"), ("ee", "i"), ("x", "ks"),
        ("c", "k"), ("q", "k"), ("z", "s"), ("v", "b"), ("w", "b"), ("y", "i"), ("h", ""),
    ].map { (Array($0.utf8), Array($1.utf8)) }

    /// Returns the sound of a folded word. A doubled letter sounds as one.
    static func of(_ word: String) -> String {
        var rest = Array(word.utf8)[...]
        var sounds: [UInt8] = []
        while let letter = rest.first {
            let spelling = spellings.first { $0.written[0] == letter && rest.starts(with: $0.written) }
            rest.removeFirst(spelling?.written.count ?? 1)
            for sound in spelling?.heard ?? [letter] where sound != sounds.last {
                sounds.append(sound)
            }
        }
        // A long name that ends in e is French or English, where that e is silent.
        if sounds.count > longName, sounds.last == UInt8(ascii: "e") { sounds.removeLast() }
        return String(decoding: sounds, as: UTF8.self)
    }
}
