/// Reads the waypoints of a GPX file, and the named points of its routes.
enum GPXReader {
    static func read(_ root: MarkupNode, into sink: RecordSink) throws(FeedFault) {
        let isOurs = root.attribute("creator")?.hasPrefix("madshops") == true
        sink.title = (root["metadata"] ?? root)["name"]?.text
        let stops = root.descendants("rtept").filter { $0["name"] != nil }
        for point in root.descendants("wpt") + stops {
            var record = sink.keys.record(from: members(of: point, isOurs: isOurs), areHeadings: true)
            if isOurs { ExportedSummary.takeApart(in: &record) }
            try sink.add(record)
        }
        // The track in our own export is a plan's walking route, so it is not reported as skipped.
        guard !isOurs else { return }
        for _ in root.descendants("trk") {
            try sink.add(RawRecord(faults: [.track]))
        }
    }

    private static func members(of point: MarkupNode, isOurs: Bool) -> [KeyReader.Member] {
        let position: [KeyReader.Member] = point.attributes.map { ($0.name, .string($0.value)) }
        let description = point["desc"]?.text
        return position
            + point.children.flatMap { child -> [KeyReader.Member] in
                switch child.name {
                case "link": [("link", JSON(child.attribute("href")))]
                case "cmt" where isOurs: [("address", JSON(child.text))]
                case "cmt" where child.text == description: []
                case "cmt": [("comment", JSON(child.text))]
                case "src" where isOurs: [("credit", JSON(child.text))]
                default: child.members
                }
            }
    }
}
