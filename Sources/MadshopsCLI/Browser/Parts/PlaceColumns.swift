import ShopsCore
import TerminalKit

/// The columns of a list's rows. The name, the state and the distance come first. The kind and then the address join
/// them as the window grows, and give way to a long name.
struct PlaceColumns {
    private static let symbolWidth = 2
    private static let distanceWidth = 8
    private static let usualStateWidth = 16
    private static let doubtfulStateWidth = 20
    private static let fewestNameColumns = 16
    private static let nameWidths = 30...44
    private static let kindWidths = 12...26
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
        // In a wide pane the state has room to spare, so that the columns hold still while the list scrolls.
        let wantedState = max(widestState, min(Self.usualStateWidth, width / 4))
        state = widestState == 0 ? 0 : Self.gap + min(wantedState, max(Self.doubtfulStateWidth, width / 3))
        let hasRoom = width - state - Self.distanceWidth >= Self.fewestNameColumns
        distance = hasRoom && rows.contains { !$0.distance.isEmpty } ? Self.distanceWidth : 0
        room = width - Self.symbolWidth - distance - state
        name = (room * 2 / 5).clamped(to: Self.nameWidths)
        let rest = room - name
        address = rest >= Self.kindWidths.upperBound + Self.fewestAddressColumns ? rest - Self.kindWidths.upperBound : 0
        kind = rest >= Self.kindWidths.lowerBound ? min(rest, Self.kindWidths.upperBound) : 0
    }

    func heading(for query: PlaceQuery, words: Words) -> Line {
        let isEvents = query.scope.isDated
        let usualKind =
            query.words == nil
            ? words(en: "CATEGORY", es: "CATEGORÍA") : words(en: "MATCH", es: "COINCIDENCIA")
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
            lead = start + (start.width + reason.width > room ? reason.fromItsMatch : reason)
        }
        return row(symbol: place.symbol, lead: lead, distance: place.distance, state: place.state)
    }

    private func lead(name nameCell: Line, kind kindCell: Line, address addressCell: String) -> Line {
        var line = nameCell
        if kind > 0, line.width + Self.gap <= name {
            line = line.padded(to: name) + kindCell.truncated(to: min(Self.kindWidths.upperBound - 1, kind))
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

extension Line {
    /// An excerpt without the words before its match, so that cutting it does not hide the match.
    fileprivate var fromItsMatch: Line {
        let isGuess = spans.first?.style == Theme.warning
        guard !isGuess, let first = spans.firstIndex(where: { $0.style == Theme.match }), first > 0 else { return self }
        return spans[first...].reduce(Line("…", Theme.muted)) { $0 + Line($1.text, $1.style) }
    }
}
