import Foundation
import Platform
import TerminalKit

/// Works out what a shell should offer for the last word of a command line.
struct Completer {
    private let commands: CommandTable
    /// The context of the line that is being typed, so that its `--data-dir` and `--lang` count.
    private let context: Context
    private let previous: String?
    private let current: String

    /// `words` follow the program's name, as the shell has them: perhaps quoted, and with the last one unfinished.
    init(words raw: [String], commands: CommandTable, _ outer: Context) {
        var words = raw.map { ChildProcess.words(in: $0).joined(separator: " ") }
        let last = words.popLast() ?? ""
        // Bash makes a word of the equals sign in `--near=sol`.
        words.removeAll { $0 == "=" }
        self.commands = commands
        context = outer.with(Invocation(Self.whole(words, commands: commands, outer), commands: commands))
        previous = words.last
        current = String(last.trimmingPrefix("="))
    }

    /// Returns the words as the program would get them, with any folder or language that an alias gives it.
    private static func whole(_ words: [String], commands: CommandTable, _ outer: Context) -> [String] {
        // Someone who has typed the command in Spanish wants the rest in Spanish too.
        let isSpanish = words.first.map { commands.named($0)?.names.contains($0) == false } == true
        let spanish = isSpanish ? [Option.lang.flag, "es"] : []
        let inherited = [Option.dataDir, .lang].flatMap { option in
            outer.invocation.all(option).flatMap { [option.flag, $0] }
        }
        let home = outer.environment["HOME"] ?? "~"
        return spanish + inherited + words.map { $0.replacing(/^(~|\$HOME)(?=\/)/, with: home) }
    }

    /// A first line that says whether to offer files too, then a line for each offer: its text, a tab and its meaning.
    var reply: [UInt8] {
        let (kinds, lead, typed) = position
        let source = CompletionSource(commands: commands, context: context)
        let offers = offers(of: kinds, for: typed, from: source)
        // The branches of a chain share a name, and the address of one of them would mislead.
        let alike = Dictionary(grouping: offers, by: \.text)
        let rows = offers.uniqued(by: \.text).map { [lead + $0.text, alike[$0.text]?.count == 1 ? $0.meaning : nil] }
        return Printer.tabSeparated([[kinds.contains(.file) ? "files" : "words"]] + rows)
    }

    /// What the last word can be, and that word split after the `=` of an option.
    private var position: (kinds: [ArgumentKind], lead: String, typed: String) {
        if let sign = current.firstIndex(of: "="), let option = Option(flag: String(current[..<sign])) {
            return (option.completions, String(current[...sign]), String(current[sign...].dropFirst()))
        }
        if current.hasPrefix("-") { return ([.option], "", current) }
        if let option = previous.flatMap(Option.init(flag:)), option.takesValue {
            return (option.completions, "", current)
        }
        let invocation = context.invocation
        return (invocation.command?.completions(after: invocation.arguments) ?? [.command], "", current)
    }

    private func offers(of kinds: [ArgumentKind], for typed: String, from source: CompletionSource) -> [Completion] {
        // Thousands of places would bury a few verbs, so beside those they wait for a first letter.
        let offered = kinds.filter { $0 != .place || kinds.count == 1 || !typed.isEmpty }
        return offered.flatMap { Self.best(of: (try? source.offers(of: $0, beginning: typed)) ?? [], for: typed) }
    }

    /// Returns the matching offers of the first tier that has any. Case and accents do not count, and each offer keeps
    /// the letters that were typed, since a shell drops one that does not begin with them.
    private static func best(of tiers: [[Completion]], for typed: String) -> [Completion] {
        let loosely: String.CompareOptions = [.anchored, .caseInsensitive, .diacriticInsensitive]
        let matching = tiers.lazy.map { tier in
            tier.compactMap { offer in
                // A keyboard has only the straight apostrophe.
                let text = offer.text.replacing("’", with: "'")
                let end = typed.isEmpty ? text.startIndex : text.range(of: typed, options: loosely)?.upperBound
                return end.map { Completion(text: typed + text[$0...], meaning: offer.meaning) }
            }
        }
        return matching.first { !$0.isEmpty } ?? []
    }
}
