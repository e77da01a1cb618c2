/// Finds the lexicon's phrases in a place's text.
struct PhraseFinder {
    struct Found {
        let phrase: Phrase
        let concept: Concept
        /// The indices of the phrase's words in the array that was searched.
        let positions: Range<Int>
        /// The phrase's bytes in the text.
        let range: Range<Int>
        let firstWord: Word
        /// Whether the phrase is part of a longer one.
        let isInside: Bool

        /// Returns the folded word before the phrase. `words` must be the array that was searched.
        func previousWord(in words: [Word]) -> String? {
            words[..<positions.lowerBound].last?.folded
        }
    }

    let lexicon: Lexicon

    /// Finds the longest phrase at each word: a `piano de cola` is no drink, nor an `amplio abanico` a fan. A phrase
    /// inside a longer one counts only if it is a quality, an interest, or goods that the longer one sells.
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

    /// Finds phrases of both languages. Where they overlap, the likelier language wins: in Spanish, `pan` is bread.
    func phrases(in words: [Word], likelier language: Language) -> [Found] {
        let first = phrases(in: words, stems: words.stems(in: language), language: language)
        let second = phrases(in: words, stems: words.stems(in: language.other), language: language.other)
        return first + second.filter { other in !first.contains { $0.positions.contains(other.positions.lowerBound) } }
    }
}
