import Platform

/// GPX and KML.
extension Export {
    var gpx: String {
        let waypoints = placed.map { waypoint($0.item, at: $0.coordinate) }
        return """
            <?xml version="1.0" encoding="UTF-8"?>
            <gpx version="1.1" creator="madshops \(Release.version)" xmlns="http://www.topografix.com/GPX/1/1">
              <metadata>\(element("name", title))\(element("desc", credit))</metadata>
            \(waypoints.joined())\(tracks.map(gpx(of:)).joined())</gpx>

            """
    }

    var kml: String {
        let placemarks = placed.map { placemark($0.item, at: $0.coordinate) }
        return """
            <?xml version="1.0" encoding="UTF-8"?>
            <kml xmlns="http://www.opengis.net/kml/2.2">
              <Document>
                \(element("name", title))\(kmlDescription(credit))
            \(placemarks.joined())\(tracks.map(kml(of:)).joined())  </Document>
            </kml>

            """
    }

    /// The GPX schema fixes the order of a waypoint's elements.
    private func waypoint(_ item: Item, at coordinate: Coordinate) -> String {
        let link = item.details.website.map { "<link href=\"\(Markup.escaped($0))\"/>" }
        let elements: [String] = [
            element("name", item.place.name(in: language)),
            element("cmt", item.place.address),
            element("desc", item.summary),
            element("src", item.details.credit),
            link ?? "",
            element("type", item.place.categories.first?.name(in: language)),
            notes(of: item, in: "extensions"),
        ]
        return "  <wpt \(Self.gpxPosition(coordinate))>\(elements.joined())</wpt>\n"
    }

    private func placemark(_ item: Item, at coordinate: Coordinate) -> String {
        let elements: [String] = [
            element("name", item.place.name(in: language)),
            element("address", item.place.address),
            kmlDescription(item.summary),
            notes(of: item, in: "ExtendedData"),
            "<Point><coordinates>\(Self.kmlPosition(coordinate))</coordinates></Point>",
        ]
        return "    <Placemark>\(elements.joined())</Placemark>\n"
    }

    /// Viewers read a description as HTML, so its text is escaped twice: once for the HTML and once for the XML.
    private func kmlDescription(_ text: String) -> String {
        let lines = Markup.escaped(text).split(separator: "\n", omittingEmptySubsequences: false)
        return element("description", lines.joined(separator: "<br/>"))
    }

    /// Writes the notes as separate elements when one has several paragraphs. The summary does not show where such a
    /// note ends, and `import` needs to know.
    private func notes(of item: Item, in container: String) -> String {
        guard item.notes.contains(where: { $0.contains("\n\n") }) else { return "" }
        let notes = item.notes.map { "<note xmlns=\"urn:madshops\">\(Markup.escaped($0))</note>" }
        return "<\(container)>\(notes.joined())</\(container)>"
    }

    private func gpx(of track: Track) -> String {
        let segments = track.lines.map { line in
            let points = line.map { "<trkpt \(Self.gpxPosition($0))/>" }
            return "    <trkseg>\(points.joined())</trkseg>\n"
        }
        return "  <trk>\(element("name", track.name))\n\(segments.joined())  </trk>\n"
    }

    private func kml(of track: Track) -> String {
        let lines = track.lines.map { line in
            let points = line.map(Self.kmlPosition)
            return "<LineString><coordinates>\(points.joined(separator: " "))</coordinates></LineString>"
        }
        return
            "    <Placemark>\(element("name", track.name))<MultiGeometry>\(lines.joined())</MultiGeometry></Placemark>\n"
    }

    private var placed: [(item: Item, coordinate: Coordinate)] {
        items.compactMap { item in item.place.coordinate.map { (item, $0) } }
    }

    private func element(_ name: String, _ text: String?) -> String {
        text.map { $0.isEmpty ? "" : "<\(name)>\(Markup.escaped($0))</\(name)>" } ?? ""
    }

    private static func gpxPosition(_ coordinate: Coordinate) -> String {
        "lat=\"\(coordinate.latitude.decimal)\" lon=\"\(coordinate.longitude.decimal)\""
    }

    private static func kmlPosition(_ coordinate: Coordinate) -> String {
        "\(coordinate.longitude.decimal),\(coordinate.latitude.decimal)"
    }
}
