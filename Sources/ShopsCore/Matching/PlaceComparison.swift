/// How two records compare, trait by trait. `MatchPolicy` decides what that is enough for.
struct PlaceComparison {
    enum Agreement {
        case same, close, unknown, different
    }

    /// The only distances by which places are matched, in metres.
    enum Reach {
        /// One position, written twice.
        static let rounding = 5.0
        /// Two readings of one door.
        static let doorway = 25.0
        /// Two sources' ideas of where one shop is.
        static let vicinity = 100.0
        /// Two points of one museum or park.
        static let grounds = 200.0
    }

    let known: PlaceTraits
    let other: PlaceTraits
    /// Nil when either has no position.
    let metres: Double?

    init(_ known: PlaceTraits, _ other: PlaceTraits) {
        self.known = known
        self.other = other
        metres = known.coordinate.flatMap { other.coordinate?.distance(to: $0) }
    }

    /// An id counts only within its own source.
    var id: Agreement {
        guard known.source == other.source, !known.id.isEmpty, !other.id.isEmpty else { return .unknown }
        return known.id == other.id ? .same : .different
    }

    /// `close` when one adds its branch to the other.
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

    /// Whether both their house numbers and their positions are apart, as those of two branches are.
    var isAtAnotherDoor: Bool {
        address == .different && position != .same && known.door?.number != nil && other.door?.number != nil
    }

    /// Whether the record stands where it stood, and has kept its name or its address.
    var isInPlace: Bool {
        switch position {
        case .same: sharesName || address != .different
        case .close: sharesName || address == .same
        case .unknown: address == .same || (name == .same && address != .different)
        case .different: name == .same && address == .same
        }
    }

    /// Whether it is no guess: the same id where it was, under its name or at its address.
    var isCertain: Bool {
        guard id == .same, isInPlace, address != .different, position != .different else { return false }
        guard authors != .different || !MadeUpID.isOfNameAlone(known) else { return false }
        return address == .same || (sharesName && position != .close)
    }

    /// Orders the candidates that a policy has let in. Each trait outweighs an id, since ids get swapped and reused.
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
