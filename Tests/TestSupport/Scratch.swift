import Foundation
import OpeningHours
import Platform
import ShopsCore

/// A temporary folder, removed with this object.
package final class Scratch: Sendable {
    package let path: String

    package init() throws {
        path = try Files.makePrivateFolder(in: "/tmp")
    }

    deinit {
        Files.removeTree(path)
    }

    package var folder: DataFolder {
        DataFolder(path: path + "/data", environment: ["XDG_CACHE_HOME": path + "/cache"])
    }

    /// Returns the file's path.
    @discardableResult
    package func write(_ name: String, _ bytes: some Sequence<UInt8>) throws -> String {
        let file = "\(path)/\(name)"
        try Files.makeFolder(Path.folder(of: file))
        try Files.write(Array(bytes), to: file)
        return file
    }

    /// Saves a guide with no network, replacing any that is there, and opens it.
    @discardableResult
    package func sync(_ sources: Source..., map: MapSource = .sketch) throws -> Guide {
        var options = SyncOptions(sources: sources)
        (options.refresh, options.mapSource, options.mirror) = (true, map, LoopbackServer.closedPort)
        try GuideSync(folder: folder, options: options).run()
        return try Guide(in: folder)
    }

    /// Saves a guide of one JSON feed.
    @discardableResult
    package func sync(json: String, named name: String = "shops.json") throws -> Guide {
        try sync(Source(write(name, json.utf8)))
    }
}

/// The real captures, which belong to others and are not in the repository.
package enum Captures {
    /// The folder that `MADSHOPS_CAPTURES` names.
    package static let folder: String? = ProcessInfo.processInfo.environment["MADSHOPS_CAPTURES"].flatMap {
        $0.isEmpty ? nil : $0
    }
    package static var areHere: Bool { folder != nil }

    package static func path(_ name: String) -> String { "\(folder ?? "")/\(name)" }

    /// The cells of a tab-separated file, with its header first.
    package static func table(_ name: String) throws -> [[String]] {
        String(decoding: try read(name), as: UTF8.self).split(separator: "\n").map { $0.components(separatedBy: "\t") }
    }

    package static func read(_ name: String) throws -> [UInt8] { try Files.read(path(name), limit: .max) }
}

/// The repository's own `fixtures`.
package let fixturesFolder: String = Path.absolute(#filePath + "/../../../fixtures")

/// A moment in Madrid, as `2026-10-07 12:00`. A typo stops the test run.
package func madrid(_ text: String) -> Moment {
    guard let moment = Moment(text: text, now: Moment(seconds: 0)) else { preconditionFailure("No moment: \(text)") }
    return moment
}

/// The same numbers on every run (SplitMix64).
package struct SeededRandom: RandomNumberGenerator {
    private var state: UInt64

    package init(seed: UInt64) {
        state = seed
    }

    package mutating func next() -> UInt64 {
        state &+= 0x9E37_79B9_7F4A_7C15
        let first = (state ^ state >> 30) &* 0xBF58_476D_1CE4_E5B9
        let second = (first ^ first >> 27) &* 0x94D0_49BB_1331_11EB
        return second ^ second >> 31
    }
}
