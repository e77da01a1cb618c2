import Platform
import TestSupport

/// Someone who types examples into a shell, in a folder that has the files which the examples name.
struct Reader {
    enum Guide: CaseIterable {
        case sample, city

        /// The city's guide is made from the captures.
        static let available = Captures.areHere ? allCases : [.sample]
    }

    /// The manual's output is that of this Friday morning.
    private static let clock = "2026-10-23T10:30"
    private static let city = Madshops.template { madshops in
        let server = try mirror(of: .city)
        try withExtendedLifetime(server) {
            let map = Captures.path("map/madrid-walk.mbtiles")
            _ = try madshops.with(["MADSHOPS_MIRROR": server.url]).prepare("sync --map-source", map)
        }
    }

    let madshops: Madshops
    private let server: LoopbackServer
    private var home: String { madshops.scratch.path }

    init(with guide: Guide, language: String = "en") throws {
        server = try Self.mirror(of: guide)
        let plain: Madshops = try guide == .city ? .with(Self.city) : .withSample()
        let home = plain.scratch.path
        madshops = plain.with([
            "HOME": home, "PATH": "\(home)/bin:/usr/bin:/bin", "MADSHOPS_MIRROR": server.url, "LANG": language,
            "NO_COLOR": "1", "PAGER": "", "SHELL": "/bin/bash", "TERM": "xterm",
        ])
        try install("madshops", running: "\(Madshops.binary) --at \(Self.clock) \"$@\"")
        // This stands in for a person who picks the first row.
        try install("fzf", running: "sed -n 1p")
        try writeFiles()
    }

    /// An example that shows its output or takes keys runs on a terminal of 80 columns.
    func type(_ example: Example) throws -> Run.Outcome {
        if example.isFirstDownload { Files.removeTree(madshops.scratch.folder.path) }
        let id = try example.line.contains("<id>") ? madshops.prepare("list shops --plain").ids[0] : ""
        let command = "cd; set -o pipefail; " + example.line.replacing("<id>", with: id)
        let onTerminal = ["script", "--quiet", "--return", "-c", "stty cols 80 rows 36; \(command)", "/dev/null"]
        let words = example.shown.isEmpty && example.keys == nil ? ["bash", "-c", command] : onTerminal
        return try Run(words, environment: madshops.environment, input: Array((example.keys ?? "").utf8)).wait()
    }

    /// Serves the city's feeds from the captures or, with none, a made-up city.
    private static func mirror(of guide: Guide) throws -> LoopbackServer {
        let picture = Synthetic.jpeg()
        let others = Synthetic.services()
        return try LoopbackServer { request in
            guard request.path.contains("madrid.es") || request.path.contains("esmadrid.com") else {
                return others(request)
            }
            guard request.path.hasSuffix(".xml") else { return .ok(picture) }
            if guide == .city { return (try? .ok(Captures.read("web/" + request.path))) ?? .notFound }
            let shops = (1...12).map { ($0, Synthetic.cityRecord("Tienda \($0)")) }
            return request.path.hasSuffix("tiendas_v1_es.xml") ? .ok(Synthetic.cityFeed(shops)) : .notFound
        }
    }

    private func install(_ name: String, running command: String) throws {
        let path = try madshops.scratch.write("bin/\(name)", "#!/bin/sh\nexec \(command)\n".utf8)
        try Run(["chmod", "+x", path]).succeed()
    }

    private func writeFiles() throws {
        let rows = Workbooks.row("name", "address") + Workbooks.row("Librería de Ana", "Calle de Atocha 34")
        let point = #"{"type": "Point", "coordinates": [-3.7, 40.41]}"#
        let saved = #"{"features": [{"geometry": \#(point), "properties": {"name": "Mirador"}}]}"#
        let kml = "<kml><Placemark><name>Azotea</name><Point><coordinates>-3.69,40.42</coordinates></Point></Placemark>"
        let files: [(names: [String], bytes: [UInt8])] = [
            (["window.jpg", "escaparate.jpg"], Synthetic.jpeg()),
            (["shops.xlsx", "tiendas.xlsx"], Workbooks.zip(Workbooks.xlsxParts([("Shops", rows)]))),
            (["tips-from-ana.txt", "consejos-de-ana.txt"], Array("Casa Hernanz - ask for the red ones\n".utf8)),
            (["Saved Places.json", "Sitios guardados.json"], Array(saved.utf8)),
            (["trip.kmz", "viaje.kmz"], Workbooks.zip([("doc.kml", kml + "</kml>")])),
            (["my-places.json", "mis-lugares.json"], Array(#"[{"name": "Mi tienda"}]"#.utf8)),
            (["tiendas.csv"], "nombre;notas\nPan Nuevo;2 ".utf8 + [0x80]),
            (["list.txt"], Array("batteries\nturrón\n".utf8)),
        ]
        for (names, bytes) in files {
            for name in names { try madshops.scratch.write(name, bytes) }
        }
        try Files.makeFolder(home + "/.config/fish/completions")
    }
}
