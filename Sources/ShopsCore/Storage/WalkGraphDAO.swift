import Routing
import StreetMap

/// A guide's walking graph, a row for each cell.
struct WalkGraphDAO {
    let database: Database

    var graph: WalkGraph { WalkGraph(cell: cell, name: name) }

    func insert(_ graph: BuiltGraph) throws {
        for (id, cell) in graph.cells.sorted(by: { $0.key < $1.key }) {
            try database.run("INSERT INTO walk_cell VALUES (?, ?, ?)", [id.rawValue, cell.nodeCode, cell.edgeCode])
        }
        for (index, name) in graph.names.enumerated() {
            try database.run("INSERT INTO walk_name VALUES (?, ?)", [index + 1, name])
        }
    }

    private func cell(_ id: CellID) throws -> GraphCell? {
        try database.first("SELECT nodes, edges FROM walk_cell WHERE id = ?", [id.rawValue]) { row in
            GraphCell(nodeCode: row.blob(0, of: Int32.self) ?? [], edgeCode: row.blob(1, of: Int32.self) ?? [])
        }
    }

    private func name(_ number: Int) throws -> String? {
        try database.first("SELECT name FROM walk_name WHERE id = ?", [number]) { $0.text(0) }
    }
}
