import Platform
import ShopsCore
import TerminalKit

/// Shows why a place matched a search.
struct MatchView {
    /// An excerpt shows up to `lead` bytes before the mention, and about `length` bytes from the mention's start.
    private static let lead = 13
    private static let length = 30

    let words: Words
    let guide: Guide
    let notebook: Notebook

    /// Returns a place's name, with the search's matches highlighted.
    static func name(of row: PlaceRow, in language: Language) -> Line {
        let isEnglish = language == .english && row.place.englishName != nil
        return highlighted(row.place.name(in: language), at: row.ranges(in: isEnglish ? .englishName : .name))
    }

    /// Highlights byte ranges of a text. For an excerpt, `offset` is where it starts in the text that was searched.
    static func highlighted(_ text: String, at ranges: [Range<Int>], offset: Int = 0) -> Line {
        guard !ranges.isEmpty else { return Line(text) }
        var line = Line()
        var done = 0
        for range in ranges.sorted(by: { $0.lowerBound < $1.lowerBound }) where range.lowerBound - offset >= done {
            line += Line(text.slice(done..<range.lowerBound - offset))
            done = range.upperBound - offset
            line += Line(text.slice(range.lowerBound - offset..<done), Theme.match)
        }
        return line + Line(text.slice(done..<Int.max))
    }

    /// Says why a search found a place. Returns nil when its name, category or address makes that plain.
    /// A guess always says "maybe", followed by `kind` if there is no more to say.
    func reason(for row: PlaceRow, kind: String = "") throws -> Line? {
        let reason = try mention(in: row).flatMap { try isPlain($0, in: row) ? nil : $0 }
        guard row.isGuess else { return reason }
        let doubt = Line(words(en: "maybe", es: "quizá"), Theme.warning)
        return [doubt, reason ?? Line(kind, Theme.muted)].filter { !$0.isEmpty }.joined(
            separator: Line(" · ", Theme.muted))
    }

    /// Whether a reason only repeats the name or category. `Farmacia Cea` is plainly a pharmacy, in either language.
    private func isPlain(_ reason: Line, in row: PlaceRow) throws -> Bool {
        guard let first = row.mentions.first, [.kind, .keywords].contains(first.text) else { return false }
        let category = row.place.categories.first?.name(in: words.language) ?? ""
        let shown = "\(row.place.name(in: words.language)) \(category)".foldedWords
        func isShown(_ text: String) -> Bool {
            text.foldedWords.allSatisfy { word in shown.contains { $0.hasPrefix(word) } }
        }
        return try isShown(reason.text) || guide.kind(at: first, in: .spanish).map(isShown) == true
    }

    /// Says why a plan chose a stop. It never quotes a note or description, which may be private or untranslated.
    func reason(for errand: Plan.Errand) throws -> String {
        let why = try cause(of: errand)
        guard !errand.unmet.isEmpty else { return why }
        let unmet = words.list(errand.unmet.map(words.quoted))
        return why + words(en: ", but nothing says \(unmet)", es: ", pero no consta \(unmet)")
    }

    private func cause(of errand: Plan.Errand) throws -> String {
        let row = errand.match
        guard let mention = row.mentions.first, row.fit != .named else {
            return words(en: "by its name", es: "por su nombre")
        }
        switch mention.text {
        case .kind:
            let kind = try guide.kind(at: mention, in: words.language) ?? ""
            let named = kind.folded == errand.need.folded ? "" : " (\(kind))"
            return words(en: "by the kind of place", es: "por el tipo de establecimiento") + named
        case .chain: return words(en: "usual at this chain", es: "es habitual en esta cadena")
        case .note: return words(en: "you noted it here", es: "según tu nota")
        case .name, .englishName: return words(en: "by its name", es: "por su nombre")
        case .category:
            let name = row.matchedCategory?.name(in: words.language) ?? ""
            return words(en: "by its category (\(name))", es: "por su categoría (\(name))")
        case .keywords, .authors, .venue, .address, .spanishDescription, .englishDescription:
            return row.fit == .sure
                ? words(en: "its description says so", es: "lo dice su descripción")
                : words(en: "its description mentions it", es: "su descripción lo menciona")
        }
    }

    /// Returns the text that matched, unless it is one that the row shows anyway.
    private func mention(in row: PlaceRow) throws -> Line? {
        let place = row.place
        guard let mention = row.mentions.first else { return nil }
        let ranges = row.mentions.filter { $0.text == mention.text && $0.noteID == mention.noteID }.map(\.range)
        func labelled(_ label: String, _ text: String?) -> Line {
            Line(label + ": ", Theme.muted) + excerpt(of: text ?? "", at: ranges)
        }
        switch mention.text {
        case .name, .englishName, .category, .address:
            return nil
        case .chain:
            return Line(words(en: "the chain has it", es: "lo tiene la cadena"), Theme.muted)
        case .kind:
            return Line(try guide.kind(at: mention, in: words.language)?.capitalizedFirst ?? "", Theme.muted)
        case .note:
            let note = try notebook.text(of: mention, in: place)
            let details = mention.noteID == nil ? try guide.details(of: place).labelled : []
            let label = details.detail(atByte: ranges.first?.lowerBound ?? 0, after: note)?.label
            return labelled(label ?? words(en: "note", es: "nota"), details.searchedText(after: note))
        case .venue:
            return labelled(words(en: "venue", es: "lugar"), place.venue)
        case .authors:
            return labelled(words(en: "author", es: "autor"), try guide.details(of: place).authors)
        case .keywords:
            return try keywords(of: place, at: ranges)
        case .spanishDescription:
            return excerpt(of: try guide.description(of: place, in: .spanish) ?? "", at: ranges)
        case .englishDescription:
            return excerpt(of: try guide.description(of: place, in: .english) ?? "", at: ranges)
        }
    }

    /// Names the keywords that a search found, in the reader's language. A map point's keyword is a tag that is meant
    /// for programs, so it is never shown as it stands.
    private func keywords(of place: Place, at ranges: [Range<Int>]) throws -> Line {
        let list = try guide.details(of: place).keywords ?? ""
        let items = Array(list.utf8).split(separator: UInt8(ascii: ",")).map {
            $0.drop { $0 == UInt8(ascii: " ") }.indices
        }
        let found = items.filter { item in ranges.contains(where: item.overlaps) }.map(list.slice)
        let names = try found.compactMap { try guide.name(of: $0, in: words.language) ?? (place.isMapPoint ? nil : $0) }
        guard !names.isEmpty else { return Line(words(en: "according to the map", es: "según el mapa"), Theme.muted) }
        return Line(names.uniqued(by: \.folded).joined(separator: ", ").capitalizedFirst, Theme.muted)
    }

    /// Returns the first mention, with a word before it and a few after, all from the same paragraph.
    private func excerpt(of text: String, at ranges: [Range<Int>]) -> Line {
        let bytes = Array(text.utf8)
        guard let mention = ranges.first?.clamped(to: bytes.indices) else { return Line() }
        func isBreak(_ byte: UInt8) -> Bool { byte == UInt8(ascii: "\n") }
        func isSpace(_ byte: UInt8) -> Bool { byte == UInt8(ascii: " ") }
        let paragraphStart = bytes[..<mention.lowerBound].lastIndex(where: isBreak).map { $0 + 1 } ?? 0
        let paragraphEnd = bytes[mention.upperBound...].firstIndex(where: isBreak) ?? bytes.count

        let earliest = mention.lowerBound - Self.lead
        var start = paragraphStart
        if earliest > paragraphStart {
            start = bytes[earliest..<mention.lowerBound].firstIndex(where: isSpace).map { $0 + 1 } ?? mention.lowerBound
        }
        let latest = min(paragraphEnd, max(mention.upperBound, mention.lowerBound + Self.length))
        let end = bytes[latest..<paragraphEnd].firstIndex(where: isSpace) ?? paragraphEnd
        let shown = String(decoding: bytes[start..<end].map { max($0, UInt8(ascii: " ")) }, as: UTF8.self)
        return Line(start == paragraphStart ? "" : "…", Theme.muted)
            + Self.highlighted(shown, at: ranges, offset: start)
            + Line(end == paragraphEnd || shown.hasSuffix(".") ? "" : "…", Theme.muted)
    }
}

extension PlaceRow {
    /// The category by which the place matched a search.
    var matchedCategory: Category? {
        let position = mentions.first { $0.text == .category }?.range.lowerBound
        return position.flatMap { (place.categories + [.highlights]).dropFirst($0).first }
    }

    func ranges(in text: Mention.Text) -> [Range<Int>] {
        mentions.filter { $0.text == text }.map(\.range)
    }
}
