import Platform

/// The small guide that is compiled into the program, from the repository's `fixtures`.
package enum Sample {
    package static let mapName: String = "map.geojson"

    package static var fileNames: [String] { Resource.names(in: "sample") }

    package static func file(_ name: String) -> [UInt8]? {
        Resource.bytes("sample/" + name)
    }
}
