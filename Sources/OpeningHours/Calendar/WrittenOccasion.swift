import Foundation

/// A day, a time or both, as people write them: `tue 11:30`, `11:30`, `el martes a las 5 de la tarde`.
package struct WrittenOccasion: Equatable {
    private static let mostWords = 12

    package let day: WrittenDay?
    /// Minutes from midnight.
    package let time: Int?

    package init?(_ text: some StringProtocol) {
        let words = text.split(whereSeparator: \.isWhitespace)
        guard words.count <= Self.mostWords else { return nil }
        let halves = (0...words.count).reversed().map {
            (words[..<$0].joined(separator: " "), words[$0...].joined(separator: " "))
        }
        for (dayText, timeText) in halves + halves.map({ ($1, $0) }) {
            let (day, time) = (WrittenDay(dayText), WrittenTime.minute(of: timeText))
            // A bare number beside a day may be its date, as in `sat 9`.
            let isTime = time != nil && (day == nil || Int(timeText) == nil)
            guard day != nil || dayText.isEmpty, isTime || timeText.isEmpty, !words.isEmpty else { continue }
            self.day = day
            self.time = time
            return
        }
        return nil
    }
}

/// The days of a visit, with any times of arriving and leaving: `sat`, `weekend`, `sun 15:00..wed 12:00`.
package struct WrittenDays: Equatable {
    package let days: ClosedRange<Day>
    package private(set) var arrival: Int?
    package private(set) var departure: Int?

    /// A range of weekdays is the next whole one, since a trip is planned before it starts.
    package init?(_ text: String, today: Day) {
        let ends = text.components(separatedBy: "..").map { WrittenOccasion($0) }
        guard ends.count <= 2, let first = ends.first??.day, let last = ends.last??.day else {
            guard let days = Day.span(text: text, today: today) else { return nil }
            self.days = days
            return
        }
        let coming = first.comingDays(through: last, today: today)
        guard let days = first.isDate ? first.days(through: last, today: today) : coming else { return nil }
        self.days = days
        arrival = ends.first??.time
        departure = ends.count == 2 ? ends.last??.time : nil
    }
}
