/// The lines of a sight's hours that stand under one heading, such as `Jardines:` or `Taquilla:`.
struct SightSection {
    /// How likely a section is to be about the sight itself, with the likeliest first.
    enum Rank: Comparable {
        case unheaded, main, other, side
    }

    private static let longestHeading = 14
    private static let longestBareHeading = 3

    private(set) var heading: [HoursToken] = []
    private(set) var lines: [[HoursToken]] = []

    /// The heading's first known word decides: `Taquilla del museo` is a box office, and `Galería y tienda` a gallery.
    var rank: Rank {
        let words = heading.withoutBrackets().words
        for word in words {
            if SightLexicon.side.contains(word) || SightLexicon.grounds.contains(word) { return .side }
            if SightLexicon.main.contains(word) { return .main }
            if SightLexicon.annexes.contains(word) { return .other }
        }
        guard !words.isEmpty else { return .unheaded }
        return words.allSatisfy(SightLexicon.general.contains) ? .main : .other
    }

    /// Returns `rank`, raised to `main` when the heading matches the sight's name. A café's hours are the sight's own
    /// if the sight is that café.
    func rank(inSight name: [String]) -> Rank {
        let shared = heading.words.filter { $0.utf8.count > 3 && name.contains($0) }
        let isOwn = rank == .side ? name.first == heading.words.first : !shared.isEmpty
        return isOwn ? min(rank, .main) : rank
    }

    var hasHours: Bool { lines.contains(where: \.hasHours) }

    /// Returns the text's first section if it is about a part that anyone may walk in through, such as a shop.
    static func wayIn(among sections: [SightSection]) -> SightSection? {
        guard sections[0].lines.isEmpty, let first = sections.dropFirst().first, first.hasHours else { return nil }
        let asksForBooking = sections.contains { $0.lines.contains(where: SightRemarks.asksForBooking) }
        return first.heading.has(SightLexicon.waysIn) && !asksForBooking ? first : nil
    }

    static func sections(in text: String) -> [SightSection] {
        let lines = text.split(separator: "\n").map { line in
            Array(HoursTokenizer.tokens(in: String(line)).drop { $0 == .to || $0 == .stop })
        }
        var sections = [SightSection()]
        let joined = joiningOpeningToClosings(lines.filter { !$0.isEmpty })
        for (line, next) in zip(joined, joined.dropFirst() + [[]]) {
            let length = headingLength(of: line)
            let content = Array(line.dropFirst(length))
            let section = SightSection(heading: Array(line.prefix(length)), lines: [content])
            // `Exposiciones temporales: consultar web` is only a remark, unless hours follow it.
            let saysWhen = content.saysWhen
            let isRemark = !content.withoutBrackets().isEmpty && !saysWhen && !(next.hasHours && !next.days.isEmpty)
            if length > 0, !isRemark {
                sections.append(section)
            } else if length == 0 || section.rank == .main || !content.contains(.closed) {
                sections[sections.count - 1].lines.append(line)
            }
        }
        return sections
    }

    /// Returns the number of tokens in the line's heading, including its colon, or 0 if the line has no heading.
    private static func headingLength(of line: [HoursToken]) -> Int {
        let colon = line.indices.first { line[$0] == .colon && !isInBrackets($0, of: line) }
        let lead = Array(line[..<(colon ?? line.endIndex)]).withoutBrackets()
        let most = colon == nil ? longestBareHeading : longestHeading
        guard (1...most).contains(lead.words.count), lead.days.isEmpty, !lead.hasTime, !lead.contains(.closed),
            !lead.has(SightLexicon.notes), !lead.words.contains("cierre"), !lead.dropLast().contains(.stop)
        else { return 0 }
        if lead.hasDates, !lead.has(SightLexicon.side) { return 0 }
        guard let colon else {
            let names = lead.has(SightLexicon.main) || lead.has(SightLexicon.side)
            return names && !lead.has(SightLexicon.booking) ? line.count : 0
        }
        return colon + 1
    }

    private static func isInBrackets(_ index: Int, of line: [HoursToken]) -> Bool {
        line[..<index].last { $0 == .openBracket || $0 == .closeBracket } == .openBracket
    }

    /// Joins `Apertura: 10:00` and a following `Cierre: nov-feb 18:00, mar-oct 20:00` into hours for those months.
    private static func joiningOpeningToClosings(_ lines: [[HoursToken]]) -> [[HoursToken]] {
        guard let start = lines.firstIndex(where: { $0.starts(with: [.word("apertura"), .colon]) }),
            let opening = lines[start].dropFirst(2).first, opening.isTime, !lines[start].hasHours,
            lines.dropFirst(start + 1).first?.starts(with: [.word("cierre"), .colon]) == true
        else { return lines }
        var rest = Array(lines[(start + 1)...])
        rest[0].removeFirst(2)
        let closings = rest.prefix { $0.isEmpty || ($0.hasTime && !$0.hasHours) }
        let hours = closings.map { line in line.flatMap { $0.isTime ? [opening, .to, $0, .stop] : [$0] } }
        return lines[..<start] + hours + rest.dropFirst(closings.count)
    }
}
