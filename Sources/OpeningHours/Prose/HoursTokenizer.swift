import Platform

/// Splits an opening-hours text, in Spanish or English, into tokens.
struct HoursTokenizer {
    private enum Piece: Equatable {
        case word(String)
        case digits(String)
        case sign(Unicode.Scalar)
        case space
    }

    /// A suffix that makes a number a time, such as `h` or `pm`.
    private enum TimeUnit {
        case plain, am, pm, noon, night
    }

    private static let plainUnits: Set<String> = ["h", "hs", "hr", "hrs", "hora", "horas", "hours", "mad"]
    /// The words that may follow `de la` in a time, as in `5 de la tarde`.
    private static let partsOfDay: [String: TimeUnit] = [
        "manana": .plain, "madrugada": .am, "tarde": .pm, "noche": .night,
    ]

    private var pieces: [Piece] = []
    private var index = 0
    private var tokens: [HoursToken] = []
    private var clock = TwelveHourClock()

    static func tokens(in text: String) -> [HoursToken] {
        var tokenizer = HoursTokenizer()
        tokenizer.split(text)
        while tokenizer.index < tokenizer.pieces.count { tokenizer.readToken() }
        var tokens = tokenizer.tokens
        tokenizer.clock.settleDaytime(&tokens)
        return tokens
    }

    private mutating func split(_ text: String) {
        var run = String.UnicodeScalarView()
        var previous: Unicode.Scalar = " "
        func isDigit(_ scalar: Unicode.Scalar) -> Bool { ("0"..."9").contains(scalar) }
        func endRun() {
            guard let first = run.first else { return }
            pieces.append(isDigit(first) ? .digits(String(run)) : .word(String(run).folded))
            run = String.UnicodeScalarView()
        }
        for scalar in text.unicodeScalars {
            // The `s` of `New Year's Day` is not Saturday.
            if "'’".unicodeScalars.contains(scalar), previous.properties.isAlphabetic { continue }
            defer { previous = scalar }
            if scalar.isASCII ? UInt8(scalar.value).isASCIIAlphanumeric : scalar.properties.isAlphabetic {
                // Feeds drop line ends, which leaves `20:00 hDom`.
                if isDigit(scalar) != isDigit(previous)
                    || (("a"..."z").contains(previous) && scalar.properties.isUppercase)
                {
                    endRun()
                }
                run.append(scalar)
                continue
            }
            endRun()
            let piece: Piece =
                scalar.properties.generalCategory == .spaceSeparator || scalar == "\t"
                ? .space : .sign(!scalar.isASCII && "–—−‑‐".unicodeScalars.contains(scalar) ? "-" : scalar)
            if piece != .space || pieces.last != .space { pieces.append(piece) }
        }
        endRun()
    }

    private func peek(_ offset: Int) -> Piece? {
        pieces.indices.contains(index + offset) ? pieces[index + offset] : nil
    }

    private mutating func readToken() {
        switch pieces[index] {
        case .space: index += 1
        case .digits(let digits): readNumber(digits)
        case .word(let word): readWord(word)
        case .sign(let sign):
            index += 1
            switch sign {
            case "-": tokens.append(.to)
            case ",", "/", "&", "+": tokens.append(.and)
            case ":", "·": tokens.append(.colon)
            case "(", "[": tokens.append(.openBracket)
            case ")", "]": tokens.append(.closeBracket)
            case "\n", ";", "|", "•": tokens.append(.stop)
            case "." where !endsAbbreviation: tokens.append(.stop)
            default: break
            }
        }
    }

    /// Whether the dot just read shortens a day or month. The dot of `h.` ends a sentence unless the hours go on.
    private var endsAbbreviation: Bool {
        guard case .word(let word)? = peek(-2) else { return false }
        switch tokens.last {
        case .weekday, .month, .tuesdayOrMarch, .days: return word.count <= 4
        default:
            let next = peek(peek(0) == .space ? 1 : 0)
            return [.sign("-"), .sign("/"), .sign(","), .word("a"), .word("y"), .word("hasta")].contains(next)
        }
    }

    private mutating func readNumber(_ digits: String) {
        index += 1
        guard digits.count <= 2, var hour = Int(digits) else {
            // When more digits follow, `365` is part of a telephone number and does not mean every day.
            let isInNumber = if case .digits? = peek(1) { peek(0) == .space } else { false }
            if digits == "365", !isInNumber { return tokens.append(.days([.week, .holidays])) }
            return tokens.append(.word(digits))
        }
        var minute: Int?
        // Minutes may be written `10:30`, `10.30`, `10,30` or `10h30`, or with a slip: `10: 30`, `21:.00`.
        if let separator = peek(0), [.sign(":"), .sign("."), .sign(","), .sign("'"), .word("h")].contains(separator) {
            let gap = separator == .sign(":") && [.space, .sign(".")].contains(peek(1)) ? 1 : 0
            if case .digits(let rest)? = peek(1 + gap), case let value = Int(rest) ?? 60 {
                let isList = separator == .sign(",") && value % 5 != 0
                if rest.count == 2, value < 60, !isList {
                    minute = value
                    index += 2 + gap
                } else if !isList, gap == 0 {
                    index += 2
                    return tokens.append(.word("0"))
                }
            }
        }
        var isTime = minute != nil
        if hour > 12, isTime || tokens.last == .to { clock.hasLateHour = true }
        let isUnsuffixed = timeUnit() == nil && digits.first != "0" && hour <= 12
        defer { if isUnsuffixed { clock.unsuffixed[tokens.count - 1] = hour * 60 + (minute ?? 0) } }
        while let (unit, length) = timeUnit() {
            switch (unit, hour) {
            case (.pm, 0...11):
                hour += 12
                clock.settle(&tokens, beforeAfternoon: hour * 60 + (minute ?? 0))
            case (.night, 7...12):
                hour += 12
                clock.settle(&tokens, beforeNight: hour * 60)
            case (.noon, 0...4): hour += 12
            case (.am, 0...6), (.am, 12):
                hour %= 12
                clock.settle(&tokens, beforeSmallHours: hour * 60)
            default: break
            }
            index += length
            isTime = true
        }
        guard isTime else { return tokens.append(.number(hour)) }
        guard hour <= 24 else { return tokens.append(.word(digits)) }
        let isRangeEnd = tokens.last == .to || tokens.last.map { if case .time = $0 { true } else { false } } == true
        if digits == "24", minute == nil, !isRangeEnd { return tokens.append(.allDay) }
        tokens.append(.time(DayMinutes.meant(by: hour * 60 + (minute ?? 0))))
    }

    /// Returns the `h`, `pm` or `de la tarde` that comes next, and its length in pieces.
    private func timeUnit() -> (unit: TimeUnit, length: Int)? {
        let gap = peek(0) == .space ? 1 : 0
        guard case .word(let word)? = peek(gap) else { return nil }
        if Self.plainUnits.contains(word) { return (.plain, gap + 1) }
        let half: TimeUnit = word.hasPrefix("a") ? .am : .pm
        if word == "am" || word == "pm" { return (half, gap + 1) }
        let last = gap + (peek(gap + 2) == .space ? 3 : 2)
        if word == "a" || word == "p", peek(gap + 1) == .sign("."), peek(last) == .word("m") {
            return (half, last + 1)
        }
        if word == "del", peek(gap + 2) == .word("mediodia") { return (.noon, gap + 3) }
        guard word == "de", peek(gap + 2) == .word("la"), case .word(let part)? = peek(gap + 4) else { return nil }
        return Self.partsOfDay[part].map { ($0, gap + 5) }
    }

    /// Whether the present word stands where only a day would: `Sa,Su`, `Su 10-14`, `Su off`.
    private var isAmongDaysOrTimes: Bool {
        if peek(-1) == .sign("-") { return true }
        guard case .word(let next)? = peek(peek(1) == .space ? 2 : 1) else { return true }
        return next == "off" || next == "closed"
    }

    private mutating func readWord(_ word: String) {
        // `15 días en agosto` is not the fifteenth.
        if word == "dias", case .number? = tokens.last {
            index += 1
            return tokens.append(.word(word))
        }
        if let weekday = ["tu": Weekday.tuesday, "su": .sunday][word], isAmongDaysOrTimes {
            index += 1
            return tokens.append(.weekday(weekday))
        }
        var words = [word]
        while words.count < HoursLexicon.longestPhrase, peek(2 * words.count - 1) == .space,
            case .word(let next)? = peek(2 * words.count)
        {
            words.append(next)
        }
        let (meaning, length) = HoursLexicon.meaning(ofStart: words)
        tokens += meaning
        index += 2 * length - 1
    }
}
