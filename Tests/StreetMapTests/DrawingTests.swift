import Foundation
import TestSupport
import Testing

@testable import StreetMap

struct DrawingTests {
    let viewport = Viewport(
        center: MapPoint(Coordinate(clampingLatitude: 40.42, longitude: -3.7)), zoom: 17, columns: 24, rows: 7)

    /// Through positions in screen units, in which a row is two high.
    private func street(_ name: String? = nil, _ points: (Double, Double)...) -> MapFeature {
        let corner = MapPoint(x: viewport.bounds.minX, y: viewport.bounds.minY)
        return MapFeature(
            kind: .street, name: name, parts: [points.map { corner + MapPoint(x: $0.0, y: $0.1) * 64 }], minZoom: 16)
    }

    @Test func strokesAreContinuousAndCross() {
        let features = [
            street(nil, (4.5, -1), (4.5, 15)), street(nil, (-1, 4), (25, 4)), street(nil, (8.5, 14), (20.5, 8)),
        ]
        #expect(
            MapPainter(viewport: viewport, style: .ascii).paint(features).text == [
                "    |                   ",
                "____|___________________",
                "    |                   ",
                "    |              __   ",
                "    |          ___/     ",
                "    |      ___/         ",
                "    |   __/             ",
            ])
    }

    @Test(arguments: MapStyle.allCases) func aSecondCarriagewayIsNotDrawn(style: MapStyle) {
        let painter = MapPainter(viewport: viewport, style: style)
        let first = street(nil, (10.5, -9), (10.5, 25))
        #expect(painter.paint([first, street(nil, (11.5, 14), (11.5, 0))]) == painter.paint([first]))
        #expect(painter.paint([first, street(nil, (16.5, 14), (16.5, 0))]) != painter.paint([first]))
    }

    @Test func theOwnStreetIsLabelledFirstOnItself() {
        var painter = MapPainter(viewport: viewport, style: .ascii)
        painter.ownStreet = StreetName(address: "c/ serrano 40")
        let picture = painter.paint([
            street("Calle de Goya", (-9, 8), (33, 8)), street("Calle de Serrano", (12.5, 0), (12.5, 14)),
        ])
        let row = picture.text.firstIndex { $0.contains("Serrano") } ?? 0
        #expect(picture.text[row].dropFirst(9).hasPrefix("Serrano"))
        #expect(picture[12, row].ink == .ownLabel)
    }

    @Test(arguments: 0..<20 as Range<UInt64>) func labelsAreWholeOnceAndOffThePins(seed: UInt64) {
        var random = SeededRandom(seed: seed)
        func spot() -> (Double, Double) {
            (.random(in: -30...54, using: &random), .random(in: -14...28, using: &random))
        }
        let names = ["Arenal", "Bailén", "Cruz", "Ferraz", "Huertas", "Quevedo", "Toledo", "Zurbano"]
        var painter = MapPainter(
            viewport: Viewport(center: viewport.center, zoom: 17, columns: 60, rows: 16), style: .ascii)
        painter.markers = [MapMarker("(1)", at: CellPosition(column: 30, row: 8), ink: .user)]
        let rows = painter.paint((names + names).map { street("Calle de \($0)", spot(), spot()) }).text
        let labels = rows.flatMap { $0.split { !$0.isLetter } }.map(String.init)
        #expect(!labels.isEmpty)
        #expect(Set(labels).count == labels.count)
        #expect(labels.allSatisfy(names.contains))
        #expect(rows[8].dropFirst(29).hasPrefix("(1)"))
    }

    @Test func markersNeverTouchAndLoseNoPin() {
        var random = SeededRandom(seed: 1)
        let points = (0..<300).map { _ in
            viewport.point(
                at: CellPosition(column: .random(in: 0..<24, using: &random), row: .random(in: 0..<7, using: &random)))
        }
        let clusters = PinCluster.gather(points, in: viewport) { String($0).count + 2 }
        #expect(clusters.flatMap(\.members).sorted() == Array(0..<300))
        for (left, right) in zip(clusters, clusters.dropFirst()) where left.cell.row == right.cell.row {
            let spans = [left, right].map {
                MapMarker.columns(width: String($0.members.count).count + 2, at: $0.cell, of: 24)
            }
            #expect(spans[0].upperBound < spans[1].lowerBound)
        }
    }

    @Test(arguments: [
        ("Calle de Serrano", "Serrano"), ("Paseo de la Castellana", "Castellana"), ("Gran Vía", "Gran Vía"),
        ("Calle 30", "Calle 30"),
        ("Plaza Mayor", "Pl. Mayor"), ("Plaza de la Puerta del Sol", "Puerta del Sol"), ("Parque del Retiro", "Retiro"),
    ])
    func labelsAreShortened(name: String, label: String) {
        #expect(StreetName.label(for: name) == label)
    }
}
