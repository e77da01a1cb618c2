import Platform
import ShopsCore

/// A flag of the command line. With the commands, this table yields parsing, help, completions and the manual page.
enum Option: String, CaseIterable {
    case lang, json, plain, at, color
    case dataDir = "data-dir"
    case quiet, help, version

    case source, refresh, images
    case mapSource = "map-source"
    case skipMissing = "skip-missing"
    case mirror, undo, missing, encoding

    case category, near, within, open, on, limit, sort, map
    case noMap = "no-map"
    case walk, buy, start, end, from, to, stay, save
    case keepOrder = "keep-order"
    case stepFree = "step-free"
    case qr, app, plan, place
    case noNotes = "no-notes"
    case withLocation = "with-location"
    case pin, center, zoom, size, style, notes
    case photo, location
    case noPhoto = "no-photo"
    case noLocation = "no-location"
    case name, address, hours, closed, reopen, file, separator
    case dryRun = "dry-run"
    case format, output, force, unset, all, man

    static let global: [Option] = [.lang, .json, .plain, .at, .color, .dataDir, .quiet, .help, .version]
    static let filters: [Option] = [.category, .near, .within, .open, .on, .limit]
    static let phone: [Option] = [.qr, .app, .withLocation]
    /// The options that take no value.
    private static let switches: Set<Option> = [
        .json, .plain, .quiet, .help, .version, .refresh, .skipMissing, .undo, .missing, .open, .map, .noMap, .walk,
        .keepOrder, .stepFree, .qr, .noNotes, .withLocation, .pin, .notes, .noPhoto, .noLocation, .closed, .reopen,
        .dryRun,
        .force, .unset, .all, .man,
    ]

    init?(flag: String) {
        let long = flag == "-h" ? "--help" : flag
        guard long.hasPrefix("--") else { return nil }
        let name = String(long.dropFirst(2))
        guard let option = Self(rawValue: name) ?? Keyword.meant(by: name, as: Option.self) else { return nil }
        self = option
    }

    var flag: String { "--" + rawValue }

    /// The values that the option accepts. The list is empty when the value is free text, or there is none.
    var choices: [String] {
        switch self {
        case .lang: ["es", "en"]
        case .color: ["auto", "always", "never"]
        case .images: ["cover", "all", "none"]
        case .sort: ["name", "distance", "category"]
        case .style: ["ascii", "braille"]
        case .format: ["gpx", "kml", "geojson", "csv", "xlsx", "html", "ics"]
        case .app: ["organic", "osmand", "google", "apple"]
        default: []
        }
    }

    /// What a shell should offer as the option's value.
    var completions: [ArgumentKind] {
        switch self {
        case .dataDir, .mapSource, .photo, .output: [.file]
        case .source: [.keywords(Source.named.map(\.text)), .file]
        case .category: [.category]
        case .near, .center, .location, .from, .to: [.spot]
        case .place: [.place]
        case .plan, .save: [.plan]
        case .on: [.day]
        default: [.keywords(choices)]
        }
    }

    var isRepeatable: Bool { [.source, .category, .buy, .place].contains(self) }

    var takesValue: Bool { !Self.switches.contains(self) }

    func placeholder(_ words: Words) -> String? {
        switch self {
        case .at: words(en: "TIME", es: "HORA")
        case .dataDir: words(en: "DIR", es: "CARPETA")
        case .source: words(en: "SOURCE", es: "FUENTE")
        case .mapSource: words(en: "MAP", es: "MAPA")
        case .mirror: "URL"
        case .address: words(en: "ADDRESS", es: "DIRECCIÓN")
        case .hours: words(en: "HOURS", es: "HORARIO")
        case .separator: "';'"
        case .encoding, .category, .save, .plan, .name, .file: words(en: "NAME", es: "NOMBRE")
        case .buy: words(en: "NEEDS", es: "COSAS")
        case .start: "10:00"
        case .end: "21:00"
        case .stay: "20m"
        case .place: words(en: "PLACE", es: "LUGAR")
        case .near, .center, .location, .from, .to: words(en: "WHERE", es: "DÓNDE")
        case .within: "500m|2km"
        case .on: words(en: "DAY[..DAY]", es: "DÍA[..DÍA]")
        case .limit: "N"
        case .zoom: "Z"
        case .size: "80x24"
        case .photo, .output: words(en: "FILE", es: "ARCHIVO")
        default: choices.isEmpty ? nil : choices.joined(separator: "|")
        }
    }

    /// Returns the flag and its placeholder as the help shows them: `--near WHERE`, or `--cerca, --near DÓNDE`.
    func usage(_ words: Words) -> String {
        [words.flag(of: self), flag].uniqued().joined(separator: ", ")
            + (placeholder(words).map { " " + words.typed($0) } ?? "")
    }
}
