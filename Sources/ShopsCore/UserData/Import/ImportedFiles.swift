import Platform

/// Works out whether a file has been imported before. "Importing again" in `docs/development/feeds.md` has the rules.
struct ImportedFiles {
    /// An earlier import of the same file.
    struct Earlier {
        let file: OwnPlace.File
        let records: [OwnPlace]
    }

    private static let pipeName = "stdin"

    /// The records of each earlier import that no file of this import has claimed yet.
    private var records: [OwnPlace.File?: [OwnPlace]]
    private var holders: [OwnPlace.Given: Set<OwnPlace.File>] = [:]
    private var pipeNames: Set<String>
    private let importedPaths: Set<String>

    /// `paths` has the paths of all the files that are being imported.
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
        let known = isPipe || records[file] == nil ? relative(of: file, holding: new) : file
        if isPipe { file = known.flatMap { $0.path == nil ? $0 : nil } ?? newPipe() }
        return (file, known.map { Earlier(file: $0, records: records.removeValue(forKey: $0) ?? []) })
    }

    /// Returns the known file that has been moved to this path, or that this file is a fresh download of.
    private func relative(of file: OwnPlace.File, holding new: [OwnPlace]) -> OwnPlace.File? {
        var shared: [OwnPlace.File: Int] = [:]
        for known in Set(new.map(\.given)).flatMap({ holders[$0] ?? [] }) {
            shared[known, default: 0] += 1
        }
        let mostAlikeFirst = shared.sorted {
            ($1.value, $0.key.path ?? $0.key.name) < ($0.value, $1.key.path ?? $1.key.name)
        }
        return mostAlikeFirst.first { known, count in
            guard let total = records[known].map({ Set($0.map(\.given)).count }), 2 * count > total else {
                return false
            }
            guard let path = known.path else { return 2 * count >= new.count }
            guard !importedPaths.contains(path) else { return false }
            if Files.kind(of: path) == nil { return true }
            let isNamedAlike = Self.withoutCopyNumber(known.name) == Self.withoutCopyNumber(file.name)
            // In another folder, a list that differs at all is more likely to be somebody else's.
            let isBeside = file.path.map(Path.folder) == Path.folder(of: path)
            return isNamedAlike && 2 * count >= new.count && (isBeside || count == total)
        }?.key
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
