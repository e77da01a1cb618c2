import Platform

/// Reads the single text that our own GPX and KML exports give each place: its notes, its description, and then a
/// paragraph of labelled facts. Released versions wrote these labels, so they must always be read.
enum ExportedSummary {
    private static let credits = ["Exported by madshops", "Exportado con madshops"]
    private static let noteLabels = ["Note: ", "Nota: "]
    private static let labels: [String: Field] = [
        "Dates": .about, "Fechas": .about, "Venue": .venue, "Lugar": .venue, "Address": .address,
        "Dirección": .address, "Hours": .hours, "Horario": .hours, "Price": .price, "Precio": .price, "Phone": .phone,
        "Teléfono": .phone, "Website": .website, "Web": .website, "Source": .credit, "Fuente": .credit,
    ]

    static func isOwnCredit(_ text: String?) -> Bool {
        credits.contains { text?.hasPrefix($0) == true }
    }

    /// Moves the notes and facts of a record's description to their own fields.
    static func takeApart(in record: inout RawRecord) {
        var paragraphs = paragraphs(of: record.texts(.description).joined())
        if let facts = paragraphs.last?.split(separator: "\n"), facts.first.flatMap(fact) != nil {
            paragraphs.removeLast()
            add(facts, to: &record)
        }
        // When a note has several paragraphs, the file also lists each note separately, and those copies are used.
        let noteParagraphs = Set(record.texts(.notes).flatMap(Self.paragraphs))
        var description: [String] = []
        for paragraph in paragraphs {
            if let label = noteLabels.first(where: paragraph.hasPrefix) {
                if noteParagraphs.isEmpty { record.add(String(paragraph.dropFirst(label.count)), to: .notes) }
            } else if !noteParagraphs.contains(paragraph) {
                description.append(paragraph)
            }
        }
        record.replace(.description, with: [description.joined(separator: "\n\n")])
    }

    /// Adds the labelled facts to the record. A line with no label continues the line before it.
    private static func add(_ lines: [Substring], to record: inout RawRecord) {
        var facts: [(field: Field, text: String)] = []
        for line in lines {
            if let fact = fact(in: line) { facts.append(fact) } else { facts[facts.count - 1].text += "\n" + line }
        }
        for fact in facts where !record.has(fact.field) {
            record.add(fact.text, to: fact.field)
        }
    }

    private static func fact(in line: Substring) -> (field: Field, text: String)? {
        let label = line.prefix { $0 != ":" }
        guard let field = labels[String(label)], label.count < line.count else { return nil }
        // An event's dates are written in words and cannot be parsed, so the whole line is kept to be shown.
        return (field, String(field == .about ? line : line.dropFirst(label.count + 2)))
    }

    private static func paragraphs(of text: String) -> [String] {
        let lines = text.split(separator: "\n", omittingEmptySubsequences: false)
        return lines.split(separator: "").map { $0.joined(separator: "\n") }
    }
}
