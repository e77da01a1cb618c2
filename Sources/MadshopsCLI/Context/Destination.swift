import Platform
import ShopsCore

/// Where a FILE argument sends a command's output.
enum Destination {
    case standardOutput
    /// Another stream that the shell has opened, such as `/dev/fd/3`.
    case stream(Descriptor)
    case file(String)

    /// `-`, `/dev/stdout` and nil all mean standard output. Throws if the target is one of the data folder's own files.
    init(_ path: String?, outside folder: DataFolder) throws {
        let name = path ?? "-"
        guard let stream = name == "-" ? .output : Descriptor(streamPath: name) else {
            guard !folder.owns(name) else { throw UserDataError.ownFile(path: name) }
            self = .file(name)
            return
        }
        guard !folder.owns(stream) else { throw UserDataError.ownFile(path: name == "-" ? "/dev/stdout" : name) }
        self = stream.isStandardOutput ? .standardOutput : .stream(stream)
    }

    var path: String? {
        if case .file(let path) = self { path } else { nil }
    }

    /// Writes the bytes to the file or stream. For standard output, they are returned for `Printer` to write.
    func deliver(_ bytes: [UInt8], replacing: Bool, isPrivate: Bool = false, asides: Asides) throws -> CommandResult {
        switch self {
        case .standardOutput: return .always(.file(bytes), asides: asides)
        case .stream(let stream): try stream.write(bytes)
        case .file(let path): try Files.write(bytes, to: path, replacing: replacing, isPrivate: isPrivate)
        }
        return .always(.lines([]), asides: asides)
    }
}
