import Glibc

/// Asks the terminal something, outside full screen.
package enum TerminalQuestion {
    private static let controlC: UInt8 = 3

    /// Writes a question, and hands what comes back to `receive` until that returns true or the time is up.
    ///
    /// It asks nothing when the process is in the background, where reading would stop it, or when the user has typed
    /// ahead, since that typing would be swallowed with the reply. A Ctrl-C during the wait takes effect once the
    /// terminal is restored.
    package static func ask(_ question: [UInt8], within patience: Duration, receive: ([UInt8]) -> Bool) {
        var original = termios()
        guard tcgetpgrp(STDIN_FILENO) == getpgrp(), tcgetattr(STDIN_FILENO, &original) == 0 else { return }
        var quiet = original
        // Keyboard signals are off so that Ctrl-C cannot end the program with the terminal left in this mode.
        quiet.c_lflag &= ~tcflag_t(ICANON | ECHO | ISIG)
        guard tcsetattr(STDIN_FILENO, TCSANOW, &quiet) == 0 else { return }
        var isInterrupted = false
        defer {
            tcsetattr(STDIN_FILENO, TCSANOW, &original)
            if isInterrupted { raise(SIGINT) }
        }
        guard !hasInput(within: .zero), (try? Descriptor.output.write(question)) != nil else { return }

        let deadline = ContinuousClock.now + patience
        while ContinuousClock.now < deadline, hasInput(within: deadline - .now) {
            guard let bytes = try? Descriptor.input.readSome(), !bytes.isEmpty else { return }
            if bytes.contains(controlC) { isInterrupted = true }
            if receive(bytes) { return }
        }
    }

    private static func hasInput(within time: Duration) -> Bool {
        var input = pollfd(fd: STDIN_FILENO, events: Int16(POLLIN), revents: 0)
        return poll(&input, 1, time.wholeMilliseconds) > 0
    }
}

extension Duration {
    /// The duration in milliseconds, rounded up. It is never negative, since `poll` would then wait for ever.
    package var wholeMilliseconds: Int32 {
        Int32(clamping: Int(max(0, self / .milliseconds(1)).rounded(.up)))
    }
}
