/// Finds the lexicon's phrases in a place's text.
struct PhraseFinder {
    struct Found {
        let phrase: Phrase
        let concept: Concept
        /// Its words' positions among those that were looked through.
        let positions: Range<Int>
        /// In bytes.
        let range: Range<Int>
        let firstWord: Word
        /// Whether it is part of a longer phrase.
        let isInside: Bool

        /// The folded word before it, among those that were looked through.
        func previousWord(in words: [Word]) -> String? {
            words[..<positions.lowerBound].last?.folded
        }
    }

    let lexicon: Lexicon

    /// The longest phrase at each word counts: a `piano de cola` is no drink, nor an `amplio abanico` a fan. Of those
    /// inside it, only qualities, interests and what such a shop sells do.
    func phrases(in words: [Word], stems: [String], language: Language) -> [Found] {
        var found: [Found] = []
        var end = 0
        var enclosing: [Int] = []
        for start in words.indices {
            let all = (try? lexicon.phrases(at: start, in: words, stems: stems, language: language)) ?? []
            let naming = all.filter { lexicon.concepts[$0.concept].role.namesSomething }
            guard let longest = all.first?.stems.count else { continue }
            if start + longest > end { enclosing = all.filter { $0.stems.count == longest }.map(\.concept) }
            for phrase in naming {
                let concept = lexicon.concepts[phrase.concept]
                let positions = start..<start + phrase.stems.count
                let isInside = positions.count < longest || positions.upperBound <= end
                guard !isInside || !concept.role.isThing || concept.sellers.contains(where: enclosing.contains) else {
                    continue
                }
                let range = words[positions].byteRange
                found.append(
                    Found(
                        phrase: phrase, concept: concept, positions: positions, range: range, firstWord: words[start],
                        isInside: isInside))
            }
            end = max(end, start + longest)
        }
        return found
    }

    /// The other language is tried only on the words that are no phrase of the likelier one: `pan` is bread.
    func phrases(in words: [Word], likelier language: Language) -> [Found] {
        let first = phrases(in: words, stems: words.stems(in: language), language: language)
        let second = phrases(in: words, stems: words.stems(in: language.other), language: language.other)
        return first + second.filter { other in !first.contains { $0.positions.contains(other.positions.lowerBound) } }
    }
}
