import Platform

/// Reads the words, numbers and signs of OpenStreetMap's syntax. It skips spaces and ignores case.
///
/// Each method here consumes input only when it succeeds.
struct OSMScanner {
    private var rest: ArraySlice<UInt8>

    init(_ bytes: [UInt8]) {
        rest = bytes[...]
        skip(0)
    }

    var isAtEnd: Bool { rest.isEmpty }

    /// Runs `read`, and puts back the input that it consumed if it returns nil.
    mutating func attempt<Value>(_ read: (inout OSMScanner) -> Value?) -> Value? {
        var trial = self
        guard let value = read(&trial) else { return nil }
        self = trial
        return value
    }

    /// Reads items with commas between them. A comma that is followed by something else is left unread.
    mutating func list<Item>(of read: (inout OSMScanner) -> Item?) -> [Item] {
        guard let first = attempt(read) else { return [] }
        var items = [first]
        while let next = attempt({ $0.take(",") ? read(&$0) : nil }) {
            items.append(next)
        }
        return items
    }

    mutating func take(_ sign: String) -> Bool {
        guard rest.starts(with: sign.utf8) else { return false }
        skip(sign.utf8.count)
        return true
    }

    /// Reads the next whole word if it is one of `words`, which must be in lower case, and returns its index.
    mutating func word(among words: [String]) -> Int? {
        let letters = rest.prefix { $0.isASCIIAlphanumeric && !$0.isASCIIDigit }
        let lowerCase = letters.lazy.map { $0 | 0x20 }
        guard let position = words.firstIndex(where: { $0.utf8.elementsEqual(lowerCase) }) else { return nil }
        skip(letters.count)
        return position
    }

    /// Reads a number, unless it is the hour of a time such as `10:00`.
    mutating func number(in range: ClosedRange<Int>) -> Int? {
        attempt { scanner in
            var ahead = scanner
            guard ahead.time() == nil, let value = scanner.digits(1...4), range.contains(value) else { return nil }
            return value
        }
    }

    /// Reads a time such as `09:30`, in minutes from midnight. The hour may run to 48.
    mutating func time() -> Int? {
        attempt { scanner in
            guard let hour = scanner.digits(1...2), scanner.take(":") else { return nil }
            // In `Jan 05: 10:00`, the colon only ends the date.
            guard let minute = scanner.digits(2...2), minute < 60, scanner.rest.first != UInt8(ascii: ":") else {
                return nil
            }
            return hour * 60 + minute <= 2 * Day.minutes ? hour * 60 + minute : nil
        }
    }

    mutating func takeComment() -> Bool {
        let quote = UInt8(ascii: "\"")
        guard rest.first == quote, let end = rest.dropFirst().firstIndex(of: quote) else { return false }
        skip(end + 1 - rest.startIndex)
        return true
    }

    private mutating func digits(_ count: ClosedRange<Int>) -> Int? {
        let run = rest.prefix(while: \.isASCIIDigit)
        guard count.contains(run.count) else { return nil }
        skip(run.count)
        return run.reduce(0) { $0 * 10 + Int($1 - UInt8(ascii: "0")) }
    }

    private mutating func skip(_ count: Int) {
        rest = rest.dropFirst(count).drop { $0 == UInt8(ascii: " ") }
    }
}
