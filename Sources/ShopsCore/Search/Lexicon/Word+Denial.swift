extension [Word] {
    private static let denials: Set<String> = ["no", "nada", "not", "dont", "doesnt", "nothing"]
    /// Only these, since `no solo`, `no faltan` and `not only` deny nothing.
    private static let having: Set<String> = [
        "vende", "venden", "vendemos", "tiene", "tienen", "tenemos", "hay", "lleva", "quedan", "sell", "sells", "have",
        "has", "stock", "takes", "needs",
    ]

    /// Without what follows `no vendemos` or `does not sell` in its clause.
    var affirmed: [Word] {
        guard contains(where: { Self.denials.contains($0.folded) }) else { return self }
        var isDenied = false
        return indices.compactMap { index in
            if self[index].gap != .space { isDenied = false }
            if Self.denials.contains(self[index].folded) {
                let verb = self[(index + 1)...].first { $0.folded != "se" }
                isDenied = isDenied || Self.having.contains(verb?.folded ?? "")
            }
            return isDenied ? nil : self[index]
        }
    }
}
