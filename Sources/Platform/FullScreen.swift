import CPlatform
import Glibc

/// Takes over the whole terminal, in raw mode. The terminal is restored when this object is released, and on any signal
/// that ends or stops the process.
package final class FullScreen {
    package enum Signal: Equatable {
        case input([UInt8])
        /// The window changed size, or the process has resumed after a suspension.
        case redraw
        case timedOut
        case closed
    }

    private let redraws: Descriptor

    package init() throws(SystemError) {
        redraws = Descriptor(number: try checked("terminal") { cplatform_enter_full_screen() }, name: "terminal")
    }

    deinit {
        cplatform_leave_full_screen()
    }

    /// Sleeps until something happens, for ever when `milliseconds` is nil.
    package func wait(milliseconds: Int32?) throws(SystemError) -> Signal {
        var watched = [redraws.number, STDIN_FILENO].map { pollfd(fd: $0, events: Int16(POLLIN), revents: 0) }
        guard try checked("terminal", { poll(&watched, 2, milliseconds ?? -1) }) > 0 else { return .timedOut }
        if watched[0].revents != 0 {
            _ = try redraws.readSome()
            return .redraw
        }
        let bytes = (try? Descriptor.input.readSome()) ?? []
        return bytes.isEmpty ? .closed : .input(bytes)
    }

    /// The terminal stores kitty pictures apart from its text, so they would otherwise outlast the program.
    package func removeKittyPicturesOnLeaving() {
        cplatform_remove_kitty_pictures_on_leaving()
    }

    /// Suspends the program, as Ctrl-Z does outside raw mode.
    package func suspend() {
        kill(0, SIGTSTP)
    }
}
