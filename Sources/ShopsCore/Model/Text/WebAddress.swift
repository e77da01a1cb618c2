import Foundation

/// An `http` or `https` URL, in printable ASCII.
package struct WebAddress: Equatable, Sendable {
    package let text: String
    /// The host in lower case, with its port if it has one.
    package let host: String
    private let isLoopback: Bool
    /// The path and query.
    private let resource: String

    /// Encodes what a URL may not hold, such as a space or `ñ`, and leaves alone what is encoded already.
    package init?(_ given: String) {
        let start = String(decoding: given.utf8.prefix(8), as: UTF8.self).lowercased()
        guard start.hasPrefix("http://") || start.hasPrefix("https://") else { return nil }
        text = Self.encoded(given)
        guard let url = URL(string: text), let name = url.host(percentEncoded: true)?.lowercased(), !name.isEmpty else {
            return nil
        }
        host = (name.contains(":") ? "[\(name)]" : name) + (url.port.map { ":\($0)" } ?? "")
        let octets = name.split(separator: ".").map { UInt8($0) }
        isLoopback =
            name == "localhost" || name == "::1" || (octets.count == 4 && octets[0] == 127 && !octets.contains(nil))
        let path = url.path(percentEncoded: true)
        resource = (path.isEmpty ? "/" : path) + (url.query(percentEncoded: true).map { "?\($0)" } ?? "")
    }

    /// Resolves a relative or absolute link against this address. Returns nil if the result is not on the web.
    func resolving(_ link: String) -> WebAddress? {
        URL(string: Self.encoded(link), relativeTo: URL(string: text)).flatMap { WebAddress($0.absoluteString) }
    }

    /// Returns this address as `MIRROR/HOST/PATH`. An address on this machine, or on the mirror, is unchanged.
    package func through(_ mirror: WebAddress?) -> WebAddress {
        guard let mirror, goesThrough(mirror) else { return self }
        let base = mirror.text.hasSuffix("/") ? mirror.text : mirror.text + "/"
        return WebAddress(base + host + resource) ?? mirror
    }

    func goesThrough(_ mirror: WebAddress?) -> Bool {
        mirror != nil && !isLoopback && host != mirror?.host
    }

    private static func encoded(_ text: String) -> String {
        guard URL(string: text, encodingInvalidCharacters: false) == nil else { return text }
        // Only the host of an IPv6 address may have brackets.
        let allowed = CharacterSet.urlQueryAllowed.union(CharacterSet(charactersIn: text.contains("//[") ? "#[]" : "#"))
        let encoded = text.addingPercentEncoding(withAllowedCharacters: allowed) ?? text
        guard text.contains("%") else { return encoded }
        return encoded.replacingOccurrences(of: "%25([0-9A-Fa-f]{2})", with: "%$1", options: .regularExpression)
    }
}
