import Foundation
import Platform
import ShopsCore

/// A data folder that is made once for a whole run and copied for each test, since building a guide is most of what a
/// test would otherwise wait for.
package final class Template: Sendable {
    /// The sample, saved through the library.
    package static let sample: Template = Template { try $0.sync(.sample) }

    private let original: Result<Scratch, any Error>

    /// Keep it in a `static let`, which is set up on first use and only once.
    package init(fill: (Scratch) throws -> Void) {
        original = Result {
            let scratch = try Scratch()
            try fill(scratch)
            return scratch
        }
    }

    /// The original itself, for a test that changes nothing.
    package func guide() throws -> Guide {
        try Guide(in: original.get().folder)
    }

    package func copy(to folder: DataFolder) throws {
        let source = try original.get().folder.path
        try Files.makeFolder(folder.path)
        for name in try Files.names(in: source) {
            try FileManager.default.copyItem(atPath: "\(source)/\(name)", toPath: "\(folder.path)/\(name)")
        }
    }
}

extension Scratch {
    /// Gives the data folder a copy of the sample, and opens it.
    @discardableResult
    package func copySample() throws -> Guide {
        try Template.sample.copy(to: folder)
        return try Guide(in: folder)
    }
}
