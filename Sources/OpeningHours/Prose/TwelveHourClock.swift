/// Works out which half of the day is meant by hours that have no `am`, `pm` or `de la tarde` of their own.
struct TwelveHourClock {
    private static let noon = 12 * 60
    /// Opening hours that could equally be in the morning or in the evening.
    private static let twofoldStarts = 7...11
    /// A day's hours start in this range. `9-5` ends in the afternoon, but `10-2` and `11-6` may end at night.
    private static let morningStarts = (7 * 60)..<(12 * 60)
    /// Two shifts have four times.
    private static let longestRun = 4

    /// The times that could be on the 12-hour clock and have no suffix, in minutes, by their positions in the tokens.
    var unsuffixed: [Int: Int] = [:]
    /// Whether the text has an hour over twelve, which shows that it is on the 24-hour clock.
    var hasLateHour = false

    /// In `de 5 a 9 de la tarde` and `1:00 - 4:00, 8:00 - 11:00 PM`, the suffix applies to the hours before it too.
    mutating func settle(_ tokens: inout [HoursToken], beforeAfternoon end: Int) {
        var next = end
        for index in stride(from: tokens.count - 2, through: 0, by: -2).prefix(Self.longestRun - 1) {
            let joiner: HoursToken = (tokens.count - index).isMultiple(of: 4) ? .and : .to
            guard tokens[index + 1] == joiner, let time = unsuffixed[index], time + Self.noon < next else { return }
            next = time + Self.noon
            set(index, to: .time(next), in: &tokens)
        }
    }

    /// `De 9 a 12 de la noche` may start in the morning, unless other hours come before it.
    mutating func settle(_ tokens: inout [HoursToken], beforeNight end: Int) {
        guard let start = bareStart(in: tokens), start + Self.noon < end else { return }
        let isInDoubt = Self.twofoldStarts.contains(start / 60) && !Self.isLaterShift(in: tokens)
        set(tokens.count - 2, to: isInDoubt ? .unclearTime : .time(start + Self.noon), in: &tokens)
    }

    /// `De 8 a 2 de la madrugada` starts in the evening, and `de 1 a 5 de la madrugada` at night. Twelve may be either
    /// noon or midnight.
    mutating func settle(_ tokens: inout [HoursToken], beforeSmallHours end: Int) {
        guard tokens.last == .to, let start = unsuffixed[tokens.count - 2] else { return }
        if start >= Self.noon { return set(tokens.count - 2, to: .unclearTime, in: &tokens) }
        guard bareStart(in: tokens) != nil else { return }
        set(tokens.count - 2, to: .time(start < end ? start : start + Self.noon), in: &tokens)
    }

    /// Reads `9-5` and `de 10 a 2 y de 5 a 8`, which have no suffix at all, as running through the day.
    func settleDaytime(_ tokens: inout [HoursToken]) {
        guard !hasLateHour else { return }
        for first in unsuffixed.keys.sorted() where tokens[..<first].last != .to {
            let run = run(from: first, in: tokens)
            guard Self.isDaytime(run) else { continue }
            for (offset, time) in run.enumerated() {
                let isAfternoon = offset > 0 && (time < run[0] || offset > 1) && time < Self.noon
                tokens[first + 2 * offset] = .time(isAfternoon ? time + Self.noon : time)
            }
        }
    }

    /// Returns the times of the one or two shifts that start at a token, unless they are days of a month.
    private func run(from first: Int, in tokens: [HoursToken]) -> [Int] {
        let joiners: [HoursToken] = [.to, .and, .to]
        var times = unsuffixed[first].map { [$0] } ?? []
        for (offset, joiner) in joiners.enumerated() {
            guard let time = unsuffixed[first + 2 * offset + 2], tokens[first + 2 * offset + 1] == joiner else { break }
            times.append(time)
        }
        times.removeLast(times.count % 2)
        return tokens.dropFirst(max(0, first + 2 * times.count - 1)).first?.isMonth == true ? [] : times
    }

    /// One shift must end before it starts, as written, and no earlier than a working day could. Two must be in order.
    private static func isDaytime(_ run: [Int]) -> Bool {
        guard let start = run.first, morningStarts.contains(start) else { return false }
        guard run.count == longestRun else { return run[1] <= start && run[1] >= (start < 11 * 60 ? 5 : 7) * 60 }
        return run[1] % noon < run[2] && run[2] < run[3]
    }

    private mutating func set(_ index: Int, to token: HoursToken, in tokens: inout [HoursToken]) {
        tokens[index] = token
        unsuffixed[index] = nil
    }

    /// The start of the range whose end is being read, if it is a bare number.
    private func bareStart(in tokens: [HoursToken]) -> Int? {
        tokens.last == .to && tokens.dropLast().last?.isNumber == true ? unsuffixed[tokens.count - 2] : nil
    }

    /// Whether other hours, or a part of the day, come right before the range that is being read.
    private static func isLaterShift(in tokens: [HoursToken]) -> Bool {
        let joins: [HoursToken] = [.and, .colon, .since]
        switch tokens.dropLast(2).last(where: { !joins.contains($0) }) {
        case .time, .number, .dayPart: return true
        default: return false
        }
    }
}
