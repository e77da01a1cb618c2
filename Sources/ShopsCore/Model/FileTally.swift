/// How many files of one kind a guide holds, and how many it could not get.
public struct FileTally: Equatable, Sendable {
    package static let none: FileTally = FileTally(saved: 0, missing: 0)

    public let saved: Int
    public let missing: Int
}
