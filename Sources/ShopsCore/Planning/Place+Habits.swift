/// What is usual for a place of its kind, in minutes.
extension Place {
    var usualStay: Int {
        if let stay = Highlights.stay(at: self) { return stay }
        if isDated || has("museums") { return 90 }
        switch trade {
        case .shop, .amenity, .lodging: return 20
        case .eatery: return lists.contains(.nightlife) ? 45 : 60
        case .other: return lists.contains(.activities) ? 45 : 20
        }
    }

    /// For when its own hours are not known.
    var usualHours: [Range<Int>] {
        switch trade {
        case .lodging, .amenity: [0..<(30 * 60)]
        case .eatery where has("nightclubs") || has("late-bars"): [(21 * 60)..<(27 * 60)]
        case .eatery where has("cafes") || has("bars"): [(8 * 60)..<(23 * 60)]
        case .eatery: [(13 * 60)..<(16 * 60 + 30), (20 * 60)..<(24 * 60)]
        case .other where has("parks"): [(7 * 60)..<(22 * 60)]
        case .other where has("museums"): [(10 * 60)..<(19 * 60)]
        case .shop where has("supermarket") || has("convenience"): [(9 * 60)..<(21 * 60)]
        case .shop: [(10 * 60)..<(20 * 60)]
        case .other: [(10 * 60)..<(21 * 60)]
        }
    }

    private func has(_ category: String) -> Bool {
        categories.contains { $0.key == category }
    }
}
