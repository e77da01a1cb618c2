import Platform
import TerminalKit

/// Labels on the left and their values on the right. A label with no value is left out.
struct FieldList {
    private let fields: [(label: String, values: [Line])]

    init(_ fields: [(String, [Line])]) {
        self.fields = fields.filter { !$0.1.isEmpty }
    }

    func lines(width: Int) -> [Line] {
        let indent = (fields.map(\.label.cellWidth).max() ?? 0) + 2
        return fields.flatMap { label, values in
            values.enumerated().flatMap { index, value in
                value.hanging(from: Line(index == 0 ? label : "", Theme.muted).padded(to: indent), width: width)
            }
        }
    }
}
