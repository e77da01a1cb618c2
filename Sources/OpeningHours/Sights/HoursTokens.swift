/// Questions about a line, sentence or bracket of an opening-hours text.
extension [HoursToken] {
    var words: [String] {
        compactMap { if case .word(let word) = $0 { word } else { nil } }
    }

    var hasTime: Bool { contains(where: \.isTime) }

    /// Whether the tokens give opening hours (a range, "all day" or "from 20:00"), and not only a time on its own.
    var hasHours: Bool {
        PhraseParser.phrases(in: self).contains {
            switch $0 {
            case .hours, .allDay, .since: true
            default: false
            }
        }
    }

    var days: [HoursToken] {
        filter {
            switch $0 {
            case .weekday, .days, .tuesdayOrMarch: true
            default: false
            }
        }
    }

    var hasDates: Bool {
        contains {
            switch $0 {
            case .month, .feast, .vagueDates, .season: true
            default: false
            }
        }
    }

    var saysWhen: Bool { hasTime || hasDates || !days.isEmpty }

    var hasYear: Bool { words.contains { $0.utf8.count == 4 && $0.hasPrefix("20") } }

    /// The tokens split into sentences. A full stop inside brackets, or just before them, does not end a sentence.
    var sentences: [[HoursToken]] {
        var sentences: [[HoursToken]] = [[]]
        var isInside = false
        for (index, token) in enumerated() {
            if token == .openBracket || token == .closeBracket { isInside = token == .openBracket }
            if token != .stop {
                sentences[sentences.count - 1].append(token)
            } else if !isInside, dropFirst(index + 1).first != .openBracket {
                sentences.append([])
            }
        }
        return sentences.filter { !$0.isEmpty }
    }

    func has(_ vocabulary: Set<String>) -> Bool {
        words.contains(where: vocabulary.contains)
    }

    /// Returns the tokens without the bracketed parts that `isDue` picks. An unclosed bracket runs to the end.
    func withoutBrackets(where isDue: ([HoursToken]) -> Bool = { _ in true }) -> [HoursToken] {
        var kept: [HoursToken] = []
        var rest = self[...]
        while let open = rest.firstIndex(of: .openBracket) {
            let end = rest[open...].firstIndex(of: .closeBracket).map { $0 + 1 } ?? rest.endIndex
            kept += rest[..<(isDue(Array(rest[open..<end])) ? open : end)]
            rest = rest[end...]
        }
        return kept + rest
    }
}
