import Foundation
import Platform
import ShopsCore

/// The files in `Tests/Frozen` that a released madshops wrote. They are never written again.
package struct Frozen: Sendable, CustomStringConvertible {
    package static let firstRelease: Frozen = Frozen(
        release: "1.0.0", counts: firstCounts, backedUp: "3 favourites and 2 notes")
    package static let withPlans: Frozen = Frozen(
        release: "1.1.0", counts: firstCounts.merging(["mine": 1], uniquingKeysWith: +),
        backedUp: "3 favourites, 2 notes, 1 plan and 1 place of your own")
    package static let withTrips: Frozen = Frozen(
        release: "1.2.0",
        counts: [
            "shops": 106, "activities": 22, "events": 5, "services": 10, "restaurants": 20, "nightlife": 6, "hotels": 8,
            "everyday": 40, "mine": 3,
        ], backedUp: "3 favourites, 2 notes, 2 plans and 3 places of your own")
    package static let all: [Frozen] = [firstRelease, withPlans, withTrips]

    private static let firstCounts = ["shops": 64, "activities": 22, "events": 5, "services": 10]

    package let release: String
    /// The number of places in each list.
    package let counts: [String: Int]
    /// What the backup holds, in the words of `restore`.
    package let backedUp: String

    package var description: String { release }
    package var backupPath: String { path(of: "sample.backup") }

    package func path(of name: String) -> String {
        "\(testsFolder)/Frozen/\(release)/\(name)"
    }

    /// Fills a data folder with the release's guide and user file.
    package func unpack(into folder: DataFolder) throws {
        try copyFiles(["guide.sqlite", "user.sqlite"], from: path(of: ""), to: folder.path)
    }
}

package func copyFiles(_ names: [String], from source: String, to target: String) throws {
    try Files.makeFolder(target)
    for name in names {
        let bytes = try Files.read("\(source)/\(name)", limit: .max)
        try Files.write(bytes, to: "\(target)/\(name)")
    }
}

/// The repository's own `Tests`.
package let testsFolder: String = Path.absolute(#filePath + "/../..")

/// Whether `make golden` is running, so that the expected files are to be written and not compared.
package let isRecording: Bool = ProcessInfo.processInfo.environment["MADSHOPS_RECORD"] != nil
