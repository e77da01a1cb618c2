import Platform
import StreetMap

/// What a TileJSON file says of a tile server.
struct TileService {
    let zooms: ClosedRange<Int>
    let attribution: String?
    private let template: String
    private let countsRowsFromSouth: Bool

    /// Nil when the bytes are no such file, or it offers no zoom that is any use.
    init?(_ bytes: [UInt8]) {
        guard let text = Charset.utf8(from: bytes), let root = try? JSONParser.parse(text) else { return nil }
        guard let template = root["tiles"]?.items?.first?.text, template.contains("{z}") else {
            return nil
        }
        guard let zooms = TilePlan.zooms(root["minzoom"]?.int, root["maxzoom"]?.int) else { return nil }
        self.template = template
        self.zooms = zooms
        attribution = root["attribution"]?.text
        countsRowsFromSouth = root["scheme"]?.text == "tms"
    }

    func link(to tile: TileID) -> String {
        let numbers = ["z": tile.zoom, "x": tile.x, "y": countsRowsFromSouth ? tile.southernRow : tile.y]
        let pieces = template.split(omittingEmptySubsequences: false) { $0 == "{" || $0 == "}" }.map(String.init)
        return pieces.map { numbers[$0].map(String.init) ?? $0 }.joined()
    }
}
