import Platform

/// GPX and KML.
extension Export {
    /// The schema fixes the order of a waypoint's elements.
    var gpx: String {
        let waypoints = placed.map { item, coordinate in
            "  <wpt lat=\"\(coordinate.latitude.decimal)\" lon=\"\(coordinate.longitude.decimal)\">"
                + element("name", item.place.name(in: language)) + element("cmt", item.place.address)
                + element("desc", item.summary) + element("src", item.details.credit)
                + (item.details.website.map { "<link href=\"\(Markup.escaped($0))\"/>" } ?? "")
                + element("type", item.place.categories.first?.name(in: language)) + notes(of: item, in: "extensions")
                + "</wpt>\n"
        }
        return """
            <?xml version="1.0" encoding="UTF-8"?>
            <gpx version="1.1" creator="madshops \(Release.version)" xmlns="http://www.topografix.com/GPX/1/1">
              <metadata>\(element("name", title))\(element("desc", credit))</metadata>
            \(waypoints.joined())\(gpxTrack)</gpx>

            """
    }

    /// Viewers read a KML description as HTML, so its text is escaped once for that and once for the XML.
    var kml: String {
        func description(_ text: String) -> String {
            element(
                "description",
                Markup.escaped(text).split(separator: "\n", omittingEmptySubsequences: false).joined(separator: "<br/>")
            )
        }
        let placemarks = placed.map { item, coordinate in
            "    <Placemark>" + element("name", item.place.name(in: language)) + element("address", item.place.address)
                + description(item.summary) + notes(of: item, in: "ExtendedData")
                + "<Point><coordinates>\(coordinate.longitude.decimal),\(coordinate.latitude.decimal)</coordinates></Point></Placemark>\n"
        }
        return """
            <?xml version="1.0" encoding="UTF-8"?>
            <kml xmlns="http://www.opengis.net/kml/2.2">
              <Document>
                \(element("name", title))\(description(credit))
            \(placemarks.joined())\(kmlTrack)  </Document>
            </kml>

            """
    }

    /// A summary does not show where a note of several paragraphs ends, so such notes are also given apart, for `import`.
    private func notes(of item: Item, in container: String) -> String {
        guard item.notes.contains(where: { $0.text.utf8.containsRun("\n\n".utf8) }) else { return "" }
        let notes = item.notes.map { "<note xmlns=\"urn:madshops\">\(Markup.escaped($0.text))</note>" }
        return "<\(container)>\(notes.joined())</\(container)>"
    }

    private var gpxTrack: String {
        let segments = track.map { line in
            let points = line.map { "<trkpt lat=\"\($0.latitude.decimal)\" lon=\"\($0.longitude.decimal)\"/>" }
            return "    <trkseg>\(points.joined())</trkseg>\n"
        }
        return track.isEmpty ? "" : "  <trk>\(element("name", title))\n\(segments.joined())  </trk>\n"
    }

    private var kmlTrack: String {
        let lines = track.map { line in
            let points = line.map { "\($0.longitude.decimal),\($0.latitude.decimal)" }
            return "<LineString><coordinates>\(points.joined(separator: " "))</coordinates></LineString>"
        }
        let geometry = "<MultiGeometry>\(lines.joined())</MultiGeometry>"
        return track.isEmpty ? "" : "    <Placemark>\(element("name", title))\(geometry)</Placemark>\n"
    }

    private var placed: [(item: Item, coordinate: Coordinate)] {
        items.compactMap { item in item.place.coordinate.map { (item, $0) } }
    }

    private func element(_ name: String, _ text: String?) -> String {
        text.map { $0.isEmpty ? "" : "<\(name)>\(Markup.escaped($0))</\(name)>" } ?? ""
    }
}
