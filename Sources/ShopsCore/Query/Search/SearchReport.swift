/// How a search was understood, and what of it could not be met.
package struct SearchReport: Equatable, Sendable {
    /// What was searched for in place of a typo.
    package var correction: String?
    /// The parts of the query, as they were typed, that none of the places meets.
    package var unmet: [String] = []
    /// The thing sought, as it was typed, when no place mentions it and these are only of a kind that has it.
    package var inferred: String?
    /// What the query ruled out, as it was typed, which was not taken into account.
    package var denials: [String] = []
    /// A house number that no place on the street has.
    package var lackingNumber: Int?
    /// When there is nothing: the nearest kind of thing of which there is something.
    package var suggestion: String?
}
