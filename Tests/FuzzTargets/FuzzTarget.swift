import OpeningHours
import Platform
import Routing
import ShopsCore
import StreetMap
import TerminalKit
import TestSupport

/// A parser with what must hold for any input at all. The property tests and libFuzzer run the same checks.
package enum FuzzTarget: String, CaseIterable, Sendable {
    case tiles, hours, osm, coordinates, search, keys, feeds, lists, workbooks

    /// Inputs to start from.
    package var seeds: [[UInt8]] {
        guard self != .tiles else { return [Synthetic.streetTile()] }
        guard self != .lists else { return ListSeeds.all }
        guard self != .workbooks else { return ListSeeds.workbooks }
        let texts: [String] =
            switch self {
            case .tiles, .lists, .workbooks: []
            case .hours:
                [
                    "Lun - Vie 10:00 - 14:00 h. / 17:00 - 20:30 h. ; Sáb y festivos 10 a 2:00\nCerrado: 1 y 6 de enero, domingos noche",
                    "Verano (del 15 de junio al 15 sept): L-D 24 horas excepto lunes. Tienda: vísperas de festivo 9am-8pm (invierno)",
                ]
            case .osm:
                [
                    "Mo-Fr 09:00-14:00,17:00-20:30; Sa,Su[1,-1] 22:00-10:00+; PH off; Dec 24,31 10:00-14:00",
                    "2026-2028 Jun 15-Sep week 01-40: PH -1 day sunrise-sunset, SH 19:00+ \"cita\" || 24/7 unknown",
                ]
            case .coordinates:
                [
                    "40.4168,-3.7038", "geo:40.4,-3.7;u=10", "40,41 3,70 W", "sáb 18:00", "2026-10-25T02:30+01:00",
                    "vie..9/10/2026",
                ]
            case .search:
                [
                    "c/ serrano h&m l'occitane", "\"NEAR(a b)\" OR * ^x {name}: -y", "zapaterías ñandú 東京",
                    "museo del prado", "casa de diego abanicos", "shoe shop",
                ]
            case .keys: ["a\u{1B}[A\u{1B}[<0;10;5M\u{1B}[200~ñ\n\u{1B}[201~\u{1B}OP\u{1B}[5~é"]
            case .feeds:
                [
                    #"{"title":"T","result":[{"id":1,"name":"A &amp; <b>B</b>","lat":"40,4","lon":-3.7,"tags":["x"],"img":"a.png","lists":["events"],"dates":[{"from":"1/2/2026","weekdays":[7]}]}]}"#,
                    #"<serviceList><service id="1"><name><![CDATA[A&iacute;]]></name><body>&lt;p&gt;x</body><item name="idTipo">6</item><rango><inicio>01/01/2026</inicio><dias>1,2</dias></rango></service></serviceList>"#,
                ]
            }
        return texts.map { Array($0.utf8) }
    }

    /// Returns whether the properties hold. A trap is the other way to fail.
    package func check(_ bytes: [UInt8]) -> Bool {
        let text = String(decoding: bytes, as: UTF8.self)
        return switch self {
        case .tiles: Self.checkTile(bytes)
        case .hours:
            Self.check(Schedule(prose: text, isCutOff: bytes.count.isMultiple(of: 7)), from: text)
                && Self.check(Schedule(prose: text, ofSight: "Museo"), from: text)
        case .osm: Self.check(Schedule(text), from: text)
        case .coordinates: Self.checkCoordinates(text)
        case .search: Self.checkSearch(text)
        case .keys: Self.checkKeys(bytes)
        case .feeds, .lists: Self.checkFeed(bytes)
        case .workbooks: Self.checkFeed(ListSeeds.zipped(text))
        }
    }

    /// Whatever decodes can be drawn, at its exact size.
    private static func checkTile(_ bytes: [UInt8]) -> Bool {
        guard let id = TileID(zoom: 14, x: 8_023, y: 6_177), let decoded = try? OpenMapTiles.features(in: bytes, at: id)
        else { return true }
        let points = try? TilePoints(bytes, at: id, within: [id.bounds])
        let streets = StreetGrid(decoded)
        for interest in points?.interests.prefix(100) ?? [] {
            _ = streets.nearest(to: interest.point, within: 250)
        }
        guard checkWalk(in: bytes, at: id) else { return false }
        var mosaic = TileMosaic()
        mosaic.add(decoded, from: id)
        let features = MapGeneraliser(landmarks: []).generalise(mosaic.features)
        return MapStyle.allCases.allSatisfy { style in
            let viewport = Viewport(center: id.bounds.center, zoom: style == .ascii ? 14 : 17, columns: 40, rows: 12)
            return MapPainter(viewport: viewport, style: style).paint(features).text.map(\.cellWidth)
                == Array(repeating: 40, count: 12)
        }
    }

    /// A walk across the tile is no shorter than the straight line.
    private static func checkWalk(in bytes: [UInt8], at id: TileID) -> Bool {
        guard let walkways = try? Walkways(tile: bytes, at: id) else { return true }
        let doors = [id.bounds.minX, id.bounds.center.x].map { MapPoint(x: $0, y: id.bounds.center.y).coordinate }
        let walk = try? Router(graph: BuiltGraph(walkways).graph).walk(from: Door(doors[0]), to: Door(doors[1]))
        return Double(walk?.metres ?? 0) >= doors[0].distance(to: doors[1])
    }

    /// A change that is announced is in the future, and really is one.
    private static func check(_ schedule: Schedule?, from text: String) -> Bool {
        guard let schedule else { return true }
        let now = Moment(seconds: 1_800_000_000 + text.utf8.reduce(0) { ($0 * 31 + Int($1)) % 2_000 } * 1_800)
        guard let change = schedule.nextChange(at: OpeningClock(now)) else { return true }
        return change.moment > now
            && schedule.opening(at: OpeningClock(change.moment)) != schedule.opening(at: OpeningClock(now))
    }

    /// What is read can be written and read again.
    private static func checkCoordinates(_ text: String) -> Bool {
        let now = Moment(seconds: 1_800_000_000)
        _ = Moment(text: text, now: now)?.iso
        if let day = Day.span(text: text, today: now.day)?.lowerBound, Day(iso: day.iso) != day { return false }
        guard let coordinate = Coordinate(text: text) else { return true }
        return Coordinate(text: coordinate.text).map { $0.distance(to: coordinate) < 0.05 } ?? false
    }

    /// No text is a syntax error, no place comes twice, and a place that is found is also found by its own name.
    private static func checkSearch(_ text: String) -> Bool {
        do {
            let guide = try Template.sample.guide()
            _ = try Lookup(guide: guide).place(text)
            _ = try Lookup(guide: guide).spot(text)
            let found = try guide.search(text, limit: 20)
            guard let first = found.first else { return true }
            let namesakes = try guide.search(first.name)
            return found.count <= 20 && Set(found.map(\.id)).count == found.count && namesakes.contains(first)
        } catch {
            return false
        }
    }

    /// It makes no difference how the bytes are split between reads.
    private static func checkKeys(_ bytes: [UInt8]) -> Bool {
        var (whole, split) = (InputDecoder(), InputDecoder())
        let inputs = whole.decode(bytes)
        let hasControl = inputs.contains {
            if case .key(.character(let scalar)) = $0 { scalar.value < 0x20 } else { false }
        }
        return !hasControl && inputs + whole.flush() == bytes.flatMap { split.decode([$0]) } + split.flush()
    }

    /// No control character, and no file outside the feed's folder, comes out.
    private static func checkFeed(_ bytes: [UInt8]) -> Bool {
        guard let text = try? FeedText(received: bytes) else { return true }
        if let list = try? NameList(text) {
            return list.items.allSatisfy { item in
                item.readings.allSatisfy { item.text.hasPrefix($0.name) }
                    && !item.text.unicodeScalars.contains(where: \.isTerminalControl)
            }
        }
        guard let feed = try? Feed(text, origin: FeedOrigin(source: "test", location: "/feeds/shops.json")) else {
            return true
        }
        return Catalog([feed]).entries.allSatisfy { entry in
            let texts: [String?] = [
                entry.place.id, entry.place.name, entry.place.address, entry.details.description[.spanish],
                entry.details.website, entry.details.hours[.spanish], entry.place.categories.first?.key,
                // A user's own text keeps its tabs, as a note does.
                entry.details.labelled.first?.line.replacing("\t", with: " "),
            ]
            return !texts.compactMap { $0 }.joined().unicodeScalars.contains { $0.isTerminalControl && $0 != "\n" }
                && entry.details.pictures.allSatisfy { Path.contains($0, in: "/feeds") || WebAddress($0) != nil }
        }
    }
}
