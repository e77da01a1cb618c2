/// A stored feed or map that this release cannot read. The guide goes without it, and keeps it for one that can.
package struct UnreadDownload: Equatable, Sendable {
    package let location: String
}
