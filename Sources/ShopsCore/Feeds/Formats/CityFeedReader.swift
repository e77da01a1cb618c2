/// Reads the records of Madrid Destino's XML: a `serviceList` of `service` elements.
final class CityFeedReader: MarkupReceiver {
    private static let fields: [String: Field] = [
        "language": .language, "name": .name, "title": .name, "email": .email, "phone": .phone, "body": .description,
        "web": .website, "nombrert": .venue, "address": .address, "latitude": .latitude, "longitude": .longitude,
        "exclusion": .excludedDays, "inclusion": .extraDays,
    ]
    private static let runFields: [String: Field] = ["inicio": .firstDay, "fin": .lastDay, "dias": .weekdays]
    /// By the `name` of an `item`.
    private static let itemFields: [String: Field] = [
        "Categoria": .categories, "SubCategoria": .subcategories, "Horario": .hours, "Servicios de pago": .price,
    ]
    /// By `idTipo`.
    private static let lists: [String: PlaceList] = ["1": .activities, "5": .shops, "6": .events]

    private let age: FeedAge
    private let receive: (RawRecord) -> Void
    private var record = RawRecord()
    private var run = RawRecord()
    private var path: [String] = []
    private var content: [UInt8] = []
    /// The `name` of the current `item`, or the `type` of the current `media`.
    private var label = ""
    private var count = 0
    private var elementCount = 0
    private var fault: FeedFault?

    private init(age: FeedAge, receive: @escaping (RawRecord) -> Void) {
        self.age = age
        self.receive = receive
    }

    /// These feeds have no title.
    static func read(_ text: [UInt8], age: FeedAge, receive: @escaping (RawRecord) -> Void) throws(FeedFault) -> String?
    {
        // An XML declaration must be the very first thing.
        let start = text.firstIndex(of: UInt8(ascii: "<")) ?? 0
        let bytes = start == 0 ? text : Array(text[start...])
        // libxml2 would take a NUL for the sign of another encoding, and complain on standard error.
        if let nul = bytes.firstIndex(of: 0) { throw .badXML(line: 1 + bytes[..<nul].count { $0 == 0x0A }) }
        if age == .new, MarkupTags.hasCrowdedElement(inXML: bytes) { throw .tooManyAttributes }
        let reader = CityFeedReader(age: age, receive: receive)
        guard let outcome = MarkupParser.parseXML(bytes, into: reader) else { throw .missingLibrary }
        guard !outcome.declares_entities else { throw .declaresEntities }
        if let fault = reader.fault { throw fault }
        guard outcome.error_line > 0 else { return nil }
        if reader.path.isEmpty, reader.count == 0, !bytes.starts(with: "<?xml".utf8) { throw .webPage }
        let ending = String(decoding: bytes.suffix(200), as: UTF8.self).folded
        throw ending.hasSuffix("servicelist") ? .badXML(line: Int(outcome.error_line)) : .cutShort
    }

    func open(_ name: String) -> Bool {
        let name = name.lowercased()
        if path.isEmpty, name != "servicelist" {
            fault =
                ["html", "head", "body", "h1", "p", "div", "br", "script"].contains(name) ? .webPage : .unknownFormat
        }
        if path.count >= Limits.feedNesting { fault = .tooDeep }
        elementCount += 1
        if age == .new, elementCount > Limits.feedValues { fault = .tooManyValues }
        // Markup that nobody escaped is part of the text around it.
        if !isInsideText { content.removeAll(keepingCapacity: true) }
        path.append(name)
        return fault == nil
    }

    func attribute(_ name: String, value: UnsafeBufferPointer<UInt8>) {
        switch (path.last, name.lowercased()) {
        case ("service", "id"): record.add(Array(value), to: .id)
        case ("item", "name"), ("media", "type"): label = String(decoding: value, as: UTF8.self)
        default: break
        }
    }

    func text(_ bytes: UnsafeBufferPointer<UInt8>) {
        // One byte over is enough for the record to be reported as too long.
        content += bytes.prefix(max(0, Limits.textBytes + 1 - content.count))
    }

    func close(_ closed: String) {
        guard let name = path.popLast() else { return }
        guard !isInsideText else {
            content += name == "p" || name == "br" ? [0x0A] : []
            return
        }
        switch name {
        case "service":
            receive(record)
            record = RawRecord()
            count += 1
            if age == .new, count > Limits.feedRecords { fault = .tooManyValues }
        case "rango":
            if record.runs.count < Limits.listItems { record.runs.append(run) } else { record.note(.tooLong) }
            run = RawRecord()
        case "url":
            if label == "logo" || label == "image" { record.add(content, to: label == "logo" ? .logo : .pictures) }
        case "item" where label == "idTipo":
            record.add(Self.lists[CleanText.line(String(decoding: content, as: UTF8.self))]?.rawValue ?? "", to: .lists)
        case "item":
            if let field = Self.itemFields[label] { record.add(content, to: field) }
        default:
            if let field = Self.fields[name] { record.add(content, to: field) }
            if let field = Self.runFields[name] { run.add(content, to: field) }
        }
    }

    private var isInsideText: Bool { path.contains { $0 == "body" || $0 == "item" } }
}
