import Platform

/// A parsed command line.
///
/// `getopt_long` is not used: it takes abbreviations, reads `-33.4,70.6` as flags, and stops at the first mistake,
/// before a later `--lang` could say which language to complain in.
struct Invocation {
    private(set) var command: (any CommandSyntax.Type)?
    /// The words that follow the command's name, without the options.
    private(set) var arguments: [String] = []
    /// The mistake to report, if the command line has any.
    private(set) var problem: UsageError?
    private var values: [(option: Option, text: String)] = []

    init(_ words: [String], commands: CommandTable) {
        var rest = words[...]
        var unknownFlags: [String] = []
        while let word = rest.popFirst(), word != "--" {
            guard Self.looksLikeFlag(word) else {
                arguments.append(word)
                continue
            }
            let parts = word.split(separator: "=", maxSplits: 1, omittingEmptySubsequences: false).map(String.init)
            if let option = Option(flag: parts[0]) {
                take(option, inline: parts.dropFirst().first, from: &rest)
            } else {
                unknownFlags.append(parts[0])
            }
        }
        arguments += rest

        let name = arguments.isEmpty ? nil : arguments.removeFirst()
        command = name.flatMap(commands.named)
        let allowed = Option.global + (command ?? commands.unnamed).options
        if let flag = unknownFlags.first {
            problem = .unknownOption(flag, command: command?.name)
        } else if let name, command == nil {
            problem = .unknownCommand(name)
        } else if let stray = values.first(where: { !allowed.contains($0.option) }) {
            problem = .unknownOption(stray.option.flag, command: command?.name)
        } else if let repeated = overridden.first(where: { !Option.global.contains($0) }) {
            problem = problem ?? .repeatedOption(repeated)
        }
    }

    /// The options that take one value, and were given two. For a global option the last one holds, so that a command
    /// line can override a shell alias.
    var overridden: [Option] {
        values.map(\.option).uniqued().filter { !$0.isRepeatable && Set(all($0)).count > 1 }
    }

    /// Records an option. Its value is `inline`, the text after an equals sign, or else the next word.
    private mutating func take(_ option: Option, inline: String?, from rest: inout ArraySlice<String>) {
        let isValueNext = rest.first?.hasPrefix("--") == false
        if !option.takesValue {
            if inline != nil { problem = problem ?? .unexpectedValue(option) }
            values.append((option, ""))
        } else if let value = inline ?? (isValueNext ? rest.popFirst() : nil) {
            values.append((option, Keyword.meant(by: value, among: option.choices) ?? value))
        } else {
            problem = problem ?? .missingValue(option)
        }
    }

    /// A negative number, a lone dash and a sentence that starts with a dash are arguments, not flags.
    private static func looksLikeFlag(_ word: String) -> Bool {
        guard word.hasPrefix("-"), let second = word.dropFirst().first else { return false }
        return (second == "-" || second.isLetter) && !word.prefix { $0 != "=" }.contains(" ")
    }

    var form: Printer.Form {
        if has(.json) { return .json }
        return has(.plain) ? .plain : .text
    }

    func has(_ option: Option) -> Bool {
        values.contains { $0.option == option }
    }

    /// Returns the option's value, or the last value when the option is repeated.
    subscript(option: Option) -> String? {
        values.last { $0.option == option }?.text
    }

    func all(_ option: Option) -> [String] {
        values.filter { $0.option == option }.map(\.text)
    }

    /// Parses the option's value. Returns nil when the option is absent, and throws when `parse` returns nil.
    func value<Value>(of option: Option, _ parse: (String) -> Value?) throws -> Value? {
        guard let text = self[option] else { return nil }
        guard let value = parse(text) else { throw UsageError.badValue(option, text) }
        return value
    }

    func encoding() throws -> String? {
        try value(of: .encoding) { Charset.isKnown($0) ? $0 : nil }
    }

    func refuse(_ option: Option, with other: Option) throws {
        if has(option), has(other) { throw UsageError.conflict(option, other) }
    }

    /// Throws for an option of the command that means nothing with its `verb`, as `--from` does with `plan list`.
    func allow(only allowed: [Option], with verb: String) throws {
        guard let stray = values.map(\.option).first(where: { !(allowed + Option.global).contains($0) }) else { return }
        throw UsageError.unknownOption(stray.flag, command: "\(command?.name ?? "") \(verb)")
    }

    /// Returns the arguments, or throws when their number is outside `counts`.
    @discardableResult
    func arguments(_ counts: ClosedRange<Int>) throws -> [String] {
        let name = command?.name ?? ""
        guard arguments.count >= counts.lowerBound else { throw UsageError.missingArgument(command: name) }
        guard arguments.count <= counts.upperBound else {
            throw UsageError.extraArgument(arguments[counts.upperBound], command: name)
        }
        return arguments
    }
}
