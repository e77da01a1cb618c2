extension PlanRequest {
    /// From `fans, turrón and lunch`.
    package static func needs(in list: String) -> [String] {
        let items = list.split { ",;\n".contains($0) }.map { CleanText.line(String($0)).split(separator: " ") }
        return items.flatMap { $0.split { $0 == "and" || $0 == "y" } }.map { $0.joined(separator: " ") }
    }
}
