/// Compares two records trait by trait. `MatchPolicy` decides whether that makes them one place.
struct PlaceComparison {
    enum Agreement {
        case same, close, unknown, different
    }

    /// The only distances by which places are matched, in metres.
    enum Reach {
        /// How far apart two copies of one position can be after rounding.
        static let rounding = 5.0
        /// How far apart two measurements of one door can be.
        static let doorway = 25.0
        /// How far apart two sources can put one shop.
        static let vicinity = 100.0
        /// How far apart two points of one museum or park can be.
        static let grounds = 200.0
    }

    let known: PlaceTraits
    let other: PlaceTraits
    /// The distance between the records, or nil if either has no position.
    let metres: Double?

    init(_ known: PlaceTraits, _ other: PlaceTraits) {
        self.known = known
        self.other = other
        metres = known.coordinate.flatMap { other.coordinate?.distance(to: $0) }
    }

    /// Ids are compared only between records of the same source.
    var id: Agreement {
        guard known.source == other.source, !known.id.isEmpty, !other.id.isEmpty else { return .unknown }
        return known.id == other.id ? .same : .different
    }

    /// The names are `close` when one is the other plus a branch.
    var name: Agreement {
        guard !known.name.whole.isEmpty, !other.name.whole.isEmpty else { return .unknown }
        if known.name.whole == other.name.whole { return .same }
        let addresses = [known.address, other.address].compactMap(\.self)
        return known.name.isBranch(of: other.name, at: addresses) ? .close : .different
    }

    var address: Agreement {
        guard let here = known.door, let there = other.door else { return .unknown }
        guard here.street == there.street else { return .different }
        if here.number == there.number { return .same }
        return here.number == nil || there.number == nil ? .unknown : .different
    }

    var position: Agreement {
        guard let metres else { return .unknown }
        if metres <= Reach.doorway { return .same }
        return metres <= Reach.vicinity ? .close : .different
    }

    var authors: Agreement {
        guard let these = known.authors, let those = other.authors else { return .unknown }
        return these == those ? .same : .different
    }

    var sharesName: Bool { [.same, .close].contains(name) }
    var sharesDoor: Bool { position == .same || address == .same }
    var sharesClue: Bool { authors == .same || !known.clues.isDisjoint(with: other.clues) }

    func isWithin(_ reach: Double) -> Bool {
        metres.map { $0 <= reach } ?? false
    }

    /// Whether the records differ in both numbered address and position, as two branches do.
    var isAtAnotherDoor: Bool {
        address == .different && position != .same && known.door?.number != nil && other.door?.number != nil
    }

    /// Whether the record is still where it was, and has kept its name or its address.
    var isInPlace: Bool {
        switch position {
        case .same: sharesName || address != .different
        case .close: sharesName || address == .same
        case .unknown: address == .same || (name == .same && address != .different)
        case .different: name == .same && address == .same
        }
    }

    /// Whether the match is beyond doubt: the id is the same, nothing has moved, and the name or address agrees.
    var isCertain: Bool {
        guard id == .same, isInPlace, address != .different, position != .different else { return false }
        guard authors != .different || !MadeUpID.isOfNameAlone(known) else { return false }
        return address == .same || (sharesName && position != .close)
    }

    /// A score that ranks the candidates which a policy admits. An id counts for less than any other trait, since ids
    /// get swapped and reused.
    var weight: Int {
        func points(for agreement: Agreement, close: Int = 0) -> Int {
            switch agreement {
            case .same: 6
            case .close: close
            case .unknown: 0
            case .different: -2
            }
        }
        let idPoints = id == .same ? 4 : 0
        let cluePoints = sharesClue ? 6 : 0
        return idPoints + cluePoints + points(for: name, close: 4) + points(for: address)
            + points(for: position, close: 1)
    }
}
