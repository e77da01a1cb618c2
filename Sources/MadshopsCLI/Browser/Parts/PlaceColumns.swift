import ShopsCore
import TerminalKit

/// The columns of a list's rows. The name, the distance and the state always show. The kind and then the address join
/// them as the window grows, and give way to a long name.
struct PlaceColumns {
    private static let symbolWidth = 2
    private static let distanceWidth = 8
    private static let usualStateWidth = 16
    private static let nameWidths = 30...44
    private static let kindWidths = 12...24
    private static let fewestAddressColumns = 18
    /// A shorter piece of a reason would not even say "maybe".
    private static let fewestReasonColumns = 7
    private static let gap = 2

    private let distance: Int
    private let state: Int
    /// The columns that the name, the kind and the address share.
    private let room: Int
    private let name: Int
    private let kind: Int
    private let address: Int

    init(for rows: [PlaceLines], width: Int) {
        let widestState = rows.map(\.state.width).max() ?? 0
        distance = rows.contains { !$0.distance.isEmpty } ? Self.distanceWidth : 0
        state = widestState == 0 ? 0 : Self.gap + min(max(widestState, Self.usualStateWidth), width * 2 / 7)
        room = width - Self.symbolWidth - distance - state
        name = (room * 2 / 5).clamped(to: Self.nameWidths)
        let rest = room - name
        address = rest >= Self.kindWidths.upperBound + Self.fewestAddressColumns ? rest - Self.kindWidths.upperBound : 0
        kind = rest >= Self.kindWidths.lowerBound ? rest - address : 0
    }

    func heading(for query: PlaceQuery, words: Words) -> Line {
        let isEvents = query.scope.isDated
        let usualKind =
            query.words == nil
            ? words(en: "CATEGORY", es: "CATEGORÍA") : words(en: "KIND OR MATCH", es: "TIPO O MOTIVO")
        let kindTitle = isEvents ? words(en: "VENUE", es: "LUGAR") : usualKind
        let stateTitle = isEvents ? words(en: "NEXT", es: "PRÓXIMA") : HoursColumn(words: words, query: query).title
        let lead = lead(
            name: Line(words(en: "NAME", es: "NOMBRE")), kind: Line(kindTitle),
            address: words(en: "ADDRESS", es: "DIRECCIÓN"))
        return Line(row(symbol: Line(), lead: lead, distance: "DIST.", state: Line(stateTitle)).text, Theme.muted)
    }

    /// A search's reason takes the place of the kind and, if it is long, of the address too.
    func line(of place: PlaceLines) throws -> Line {
        let start = (place.name + .spaces(Self.gap)).padded(to: name)
        let reason = try place.reason()
        var lead = lead(
            name: place.name, kind: reason ?? Line(place.kind, Theme.muted), address: place.row.place.shortAddress ?? ""
        )
        if let reason, reason.width >= kind || start.width > name, room - start.width >= Self.fewestReasonColumns {
            lead = start + reason
        }
        return row(symbol: place.symbol, lead: lead, distance: place.distance, state: place.state)
    }

    private func lead(name nameCell: Line, kind kindCell: Line, address addressCell: String) -> Line {
        var line = nameCell
        if kind > 0, line.width + Self.gap <= name {
            line = line.padded(to: name) + kindCell.truncated(to: address > 0 ? kind - 1 : kind)
        }
        if address > 0, line.width < name + kind {
            line =
                line.padded(to: name + kind) + Line(Line(addressCell).truncatedAddress(to: address).text, Theme.muted)
        }
        return line
    }

    private func row(symbol: Line, lead: Line, distance text: String, state stateCell: Line) -> Line {
        let distanceCell = distance == 0 ? Line() : .spaces(distance - text.count) + Line(text, Theme.muted)
        return symbol.padded(to: Self.symbolWidth) + lead.fitted(to: room) + distanceCell
            + (.spaces(Self.gap) + stateCell).fitted(to: state)
    }
}

extension Frame {
    /// Draws a row of a pane's text. The chosen row's bar reaches the pane's border on both sides.
    mutating func row(_ line: Line, isChosen: Bool, in area: Area) {
        guard isChosen else { return canvas.draw([line], in: area) }
        canvas.draw([Line(" \(line.fitted(to: area.width).text) ", Theme.chosen)], in: area.inset(by: -1))
    }
}
