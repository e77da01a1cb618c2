import Platform
import ShopsCore
import TestSupport
import Testing

/// A command that writes is killed, or runs out of disk, at point after point. Each time, all is as it was before or
/// as it should be after, and the next command works.
@Suite(.enabled(if: Run.canTest(with: "strace"))) struct CutShortTests {
    enum Job: CaseIterable {
        case upgrade, importing, savingPlan, undo, ticking, skipping, correcting, removingFile, restoring
    }

    /// A data folder that is put back as it was before each attempt.
    private struct Trial {
        private static let clock = "--at 2027-10-07T12:00"

        let job: Job
        let madshops: Madshops
        let command: String
        private var data: String { madshops.scratch.folder.path }
        private var original: String { madshops.scratch.path + "/original" }

        init(_ job: Job) throws {
            self.job = job
            madshops = try job == .upgrade ? .with(.firstRelease) : .withUpgradedFirstRelease()
            if job != .upgrade { try madshops.prepare("favorite add 2") }
            switch job {
            case .upgrade:
                command = "show 1 --plain"
            case .importing:
                let rows = (1...40).map { "Tienda \($0),40.41\($0),-3.70,Nota \($0)\n" }
                let sheet = try madshops.scratch.write("mine.csv", ("name,lat,lon,notes\n" + rows.joined()).utf8)
                command = "import \(sheet) --at 2026-10-07T12:00"
            case .savingPlan:
                command = "plan 1 5 --on 2027-10-09 --no-map --save saturday"
            case .undo:
                for (name, ids) in [("many.json", 1...20), ("few.json", 1...3)] {
                    let feed = try madshops.scratch.write(name, Synthetic.shops(ids))
                    try madshops.prepare("sync --refresh --images none --map-source none --source", feed)
                }
                command = "sync --undo"
            case .ticking, .skipping:
                try madshops.prepare("plan 5 --buy fans --on 2027-10-08..2027-10-09 --save trip \(Self.clock)")
                command = "plan \(job == .ticking ? "done" : "skip") trip fans \(Self.clock)"
            case .correcting:
                try madshops.prepare("config location 2")
                command = "place edit 2 --closed --location 40.42,-3.70"
            case .removingFile:
                try madshops.prepare("import", madshops.scratch.write("ana.txt", "Casa de Diego - fans\n".utf8))
                try madshops.prepare("place edit 1 --closed")
                command = "place remove --file ana.txt"
            case .restoring:
                command = "restore " + Frozen.withTrips.backupPath
            }
            try Run(["cp", "-a", data, original]).succeed()
        }

        func reset() throws {
            Files.removeTree(data)
            Files.removeTree(madshops.scratch.path + "/cache")
            try Run(["cp", "-a", original, data]).succeed()
        }

        /// All that the user has, as the next commands tell it.
        func state() throws -> [String] {
            func read(_ line: String) throws -> String { try madshops.prepare("\(line) \(Self.clock)").output }
            let common = try [read("list --plain"), read("note list --plain"), read("list favorites --plain")]
            switch job {
            case .upgrade: return common
            case .importing, .removingFile: return try common + [read("list mine --plain")]
            case .ticking, .skipping: return try common + [read("plan show trip --plain")]
            case .correcting: return try common + [read("list mine --plain"), read("config location")]
            case .restoring: return try common + [read("list mine --plain"), read("plan list --plain")]
            case .savingPlan: return try common + [read("plan list --plain")]
            case .undo:
                try madshops.prepare("sync --undo")
                return try common + [read("list --plain")]
            }
        }
    }

    private static let calls = ["pwrite64", "/sync$", "/rename", "/link"]

    /// Every one of the first few calls, and ever fewer of the later ones.
    private static func counts() -> some Sequence<Int> {
        sequence(first: 1) { $0 < 6 ? $0 + 1 : $0 * 2 }
    }

    @Test(arguments: Job.allCases, ["signal=KILL", "error=ENOSPC"]) func nothingIsLost(job: Job, fault: String) throws {
        let trial = try Trial(job)
        let before = try trial.state()
        try trial.reset()
        try trial.madshops.prepare(trial.command)
        let after = try trial.state()
        #expect(job == .upgrade || before != after)

        let log = trial.madshops.scratch.path + "/strace.log"
        var faults = 0
        for call in Self.calls {
            for count in Self.counts() {
                try trial.reset()
                let injection = "inject=\(call):\(fault):when=\(count)+"
                let traced = trial.madshops.under(
                    "strace", "-o", log, "-e", "trace=\(call)", "-e", injection)
                let outcome = try traced(trial.command)
                let trace = String(decoding: try Files.read(log, limit: .max), as: UTF8.self)
                guard outcome.status == 137 || trace.contains("INJECTED") else { break }
                faults += 1

                let point = Comment(rawValue: "\(call) \(count): \(outcome.status) \(outcome.error)")
                let state = try trial.state()
                #expect(state == after || (state == before && outcome.status != 0), point)
                #expect([0, 137].contains(outcome.status) || outcome.error.contains("the disk is full"), point)
            }
        }
        #expect(faults >= 5)
    }
}
