/// A guide's places and the user's own, as one.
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

    /// An id in a file of the user's never captures one of the guide's.
    func places(id: String) throws -> [Place] {
        let found = try guide.places(id: id).map(current)
        return try found.isEmpty ? own?.places.places(id: id) ?? [] : found
    }

    func keys(foldedName: String) throws -> [Int] {
        try (guide.keys(foldedName: foldedName) + (own?.places.keys(foldedName: foldedName) ?? [])).uniqued()
    }

    /// One of the guide's, with whatever the user has added to it.
    func current(_ place: Place) throws -> Place {
        guard let own, own.holds(key: place.key) else { return place }
        return try own.places.place(key: place.key) ?? place
    }

    func count(of list: PlaceList) throws -> Int {
        try OverviewDAO(database: guide.database).count(of: list) + (own?.count(of: list) ?? 0)
    }

    /// As `PlaceDAO.scan`. Among all the lists, the places that only the user has come first.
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

    /// A list that has places from both, such as the events.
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
