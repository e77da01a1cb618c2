import OpeningHours
import Platform

/// Turns one record's raw values into clean ones, and collects what was wrong with them.
struct RecordReader {
    let record: RawRecord
    /// The location of the feed, against which links are resolved.
    let base: FileLocation
    private(set) var faults: [RecordProblem.Kind]

    init(_ record: RawRecord, base: FileLocation) {
        self.record = record
        self.base = base
        faults = record.faults
    }

    mutating func note(_ fault: RecordProblem.Kind) {
        if !faults.contains(fault) { faults.append(fault) }
    }

    mutating func texts(_ field: Field, _ layout: CleanText.Layout = .line) -> [String] {
        let limit = layout == .line ? Limits.lineBytes : Limits.textBytes
        let values = record.all(field)
        if values.count > Limits.listItems || values.contains(where: { $0.count > limit }) { note(.tooLong) }
        return values.prefix(Limits.listItems).compactMap { bytes in
            guard bytes.count > limit else { return CleanText.fromFeed(bytes, layout) }
            let end = bytes[...limit].lastIndex { !UTF8.isContinuation($0) } ?? limit
            return CleanText.fromFeed(Array(bytes[..<end]), layout).map { $0 + "…" }
        }
    }

    mutating func line(_ field: Field) -> String? {
        texts(field).first
    }

    /// Returns a line that programs read, such as an id.
    mutating func code(_ field: Field) -> String? {
        line(field).map(CleanText.code)
    }

    /// All of a field's values as one text.
    mutating func joined(_ field: Field, _ layout: CleanText.Layout) -> String? {
        let parts = texts(field, layout)
        return parts.isEmpty ? nil : parts.joined(separator: layout == .line ? ", " : "\n")
    }

    /// Returns a field's values, each split at its commas, semicolons and bars.
    mutating func items(_ field: Field) -> [String] {
        let items = texts(field).flatMap { $0.split { ",;|".contains($0) }.map { CleanText.line(String($0)) } }
        if items.count > Limits.listItems { note(.tooLong) }
        return items.prefix(Limits.listItems).filter { !$0.isEmpty }
    }

    /// Returns the user's notes. Any markup in them is kept as it was written.
    mutating func notes() -> [String] {
        let notes = record.all(.notes)
        if notes.contains(where: { $0.count > Limits.textBytes }) { note(.tooLong) }
        let texts = notes.prefix(Limits.listItems).map { String(decoding: $0.prefix(Limits.textBytes), as: UTF8.self) }
        return texts.map(CleanText.fromUser).filter(Self.saysSomething).uniqued()
    }

    /// A dash stands for an empty cell, but `★★★` and `€€` are values.
    private static func saysSomething(_ text: String) -> Bool {
        text.contains { !$0.isWhitespace && !$0.isPunctuation }
    }

    mutating func labelledDetails() -> [LabelledDetail] {
        if record.details.contains(where: { $0.text.utf8.count > Limits.textBytes }) { note(.tooLong) }
        return record.details.prefix(Limits.details).compactMap { detail in
            let label = CleanText.line(String(detail.label.prefix(Limits.labelLength)))
            let text = CleanText.fromUser(String(decoding: detail.text.utf8.prefix(Limits.textBytes), as: UTF8.self))
            return label.isEmpty || !Self.saysSomething(text) ? nil : LabelledDetail(label: label, text: text)
        }
    }

    /// Returns the time that follows an event's date, as in `2027-03-05 20:00`. Midnight only pads a date.
    func timeOfDay() -> String? {
        guard let date = record.texts(.firstDay).first, date.utf8.contains(UInt8(ascii: ":")) else { return nil }
        // A time with a zone after it is not the time on Madrid's clocks.
        let time = date.firstMatch(of: /[T ](\d{1,2}:\d\d)(?::[\d.]+)?( ?[ap]m)?(?: ?h)?$/.ignoresCase())
        return time.map { String($0.1 + ($0.2 ?? "")) }.flatMap { ["00:00", "0:00"].contains($0) ? nil : $0 }
    }

    mutating func isSet(_ field: Field) -> Bool {
        ["true", "verdadero", "yes", "si", "1", "x"].contains(line(field)?.folded)
    }

    mutating func website() -> String? {
        guard
            let text = links(.website).first
                ?? links(.mapLink).first(where: { MapLink($0)?.isGeo == false })
        else {
            return nil
        }
        let host = text.prefix { $0 != "/" && $0 != ":" }
        let address =
            WebAddress(text) ?? (host.contains(".") && !host.contains("@") ? WebAddress("https://" + text) : nil)
        if address == nil { note(.badLink) }
        return address?.text
    }

    /// Returns the locations of the files that a field names, except any that the feed is not allowed to name.
    mutating func files(_ field: Field) -> [String] {
        links(field).compactMap { link in
            let location = base.resolving(link)
            if location == nil { note(.badLink) }
            return location?.text
        }
    }

    mutating func dates() -> EventDates? {
        var dates = EventDates(extra: days(.extraDays) + days(.dates), excluded: days(.excludedDays))
        let isRange = record.has(.lastDay) || record.has(.weekdays)
        let firstDays = days(.firstDay)
        let isListOfDays = firstDays.count > 1 && !isRange
        if isListOfDays { dates.extra += firstDays }
        let isOwnRun = !isListOfDays && (record.has(.firstDay) || record.has(.weekdays))
        dates.runs = (record.runs + (isOwnRun ? [record] : [])).compactMap { run(from: $0) }
        return dates.runs.isEmpty && dates.extra.isEmpty ? nil : dates
    }

    private mutating func run(from raw: RawRecord) -> EventDates.Run? {
        var reader = RecordReader(raw, base: base)
        let firsts = reader.writtenDays(.firstDay)
        let lasts = reader.writtenDays(.lastDay)
        if firsts.count > 1 || lasts.count > 1 { note(.badDate) }
        let today = Moment.now.day
        let span = firsts.first.flatMap { first in lasts.first.flatMap { first.days(through: $0, today: today) } }
        let first = span?.lowerBound ?? firsts.first?.day(today: today)
        let last = span?.upperBound ?? lasts.first?.day(today: today)
        let names = reader.items(.weekdays)
        let weekdays = names.compactMap(Self.weekday)

        let isReadable = !reader.faults.contains(.badDate) && weekdays.count == names.count
        let isBackwards = first != nil && last != nil && span == nil
        guard isReadable, !isBackwards else {
            note(.badDate)
            return nil
        }
        guard weekdays.isEmpty else {
            return EventDates.Run(first: first, last: last, weekdays: Weekdays(weekdays.map(Weekdays.init)))
        }
        guard let end = last ?? first else { return nil }
        return EventDates.Run(first: first, last: end, weekdays: .all)
    }

    /// Parses a weekday from its number, its name, its Spanish initial or iCalendar's two letters.
    private static func weekday(_ text: String) -> Weekday? {
        let word = text.folded
        let codes = [["l", "m", "x", "j", "v", "s", "d"], ["mo", "tu", "we", "th", "fr", "sa", "su"]]
        let number = Int(text) ?? codes.compactMap { $0.firstIndex(of: word) }.first.map { $0 + 1 }
        return number.flatMap(Weekday.init(rawValue:)) ?? Weekday(word: word)
    }

    private mutating func days(_ field: Field) -> [Day] {
        writtenDays(field).compactMap { $0.day(today: Moment.now.day) }
    }

    /// A time after the date is ignored. A word such as `tomorrow` is refused, since a file is read long after.
    private mutating func writtenDays(_ field: Field) -> [WrittenDay] {
        func date(in text: some StringProtocol) -> WrittenDay? {
            WrittenDay(text).flatMap { $0.isDate && $0.day(today: Moment.now.day) != nil ? $0 : nil }
        }
        // The comma of `January 6, 2027` does not make a list.
        let cells = texts(field)
        if cells.count == 1, let only = date(in: cells[0]) { return [only] }
        return items(field).compactMap { text in
            let beforeTime = text.split(separator: " ").prefix { !$0.contains(":") }.joined(separator: " ")
            let day = date(in: text.prefix { $0 != "T" && $0 != " " }) ?? date(in: beforeTime)
            if day == nil { note(.badDate) }
            return day
        }
    }

    /// Links skip the HTML pass, which would read `&copy=1` in a query as an entity.
    mutating func links(_ field: Field) -> [String] {
        let links = record.all(field)
        if links.count > Limits.listItems { note(.tooLong) }
        return links.prefix(Limits.listItems).compactMap { bytes in
            guard bytes.count <= Limits.linkBytes else {
                note(.badLink)
                return nil
            }
            let text = CleanText.code(String(decoding: bytes, as: UTF8.self))
            return text.isEmpty || text == "-" ? nil : text
        }
    }
}
