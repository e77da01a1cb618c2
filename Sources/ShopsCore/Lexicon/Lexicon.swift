import CLexicon
import Platform
import Tables

/// The concepts that search knows, read from the files in `Sources/CLexicon/lexicon`. Only indexing reads it.
struct Lexicon: PhraseBook, Sendable {
    static let builtIn = Lexicon(text: Lexicon.builtInText)

    static var builtInText: String {
        let text = clexicon_concepts()
        return String(decoding: UnsafeBufferPointer(start: text.bytes, count: text.length), as: UTF8.self)
    }

    private(set) var concepts: [Concept] = []
    /// By a category's key.
    private(set) var categoryConcepts: [String: Int] = [:]
    /// The words of its phrases, folded, for a typo to be corrected to.
    private(set) var words: Set<String> = []
    /// The lines that break the format, which a test keeps empty.
    private(set) var faults: [String] = []
    /// By first stem.
    private var spanish: [String: [Phrase]] = [:]
    private var english: [String: [Phrase]] = [:]

    /// By first stem.
    func phrases(in language: Language) -> [String: [Phrase]] {
        language == .spanish ? spanish : english
    }

    init(text: String) {
        var links: [(broader: [String], sellers: [String])] = []
        for row in TableRow.rows(in: text) {
            let english = row.items(0)
            let spanish = row.items(1)
            guard let role = Concept.Role(rawValue: row.section), row.count <= 4, !english.isEmpty, !spanish.isEmpty
            else {
                faults.append(row.text)
                continue
            }
            add(role: role, english: english, spanish: spanish)
            links.append((row.items(2), row.items(3)))
        }
        link(links)
    }

    func phrases(startingWith stem: String, in language: Language) -> [Phrase] {
        (language == .spanish ? spanish[stem] : english[stem]) ?? []
    }

    private mutating func add(role: Concept.Role, english: [String], spanish: [String]) {
        func plain(_ phrase: String) -> String { String(phrase.drop { $0 == "?" || $0 == "~" }) }
        let concept = Concept(
            id: concepts.count, role: role, english: plain(english[0]), spanish: plain(spanish[0]),
            isVague: english[0].hasPrefix("~"))
        concepts.append(concept)
        for text in english {
            if text.hasPrefix("@") {
                categoryConcepts[String(text.dropFirst())] = concept.id
            } else {
                add(text, in: .english, to: concept)
            }
        }
        for text in spanish {
            add(text, in: .spanish, to: concept)
        }
    }

    private mutating func add(_ text: String, in language: Language, to concept: Concept) {
        let telling = Word.words(in: text).telling
        guard let first = telling.first else { return }
        for word in telling { words.insert(word.folded) }
        var phrase = Phrase(
            language: language, stems: telling.stems(in: language), concept: concept.id, isFaint: text.hasPrefix("?"),
            isProper: telling.contains(where: \.isCapitalised))
        insert(phrase)
        // `de barro` is a noun, and has no feminine.
        let isAdjective = concept.role == .qualities && first.range.lowerBound <= "?".utf8.count
        if isAdjective, language == .spanish, let feminine = Self.feminine(of: first.folded) {
            phrase.stems[0] = Stem.of(feminine, in: .spanish)
            insert(phrase)
        }
    }

    private mutating func insert(_ phrase: Phrase) {
        let known = phrases(startingWith: phrase.stems[0], in: phrase.language)
        guard !known.contains(where: { $0.concept == phrase.concept && $0.stems == phrase.stems }) else { return }
        if phrase.language == .spanish {
            spanish[phrase.stems[0], default: []].append(phrase)
        } else {
            english[phrase.stems[0], default: []].append(phrase)
        }
    }

    /// A concept is referred to by its first English phrase.
    private mutating func link(_ links: [(broader: [String], sellers: [String])]) {
        var ids: [String: Int] = [:]
        for concept in concepts where concept.role.namesSomething {
            if ids.updateValue(concept.id, forKey: concept.english.lowercased()) != nil {
                faults.append(concept.english)
            }
        }
        for (id, link) in links.enumerated() {
            faults += (link.broader + link.sellers).filter { ids[$0.lowercased()] == nil }
            concepts[id].broader = link.broader.compactMap { ids[$0.lowercased()] }
            concepts[id].sellers = link.sellers.compactMap { ids[$0.lowercased()] }
        }
    }

    /// Short words are left alone: `oro` has no `ora`.
    private static func feminine(of adjective: String) -> String? {
        guard adjective.utf8.count > 3 else { return nil }
        if adjective.hasSuffix("o") { return adjective.dropLast() + "a" }
        return adjective.hasSuffix("es") || adjective.hasSuffix("or") ? adjective + "a" : nil
    }
}
