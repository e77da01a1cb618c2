import Imaging
import Platform
import ShopsCore

/// The parts of a place that another program can open.
enum OpenTarget: String, CaseIterable {
    case website, photo, document, map
}

/// The user's desktop. It is only ever given a web link, a `geo:` link, or a picture or PDF that we have just written.
struct Desktop {
    let environment: [String: String]

    /// Returns the link or temporary file to open for a target, or nil when the place has no such thing.
    func subject(_ target: OpenTarget, of place: Place, in guide: Guide) throws -> String? {
        let details = try guide.details(of: place)
        let name = String(place.name.foldedWords.joined(separator: "-").prefix(40))
        return switch target {
        case .website: details.website.flatMap(WebAddress.init)?.text
        case .map: place.coordinate.map { "geo:" + $0.text }
        case .photo:
            try (guide.picture(of: place) ?? details.logo.flatMap(guide.file)).map {
                try temporaryFile($0, named: name)
            }
        case .document: try details.document.flatMap(guide.file).map { try temporaryFile($0, named: name) }
        }
    }

    /// Opens a link or file with `xdg-open`. Returns false when there is no desktop, or when opening fails.
    func open(_ subject: String) -> Bool {
        guard ["DISPLAY", "WAYLAND_DISPLAY"].contains(where: { environment[$0]?.isEmpty == false }) else {
            return false
        }
        do {
            // Some viewers return at once and some only when they are closed.
            let status = try ChildProcess.launch(["xdg-open", subject], environment: environment, patience: 0.5)
            return status == nil || status == 0
        } catch {
            return false
        }
    }

    /// Writes a picture or PDF where another program can read it, with the extension that its content calls for.
    func temporaryFile(_ bytes: [UInt8], named name: String) throws -> String {
        let folder = try temporaryFolder()
        let stem = name.isEmpty ? "file" : name
        let suffix = PictureFormat(of: bytes)?.rawValue ?? "pdf"
        let path = "\(folder)/\(stem).\(suffix)"
        try Files.write(bytes, to: path, isPrivate: true)
        return path
    }

    func temporaryFolder() throws -> String {
        try Files.makePrivateFolder(in: environment["TMPDIR"].flatMap { $0.hasPrefix("/") ? $0 : nil } ?? "/tmp")
    }
}
