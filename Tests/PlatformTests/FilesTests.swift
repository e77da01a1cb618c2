import Glibc
import Platform
import TestSupport
import Testing

struct FilesTests {
    let scratch: Scratch

    init() throws { scratch = try Scratch() }

    @Test func writingKeepsAnExistingFileUnlessToldToReplaceIt() throws {
        let path = try scratch.write("a", [1])
        #expect(throws: SystemError(.exists, path: path)) { try Files.write([2], to: path, replacing: false) }
        #expect(try Files.read(path, limit: 9) == [1])
        try Files.write([2], to: path)
        #expect(try Files.read(path, limit: 9) == [2])
        #expect(try Files.names(in: scratch.path) == ["a"])
    }

    @Test func aLinkThatLeadsNowhereIsRemoved() throws {
        let path = scratch.path + "/link"
        _ = symlink("missing", path)
        #expect(try Files.names(in: scratch.path) == ["link"])
        try Files.remove(path)
        #expect(try Files.names(in: scratch.path) == [])
    }

    @Test func readingStopsAtItsLimitEvenWithNoEndInSight() {
        #expect(throws: SystemError(.tooLarge, path: "/dev/zero")) { try Files.read("/dev/zero", limit: 100_000) }
    }

    @Test func aFullDeviceIsReportedAsFull() {
        #expect(throws: SystemError(.diskFull, path: "/dev/full")) { try Files.write([1], to: "/dev/full") }
    }

    @Test func aLockKeepsOutOthersUntilItEnds() throws {
        var lock = try FileLock(scratch.path)
        #expect(lock != nil)
        #expect(try FileLock(scratch.path) == nil)
        lock = nil
        #expect(try FileLock(scratch.path) != nil)
    }

    @Test func pathsAreWorkedOutAsText() {
        #expect(Path.absolute("/a/./b/../../../c//d") == "/c/d")
        #expect(Path.contains("/a/b/c", in: "/a/b"))
        #expect(!Path.contains("/a/bc", in: "/a/b"))
        #expect(["x/A.GPX", ".hidden", "a.b/c"].map(Path.suffix) == ["gpx", "", ""])
    }
}
