import StreetMap

/// Reads the entries of an Atom or RSS feed, with positions in GeoRSS, its GML form or the W3C's.
enum GeoRSSReader {
    static func read(_ root: MarkupNode, into sink: RecordSink) throws(FeedFault) {
        let title = (root["channel"] ?? root)["title"]?.shortText
        sink.title = title
        for entry in root.descendants("entry", "item") {
            var record = sink.keys.record(from: entry.children.flatMap(members))
            // An entry's title is often only an address, and the feed's title is all that says what is there.
            record.add(title ?? "", to: .keywords)
            try sink.add(record)
        }
    }

    private static func members(of element: MarkupNode) -> [KeyReader.Member] {
        switch element.name {
        case "link": [("link", JSON(element.attribute("href") ?? element.text))]
        case "category": [("category", JSON(element.attribute("term") ?? element.text))]
        case "content": [("description", JSON(element.wholeText))]
        case "summary": [("summary", JSON(element.wholeText))]
        case "point" where element["lat"] != nil: element.members
        case "point", "line", "polygon", "box", "where": [("geometry", JSON(outline(of: element).text))]
        // These are the feed's own bookkeeping. Its id is a long link, which would make a poor id for a place.
        case "id", "guid", "author", "date": []
        default: element.members
        }
    }

    private static func outline(of element: MarkupNode) -> Geometry {
        let shape = element.name == "where" ? element.children.first ?? element : element
        let numbers = shape.wholeText.split { $0.isWhitespace || $0 == "," }.map(Double.init)
        let path = stride(from: 1, to: numbers.count, by: 2).compactMap {
            Geometry.point([numbers[$0], numbers[$0 - 1]])
        }
        return switch shape.name {
        case "point": Geometry(points: path)
        case "polygon": Geometry(areas: [[path]])
        default: Geometry(lines: [path])
        }
    }
}
