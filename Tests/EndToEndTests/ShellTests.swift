import Platform
import TestSupport
import Testing

/// The manual page and the completions, run by the programs that they are for.
@Suite(.mostlyWaits) struct ShellTests {
    /// What was typed after `madshops`, and what the shell should offer.
    private static let completions = [
        ("se", ["search"]), ("list even", ["events"]), ("map --style ", ["ascii", "braille"]), ("show --pi", ["--pin"]),
        ("sync --source sa", ["sample"]), ("fav re", ["remove"]), ("bus", ["buscar"]), ("list tien", ["tiendas"]),
        ("show botí", ["botín"]), ("list --category boo", ["books"]), ("plan show sa", ["saturday"]),
        ("plan done saturday tur", ["turrón"]), ("config pace s", ["slow"]), ("list --near Chuec", ["Chueca"]),
        ("--lang es plan tac", ["tachar"]), ("ajustes ritmo l", ["lento"]), ("import no", ["notes.txt"]),
        ("show museo del pr", ["prado"]),
    ]
    private static let guide = Madshops.template {
        try $0.prepare("sync --source sample")
        try $0.prepare("plan add saturday --buy turrón")
        try $0.prepare("place add", awkwardName)
    }
    private static let awkwardName = "Zz $(touch x) `l'a` \"b\" c:d!e"

    let madshops: Madshops

    init() throws {
        madshops = try Madshops.with(Self.guide)
    }

    private func script(for shell: String, named name: String) throws -> String {
        try madshops.scratch.write(name, madshops.prepare("completions \(shell)").bytes)
    }

    /// In a folder with one file for a shell to offer.
    private func run(_ words: String...) throws -> Run.Outcome {
        let home = Path.folder(of: try madshops.scratch.write("home/notes.txt", "".utf8))
        let variables = [
            "HOME": home, "LANG": "C.UTF-8", "MANWIDTH": "200", "TERM": "dumb",
            "PATH": Path.folder(of: madshops.binary) + ":/usr/bin:/bin",
        ]
        return try Run(["env", "-C", home] + words, environment: madshops.with(variables).environment).succeed()
    }

    @Test(
        .enabled(if: Run.canTest(with: "man")),
        arguments: [
            (
                "en", ["EXIT STATUS", "FILES", "BROWSER KEYS"],
                ["madshops sync --refresh --source city", "Search as you type"]
            ),
            (
                "es", ["CÓDIGO DE SALIDA", "ARCHIVOS"],
                ["madshops descargar --actualizar --fuente ciudad", "Editar la nota"]
            ),
        ])
    func manShowsThePageWithNoWarning(language: String, headings: [String], texts: [String]) throws {
        let page = try madshops.scratch.write("madshops.1", madshops.prepare("help --man --lang \(language)").bytes)
        let shown = try run("man", "--warnings", "--local-file", page)
        #expect(shown.error.isEmpty)
        #expect(headings.allSatisfy(shown.lines.contains))
        #expect((texts + ["user.sqlite"]).allSatisfy(shown.output.contains))
    }

    /// Each shell runs at a prompt on a pseudo-terminal, where Tab completes the name and Enter runs the command.
    @Test(
        .enabled(if: ["zsh", "fish", "python3"].allSatisfy(Run.canTest(with:))),
        arguments: ["bash", "zsh", "fish"], ["Zz", "\"Zz", "'Zz"])
    func aNameWithQuotesAndSignsReachesTheCommandAsText(shell: String, typed: String) throws {
        let script = try script(for: shell, named: "functions/_madshops")
        let (command, setUp) =
            switch shell {
            case "bash": ("bash --norc -i", "source \(script)")
            case "zsh": ("zsh -f -i", "fpath=(\(Path.folder(of: script)) $fpath); autoload -U compinit; compinit -u -D")
            default: ("fish --no-config -i", "source \(script)")
            }
        let probe = """
            import os, pty, sys
            pid, terminal = pty.fork()
            if pid == 0:
                os.execvpe("sh", ["sh", "-c", "exec " + sys.argv[1]], {**os.environ, "TERM": "vt100"})
            def type_until(keys, word):
                os.write(terminal, keys.encode())
                seen = b""
                while word not in seen:
                    seen += os.read(terminal, 9999)
            type_until(sys.argv[2] + "; echo REA''DY\\r", b"READY")
            type_until("madshops show " + sys.argv[3] + "\\t", b"touch")
            type_until(" --plain > shown; echo DO''NE\\r", b"DONE")
            """
        _ = try run("timeout", "60", "python3", "-c", probe, command, setUp, typed)
        #expect(try run("cut", "-f2", "shown").lines == [Self.awkwardName])
        #expect(try run("ls").lines == ["notes.txt", "shown"])
    }

    @Test func tabNeverRebuildsAnOlderGuide() throws {
        let old = try Madshops.with(Frozen.firstRelease)
        let stamp = Files.stamp(of: old.scratch.folder.guidePath)
        #expect(try old.prepare("completions offers -- show Casa").lines == ["words"])
        #expect(Files.stamp(of: old.scratch.folder.guidePath) == stamp)
    }

    @Test(arguments: completions) func bashCompletes(typed: String, offers: [String]) throws {
        let probe = """
            source "$0"
            mapfile -t COMP_WORDS <<< "$(tr ' ' '\n' <<< "madshops $1.")"
            COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
            COMP_WORDS[COMP_CWORD]=${COMP_WORDS[COMP_CWORD]%.}
            _madshops
            printf '%s\n' "${COMPREPLY[@]}"
            """
        #expect(try run("bash", "-c", probe, script(for: "bash", named: "madshops"), typed).lines == offers)
    }

    @Test(.enabled(if: Run.canTest(with: "fish")), arguments: completions)
    func fishCompletes(typed: String, offers: [String]) throws {
        let probe = "source $argv[1]; complete --do-complete \"madshops $argv[2]\""
        let script = try script(for: "fish", named: "madshops.fish")
        #expect(try run("fish", "--no-config", "-c", probe, script, typed).ids == offers)
    }

    /// zsh completes only at a prompt, so one runs on a pseudo-terminal, with `compadd` made to write down its matches.
    @Test(.enabled(if: Run.canTest(with: "zsh")), arguments: completions)
    func zshCompletes(typed: String, offers: [String]) throws {
        let folder = Path.folder(of: try script(for: "zsh", named: "functions/_madshops"))
        let matches = madshops.scratch.path + "/matches"
        let setUp = """
            fpath=(\(folder) $fpath)
            autoload -U compinit && compinit -u -D
            compadd() {
                if (( ! ${@[(I)-[OAD]]} )); then
                    local -a found
                    builtin compadd -O found "$@"
                    print -l -- $found >> \(matches)
                fi
                builtin compadd "$@"
            }
            finish() { zle complete-word; exit }
            zle -N finish && bindkey '^I' finish
            """
        let probe = """
            zmodload zsh/zpty
            zpty shell zsh -f -i
            zpty -w shell "source $1; echo REA''DY"
            zpty -r shell seen '*READY*'
            zpty -w -n shell "madshops $2"$'\\t'
            zpty -r shell > /dev/null || true
            """
        _ = try run("timeout", "60", "zsh", "-f", "-c", probe, "-", madshops.scratch.write("set-up", setUp.utf8), typed)
        let found = String(decoding: try Files.read(matches, limit: .max), as: UTF8.self)
        #expect(Set(found.split(separator: "\n").map(String.init)).sorted() == offers)
    }
}
