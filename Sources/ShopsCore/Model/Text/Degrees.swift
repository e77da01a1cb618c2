import Foundation
import StreetMap

/// A latitude or longitude as feeds and people write it: `40.4168`, `40,4168`, `3.70° W`, `40°25'00.5"N`.
struct Degrees: Equatable {
    let value: Double
    /// Whether a stray ending was dropped, as in `-3.9018104,275`.
    let wasRepaired: Bool

    init?(_ text: some StringProtocol) {
        if let sum = Self.sexagesimal(text) {
            value = sum
            wasRepaired = false
            return
        }
        var bytes: [UInt8] = []
        for scalar in text.unicodeScalars where scalar > " " && scalar != "\u{A0}" && scalar != "°" && scalar != "º" {
            guard scalar.isASCII || scalar == "−" || scalar == "–" else { return nil }
            bytes.append(scalar.isASCII ? UInt8(scalar.value) : UInt8(ascii: "-"))
        }
        var sign = 1.0
        if let last = bytes.last, "NSEWOnsewo".utf8.contains(last) {
            if "SWOswo".utf8.contains(last), bytes.first != UInt8(ascii: "-") { sign = -1 }
            bytes.removeLast()
        }
        let comma = bytes.firstIndex(of: UInt8(ascii: ","))
        wasRepaired = comma.map { bytes[..<$0].contains(UInt8(ascii: ".")) } ?? false
        if let comma {
            guard bytes[(comma + 1)...].allSatisfy(\.isASCIIDigit) else { return nil }
            if wasRepaired { bytes.removeSubrange(comma...) } else { bytes[comma] = UInt8(ascii: ".") }
        }
        // `Double.init` alone would also accept `nan`, `inf` and hexadecimal.
        guard bytes.allSatisfy({ $0.isASCIIDigit || "+-.eE".utf8.contains($0) }),
            let number = Double(String(decoding: bytes, as: UTF8.self)), number.isFinite
        else { return nil }
        value = sign * number
    }

    /// Parses degrees with minutes and perhaps seconds, such as `40°25'00.5"N`.
    private static func sexagesimal(_ text: some StringProtocol) -> Double? {
        let marks = "°º'′’\"″” "
        guard text.contains(where: "'′’".contains), text.contains(where: "°º".contains) else { return nil }
        let parts = text.split { marks.contains($0) || "NSEWO-−–".contains($0) }
        let numbers = parts.compactMap { Degrees($0)?.value }
        guard numbers.count == parts.count, (2...3).contains(numbers.count) else { return nil }
        guard numbers.dropFirst().allSatisfy((0..<60).contains) else { return nil }
        let sum = zip(numbers, [1.0, 60, 3_600]).reduce(0) { $0 + $1.0 / $1.1 }
        return text.contains(where: "SWO-−–".contains) ? -sum : sum
    }
}

extension Coordinate {
    /// Parses `40.42,-3.70`, `40,42 -3,70`, or a `geo:` URI.
    package init?(text: String) {
        if text.lowercased().hasPrefix("geo:") {
            guard let linked = MapLink(text)?.coordinate else { return nil }
            self = linked
            return
        }
        let body = text.filter { !"()".contains($0) }[...]
        var fields = body.split(separator: ",")
        if fields.count == 4 {
            fields = [fields[0] + "." + fields[1], fields[2] + "." + fields[3]]
        } else if fields.count != 2 {
            fields = body.split { $0 == " " || $0 == ";" }
        }
        guard fields.count == 2, let latitude = Degrees(fields[0]), let longitude = Degrees(fields[1]),
            !latitude.wasRepaired, !longitude.wasRepaired
        else { return nil }
        self.init(latitude: latitude.value, longitude: longitude.value)
    }

    /// The longitude and then the latitude, as GeoJSON has them.
    package var geoJSONPosition: [Double] { [longitude.toSevenDecimals, latitude.toSevenDecimals] }

    /// The position written as `40.41688,-3.70345`, precise to a centimetre.
    package var text: String { "\(latitude.decimal),\(longitude.decimal)" }
}

extension Double {
    /// Seven decimals of a degree are about a centimetre. Adding zero turns -0 into 0.
    package var toSevenDecimals: Double { (self * 1e7).rounded() / 1e7 + 0 }

    /// Degrees to seven decimals at most, never with an exponent.
    package var decimal: String {
        var text = String(format: "%.7f", toSevenDecimals)
        while text.hasSuffix("0"), !text.hasSuffix(".0") { text.removeLast() }
        return text
    }
}
