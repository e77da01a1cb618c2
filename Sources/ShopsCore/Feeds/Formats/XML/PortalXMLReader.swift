/// Reads the XML of datos.madrid.es, in which every value is an `atributo` with a `nombre`.
enum PortalXMLReader {
    static func read(_ root: MarkupNode, into sink: RecordSink) throws(FeedFault) {
        sink.title = root["infodataset"]?["nombre"]?.text
        for content in root.descendants("contenido") {
            try sink.add(sink.keys.record(from: members(in: content)))
        }
    }

    private static func members(in element: MarkupNode) -> [KeyReader.Member] {
        element.descendants("atributo").flatMap { attribute in
            attribute["atributo"] == nil
                ? [(attribute.attribute("nombre") ?? "", JSON(attribute.wholeText))] : members(in: attribute)
        }
    }
}
