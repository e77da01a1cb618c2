/// How a name sounds to someone who has only heard it, in Spanish above all: `Sephora` and `sefora` are one.
enum Sound {
    private static let longName = 7
    /// Tried in order at each letter.
    private static let spellings: [(written: [UInt8], heard: [UInt8])] = [
        ("ph", "f"), ("sh", "x"), ("ch", "x"), ("ll", "i"), ("qu", "k"), ("ck", "k"), ("ce", "se"), ("ci", "si"),
        ("cy", "si"), ("ge", "je"), ("gi", "ji"), ("gua", "ba"), ("gue", "ge"), ("gui", "gi"), ("oo", "u"), ("ou", "u"),
        ("eau", "o"), ("ee", "i"), ("x", "ks"),
        ("c", "k"), ("q", "k"), ("z", "s"), ("v", "b"), ("w", "b"), ("y", "i"), ("h", ""),
    ].map { (Array($0.utf8), Array($1.utf8)) }

    /// For a folded word. A doubled letter sounds as one.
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
        // A long name that ends in e is French or English, and does not sound it.
        if sounds.count > longName, sounds.last == UInt8(ascii: "e") { sounds.removeLast() }
        return String(decoding: sounds, as: UTF8.self)
    }
}
