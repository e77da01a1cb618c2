/// A value from a column of the user's list that has no known meaning, under that column's heading. It counts as the
/// user's private data.
package struct LabelledDetail: Hashable, Encodable, Sendable {
    package let label: String
    package let text: String

    /// The detail as a line of text, for a format that has no columns.
    package var line: String { "\(label): \(text)" }
}

extension [LabelledDetail] {
    /// No cleaned text contains these characters.
    private static let betweenDetails: Character = "\u{1E}"
    private static let afterLabel: Character = "\u{1F}"

    /// The details in one column of a table.
    var stored: String? {
        isEmpty ? nil : map { "\($0.label)\(Self.afterLabel)\($0.text)" }.joined(separator: "\(Self.betweenDetails)")
    }

    init(stored: String) {
        self = stored.split(separator: Self.betweenDetails).map { detail in
            let label = detail.prefix { $0 != Self.afterLabel }
            return LabelledDetail(
                label: CleanText.line(String(label)), text: CleanText.fromUser(String(detail[label.endIndex...])))
        }
    }

    /// Returns a place's imported notes followed by these details, as the one text that search indexes.
    package func searchedText(after notes: String?) -> String? {
        let texts = [notes].compactMap(\.self) + map(\.text)
        return texts.isEmpty ? nil : texts.joined(separator: "\n")
    }

    /// Returns the detail that holds a byte of `searchedText(after:)`, or nil if that byte is in the notes.
    package func detail(atByte offset: Int, after notes: String?) -> LabelledDetail? {
        var end = notes.map { $0.utf8.count + 1 } ?? 0
        guard offset >= end else { return nil }
        return first { detail in
            end += detail.text.utf8.count + 1
            return offset < end
        }
    }
}
