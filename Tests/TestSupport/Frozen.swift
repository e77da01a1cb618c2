import Foundation
import Platform
import ShopsCore

/// The files in `Tests/Frozen` that a released madshops wrote. They are never written again.
package struct Frozen: Sendable, CustomStringConvertible {
    package static let firstRelease: Frozen = Frozen(release: "1.0.0", hasPlans: false)
    package static let all: [Frozen] = [firstRelease, Frozen(release: "1.1.0", hasPlans: true)]

    package let release: String
    /// Whether it also holds a place of the user's own and a saved plan.
    package let hasPlans: Bool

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
