/// A JSON value, as it was read from a feed.
enum JSON {
    case null
    case bool(Bool)
    /// As it is written, so that no digit of a long id is lost.
    case number(String)
    case string(String)
    case array([JSON])
    /// The members are in the order of the text.
    case object([(String, JSON)])
    /// A number or string that breaks the rules, such as half of a surrogate pair. It costs only itself.
    case unreadable

    init(_ text: String?) { self = text.map(JSON.string) ?? .null }

    var members: [(key: String, value: JSON)]? {
        if case .object(let members) = self { members } else { nil }
    }

    var items: [JSON]? {
        if case .array(let items) = self { items } else { nil }
    }

    var text: String? {
        if case .string(let text) = self { text } else { nil }
    }

    var double: Double? {
        if case .number(let text) = self { Double(text) } else { nil }
    }

    var int: Int? { double.flatMap { Int(exactly: $0) } }

    /// An object's first member with this key.
    subscript(key: String) -> JSON? {
        members?.first { $0.key == key }?.value
    }
}
