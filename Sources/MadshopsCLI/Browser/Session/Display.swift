import Platform
import TerminalKit

/// The terminal while the browser runs. This class writes the cells that changed, shows pictures and reads input.
final class Display {
    enum Signal {
        case inputs([Input])
        case resized
        case closed
    }

    /// An escape byte with nothing after it for this long is the Esc key, and not the start of a sequence.
    private static let escapeTime = Duration.milliseconds(25)
    /// Drawing a picture is slow, so it is put off until the keys have paused for this long.
    private static let pictureDelay = Duration.milliseconds(40)

    private(set) var shown: Frame?
    private let screen: Screen
    private let terminal: FullScreen
    private var decoder = InputDecoder()
    private var inquiry = GraphicsInquiry()
    /// When to stop waiting for the terminal's reply about graphics.
    private var replyDeadline: ContinuousClock.Instant?
    private var layer = PictureLayer<PictureSource>()

    init(screen: Screen) throws {
        self.screen = screen
        terminal = try FullScreen()
    }

    /// The terminal's support for sharp pictures. It is nil unless the terminal has said that it has some.
    var graphics: Graphics? { inquiry.graphics(windowCell: screen.cellSize) }

    private var isAwaitingReply: Bool { !inquiry.isAnswered && replyDeadline.map { .now < $0 } == true }
    private var nextPicture: Frame.Picture? { shown?.pictures.first { !layer.isShowing($0) } }

    /// Asks the terminal whether it shows sharp pictures. This does not wait: the reply arrives among the keys.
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

    /// Forgets what is on the screen, so that the next frame is drawn whole.
    func forget() {
        shown = nil
    }

    /// Waits for input, for ever when `patience` is nil. Meanwhile it draws the pictures that the frame still lacks.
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

    /// Waits for the terminal's reply about graphics, which would be typed into the shell if it came after we left.
    func awaitReply() throws {
        while isAwaitingReply, let replyDeadline {
            if case .closed = try wait(replyDeadline - .now) { return }
        }
    }

    /// Waits for the terminal's next signal. Returns nil when the time runs out.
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
