import OpeningHours
import Platform
import StreetMap
import TestSupport
import Testing

@testable import ShopsCore

struct SampleTests {
    let sketch: [MapFeature]
    let entries: [Entry]

    init() throws {
        sketch = try #require(Sample.file(Sample.mapName).flatMap(TaggedMap.init(geoJSON:))).features
        entries = try Sample.fileNames.filter { $0.hasSuffix(".json") }.flatMap {
            try feed(Sample.file($0) ?? [], at: "sample:\($0)").entries
        }
    }

    private func metres(from point: MapPoint, to features: [MapFeature]) -> Double {
        let distances = features.flatMap(\.parts).compactMap { $0.nearestPoint(to: point)?.distance(to: point) }
        return (distances.min() ?? .infinity) * point.metresPerUnit
    }

    @Test func theEmbeddedFilesAreThoseOfTheFixturesFolder() throws {
        let names =
            try Files.names(in: fixturesFolder).filter { $0 != "pictures" }
            + Files.names(in: fixturesFolder + "/pictures").map { "pictures/" + $0 }
        #expect(Set(names) == Set(Sample.fileNames))
        for name in names {
            #expect(try Sample.file(name) == Files.read("\(fixturesFolder)/\(name)", limit: .max), "\(name)")
        }
    }

    @Test(arguments: [Source.sample, Source(fixturesFolder)]) func itIsAWholeGuide(source: Source) throws {
        let scratch = try Scratch()
        let summary = try scratch.sync(source, map: .automatic).summary()
        #expect(
            summary.counts == [
                .shops: 106, .activities: 22, .events: 5, .services: 10, .restaurants: 20, .nightlife: 6, .hotels: 8,
                .everyday: 40, .mine: 0,
            ])
        #expect(summary.pictures == FileTally(saved: 23, missing: 0))
        #expect(summary.mapCredit == .sketch)
    }

    @Test func everyPlaceHasBothLanguagesAndHoursThatAreUnderstood() {
        for entry in entries where !entry.place.isMapPoint {
            #expect(
                entry.details.description.spanish != nil && entry.details.description.english != nil,
                "\(entry.place.name)")
            guard entry.place.lists != [.events], let hours = entry.details.hours.spanish else { continue }
            #expect(Schedule(hours)?.hours(on: madrid("2026-10-21").day).shifts != nil, "\(hours)")
        }
    }

    @Test func everyCategoryIsBuiltIn() {
        #expect(entries.flatMap(\.place.categories).filter { !$0.isKnown }.isEmpty)
    }

    @Test func everyPlaceIsBesideItsOwnStreet() throws {
        for place in entries.map(\.place) {
            let street = StreetName(address: try #require(place.address))
            let own = sketch.filter {
                ($0.kind.isStreet || $0.kind == .square) && $0.name.map { street.couldMean(StreetName($0)) } == true
            }
            let point = MapPoint(try #require(place.coordinate))
            #expect(
                metres(from: point, to: own) <= 40
                    || own.contains { $0.kind == .square && $0.bounds?.contains(point) == true }, "\(place.name)")
        }
    }

    @Test(.enabled(if: Captures.areHere)) func theSketchIsTrueToTheRealMap() throws {
        let file = try Database(path: Captures.path("map/madrid.mbtiles"), access: .immutable)
        let real = try file.rows("SELECT tile_column, 16383 - tile_row, tile_data FROM tiles WHERE zoom_level = 14") {
            row in
            try OpenMapTiles.features(
                in: Gzip.unpacked(row.blob(2) ?? [], limit: .max),
                at: #require(TileID(zoom: 14, x: row.int(0), y: row.int(1))))
        }.flatMap { $0 }
        let byName = Dictionary(grouping: real.filter { $0.kind.isStreet || $0.kind == .metro }) {
            "\($0.kind == .metro) \(StreetName($0.name ?? "").key)"
        }
        // The captured tiles have streets only here.
        let corners = [(40.394, -3.733), (40.439, -3.674)].map {
            MapPoint(Coordinate(clampingLatitude: $0.0, longitude: $0.1))
        }
        let covered = try #require(MapRect(around: corners))
        var checked = (stations: 0, streets: 0)
        for feature in sketch where feature.kind == .metro || feature.kind.isStreet {
            guard let twins = byName["\(feature.kind == .metro) \(StreetName(feature.name ?? "").key)"] else {
                continue
            }
            let line = feature.parts[0]
            let points =
                line
                + zip(line, line.dropFirst()).flatMap { from, to in
                    (1..<4).map {
                        MapPoint(
                            x: from.x + (to.x - from.x) * Double($0) / 4, y: from.y + (to.y - from.y) * Double($0) / 4)
                    }
                }
            let worst = points.filter(covered.contains).map { metres(from: $0, to: twins) }.max() ?? 0
            #expect(worst <= (feature.kind == .metro ? 50 : 40), "\(feature.name ?? "")")
            if feature.kind == .metro { checked.stations += 1 } else { checked.streets += 1 }
        }
        #expect(checked.stations == 45)
        #expect(checked.streets >= 155)
    }
}
