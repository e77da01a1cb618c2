import Platform
import StreetMap

/// Reads the placemarks of a KML file, with the folder of each as its category.
struct KMLReader {
    /// The default names that programs give to a folder, folded. They are not used as categories.
    private static let blankFolders = [
        "untitled", "capa sin titulo", "capa sin nombre", "waypoints", "my places", "mis lugares", "temporary places",
        "lugares temporales",
    ]

    private let sink: RecordSink
    private let isOurs: Bool

    static func read(_ root: MarkupNode, into sink: RecordSink) throws(FeedFault) {
        let document = root["document"]
        sink.title = sink.title ?? document?["name"]?.text
        let isOurs = ExportedSummary.isOwnCredit(document?["description"]?.text)
        try KMLReader(sink: sink, isOurs: isOurs).read(root, folder: nil)
    }

    private func read(_ container: MarkupNode, folder: String?) throws(FeedFault) {
        for child in container.children {
            switch child.name {
            case "placemark":
                // Our own export of a plan includes its walking route, which is not a place.
                if !isOurs || child["point"] != nil { try sink.add(record(of: child, in: folder)) }
            case "folder":
                try read(child, folder: Self.name(ofFolder: child) ?? folder)
            case "document":
                try read(child, folder: folder)
            default:
                continue
            }
        }
    }

    private func record(of placemark: MarkupNode, in folder: String?) -> RawRecord {
        var outline = Self.outline(of: placemark)
        let track = placemark.descendants("track").first
        let isLine = !placemark.descendants("linestring").isEmpty && !sink.keys.profile.keepsEveryRecord
        if outline.points.isEmpty, outline.areas.isEmpty, track != nil || isLine {
            // Google's Timeline gives a visit an address and a track that stands still. Any other line is a journey.
            guard placemark["address"]?.text.isEmpty == false else { return RawRecord(faults: [.track]) }
            let start = track?["coord"]?.text.split(whereSeparator: \.isWhitespace).map(Double.init)
            outline.points = [start.flatMap(Geometry.point)].compactMap(\.self)
        }
        var members = placemark.children.flatMap(Self.members)
        members.append(("geometry", JSON(outline.text)))
        var record = sink.keys.record(from: members, areHeadings: true, keepsUnknown: true)
        record.add(folder ?? "", to: .folder)
        guard isOurs else { return record }

        let summary = record.all(.description).map { HTMLText.text(of: $0) ?? $0 }
        record.replace(.description, with: summary.map { String(decoding: $0, as: UTF8.self) })
        ExportedSummary.takeApart(in: &record)
        return record
    }

    private static func members(of element: MarkupNode) -> [KeyReader.Member] {
        switch element.name {
        case "name", "description", "address":
            return [(element.name, JSON(element.wholeText))]
        case "phonenumber":
            return [("phone", JSON(element.text))]
        case "extendeddata":
            let data = element.descendants("data", "simpledata").map { datum in
                (key: datum.attribute("name") ?? "", value: JSON((datum["value"] ?? datum).text))
            }
            // Organic Maps writes OpenStreetMap's `shop=books` as `shop-books`.
            let kinds = element.descendants("featuretypes").flatMap(\.children).prefix(1).map { type in
                (key: "amenity", value: JSON(type.text.pieces(between: "-").dropFirst().first))
            }
            return data + kinds + element.descendants("note").flatMap(\.members)
        default:
            return []
        }
    }

    private static func name(ofFolder folder: MarkupNode) -> String? {
        guard let name = folder["name"]?.shortText, !name.folded.isEmpty else { return nil }
        return blankFolders.contains(where: name.folded.hasPrefix) ? nil : name
    }

    private static func outline(of placemark: MarkupNode) -> Geometry {
        Geometry(
            points: placemark.descendants("point").flatMap(paths).flatMap(\.self),
            lines: placemark.descendants("linestring", "linearring").flatMap(paths),
            areas: placemark.descendants("polygon").map(paths))
    }

    /// Tuples have commas inside and spaces between, though some writers put a space after each comma too.
    private static func paths(in shape: MarkupNode) -> [Polyline] {
        shape.descendants("coordinates").map { list in
            var tuples: [String] = []
            for piece in list.text.split(whereSeparator: \.isWhitespace) {
                let goesOn = tuples.last?.last == "," || (piece.first == "," && !tuples.isEmpty)
                if goesOn { tuples[tuples.count - 1] += piece } else { tuples.append(String(piece)) }
            }
            return tuples.compactMap { Geometry.point($0.split(separator: ",").map(Double.init)) }
        }
    }
}
