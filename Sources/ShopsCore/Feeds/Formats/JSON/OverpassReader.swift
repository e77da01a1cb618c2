import StreetMap

/// Reads OpenStreetMap's nodes, ways and relations with their tags, from a reply of the Overpass API or from XML.
struct OverpassReader {
    private static let types = ["node", "way", "relation"]
    /// A reply may also hold the area that was searched, and a count of the results.
    private static let otherTypes = ["area", "count"]

    /// Only this many of a relation's members, and of each member's nodes, are used to find its position. Members can
    /// be shared, so a small file could otherwise name billions of points.
    private static let mostMembers = 20
    private static let mostNodes = 200

    private let elements: [JSON]
    /// What the server said of a query that it could not finish.
    private let remark: String?
    /// The elements by references such as `way/12`. A way is often given twice, and the copy with its nodes is kept.
    private let byReference: [String: JSON]

    /// Fails when the JSON is not an Overpass reply.
    init?(_ root: JSON) {
        guard let elements = root["elements"]?.items else { return nil }
        let isElement = elements.first.map { first in
            (Self.types + Self.otherTypes).contains(first["type"]?.text ?? "") && first["name"] == nil
        }
        guard isElement ?? true else { return nil }
        self.init(elements: elements, remark: root["remark"]?.text)
    }

    private init(elements: [JSON], remark: String?) {
        self.elements = elements.filter { Self.types.contains($0["type"]?.text ?? "") }
        self.remark = remark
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
        if remark?.contains("error") == true { try sink.refuseIfNew(.unfinishedQuery) }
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
        return ["min", "max"].compactMap {
            Geometry.point([bounds?[$0 + "lon"]?.degrees, bounds?[$0 + "lat"]?.degrees])
        }
    }

    private static func point(_ json: JSON) -> MapPoint? {
        Geometry.point([json["lon"]?.degrees, json["lat"]?.degrees])
    }

    private static func reference(_ type: String?, _ id: JSON?) -> String {
        "\(type ?? "")/\(id?.text ?? String(id?.int ?? 0))"
    }
}

extension OverpassReader {
    /// Reads XML as the JSON that says the same. A download of an area has every street, wall and tree too, so if
    /// any element has a tag such as `shop` or `amenity`, only those that have one become places.
    static func read(xml root: MarkupNode, into sink: RecordSink) throws(FeedFault) {
        func isPlace(_ element: MarkupNode) -> Bool {
            element.children.contains { $0.attribute("k").flatMap(sink.keys.field) == .mapKind }
        }
        let elements = root.children.filter { $0.attribute("action") != "delete" && $0.attribute("visible") != "false" }
        let hasPlaces = elements.contains(where: isPlace)
        let converted = elements.map { json(of: $0, withTags: !hasPlaces || isPlace($0)) }
        try OverpassReader(elements: converted, remark: root["remark"]?.text).read(into: sink)
    }

    private static func json(of element: MarkupNode, withTags: Bool = false) -> JSON {
        func children(_ name: String) -> [MarkupNode] { element.children.filter { $0.name == name } }
        var members: [(String, JSON)] = element.attributes.map { ($0.name, .string($0.value)) }
        members.append(("type", .string(element.name)))
        let tags = children("tag").map { ($0.attribute("k") ?? "", JSON($0.attribute("v"))) }
        if withTags, !tags.isEmpty { members.append(("tags", .object(tags))) }
        let nodes = children("nd").map { $0.attribute("lat") == nil ? JSON($0.attribute("ref")) : json(of: $0) }
        if !nodes.isEmpty { members.append(("nodes", .array(nodes))) }
        members.append(("members", .array(children("member").map { json(of: $0) })))
        members += (children("center") + children("bounds")).map { ($0.name, json(of: $0)) }
        return .object(members)
    }
}
