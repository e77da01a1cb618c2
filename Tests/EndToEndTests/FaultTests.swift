import Foundation
import Platform
import ShopsCore
import TestSupport
import Testing

struct FaultTests {
    let server: LoopbackServer
    let madshops: Madshops
    let old = Synthetic.services(name: "Vieja")
    let new = Synthetic.services(name: "Nueva")

    private static let oldGuide = Madshops.template { madshops in
        let server = try LoopbackServer(Synthetic.services(name: "Vieja"))
        try withExtendedLifetime(server) {
            _ = try madshops.with(["MADSHOPS_MIRROR": server.url]).prepare("sync --source madrid-shops")
        }
        try madshops.prepare("favorite add 3")
    }

    init() throws {
        server = try LoopbackServer(old)
        madshops = try Madshops(mirror: server.url)
    }

    /// For a refresh, saves the old guide with a favourite in it. Returns the command that gets the new one.
    private func prepare(isRefresh: Bool) throws -> String {
        guard isRefresh else { return "sync --source madrid-shops" }
        try Self.oldGuide.copy(to: madshops.scratch.folder)
        return "sync --source madrid-shops --refresh"
    }

    /// Nil with no guide. Fails if the guide is a mixture, or lacks anything.
    private func guideName() throws -> String? {
        let list = try madshops("list --plain")
        guard list.status != 3 else { return nil }
        let names = Set(list.lines.map { String($0.split(separator: "\t")[1].prefix(5)) })
        let pictures = try madshops.status().pictures
        try #require(list.lines.count == 12 && names.count == 1 && pictures == ["saved": 12, "missing": 0])
        return names.first
    }

    /// Returns the requests that finishing took.
    @discardableResult
    private func finish(_ command: String, isRefresh: Bool) throws -> [String] {
        server.restart(new)
        #expect(try madshops(command).status == 0)
        #expect(try guideName() == "Nueva")
        #expect(try madshops.files() == ["guide.sqlite"] + (isRefresh ? ["user.sqlite"] : []))
        #expect(try madshops.status().favorites == (isRefresh ? 1 : 0))
        return server.paths
    }

    /// Requests 1 and 2 are the feeds, 3 is the map's description, and the rest are tiles and pictures.
    static let requestNumbers = [1, 2, 3, 4, 9, 20, 33, 47, 60, 64]

    @Test(arguments: requestNumbers, [false, true]) func aKillAtAnyRequestLeavesOneWholeGuide(
        number: Int, isRefresh: Bool
    ) throws {
        let command = try prepare(isRefresh: isRefresh)
        server.restart { [new] in $0.number < number ? new($0) : .stall }
        let run = try madshops.start(command)
        try #require(eventually { server.requests.count >= number })
        let isPolite = number.isMultiple(of: 3)
        run.send(signal: isPolite ? SIGINT : SIGKILL)
        #expect(try run.wait().status == (isPolite ? 130 : 137))
        #expect(try guideName() == (isRefresh ? "Vieja" : nil))
        let answered = Set(server.paths.prefix(number - 1))
        // The replies that were in hand when it died, at most two rounds of six, may have to be asked for again.
        #expect(try answered.intersection(finish(command, isRefresh: isRefresh)).count <= 12)
    }

    @Test(.mostlyWaits, arguments: requestNumbers, [false, true]) func aHangUpAtAnyRequestLeavesOneWholeGuide(
        number: Int, isRefresh: Bool
    ) throws {
        let command = try prepare(isRefresh: isRefresh)
        server.restart { [new] in $0.number < number ? new($0) : .hangUp }
        #expect(try madshops(command).status == 4)
        #expect(try guideName() == (isRefresh ? "Vieja" : nil))
        let answered = Set(server.paths.prefix(number - 1))
        #expect(try answered.isDisjoint(with: finish(command, isRefresh: isRefresh)))
    }

    /// strace kills it on entering the nth such call: while saving, and on either side of putting the file in place.
    @Test(
        .enabled(if: Run.canTest(with: "strace")),
        arguments: [("fsync", 1, "Vieja"), ("rename", 1, "Vieja"), ("fsync", 2, "Nueva"), ("pwrite64", 400, "Vieja")])
    func aKillWhileSavingLeavesOneWholeGuide(call: String, count: Int, survivor: String) throws {
        let command = try prepare(isRefresh: true)
        server.restart(new)
        let calls = call == "rename" ? "/rename" : call
        #expect(
            try madshops.under(
                "strace", "-o", "/dev/null", "-e", "trace=\(calls)", "-e", "inject=\(calls):signal=KILL:when=\(count)")(
                    command
                ).status == 137)
        #expect(try guideName() == survivor)
        try finish(command, isRefresh: true)
    }

    @Test(arguments: [8_192, 50_000, 120_000], [false, true]) func aFullDiskIsNamedAndLosesNothing(
        room: Int, isRefresh: Bool
    ) throws {
        let command = try prepare(isRefresh: isRefresh)
        server.restart(new)
        let outcome = try madshops.under("prlimit", "--fsize=\(room)")(command)
        #expect(outcome.status == 1 && outcome.error.contains("the disk is full"), "\(outcome.error)")
        #expect(try guideName() == (isRefresh ? "Vieja" : nil))
        try finish(command, isRefresh: isRefresh)
    }

    @Test func duringARefreshReadersSeeTheOldGuideAndASecondSyncIsKeptOut() throws {
        let command = try prepare(isRefresh: true)
        let gate = DispatchGroup()
        gate.enter()
        server.restart { [new] request in
            if request.number > 20 { gate.wait() }
            return new(request)
        }
        let run = try madshops.start(command)
        #expect(eventually { server.requests.count > 20 })
        let (second, reset, name) = (try madshops(command), try madshops("reset"), try guideName())
        gate.leave()
        #expect(second.status == 1)
        #expect(second.error.contains("Another sync"))
        #expect(reset.status == 1)
        #expect(name == "Vieja")
        #expect(try eventually { try guideName() == "Nueva" })
        #expect(try run.wait().status == 0)
    }

    @Test(.mostlyWaits) func withNoConnectionItNamesTheSampleAndLeavesNothing() throws {
        let outcome = try madshops.with(["MADSHOPS_MIRROR": LoopbackServer.closedPort])("sync --lang es")
        #expect(outcome.status == 4)
        #expect(outcome.error.contains("No hay conexión"))
        #expect(outcome.error.contains("madshops sync --source sample"))
        #expect(try madshops.files().isEmpty)
    }

    @Test func proxyVariablesAreHonoured() throws {
        server.restart {
            $0.path == LoopbackServer.closedPort + "/shops.json" ? .ok(Synthetic.shops(1...2)) : .notFound
        }
        try madshops.with(["http_proxy": server.url]).prepare(
            "sync --images none --map-source none --source \(LoopbackServer.closedPort)/shops.json")
        #expect(try madshops.status().counts["shops"] == 2)
    }

    static let offlineCommands = [
        "sync", "list --map", "show 1", "map", "search vieja", "status", "export", "open 1 map", "favorite add 1",
        "note list", "route 1 2", "plan 1 2 --on 2027-10-06 --save day", "plan show day --qr",
        "place add Hotel --location 40.41,-3.70", "list mine", "config location 1", "help", "backup -",
        "plan add day --buy tienda", "plan skip day 2", "plan done day 1", "export --plan day --format html",
        "place edit 2 --closed", "completions offers -- show ti", "plan remove day",
    ]

    @Test func nothingIsRequestedOnceTheGuideIsSaved() throws {
        try madshops.prepare("sync --source madrid-shops")
        server.restart(old)
        for line in Self.offlineCommands { #expect(try madshops(line).status == 0, "\(line)") }
        #expect(server.requests.isEmpty)
    }

    @Test(.enabled(if: Run.canTest(with: "strace"))) func onlyADownloadingSyncOpensASocket() throws {
        let traced = madshops.under("strace", "-f", "-qq", "-e", "trace=%network")
        #expect(try traced("sync --source madrid-shops").error.contains("socket("))
        let gpx = #"<!DOCTYPE gpx SYSTEM "\#(server.url)/x.dtd"><gpx><wpt lat="40.4" lon="-3.7"/></gpx>"#
        let importing = try "import " + madshops.scratch.write("trip.gpx", gpx.utf8)
        for line in Self.offlineCommands + [importing, "sync --refresh --source sample", "sync --undo"] {
            #expect(try !traced(line).error.contains("socket"), "\(line)")
        }
    }

    @Test func aReadOnlyFolderBrowses() throws {
        _ = try prepare(isRefresh: true)
        try madshops.withReadOnlyData { reader throws in
            #expect(try reader("list favorites --plain").ids == ["3"])
            #expect(try reader("show 1").status == 0)
            #expect(try reader("sync").status == 0)
            #expect(try reader("favorite add 1").error.contains("read-only"))
        }
    }

    @Test(arguments: ["garbage", "cut", "newer"]) func aGuideThatCannotBeReadNamesTheWayOut(fault: String) throws {
        let command = try prepare(isRefresh: true)
        var bytes = try Files.read(madshops.scratch.folder.guidePath, limit: .max)
        switch fault {
        case "garbage": bytes = Array(repeating: 7, count: 9_000)
        case "cut": bytes.removeLast(bytes.count / 2)
        // The header has the user version at offset 60.
        default: bytes[63] = 99
        }
        try Files.write(bytes, to: madshops.scratch.folder.guidePath)
        let list = try madshops("list")
        #expect(list.status == 1)
        #expect(list.error.contains(fault == "newer" ? "newer version" : "damaged"))
        #expect(list.error.contains("sync --refresh"))
        try finish(command, isRefresh: true)
    }

    @Test(arguments: [
        ("head -c 200000000 /dev/zero | gzip -1", "larger than the limit of 128 MB"),
        ("yes [ | head -c 5000000", "nested deeper"),
        ("echo [; yes 0, | head -n 6000000", "over the limit"),
    ])
    func aHostileFeedIsRefusedUnderACapOnMemoryAndTime(recipe: String, message: String) throws {
        let path = madshops.scratch.path + "/feed.json"
        try Run(["sh", "-c", "(\(recipe)) > \(path)"]).succeed()
        let outcome = try madshops.under("prlimit", "--data=600000000", "--cpu=60")("sync --source \(path)")
        #expect(outcome.status == 1 && outcome.error.contains(message), "\(outcome.error)")
    }
}
