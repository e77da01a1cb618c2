/// The steps that bring some tables from nothing to today's format. A file's version is the number of steps that it
/// has had, so add to the end, and never change a step once it is released.
struct Migrations: Sendable {
    /// A string of SQL, or code.
    struct Step: ExpressibleByStringLiteral, Sendable {
        let run: @Sendable (Database) throws -> Void

        init(run: @escaping @Sendable (Database) throws -> Void) {
            self.run = run
        }

        init(stringLiteral sql: String) {
            run = { try $0.execute(sql) }
        }
    }

    let steps: [Step]

    var latest: Int { steps.count }

    /// Takes tables from one version to a later one, or to the latest.
    func run(from version: Int, to target: Int? = nil, in database: Database) throws {
        for step in steps.prefix(target ?? latest).dropFirst(version) {
            try step.run(database)
        }
    }
}
