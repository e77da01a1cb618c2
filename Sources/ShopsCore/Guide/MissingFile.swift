/// A place's logo, picture or document that the sync could not get.
package struct MissingFile: Equatable, Sendable {
    package let place: Place
    package let location: String
}

extension Guide {
    /// In the order of their places' names.
    package func missingFiles() throws -> [MissingFile] {
        let missing = Set(try DownloadDAO(database: database).missingLocations())
        guard !missing.isEmpty else { return [] }
        var files: [MissingFile] = []
        try placeDAO.scanDetails { key, details in
            let named = details.pictures + [details.logo, details.document].compactMap { $0 }
            let locations = named.uniqued().filter(missing.contains)
            guard !locations.isEmpty, let place = try placeDAO.place(key: key) else { return }
            files += locations.map { MissingFile(place: place, location: $0) }
        }
        return files
    }
}
