import OpeningHours
import Platform

/// iCalendar (RFC 5545), with an entry for each stop of a plan.
extension Export {
    private static let longestLine = 75
    /// The start of 2025. A calendar replaces an entry only if its SEQUENCE has risen, so that is the seconds since
    /// this moment plus the plan's revision. The clock counts because a plan's times change without any edit.
    private static let sequenceStart = 1_735_689_600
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
        let events = items.flatMap { event(for: $0, now: now) }
        return (head + Self.madridZone + events + ["END:VCALENDAR"]).map(Self.folded).joined()
    }

    private func event(for item: Item, now: Moment) -> [String] {
        guard let visit = item.visit else { return [] }
        // The UID stays the same when the plan is exported again, so that a calendar replaces its entries.
        let identity = String("\(plan?.name.folded ?? "")\n\(item.purpose)".stableHash, radix: 16)
        let lines: [String?] = [
            "BEGIN:VEVENT",
            "UID:\(identity)@madshops",
            "SEQUENCE:\(max(0, now.seconds - Self.sequenceStart) + (plan?.revision ?? 0))",
            "DTSTAMP:" + Self.compact(now.iso),
            "DTSTART" + Self.time(visit.lowerBound), "DTEND" + Self.time(visit.upperBound),
            "SUMMARY:" + Self.text(item.place.name(in: language)),
            item.place.address.map { "LOCATION:" + Self.text($0) },
            item.place.coordinate.map { "GEO:\($0.latitude.decimal);\($0.longitude.decimal)" },
            "DESCRIPTION:" + Self.text(item.summary),
            "END:VEVENT",
        ]
        return lines.compactMap(\.self)
    }

    /// A time in the hour that autumn repeats means the first of the two, so the second is written in UTC.
    private static func time(_ moment: Moment) -> String {
        let isPlain = Moment(day: moment.day, minute: moment.minute) == moment
        return isPlain ? ";TZID=Europe/Madrid:\(compact(moment.localISO))00" : ":" + compact(moment.iso)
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
