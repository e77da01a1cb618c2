import Platform
import ShopsCore

enum SyncCommand: Command {
    static let name = "sync"
    static let options: [Option] = [.source, .refresh, .images, .mapSource, .skipMissing, .mirror]

    static func help(_ words: Words) -> CommandHelp {
        CommandHelp(
            summary: words(en: "Download the guide, once", es: "Descarga la guía, una sola vez"),
            examples: [
                "sync", "sync --source sample", "sync --refresh --source city",
                words(
                    en: "sync --refresh --source city --source my-places.json",
                    es: "sync --refresh --source city --source mis-lugares.json"),
            ],
            details: words(
                en: """
                    With no source it tries madrid-shops.com, then the city's own feeds. The sample is built in and \
                    needs no network. Once a guide is saved, only --refresh uses the network again. An interrupted \
                    sync goes on from where it stopped.
                    """,
                es: """
                    Si no indicas la fuente, prueba con madrid-shops.com y después con los datos del Ayuntamiento. La \
                    muestra (sample) viene incluida y no necesita red. Una vez guardada la guía, solo --refresh vuelve \
                    a usar la red. Una descarga interrumpida continúa donde se quedó.
                    """))
    }

    static func run(_ context: Context) throws -> CommandResult {
        try context.invocation.arguments(0...0)
        let report = try syncOrOfferSample(syncOptions(context), context)
        func printout() throws -> Printout {
            guard !context.messages.isQuiet else { return Printout(.lines([])) }
            let exampleID = try context.library.guide().exampleID()
            let view = SyncSummaryView(words: context.words, report: report, exampleID: exampleID)
            return Printout(.lines(view.lines(width: context.screen.textWidth)))
        }
        return CommandResult(text: printout, json: { try StatusCommand.view(context).json })
    }

    private static func syncOptions(_ context: Context) throws -> SyncOptions {
        let invocation = context.invocation
        if invocation.all(.source).contains("") { throw UsageError.missingValue(.source) }
        var options = SyncOptions(sources: invocation.all(.source).map(Source.init))
        options.refresh = invocation.has(.refresh)
        options.images = try invocation.value(of: .images, ImagePolicy.init(rawValue:)) ?? .cover
        options.mapSource = invocation[.mapSource].map { $0 == "none" ? .sketch : .location($0) } ?? .automatic
        options.skipsMissing = invocation.has(.skipMissing)
        options.mirror = context.mirror
        try checkSourceNames(invocation.all(.source))
        return options
    }

    private static func syncOrOfferSample(_ options: SyncOptions, _ context: Context) throws -> SyncReport {
        let words = context.words
        let hasGuide = try Files.kind(of: context.library.folder().guidePath) != nil
        do {
            return try sync(options, context)
        } catch SyncError.savedFromOtherSources(let saved) {
            throw CommandError.otherSource(saved: saved, command: refreshCommand(context.invocation))
        } catch SyncError.noConnection where hasGuide {
            throw CommandError.refreshOffline
        } catch SyncError.noConnection where context.messages.canAsk {
            context.messages.warn(words.noConnection)
            let question = words(
                en: "Use the built-in sample for now? [Y/n]", es: "¿Quieres usar de momento la muestra incluida? [S/n]")
            guard try context.messages.ask(question, byDefault: true) else { throw SyncError.noConnection }
            return try sync(SyncOptions(sources: [.sample]), context)
        }
    }

    /// A mistyped name would otherwise be reported as a missing file.
    private static func checkSourceNames(_ names: [String]) throws {
        let known = Source.named.map(\.text)
        for name in names where !known.contains(name) && !name.contains("/") && Files.kind(of: name) == nil {
            if nearest(to: name, among: known) != nil { throw UsageError.unknownWord(name, choices: known) }
        }
    }

    private static func refreshCommand(_ invocation: Invocation) -> String {
        let given = (options + [.dataDir]).flatMap { option in
            invocation.all(option).flatMap { option.takesValue ? [option.flag, shellQuoted($0)] : [option.flag] }
        }
        return (["sync", "--refresh"] + given).joined(separator: " ")
    }

    private static func sync(_ options: SyncOptions, _ context: Context) throws -> SyncReport {
        let sync = try GuideSync(folder: context.library.folder(), options: options)
        let display = SyncDisplay(words: context.words, messages: context.messages)
        defer { display.clearBar() }
        return try CurrentProcess.deferringInterrupts { isInterrupted in
            try sync.run(
                listener: SyncListener(progress: display.show, notice: display.tell, isCancelled: isInterrupted))
        }
    }
}
