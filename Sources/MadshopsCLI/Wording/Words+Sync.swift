import ShopsCore

extension Words {
    func name(of source: Source) -> String {
        switch source {
        case .madridShops: "madrid-shops.com"
        case .city: self(en: "the city's feeds (Madrid Destino)", es: "los datos del Ayuntamiento (Madrid Destino)")
        case .sample: self(en: "the built-in sample", es: "la muestra incluida")
        default: source.text
        }
    }

    func names(of sources: [Source]) -> String {
        list(sources.map { name(of: $0) })
    }

    /// Says how far the guide's sources can be trusted, where that needs saying.
    func caveats(about summary: GuideSummary) -> [String] {
        (summary.isSample ? [sampleCaveat] : []) + (summary.sources.contains(.madridShops) ? [oldSourceCaveat] : [])
    }

    var oldSourceCaveat: String {
        self(
            en: "madrid-shops.com was last seen working in 2018, so its shops and hours may be that old. "
                + "For the city's current guide:",
            es: "No consta que madrid-shops.com funcione desde 2018, así que sus tiendas y horarios pueden ser de "
                + "entonces. Para la guía actual del Ayuntamiento:") + "\n  madshops sync --refresh --source city"
    }

    private var sampleCaveat: String {
        self(
            en: "This is a sample, and its facts may be out of date. For the real guide:\n  madshops sync --refresh",
            es:
                "Es una muestra y sus datos pueden estar desactualizados. Para la guía completa:\n  madshops sync --refresh"
        )
    }

    func contents(of summary: GuideSummary) -> String {
        let counts = PlaceList.allCases.map { (list: $0, count: summary.counts[$0] ?? 0) }.filter { $0.count > 0 }
        return counts.isEmpty ? places(0) : list(counts.map { count($0.count, of: $0.list) })
    }

    func saved(_ summary: GuideSummary) -> String {
        let contents = contents(of: summary)
        let sources = names(of: summary.sources)
        return self(en: "Saved \(contents) from \(sources).", es: "Guía guardada: \(contents). Fuente: \(sources).")
    }

    /// Where a kept guide came from, when it was saved, and its size.
    func describe(_ copy: ReplacedGuides.Copy) -> String {
        guard !copy.sources.isEmpty else { return "\(copy.path), \(reason(DatabaseError.Cause.damaged))" }
        return "\(names(of: copy.sources)), \(date(copy.savedAt)), \(places(copy.places)), \(bytes(copy.size))"
    }

    /// Counts the saved and missing files: `504, none missing`.
    func tally(_ tally: FileTally) -> String {
        let saved = number(tally.saved)
        guard tally.missing > 0 else { return self(en: "\(saved), none missing", es: saved) }
        let missing = number(tally.missing)
        let verb = tally.missing == 1 ? "falta" : "faltan"
        return self(en: "\(saved), \(missing) missing", es: "\(saved) (\(verb) \(missing))")
    }

    func stage(_ progress: SyncProgress) -> String {
        switch progress.stage {
        case .feeds: self(en: "Reading the feeds", es: "Leyendo los datos")
        case .files: self(en: "Downloading pictures and map", es: "Descargando imágenes y mapa")
        case .saving: self(en: "Saving the guide", es: "Guardando la guía")
        }
    }

    func timeLeft(seconds: Int) -> String {
        let span = seconds < 90 ? "\(max(1, seconds)) s" : "\((seconds + 30) / 60) min"
        return self(en: "\(span) left", es: "quedan \(span)")
    }
}
