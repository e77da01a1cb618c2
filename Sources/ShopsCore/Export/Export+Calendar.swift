import OpeningHours
import Platform

/// iCalendar (RFC 5545), with an entry for each stop of a plan.
extension Export {
    private static let longestLine = 75
    private static let madridZone = [
        "BEGIN:VTIMEZONE", "TZID:Europe/Madrid",
        "BEGIN:DAYLIGHT", "DTSTART:19810329T020000", "RRULE:FREQ=YEARLY;BYMONTH=3;BYDAY=-1SU",
        "TZOFFSETFROM:+0100", "TZOFFSETTO:+0200", "TZNAME:CEST", "END:DAYLIGHT",
        "BEGIN:STANDARD", "DTSTART:19961027T030000", "RRULE:FREQ=YEARLY;BYMONTH=10;BYDAY=-1SU",
        "TZOFFSETFROM:+0200", "TZOFFSETTO:+0100", "TZNAME:CET", "END:STANDARD",
        "END:VTIMEZONE",
    ]

    func calendar(now: Moment) -> String {
        let head = ["BEGIN:VCALENDAR", "VERSION:2.0", "PRODID:-//madshops//madshops \(Release.version)//EN"]
        let events = items.enumerated().flatMap { event(for: $1, number: $0, now: now) }
        return (head + Self.madridZone + events + ["END:VCALENDAR"]).map(Self.folded).joined()
    }

    private func event(for item: Item, number: Int, now: Moment) -> [String] {
        guard let visit = item.visit else { return [] }
        // The UID stays the same when the plan is exported again, so that a calendar replaces its entries.
        let identity = String(title.stableHash, radix: 16)
        let lines: [String?] = [
            "BEGIN:VEVENT",
            "UID:\(identity)-\(visit.lowerBound.day.iso)-\(number + 1)@madshops",
            "DTSTAMP:" + Self.compact(now.iso),
            "DTSTART;TZID=Europe/Madrid:\(Self.compact(visit.lowerBound.localISO))00",
            "DTEND;TZID=Europe/Madrid:\(Self.compact(visit.upperBound.localISO))00",
            "SUMMARY:" + Self.text(item.place.name(in: language)),
            item.place.address.map { "LOCATION:" + Self.text($0) },
            item.place.coordinate.map { "GEO:\($0.latitude.decimal);\($0.longitude.decimal)" },
            "DESCRIPTION:" + Self.text(item.summary),
            "END:VEVENT",
        ]
        return lines.compactMap(\.self)
    }

    private static func compact(_ iso: String) -> String {
        iso.filter { $0 != "-" && $0 != ":" }
    }

    private static func text(_ text: String) -> String {
        text.unicodeScalars.map { scalar in
            switch scalar {
            case "\\", ";", ",": "\\\(scalar)"
            case "\n": "\\n"
            default: scalar.isTerminalControl ? "" : String(scalar)
            }
        }.joined()
    }

    /// Folds a line into lines of at most 75 bytes, never cutting within a character.
    private static func folded(_ line: String) -> String {
        var result = ""
        var length = 0
        for scalar in line.unicodeScalars {
            if length + scalar.utf8.count > longestLine {
                result += "\r\n "
                length = 1
            }
            result.unicodeScalars.append(scalar)
            length += scalar.utf8.count
        }
        return result + "\r\n"
    }
}
