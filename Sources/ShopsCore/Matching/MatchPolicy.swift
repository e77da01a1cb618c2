/// The rules for when two records are one place. "The same place" in `docs/development/storage.md` has them as a table.
enum MatchPolicy {
    /// One list gives a place twice. Merging the two cannot be undone, so this is the strictest policy.
    case repeated
    /// A record is a later version of a known one. Notes and ids follow it, so two traits must agree.
    case successor
    /// Two feeds, or a feed and the map, both give the place.
    case twin
    /// The user wrote down a place that the guide has.
    case written

    func admits(_ comparison: PlaceComparison) -> Bool {
        switch self {
        case .repeated: comparison.isRepeat
        case .successor: comparison.isSuccessor
        case .twin: comparison.isTwin
        case .written: comparison.isAsWritten
        }
    }
}

extension PlaceComparison {
    /// Whether the records share a name and are close together or, if a position is missing, share an address. Records
    /// from different sources can have no more in common than that.
    var isAlike: Bool {
        guard sharesName, authors != .different else { return false }
        guard position == .unknown else { return position != .different }
        return address == .same || (known.isOnlyAName && other.isOnlyAName && name == .same)
    }

    fileprivate var isRepeat: Bool {
        guard name == .same, authors != .different, known.trade == other.trade else { return false }
        guard id == .same else { return position == .unknown ? isAlike : position == .same }
        guard position == .unknown else { return position != .different }
        return known.address == nil || other.address == nil || known.address == other.address
    }

    fileprivate var isSuccessor: Bool {
        guard known.source == other.source else { return isAlike }
        switch id {
        // An id that was made from the name says no more than the name does.
        case .same where !MadeUpID.isOfNameAlone(known): return isInPlace || name == .same
        case .different: return isRenumbered
        default: return sharesTwoTraits
        }
    }

    /// Whether this is the same record under a new id. A source gives each branch its own id, so the rest must agree.
    private var isRenumbered: Bool {
        guard name == .same, address != .different, authors != .different else { return false }
        return metres == nil ? address == .same || authors == .same : isWithin(Reach.rounding)
    }

    /// An address and a position count as one trait, since the stalls of a market share both.
    private var sharesTwoTraits: Bool {
        guard authors != .different else { return false }
        // A record with only a name has no second trait to compare.
        if name == .same, known.isOnlyAName || other.isOnlyAName { return true }
        let isThere = sharesDoor || (sharesName && position == .close && !isAtAnotherDoor)
        if isThere, sharesClue { return true }
        return (isThere || sharesClue) && (sharesName || hasLooseName)
    }

    /// An event is never the twin of its venue, nor a hotel of the restaurant that it is named after.
    fileprivate var isTwin: Bool {
        guard isWithin(Reach.vicinity), couldBeOneSort else { return false }
        guard other.trade == nil || other.trade == known.trade else { return isAlike && sharesDoor }
        guard !isAtAnotherDoor, name != .unknown else { return false }
        return isAlike || isShortenedOnMap
            || known.name.differsByKindWord(from: other.name, areShops: known.trade == .shop)
    }

    /// The map has the name on the sign, and a feed often has a longer one: `Arrebato` and `Arrebato Libros`.
    private var isShortenedOnMap: Bool {
        guard other.source == Place.mapSource, position == .same else { return false }
        return known.name.startsOrContinues(other.name, at: [known.address, other.address].compactMap(\.self))
    }

    fileprivate var isAsWritten: Bool {
        guard other.coordinate != nil else { return name == .same && (other.address == nil || address == .same) }
        if isTwin || (name == .same && isWithin(Reach.rounding)) { return true }
        return couldBeOneSort && isWithin([nil, .other].contains(known.trade) ? Reach.grounds : Reach.vicinity)
            && hasLooseName
    }

    private var couldBeOneSort: Bool {
        let isOneLodging = other.trade != nil && (known.trade == .lodging) != (other.trade == .lodging)
        return !known.isEvent && !other.isEvent && !isOneLodging
    }

    private var hasLooseName: Bool {
        name == .different && (known.name.isFullerOrShorter(than: other.name) || known.name.isMistyping(of: other.name))
    }
}
