import Platform
import ShopsCore

enum SyncCommand: Command {
    static let name = "sync"
    static let group = CommandGroup.guide
    static let options: [Option] = [.source, .refresh, .images, .mapSource, .skipMissing, .encoding, .mirror, .undo]

    static func help(_ words: Words, _ places: ExamplePlaces) -> CommandHelp {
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
                    With no source it downloads the city's own guide. The sample is built in and \
                    needs no network. Once a guide is saved, only --refresh uses the network again. An interrupted \
                    sync goes on from where it stopped. A refresh remembers the sources, --images and --map-source, \
                    and keeps the old guide for --undo when it drops a source or many places.
                    """,
                es: """
                    Si no indicas la fuente, descarga la guía del Ayuntamiento. La muestra viene incluida y no \
                    necesita conexión. Una vez guardada la guía, solo --actualizar vuelve a conectarse. Una descarga \
                    interrumpida continúa donde se quedó. Al actualizar se recuerdan las fuentes, --imágenes y \
                    --map-source. Si se pierde una fuente o muchos lugares, la guía anterior se conserva para \
                    --deshacer.
                    """))
    }

    static func run(_ context: Context) throws -> CommandResult {
        try context.invocation.arguments(0...0)
        if context.invocation.has(.undo) { return try undo(context) }
        let report = try syncOrOfferSample(syncOptions(context), context)
        let asides = Asides(warnings: report.loss.map(context.words.sentences) ?? [])
        func printout() throws -> Printout {
            guard !context.messages.isQuiet else { return Printout(.lines([]), asides: asides) }
            let exampleID = try context.savedData.guide().exampleIDs().first
            let view = SyncSummaryView(words: context.words, report: report, exampleID: exampleID)
            return Printout(.lines(view.lines(width: context.screen.textWidth)), asides: asides)
        }
        return CommandResult(text: printout, json: { try StatusCommand.view(context).json }, dataAsides: { asides })
    }

    private static func undo(_ context: Context) throws -> CommandResult {
        for option in options where option != .undo && option != .mirror {
            try context.invocation.refuse(.undo, with: option)
        }
        let words = context.words
        let replaced = try ReplacedGuides(folder: context.savedData.folder())
        guard try replaced.undo() else { throw CommandError.nothingToUndo }
        let summary = try context.savedData.guide().summary()
        let date = words.date(summary.savedMoment)
        let sources = words.names(of: summary.sources)
        let contents = words.contents(of: summary)
        var sentences = [
            words(
                en: "Brought back the guide saved on \(date), from \(sources): \(contents).",
                es: "Se ha recuperado la guía guardada el \(date), con \(contents). Fuente: \(sources).")
        ]
        if let next = replaced.copies.first.map(words.describe) {
            sentences.append(
                words(
                    en: "Another madshops sync --undo would bring back this one: \(next).",
                    es: "Si repites madshops sync --undo, volverás a esta: \(next)."))
        }
        return .confirming(sentences) { try StatusCommand.view(context).json }
    }

    private static func syncOptions(_ context: Context) throws -> SyncOptions {
        let invocation = context.invocation
        if invocation.all(.source).contains("") { throw UsageError.missingValue(.source) }
        var options = SyncOptions(sources: try invocation.all(.source).map(source))
        options.refresh = invocation.has(.refresh)
        options.chosenImages = try invocation.value(of: .images, ImagePolicy.init(rawValue:))
        options.chosenMapSource = invocation[.mapSource].map(MapSource.init)
        options.skipsMissing = invocation.has(.skipMissing)
        options.encoding = try invocation.encoding()
        options.mirror = context.mirror
        return options
    }

    private static func syncOrOfferSample(_ options: SyncOptions, _ context: Context) throws -> SyncReport {
        let words = context.words
        do {
            return try sync(options, context)
        } catch let failure as SyncFailure {
            if case .savedFromOtherSources(let saved) = failure.cause {
                throw CommandError.otherSource(saved: saved, command: refreshCommand(context.invocation))
            }
            guard failure.leavesNothing, context.messages.canAsk else { throw failure }
            context.messages.warn(words.noConnection)
            let question = words(
                en: "Use the built-in sample for now? [Y/n]", es: "¿Quieres usar de momento la muestra incluida? [S/n]")
            guard try context.messages.ask(question, byDefault: true) else { throw failure }
            return try sync(SyncOptions(sources: [.sample]), context)
        }
    }

    /// Reads a `--source` value. A mistyped name throws here, since it would otherwise be reported as a missing file.
    private static func source(named name: String) throws -> Source {
        let known = Source.named.map(\.text)
        let isLocation = name.contains("/") || Files.kind(of: name) != nil
        guard !isLocation else { return Source(name) }
        if let meant = Keyword.meant(by: name, among: known) { return Source(meant) }
        guard nearest(to: name, among: known) == nil else { throw UsageError.unknownWord(name, choices: known) }
        return Source(name)
    }

    private static func refreshCommand(_ invocation: Invocation) -> String {
        let given = (options + [.dataDir]).flatMap { option in
            invocation.all(option).flatMap { option.takesValue ? [option.flag, shellQuoted($0)] : [option.flag] }
        }
        return (["sync", "--refresh"] + given).joined(separator: " ")
    }

    private static func sync(_ options: SyncOptions, _ context: Context) throws -> SyncReport {
        let sync = try GuideSync(folder: context.savedData.folder(), options: options)
        let display = SyncDisplay(words: context.words, messages: context.messages)
        defer { display.clearBar() }
        return try CurrentProcess.deferringInterrupts { isInterrupted in
            var listener = SyncListener(progress: display.show, notice: display.tell, isCancelled: isInterrupted)
            listener.rebuilding = display.show(rebuilt:)
            return try sync.run(listener: listener)
        }
    }
}

extension SyncFailure {
    /// Whether the user is offline with no guide, so that the sample is the only guide they can get.
    fileprivate var leavesNothing: Bool { cause == .noConnection && !keepsOldGuide && !canSkip }
}
