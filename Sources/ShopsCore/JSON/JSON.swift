/// A JSON value, read from a feed or about to be written.
package enum JSON {
    case null
    case bool(Bool)
    /// As it is written, so that no digit of a long id is lost.
    case number(String)
    case string(String)
    case array([JSON])
    /// In the order in which the members are written.
    case object([(String, JSON)])
    /// A number or string that breaks the rules, such as half of a surrogate pair. It costs only itself.
    case unreadable

    package init(_ text: String?) { self = text.map(JSON.string) ?? .null }
    package init(_ number: Int?) { self = number.map { .number(String($0)) } ?? .null }
    package init(_ flag: Bool?) { self = flag.map(JSON.bool) ?? .null }
    package init(degrees: Double?) { self = degrees.map { .number($0.decimal) } ?? .null }
    package init(_ texts: [String]) { self = .array(texts.map(JSON.string)) }

    package var members: [(key: String, value: JSON)]? {
        if case .object(let members) = self { members } else { nil }
    }

    package var items: [JSON]? {
        if case .array(let items) = self { items } else { nil }
    }

    package var text: String? {
        if case .string(let text) = self { text } else { nil }
    }

    var double: Double? {
        if case .number(let text) = self { Double(text) } else { nil }
    }

    var int: Int? { double.flatMap { Int(exactly: $0) } }

    /// An object's first member with this key.
    package subscript(key: String) -> JSON? {
        members?.first { $0.key == key }?.value
    }
}
