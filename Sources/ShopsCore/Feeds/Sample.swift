import CSample

/// The small guide that is compiled into the program.
package enum Sample {
    package static let mapName: String = "map.geojson"

    private static var files: UnsafeBufferPointer<csample_file> {
        UnsafeBufferPointer(start: csample_files(), count: csample_count())
    }

    package static var fileNames: [String] { files.map { String(cString: $0.name) } }

    package static func file(_ name: String) -> [UInt8]? {
        files.first { String(cString: $0.name) == name }.map {
            Array(UnsafeBufferPointer(start: $0.bytes, count: $0.length))
        }
    }
}
