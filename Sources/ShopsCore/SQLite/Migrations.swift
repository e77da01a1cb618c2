/// The steps by which some tables came to be as they are. A file's version is the number of steps that it has had,
/// so add to the end, and never change one once it is released.
struct Migrations: Sendable {
    let steps: [String]

    var latest: Int { steps.count }

    /// Takes tables from one version to a later one, or to the latest.
    func run(from version: Int, to target: Int? = nil, in database: Database) throws {
        for step in steps.prefix(target ?? latest).dropFirst(version) {
            try database.execute(step)
        }
    }
}
