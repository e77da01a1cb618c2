import Platform
import TestSupport
import Testing

/// `scripts/install` and `scripts/make-deb`, on the real binary.
@Suite(.mostlyWaits) struct PackagingTests {
    private static let installed = [
        "bin/madshops", "share/bash-completion/completions/madshops", "share/fish/vendor_completions.d/madshops.fish",
        "share/man/es/man1/madshops.1", "share/man/man1/madshops.1", "share/zsh/site-functions/_madshops",
    ]

    private let scratch: Scratch

    init() throws {
        scratch = try Scratch()
    }

    @discardableResult
    private func run(_ words: String...) throws -> Run.Outcome {
        let environment = ["HOME": scratch.path, "MAINTAINER": "madshops <madshops@example.invalid>"]
        return try Run(["env", "-C", testsFolder + "/.."] + words, environment: environment).succeed()
    }

    private func files(in folder: String) throws -> [String] {
        try run("find", folder, "-type", "f", "-size", "+0", "-printf", "%P\\n").lines.sorted()
    }

    @Test func installingPutsEveryFileUnderThePrefixAndRemovingTakesThemBack() throws {
        let prefix = scratch.path + "/my prefix"
        try run("scripts/install", Madshops.binary, prefix)
        #expect(try files(in: prefix) == Self.installed)
        #expect(try run(prefix + "/bin/madshops", "--version").output.hasPrefix("madshops "))
        try run("scripts/install", "--remove", prefix)
        #expect(try files(in: prefix) == [])
    }

    @Test(.enabled(if: Run.canTest(with: "dpkg-shlibdeps") && Madshops.isRelease))
    func thePackageRunsAndNamesItsLibrariesAndChecksums() throws {
        try run("scripts/make-deb", Madshops.binary, scratch.path)
        let package = try #require(try Files.names(in: scratch.path).first { $0.hasSuffix(".deb") })
        let depends = try run("dpkg-deb", "--field", "\(scratch.path)/\(package)", "Depends").output
        for library in ["libsqlite3-0", "libcurl4", "libxml2", "libmagic1"] {
            #expect(depends.contains(library))
        }
        try run("dpkg-deb", "--extract", "\(scratch.path)/\(package)", scratch.path + "/root")
        try run("dpkg-deb", "--control", "\(scratch.path)/\(package)", scratch.path + "/control")
        let checked = try run("env", "-C", scratch.path + "/root", "md5sum", "--check", "../control/md5sums").lines
        #expect(checked.sorted() == (try files(in: scratch.path + "/root").map { $0 + ": OK" }).sorted())
        let version = try run(scratch.path + "/root/usr/bin/madshops", "--version").lines.first?.split(separator: " ")
            .last
        #expect(package.hasPrefix("madshops_\(try #require(version))_"))
    }
}
