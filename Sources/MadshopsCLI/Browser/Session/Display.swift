import Platform
import TerminalKit

/// The terminal that the browser has taken: it writes what changed, shows pictures, and reads input.
final class Display {
    enum Signal {
        case inputs([Input])
        case resized
        case closed
    }

    /// With nothing after it for this long, an escape is the key and not the start of a sequence.
    private static let escapeTime = Duration.milliseconds(25)
    /// A picture is costly, so it waits until the keys have paused for this long.
    private static let pictureDelay = Duration.milliseconds(40)

    private(set) var shown: Frame?
    private let screen: Screen
    private let terminal: FullScreen
    private var decoder = InputDecoder()
    private var inquiry = GraphicsInquiry()
    /// Until when the terminal's reply is expected.
    private var replyDeadline: ContinuousClock.Instant?
    private var layer = PictureLayer<PictureSource>()

    init(screen: Screen) throws {
        self.screen = screen
        terminal = try FullScreen()
    }

    /// Nil unless the terminal has said that it has them.
    var graphics: Graphics? { inquiry.graphics(windowCell: screen.cellSize) }

    private var isAwaitingReply: Bool { !inquiry.isAnswered && replyDeadline.map { .now < $0 } == true }
    private var nextPicture: Frame.Picture? { shown?.pictures.first { !layer.isShowing($0) } }

    /// The reply comes in among the keys, so nothing waits for it.
    func askAboutGraphics() throws {
        guard screen.mayHaveGraphics, replyDeadline == nil else { return }
        try Descriptor.output.write(GraphicsInquiry.question)
        replyDeadline = .now + GraphicsInquiry.patience
    }

    func show(_ drawn: Frame) throws {
        var frame = drawn
        if screen.isConsole { frame.canvas.simplify() }
        var last = shown?.canvas
        let removals = layer.remove(allBut: last == nil ? [] : frame.pictures, from: &last)
        try Descriptor.output.write(removals + frame.canvas.update(from: last, depth: screen.depth))
        shown = frame
    }

    /// Makes the next frame be drawn whole.
    func forget() {
        shown = nil
    }

    /// Waits for input, for ever with no `patience`. In the pauses it shows the pictures that the frame still lacks.
    func read(within patience: Duration?, picturesFrom data: BrowserData) throws -> Signal {
        var delay = Self.pictureDelay
        while let picture = nextPicture, let graphics, !decoder.isUndecided {
            if let signal = try wait(delay) { return signal }
            let cell = graphics.cell
            let bitmap = try data.bitmap(
                picture.source, covering: picture.area.width * cell.width, by: picture.area.height * cell.height)
            if graphics.kind == .kitty { terminal.removeKittyPicturesOnLeaving() }
            try Descriptor.output.write(layer.show(bitmap, at: picture, with: graphics))
            delay = .zero
        }
        guard decoder.isUndecided else { return try wait(patience) ?? .inputs([]) }
        let isLong = decoder.isInSequence || isAwaitingReply
        return try wait(isLong ? GraphicsInquiry.patience / 4 : Self.escapeTime) ?? .inputs(decoder.flush())
    }

    func suspend() throws {
        try awaitReply()
        terminal.suspend()
    }

    /// A reply that came after we had left would be typed into the shell.
    func awaitReply() throws {
        while isAwaitingReply, let replyDeadline {
            if case .closed = try wait(replyDeadline - .now) { return }
        }
    }

    /// Nil when the time runs out.
    private func wait(_ patience: Duration?) throws -> Signal? {
        switch try terminal.wait(milliseconds: patience?.wholeMilliseconds) {
        case .timedOut:
            return nil
        case .closed:
            return .closed
        case .redraw:
            forget()
            return .resized
        case .input(let bytes):
            let inputs = decoder.decode(bytes)
            for case .reply(let reply) in inputs { inquiry.take(reply) }
            return .inputs(inputs)
        }
    }
}
