import CMarkup

/// Receives the elements, attributes and text that libxml2 finds in a document.
protocol MarkupReceiver: AnyObject {
    /// Returns false to stop the parse.
    func open(_ name: String) -> Bool
    func attribute(_ name: String, value: UnsafeBufferPointer<UInt8>)
    func text(_ bytes: UnsafeBufferPointer<UInt8>)
    func close(_ name: String)
}

/// Parses XML and HTML in UTF-8 with libxml2.
enum MarkupParser {
    private struct Context {
        let receiver: any MarkupReceiver
    }

    private static let initialised: Void = cmarkup_initialise()

    static func parseXML(_ bytes: [UInt8], into receiver: any MarkupReceiver) -> cmarkup_outcome {
        withEvents(for: receiver) { cmarkup_parse_xml(bytes, Int32(clamping: bytes.count), $0) }
    }

    static func parseHTML(_ bytes: [UInt8], into receiver: any MarkupReceiver) {
        withEvents(for: receiver) { cmarkup_parse_html(bytes, Int32(clamping: bytes.count), $0) }
    }

    /// When libxml2 does not substitute entities, it leaves an attribute's ampersands as `&#38;`.
    static func attributeText(_ value: UnsafeBufferPointer<UInt8>) -> String {
        let text = String(decoding: value, as: UTF8.self)
        return value.contains(UInt8(ascii: "&")) ? text.replacing("&#38;", with: "&") : text
    }

    private static func withEvents<Value>(
        for receiver: any MarkupReceiver, _ parse: (cmarkup_events) -> Value
    ) -> Value {
        _ = initialised
        var context = Context(receiver: receiver)
        return withUnsafeMutablePointer(to: &context) { pointer in
            parse(
                cmarkup_events(
                    context: pointer,
                    open: { $0.load(as: Context.self).receiver.open(String(cString: $1)) },
                    attribute: {
                        $0.load(as: Context.self).receiver
                            .attribute(String(cString: $1), value: UnsafeBufferPointer(start: $2, count: Int($3)))
                    },
                    text: { $0.load(as: Context.self).receiver.text(UnsafeBufferPointer(start: $1, count: Int($2))) },
                    close: { $0.load(as: Context.self).receiver.close(String(cString: $1)) }))
        }
    }
}
