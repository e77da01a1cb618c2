import Platform
import ShopsCore
import TerminalKit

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

    static func run(_ context: Context) throws {
        let (invocation, words, console) = (context.invocation, context.words, context.console)
        try invocation.arguments(0...0)
        if invocation.all(.source).contains("") { throw UsageError.missingValue(.source) }
        var options = SyncOptions(sources: invocation.all(.source).map(Source.init))
        options.refresh = invocation.has(.refresh)
        options.images = try invocation.value(of: .images, ImagePolicy.init(rawValue:)) ?? .cover
        options.mapSource = invocation[.mapSource].map { $0 == "none" ? .sketch : .location($0) } ?? .automatic
        options.skipsMissing = invocation.has(.skipMissing)
        options.mirror = context.mirror
        try checkSourceNames(invocation.all(.source))

        let hasGuide = try Files.kind(of: context.folder().guidePath) != nil
        let report: SyncReport
        do {
            report = try sync(options, context: context)
        } catch SyncError.savedFromOtherSources(let saved) {
            throw UsageError.otherSource(saved: saved, command: refreshCommand(invocation))
        } catch SyncError.noConnection where hasGuide {
            throw CommandError.refreshOffline
        } catch SyncError.noConnection where console.canAsk {
            console.warn(words.noConnection)
            let question = words(
                en: "Use the built-in sample for now? [Y/n]", es: "¿Quieres usar de momento la muestra incluida? [S/n]")
            guard try console.ask(question, byDefault: true) else { throw SyncError.noConnection }
            report = try sync(SyncOptions(sources: [.sample]), context: context)
        }
        if context.wantsJSON { return try console.write(StatusCommand.json(context)) }
        guard !console.isQuiet else { return }
        let view = SyncSummaryView(words: words, report: report, exampleID: try context.guide().exampleID())
        try console.write(view.lines(width: console.isTerminal ? console.size.columns : .max))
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

    private static func sync(_ options: SyncOptions, context: Context) throws -> SyncReport {
        let (words, console) = (context.words, context.console)
        var clock = ProgressClock()
        func show(_ progress: SyncProgress) {
            guard let elapsed = clock.tick(progress) else { return }
            if console.canAnimate {
                let view = ProgressView(words: words, progress: progress, elapsed: elapsed)
                console.redraw(view.line(width: Descriptor.error.terminalSize?.columns ?? 80))
            } else if elapsed == .zero {
                console.remark(
                    words.stage(progress) + (progress.stage == .files ? " (\(words.number(progress.total)))…" : "…"))
            }
        }
        func clearBar() {
            if console.canAnimate, clock.stage != nil { console.redraw(Line()) }
        }
        defer { clearBar() }
        return try CurrentProcess.deferringInterrupts { isInterrupted in
            let listener = SyncListener(
                progress: show,
                notice: { notice in
                    clearBar()
                    console.warn(words.sentence(for: notice))
                }, isCancelled: isInterrupted)
            return try GuideSync(folder: context.folder(), options: options).run(listener: listener)
        }
    }
}
