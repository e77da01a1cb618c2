import StreetMap

/// Reads a reply of the Overpass API: OpenStreetMap's nodes, ways and relations, with their tags.
struct OverpassReader {
    private static let types = ["node", "way", "relation"]

    /// Only this many of a relation's members, and of each member's nodes, are used to find its position. Members can
    /// be shared, so a small file could otherwise name billions of points.
    private static let mostMembers = 20
    private static let mostNodes = 200

    private let elements: [JSON]
    /// The elements by references such as `way/12`. A way is often given twice, and the copy with its nodes is kept.
    private let byReference: [String: JSON]

    /// Fails when the JSON is not an Overpass reply.
    init?(_ root: JSON) {
        guard let elements = root["elements"]?.items, let first = elements.first else { return nil }
        guard Self.types.contains(first["type"]?.text ?? ""), first["name"] == nil else { return nil }
        self.elements = elements
        let pairs = elements.map { (Self.reference($0["type"]?.text, $0["id"]), $0) }
        byReference = Dictionary(pairs) { $0["lat"] != nil || $0["nodes"] != nil ? $0 : $1 }
    }

    /// Replaces a `tags` object with its members. Converters to GeoJSON often leave the tags nested like that.
    static func withTagsSpread(_ member: KeyReader.Member) -> [KeyReader.Member] {
        guard member.key == "tags", let tags = member.value.members, tags.count > 1 else { return [member] }
        return tags
    }

    /// Elements with no tags are skipped, since they are only parts of another element's shape.
    func read(into sink: RecordSink) throws(FeedFault) {
        for element in elements {
            guard let tags = element["tags"]?.members else { continue }
            var record = sink.keys.record(from: tags)
            record.replace(.id, with: [Self.reference(element["type"]?.text, element["id"])])
            record.add(outline(of: element).text ?? "", to: .geometry)
            try sink.add(record)
        }
    }

    private func outline(of element: JSON) -> Geometry {
        if let point = Self.point(element) ?? element["center"].flatMap(Self.point) { return Geometry(points: [point]) }
        let outer = (element["members"]?.items ?? []).filter { $0["role"]?.text != "inner" }
        let members = outer.prefix(Self.mostMembers).map { member in
            byReference[Self.reference(member["type"]?.text, member["ref"])] ?? member
        }
        let paths = ([element] + members).map(path).filter { !$0.isEmpty }
        let rings = paths.filter { $0.count > 2 && $0.first == $0.last }
        return Geometry(lines: paths.isEmpty ? [diagonal(of: element)] : paths, areas: rings.map { [$0] })
    }

    private func path(of element: JSON) -> Polyline {
        guard let corners = element["geometry"]?.items ?? element["nodes"]?.items else {
            return [element].compactMap(Self.point)
        }
        let step = corners.count / Self.mostNodes + 1
        let sample = stride(from: 0, to: corners.count - 1, by: step).map { corners[$0] } + corners.suffix(1)
        return sample.compactMap { Self.point(byReference[Self.reference("node", $0)] ?? $0) }
    }

    private func diagonal(of element: JSON) -> Polyline {
        let bounds = element["bounds"]
        return ["min", "max"].compactMap { Geometry.point([bounds?[$0 + "lon"]?.double, bounds?[$0 + "lat"]?.double]) }
    }

    private static func point(_ json: JSON) -> MapPoint? {
        Geometry.point([json["lon"]?.degrees, json["lat"]?.degrees])
    }

    private static func reference(_ type: String?, _ id: JSON?) -> String {
        "\(type ?? "")/\(id?.text ?? String(id?.int ?? 0))"
    }
}
