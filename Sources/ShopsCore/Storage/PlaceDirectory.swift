/// Looks up a guide's places and the user's own as one collection.
struct PlaceDirectory {
    let guide: PlaceDAO
    let own: OwnIndex?

    func place(key: Int) throws -> Place? {
        try holder(of: key).place(key: key)
    }

    func description(key: Int, in language: Language) throws -> String? {
        try holder(of: key).description(key: key, in: language)
    }

    func address(key: Int) throws -> String? {
        try holder(of: key).address(key: key)
    }

    func details(of place: Place) throws -> PlaceDetails? {
        try (place.isMine ? own?.places.details(id: place.id) : nil) ?? guide.details(id: place.id)
    }

    /// The guide is asked first, so an id in a user's file never hides a place of the guide's.
    func places(id: String) throws -> [Place] {
        let found = try guide.places(id: id).map(current)
        return try found.isEmpty ? own?.places.places(id: id) ?? [] : found
    }

    func keys(foldedName: String) throws -> [Int] {
        try (guide.keys(foldedName: foldedName) + (own?.places.keys(foldedName: foldedName) ?? [])).uniqued()
    }

    /// Returns a place from the guide with whatever the user has added to it.
    func current(_ place: Place) throws -> Place {
        guard let own, own.holds(key: place.key) else { return place }
        return try own.places.place(key: place.key) ?? place
    }

    func count(of list: PlaceList) throws -> Int {
        try OverviewDAO(database: guide.database).count(of: list) + (own?.count(of: list) ?? 0)
    }

    /// Works like `PlaceDAO.scan`. When `list` is nil, the places that only the user has come first.
    func scan(_ list: PlaceList?, language: Language, inOutline: Bool, _ visit: (Place) throws -> Bool) throws {
        guard let own, try list.map({ try own.count(of: $0) > 0 }) ?? true else {
            return try guide.scan(list, language: language, inOutline: inOutline) { try visit(current($0)) }
        }
        if let list, try OverviewDAO(database: guide.database).count(of: list) > 0 {
            for place in try merged(list, own: own, language: language) where try !visit(place) { return }
            return
        }
        for key in try own.keys(alphabeticalIn: language) where list != nil || key >= Place.firstOwnKey {
            guard let place = try own.places.place(key: key), list.map(place.lists.contains) ?? true else { continue }
            guard try visit(place) else { return }
        }
        if list == nil { try guide.scan(nil, language: language, inOutline: inOutline) { try visit(current($0)) } }
    }

    func places(in list: PlaceList?, around center: Coordinate, metres: Double) throws -> [Place] {
        let found = try guide.places(in: list, around: center, metres: metres)
        guard let own else { return found }
        return try found.filter { !own.holds(key: $0.key) }
            + own.places.places(in: list, around: center, metres: metres)
    }

    /// Returns, in alphabetical order, a list that has both the guide's places and the user's, as the events may.
    private func merged(_ list: PlaceList, own: OwnIndex, language: Language) throws -> [Place] {
        var places: [Place] = []
        for holder in [own.places, guide] {
            try holder.scan(list, language: language, inOutline: false) { place in
                places.append(place)
                return true
            }
        }
        return places.uniqued(by: \.key).alphabetical { $0.name(in: language) }
    }

    private func holder(of key: Int) -> PlaceDAO {
        guard let own, own.holds(key: key) else { return guide }
        return own.places
    }
}
