/// The made-up ids of a guide. They are among its downloads, since its feeds alone do not say what came before.
struct IDLedgerDAO {
    private static let table = RecordTable<IDLedger.Item>(
        "made_up_id",
        columns: [
            .init("fingerprint", write: { $0.fingerprint }, read: { $0.fingerprint = $1.text }),
            .init("id", write: { $0.id }, read: { $0.id = $1.text }),
            .init("name", write: { $0.name }, read: { $0.name = $1.text }),
            .init("address", write: { $0.address }, read: { $0.address = $1.optionalText }),
            .init("latitude", write: { $0.coordinate?.latitude }, read: { $0.coordinate = $1.coordinate }),
            .init("longitude", write: { $0.coordinate?.longitude }),
            .init("authors", write: { $0.authors }, read: { $0.authors = $1.optionalText }),
        ])

    let database: Database

    func ledger() throws -> IDLedger {
        IDLedger(items: try database.rows(Self.table.select) { Self.table.read($0, into: IDLedger.Item()) })
    }

    func replace(with ledger: IDLedger) throws {
        try database.run("DELETE FROM made_up_id")
        for item in ledger.items {
            try Self.table.insert(item, in: database)
        }
    }
}
