/// Chooses which names to write, and in what order.
extension MapPainter {
    private static let stationSymbol = "<M>"

    func label(_ lines: [Drawn], among features: [MapFeature], ownName: String?, with placer: inout LabelPlacer) {
        let center = viewport.centerCell
        func points(_ kind: MapFeature.Kind) -> [(name: String, cell: CellPosition)] {
            let matching = features.filter { $0.kind == kind && $0.minZoom <= viewport.zoom }
            return matching.compactMap { feature in
                guard let name = feature.name, let cell = feature.bounds.flatMap({ viewport.cell(of: $0.center) })
                else {
                    return nil
                }
                return (name, cell)
            }
        }
        func labelLines(where isDue: (Drawn) -> Bool) {
            for line in lines where !placer.isFull && isDue(line) {
                let ink: MapPicture.Ink =
                    line.name == ownName ? .ownLabel : line.feature.kind == .river ? .waterLabel : .streetLabel
                placer.labelStreet(StreetName.label(for: line.name), cells: line.cells, ink: ink, near: center)
            }
        }
        func labelAreas(_ areas: [(name: String, cell: CellPosition)], ink: MapPicture.Ink) {
            // Label from the middle outwards, and keep district names apart so that the streets stay readable.
            var placed: [CellPosition] = []
            for area in areas.sorted(by: { $0.cell.distance(to: center) < $1.cell.distance(to: center) })
            where !placer.isFull {
                guard ink != .areaLabel || placed.allSatisfy({ $0.distance(to: area.cell) > 24 }) else { continue }
                let text = ink == .areaLabel ? area.name.uppercased() : StreetName.label(for: area.name)
                if placer.labelArea(text, at: area.cell, ink: ink) { placed.append(area.cell) }
            }
        }

        labelAreas(points(.square).filter { $0.name == ownName }, ink: .ownLabel)
        labelLines { $0.name == ownName }
        var seen: Set<String> = []
        let stations = points(.metro).filter { seen.insert($0.name).inserted }.compactMap { station in
            placer.markStation(Self.stationSymbol, at: station.cell).map { (name: station.name, start: $0) }
        }
        func labelStations() {
            for station in stations where !placer.isFull {
                placer.labelStation(station.name, symbolAt: station.start, symbolWidth: Self.stationSymbol.count)
            }
        }
        if isClose { labelStations() }
        labelLines { $0.feature.minZoom <= MapFeature.landmarkZoom && $0.cells.count >= 5 }
        labelAreas(points(.parkName), ink: .parkLabel)
        if !isClose { labelStations() }
        if viewport.zoom < 13.5 { labelAreas(points(.district), ink: .areaLabel) }
        if viewport.zoom < 16.5 { labelAreas(points(.neighbourhood), ink: .areaLabel) }
        if viewport.zoom >= 16 { labelAreas(points(.square), ink: .streetLabel) }
        labelLines {
            $0.feature.minZoom > MapFeature.landmarkZoom && (isClose || $0.feature.kind != .motorway)
                && $0.feature.minZoom <= viewport.zoom - (isClose ? 0 : 1)
        }
    }
}
