import Platform

/// XML or HTML that escapes the strings interpolated into a literal. Interpolated `Markup` is inserted as it is.
package struct Markup: ExpressibleByStringInterpolation, Sendable {
    package struct StringInterpolation: StringInterpolationProtocol {
        fileprivate var source = ""

        package init(literalCapacity: Int, interpolationCount: Int) {}

        package mutating func appendLiteral(_ literal: String) { source += literal }
        package mutating func appendInterpolation(_ text: String) { source += Markup.escaped(text) }
        package mutating func appendInterpolation(_ number: Int) { source += String(number) }
        package mutating func appendInterpolation(_ markup: Markup?) { source += markup?.source ?? "" }
        package mutating func appendInterpolation(_ parts: [Markup]) { source += parts.map(\.source).joined() }
    }

    package let source: String

    package init(stringLiteral: String) {
        source = stringLiteral
    }

    package init(stringInterpolation: StringInterpolation) {
        source = stringInterpolation.source
    }

    static func escaped(_ text: String) -> String {
        var result = ""
        for scalar in text.unicodeScalars {
            switch scalar {
            case "&": result += "&amp;"
            case "<": result += "&lt;"
            case ">": result += "&gt;"
            case "\"": result += "&quot;"
            case _ where scalar.isTerminalControl && scalar != "\n" && scalar != "\t": break
            case "\u{FFFE}", "\u{FFFF}": break
            default: result.unicodeScalars.append(scalar)
            }
        }
        return result
    }
}
