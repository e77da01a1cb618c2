/// The one rule for "is this the same place?". It weighs id, name, address and position together.
struct Likeness {
    enum Agreement {
        case same, close, unknown, different
    }

    /// In metres: one position written twice, two readings of one doorway, and two sources' ideas of one shop.
    private static let rounding = 5.0
    private static let doorway = 25.0
    static let vicinity = 100.0

    /// Nil when either has no position.
    let metres: Double?
    private let sharesSource: Bool
    /// An id counts only within its own source.
    private let sharesID: Bool
    private let known: PlaceTraits
    private let other: PlaceTraits

    init(_ known: PlaceTraits, _ other: PlaceTraits) {
        self.known = known
        self.other = other
        metres = known.coordinate.flatMap { other.coordinate?.distance(to: $0) }
        sharesSource = known.source == other.source
        sharesID = sharesSource && known.id == other.id
    }

    /// The candidate that is the known place. Nil when none is, and when two are equally likely.
    static func best<Candidate>(
        for known: PlaceTraits, among candidates: [Candidate], traits: (Candidate) -> PlaceTraits
    ) -> (candidate: Candidate, likeness: Likeness)? {
        let all = candidates.map { (candidate: $0, likeness: Likeness(known, traits($0))) }
        // An id that is still there, but somewhere else, may have been given to another branch.
        let isIDInDoubt = all.contains { $0.likeness.sharesID && !$0.likeness.isCertain }
        let possible = all.filter { $0.likeness.isSame || (isIDInDoubt && $0.likeness.isAlike) }
        let weights = possible.map(\.likeness.weight)
        let heaviest = weights.max()
        let leaders = possible.indices.filter { weights[$0] == heaviest }.map { possible[$0] }
        guard leaders.count > 1 else { return leaders.first }

        let placed = leaders.compactMap { leader in leader.likeness.metres.map { (leader: leader, metres: $0) } }
        guard placed.count == leaders.count else { return nil }
        let nearestFirst = placed.sorted { $0.metres < $1.metres }
        let lead = nearestFirst[1].metres - nearestFirst[0].metres
        return nearestFirst[0].metres <= vicinity && lead > doorway ? nearestFirst[0].leader : nil
    }

    /// Whether they can be taken for one place, if there is no better candidate.
    var isSame: Bool {
        if sharesID { return isInPlace || hasMoved }
        return sharesSource ? isRenumbered : isAlike
    }

    /// Whether it is no guess: the same id where it was, under its name or at its address.
    var isCertain: Bool {
        guard sharesID, isInPlace, address != .different, position != .different else { return false }
        return address == .same || (name != .different && position != .close)
    }

    /// Whether it has only its id and name to go by.
    var isElsewhere: Bool { sharesID && !isInPlace }

    /// Whether something besides the name, and besides being nearby, ties them.
    var isPinpointed: Bool {
        position == .same || address == .same || authors == .same
    }

    /// Whether both their addresses and their positions are apart, as those of two branches are.
    var isAtAnotherDoor: Bool {
        address == .different && position != .same && known.door?.number != nil && other.door?.number != nil
    }

    /// Whether they are the same by all that two sources can have in common.
    var isAlike: Bool {
        guard name != .different, authors != .different else { return false }
        guard position == .unknown else { return position != .different }
        let areBothNowhere = [known, other].allSatisfy { $0.address == nil && $0.coordinate == nil }
        return address == .same || (areBothNowhere && name == .same)
    }

    /// Whether two records under one id are one place. Merging them cannot be undone, so this asks the most.
    var isRepeat: Bool {
        guard name == .same, authors != .different else { return false }
        guard position == .unknown else { return position != .different }
        return known.address == nil || other.address == nil || known.address == other.address
    }

    /// Name, address and position each outweigh an id, since ids get swapped and reused.
    var weight: Int {
        func points(for agreement: Agreement, close: Int = 0) -> Int {
            switch agreement {
            case .same: 6
            case .close: close
            case .unknown: 0
            case .different: -2
            }
        }
        let idPoints = sharesID ? 4 : 0
        return idPoints + points(for: name, close: 4) + points(for: address) + points(for: position, close: 1)
            + points(for: authors)
    }

    /// An id that was made from the name says no more than the name does.
    private var hasMoved: Bool {
        guard name == .same else { return false }
        return !MadeUpID.isOfNameAlone(known) || (position == .unknown && authors != .different)
    }

    /// Whether it stands where it stood, and has kept its name or its address.
    private var isInPlace: Bool {
        if authors == .different, MadeUpID.isOfNameAlone(known) { return false }
        return switch position {
        case .same: name != .different || address != .different
        case .close: name != .different || address == .same
        case .unknown: address == .same || (name == .same && address != .different)
        case .different: name == .same && address == .same
        }
    }

    /// A source tells its own branches apart, so under another id only the very same record will do.
    private var isRenumbered: Bool {
        guard name == .same, address != .different, authors != .different else { return false }
        guard let metres else { return address == .same || authors == .same }
        return metres <= Self.rounding
    }

    private var name: Agreement {
        if known.name == other.name { return .same }
        guard known.name.utf8.first == other.name.utf8.first else { return .different }
        let addsBranch = known.mainName == other.name || known.name == other.mainName
        return addsBranch || withoutStreet(known.name) == withoutStreet(other.name) ? .close : .different
    }

    /// `LOEWE Gran Vía`, on Gran Vía, is `LOEWE`.
    private func withoutStreet(_ name: String) -> ArraySlice<Substring> {
        let streetWords = [known.address, other.address].flatMap { $0?.split(separator: " ") ?? [] }
        var words = name.split(separator: " ")[...]
        while words.count > 1, let last = words.last, last == "madrid" || streetWords.contains(last) {
            words.removeLast()
        }
        return words
    }

    private var address: Agreement {
        guard let here = known.door, let there = other.door else { return .unknown }
        guard here.street == there.street else { return .different }
        if here.number == there.number { return .same }
        return here.number == nil || there.number == nil ? .unknown : .different
    }

    private var position: Agreement {
        guard let metres else { return .unknown }
        if metres <= Self.doorway { return .same }
        return metres <= Self.vicinity ? .close : .different
    }

    private var authors: Agreement {
        guard let these = known.authors, let those = other.authors else { return .unknown }
        return these == those ? .same : .different
    }
}
