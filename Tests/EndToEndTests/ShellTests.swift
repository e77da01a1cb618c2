import Platform
import TestSupport
import Testing

/// The manual page and the completions, run by the programs that they are for.
@Suite(.mostlyWaits) struct ShellTests {
    /// What was typed after `madshops`, and what the shell should offer.
    private static let completions = [
        ("se", ["search"]), ("list even", ["events"]), ("map --style ", ["ascii", "braille"]), ("show --pi", ["--pin"]),
        ("sync --source sa", ["sample"]), ("fav re", ["remove"]),
    ]

    let madshops: Madshops

    init() throws {
        madshops = try Madshops()
    }

    private func script(for shell: String, named name: String) throws -> String {
        try madshops.scratch.write(name, madshops.prepare("completions \(shell)").bytes)
    }

    /// In a folder with nothing for a shell to offer as a file.
    private func run(_ words: String...) throws -> Run.Outcome {
        let home = madshops.scratch.path + "/home"
        try Files.makeFolder(home)
        let environment = ["HOME": home, "LANG": "C.UTF-8", "MANWIDTH": "200", "TERM": "dumb"]
        return try Run(["env", "-C", home] + words, environment: environment).succeed()
    }

    @Test(
        .enabled(if: Run.canTest(with: "man")),
        arguments: [("en", "EXIT STATUS", "Download the guide"), ("es", "CÓDIGO DE SALIDA", "Descarga la guía")])
    func manShowsThePageWithNoWarning(language: String, heading: String, summary: String) throws {
        let page = try madshops.scratch.write("madshops.1", madshops.prepare("help --man --lang \(language)").bytes)
        let shown = try run("man", "--warnings", "--local-file", page)
        #expect(shown.error.isEmpty)
        #expect(shown.lines.contains(heading))
        #expect(shown.output.contains(summary))
        #expect(shown.output.contains("madshops sync --refresh --source city"))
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
