/// Reads the records of Madrid Destino's XML: a `serviceList` of `service` elements.
final class CityFeedReader: MarkupReceiver {
    private static let fields: [String: Field] = [
        "language": .language, "name": .name, "title": .name, "email": .email, "phone": .phone, "body": .description,
        "web": .website, "nombrert": .venue, "address": .address, "latitude": .latitude, "longitude": .longitude,
        "exclusion": .excludedDays, "inclusion": .extraDays,
    ]
    private static let runFields: [String: Field] = ["inicio": .firstDay, "fin": .lastDay, "dias": .weekdays]
    /// The field for each `name` attribute of an `item` element.
    private static let itemFields: [String: Field] = [
        "Categoria": .categories, "SubCategoria": .subcategories, "Horario": .hours, "Servicios de pago": .price,
    ]
    /// The list for each value of the `idTipo` item.
    private static let lists: [String: PlaceList] = ["1": .activities, "5": .shops, "6": .events]
    /// The elements that a web page, or a piece of one, starts with.
    private static let pageElements: Set<String> = ["html", "head", "body", "h1", "p", "div", "br", "script"]

    private let sink: RecordSink
    private var record = RawRecord()
    private var run = RawRecord()
    private var path: [String] = []
    private var content: [UInt8] = []
    /// The `name` of the current `item`, or the `type` of the current `media`.
    private var label = ""
    private var fault: FeedFault?

    private init(sink: RecordSink) {
        self.sink = sink
    }

    static func read(_ text: [UInt8], into sink: RecordSink) throws(FeedFault) {
        let reader = CityFeedReader(sink: sink)
        let mistake = try FeedXML.parse(text, into: reader)
        if let fault = reader.fault { throw fault }
        guard let mistake else { return }
        let isDeclared = text.drop { $0 != UInt8(ascii: "<") }.starts(with: "<?xml".utf8)
        if reader.path.isEmpty, sink.count == 0, !isDeclared { throw .webPage }
        throw FeedXML.fault(at: mistake, in: text, root: "servicelist")
    }

    func open(_ name: String) -> Bool {
        let name = name.lowercased()
        if path.isEmpty, name != "servicelist" {
            fault = Self.pageElements.contains(name) ? .webPage : .unknownFormat
        }
        if path.count >= Limits.feedNesting { fault = .tooDeep }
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
        // Keeping one byte more than the limit is enough for the record to be reported as too long.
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
            do {
                try sink.add(record)
            } catch {
                fault = error
            }
            record = RawRecord()
        case "rango":
            if record.runs.count < Limits.listItems { record.runs.append(run) } else { record.note(.tooLong) }
            run = RawRecord()
        case "url":
            if label == "logo" { record.add(content, to: .logo) }
            if label == "image" { record.add(content, to: .pictures) }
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
