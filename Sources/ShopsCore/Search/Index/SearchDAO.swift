import StreetMap

/// Which map points a search considers. They are most of the places, so a search of fewer is quicker.
enum MapReach {
    case everywhere, nowhere
    case within([Circle])

    func postings(among all: [Posting]) -> [Posting] {
        switch self {
        case .everywhere: all
        case .nowhere: all.filter { !$0.place.isMapPoint }
        case .within(let circles):
            all.filter { posting in
                guard posting.place.isMapPoint, let position = posting.place.coordinate else { return true }
                return circles.contains { $0.contains(position) }
            }
        }
    }
}

/// The search index: for each term, the places that have it.
struct SearchDAO {
    /// The most terms that a prefix matches: enough for a half-typed word, without one letter reading the whole index.
    private static let mostCompletions = 2_000

    let database: Database
    var own: OwnIndex?
    var mapReach = MapReach.everywhere

    func insert(_ index: SearchIndex) throws {
        let rows = index.postings.map { (term: $0.key.stored, codes: $0.value) }
        // Sorted rows are quicker to insert, since each goes at the end of the B-tree.
        for row in rows.sorted(by: { $0.term.utf8.lexicographicallyPrecedes($1.term.utf8) }) {
            try database.run("INSERT INTO search_term VALUES (?, ?)", [row.term, row.codes])
        }
    }

    func postings(of term: IndexTerm) throws -> [Posting] {
        try withOwn(Posting.all(in: codes(of: term.stored))) { try $0.postings(of: term) }
    }

    /// Whether the index has a row for the term, even one with no places.
    func knows(_ term: IndexTerm) throws -> Bool {
        try database.first("SELECT 1 FROM search_term WHERE term = ?", [term.stored]) { _ in true } ?? false
    }

    /// Returns the indexed sounds of names that begin with these letters.
    func sounds(startingWith letters: String) throws -> [String] {
        let sql = "SELECT substr(term, 2) FROM search_term WHERE term >= ?1 AND term < ?1 || char(1114111)"
        let sounds = try database.rows(sql, [IndexTerm.sound(letters).stored]) { $0.text(0) }
        return try sounds + (ownDAO?.sounds(startingWith: letters) ?? [])
    }

    /// Returns the postings of the longer terms that start with this one. A place may appear more than once.
    func postings(startingWith term: IndexTerm) throws -> [Posting] {
        let sql = "SELECT postings FROM search_term WHERE term > ?1 AND term < ?1 || char(1114111) LIMIT ?2"
        let codes = try database.rows(sql, [term.stored, Self.mostCompletions]) { $0.blob(0, of: Int32.self) }
        return try withOwn(Posting.all(in: Array(codes.joined()))) { try $0.postings(startingWith: term) }
    }

    private var ownDAO: SearchDAO? { own.map { SearchDAO(database: $0.database) } }

    private func codes(of term: String) throws -> [Int32] {
        try database.first("SELECT postings FROM search_term WHERE term = ?", [term]) { $0.blob(0, of: Int32.self) }
            ?? []
    }

    /// Adds the postings of the user's index, which replace the guide's for any place that both hold.
    private func withOwn(_ all: [Posting], _ read: (SearchDAO) throws -> [Posting]) rethrows -> [Posting] {
        let postings = mapReach.postings(among: all)
        guard let own, let ownDAO else { return postings }
        return try postings.filter { !own.holds(key: $0.key) } + read(ownDAO)
    }
}
