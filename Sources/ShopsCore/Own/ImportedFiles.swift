import Platform

/// Works out whether a file has been imported before. "Importing again" in `docs/importing.md` has the rules.
struct ImportedFiles {
    /// An earlier import that a file goes on from.
    struct Earlier {
        let file: OwnPlace.File
        let records: [OwnPlace]
        /// False when it may only be a copy, which somebody else has edited.
        let isSurelyTheSame: Bool
    }

    private static let pipeName = "stdin"

    /// Those that no file of this import has claimed yet.
    private var records: [OwnPlace.File?: [OwnPlace]]
    private var holders: [OwnPlace.Given: Set<OwnPlace.File>] = [:]
    private var pipeNames: Set<String>
    private let importedPaths: Set<String>

    /// `paths` are those of all the files that are being imported.
    init(_ known: [OwnPlace], paths: [String]) {
        records = Dictionary(grouping: known, by: \.file)
        importedPaths = Set(paths)
        pipeNames = Set(known.compactMap { $0.file?.path == nil ? $0.file?.name : nil })
        for record in known {
            if let file = record.file { holders[record.given, default: []].insert(file) }
        }
    }

    /// Returns what to call a file from now on, and the earlier import of it, if there was one.
    mutating func identify(_ new: [OwnPlace], at location: String) -> (file: OwnPlace.File, earlier: Earlier?) {
        let isPipe = location.hasPrefix("/dev/") || location.hasPrefix("/proc/")
        let name = isPipe ? Self.pipeName : CleanText.line(Path.name(of: location))
        var file = OwnPlace.File(name: name, path: isPipe ? nil : location)
        let earlier = isPipe || records[file] == nil ? relative(of: file, holding: new) : (file, isSure: true)
        if isPipe { file = earlier?.file.path == nil ? earlier?.file ?? newPipe() : newPipe() }
        return (
            file,
            earlier.map {
                Earlier(file: $0.file, records: records.removeValue(forKey: $0.file) ?? [], isSurelyTheSame: $0.isSure)
            }
        )
    }

    /// The file that has been moved to this one's place, or that this one is a fresh download of.
    private func relative(of file: OwnPlace.File, holding new: [OwnPlace]) -> (file: OwnPlace.File, isSure: Bool)? {
        var shared: [OwnPlace.File: Int] = [:]
        for known in Set(new.map(\.given)).flatMap({ holders[$0] ?? [] }) {
            shared[known, default: 0] += 1
        }
        let mostAlikeFirst = shared.sorted {
            ($1.value, $0.key.path ?? $0.key.name) < ($0.value, $1.key.path ?? $1.key.name)
        }
        for (known, count) in mostAlikeFirst {
            guard let total = records[known]?.count, known.path.map(importedPaths.contains) != true else { continue }
            let hasMoved = known.path.map { Files.kind(of: $0) == nil } ?? false
            if hasMoved, 2 * count >= total { return (known, true) }
            let isNamedAlike =
                known.path == nil || Self.withoutCopyNumber(known.name) == Self.withoutCopyNumber(file.name)
            if isNamedAlike, 2 * count > total, 2 * count >= new.count { return (known, false) }
        }
        return nil
    }

    private mutating func newPipe() -> OwnPlace.File {
        var name = Self.pipeName
        for number in 2... {
            if pipeNames.insert(name).inserted { break }
            name = "\(Self.pipeName)-\(number)"
        }
        return OwnPlace.File(name: name, path: nil)
    }

    /// Browsers save a second download of `places.csv` as `places (1).csv`.
    private static func withoutCopyNumber(_ name: String) -> [String] {
        guard let open = name.lastIndex(of: "("), let close = name.lastIndex(of: ")"), open < close,
            Int(name[open..<close].dropFirst()) != nil
        else { return name.foldedWords }
        return String(name[..<open] + name[close...]).foldedWords
    }
}
