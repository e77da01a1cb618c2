import Platform
import TestSupport
import Testing

/// The user's own data is private, and no output or mistaken folder costs any of it.
struct OwnDataTests {
    let madshops: Madshops
    let home: String

    init() throws {
        madshops = try .withSample()
        home = madshops.scratch.path
        try madshops.prepare("note add 1 Mía")
    }

    private func shell(_ line: String) throws -> Run.Outcome {
        let environment = madshops.with(["MADSHOPS": Madshops.binary]).environment
        return try Run(["sh", "-c", "cd \(home) && umask 022 && \(line)"], environment: environment).wait()
    }

    private func text(of name: String) throws -> String {
        String(decoding: try Files.read("\(home)/\(name)", limit: .max), as: UTF8.self)
    }

    @Test func aNoteChangedWhileItIsInTheEditorKeepsBothTexts() throws {
        let editor = try madshops.scratch.write(
            "editor", "\"\(Madshops.binary)\" note edit 1 Otra; echo Esta > \"$1\"".utf8)
        let outcome = try madshops.with(["EDITOR": "sh \(editor)"]).prepare("note edit 1")
        #expect(outcome.error.contains("your text is saved as note 2"))
        let notes: [NotebookTests.Note] = try madshops.prepare("note list --json").json()
        #expect(notes.map(\.text) == ["Otra", "Esta"])
    }

    @Test(arguments: ["backup FILE.other", "config lang es"])
    func aMistypedFolderNeverEmptiesAGoodBackup(earlier: String) throws {
        let good = home + "/good"
        try madshops.prepare("backup \(good)")
        let before = try Files.read(good, limit: .max)
        try madshops.prepare(earlier.replacing("FILE", with: good) + " --data-dir \(home)/typo")
        #expect(try madshops("backup \(good) --force --data-dir \(home)/typo").status == 1)
        #expect(try Files.read(good, limit: .max) == before)
    }

    @Test func aBackupOfSettingsAloneCanBeRenewed() throws {
        try madshops.prepare("config lang es --data-dir \(home)/new")
        try madshops.prepare("backup \(home)/copy --data-dir \(home)/new")
        try madshops.prepare("backup \(home)/copy --force --data-dir \(home)/new")
        #expect(try madshops.prepare("restore \(home)/copy").lines == ["Settings taken from the backup: lang = es"])
    }

    @Test(arguments: ["- >>", "/dev/stdout >>", "/dev/fd/1 >>", "/proc/self/fd/1 >>", "link >>", "/dev/fd/3 3>>"])
    func outputToAStreamIsAppended(target: String) throws {
        let outcome = try shell(
            "ln -s /dev/stdout link; echo first > all; $MADSHOPS export --limit 1 --format csv --force --output \(target) all"
        )
        #expect(outcome.status == 0)
        #expect(try text(of: "all").hasPrefix("first\n\u{FEFF}id,name,"))
    }

    @Test(arguments: ["-", "/dev/stdout"]) func aBackupGoesThroughAPipe(target: String) throws {
        #expect(try shell("$MADSHOPS backup \(target) --json | cat > piped").status == 0)
        let restored = try madshops.prepare("restore \(home)/piped --data-dir \(home)/new")
        #expect(restored.lines == ["Restored 0 favourites and 1 note."])
    }

    @Test(
        arguments: ["export --format csv --force --output", "backup --force"],
        [
            "data/user.sqlite", "data/guide.draft", "data/user.sqlite-journal", "alias/guide.previous",
            "- >> data/user.sqlite",
        ])
    func noOutputLandsOnTheDataFoldersOwnFiles(command: String, target: String) throws {
        let before = try Files.read(madshops.scratch.folder.userPath, limit: .max)
        let outcome = try shell("ln -s data alias; $MADSHOPS \(command) \(target)")
        #expect(outcome.status == 1)
        #expect(outcome.error.contains("data folder's own files"))
        #expect(try madshops.files() == ["guide.sqlite", "user.sqlite"])
        #expect(try Files.read(madshops.scratch.folder.userPath, limit: .max) == before)
    }

    @Test func whatHoldsNotesIsPrivateAndAReplacedFileKeepsItsMode() throws {
        let outcome = try shell(
            """
            export MADSHOPS_HOME=new; $MADSHOPS sync --source sample --quiet; $MADSHOPS note add 1 x --quiet
            $MADSHOPS backup copy --quiet; stat -c %a new new/user.sqlite copy "$($MADSHOPS open 1 photo)"
            EDITOR='stat -c %a' $MADSHOPS note edit 1 --quiet
            chmod 640 copy; $MADSHOPS backup copy --force --quiet; stat -c %a copy
            """)
        #expect(outcome.lines == ["700", "600", "600", "600", "600", "640"])
    }

    @Test func theFirstReleasesUserFileBecomesPrivate() throws {
        let upgraded = try Madshops.with(.firstRelease)
        try Run(["chmod", "644", upgraded.scratch.folder.userPath]).succeed()
        try upgraded.prepare("note list")
        #expect(try mode(of: upgraded.scratch.folder.userPath) == "600")
    }

    @Test(arguments: ["list", "status", "note list", "backup copy", "reset"])
    func aFolderThatCannotBeReadIsNotAnEmptyOne(command: String) throws {
        let stranger = try madshops.unprivileged()
        try Run(["chmod", "000", madshops.scratch.folder.path]).succeed()
        defer { _ = try? Run(["chmod", "700", madshops.scratch.folder.path]).wait() }
        let outcome = try stranger(command.replacing("copy", with: home + "/copy"))
        #expect(outcome.status == 1)
        #expect(outcome.error.contains("\(madshops.scratch.folder.path): permission denied"))
    }

    @Test func aDanglingLinkIsNotNothingSaved() throws {
        #expect(try shell("ln -sf unmounted/user.sqlite data/user.sqlite; ln -s unmounted gone").status == 0)
        for command in ["note list", "favorite add 1", "list --data-dir \(home)/gone"] {
            let outcome = try madshops(command)
            #expect(outcome.status == 1)
            #expect(outcome.error.contains("it is a link to something that is not there"))
        }
        #expect(try madshops.prepare("list").error.contains("user.sqlite: it is a link"))
    }
}
