import CPlatform
import Glibc

/// Handles this process's signals and exit.
package enum CurrentProcess {
    /// Makes writing to a closed pipe, or past a limit on file size, an error to handle and not a fatal signal.
    package static func ignoreWriteSignals() {
        signal(SIGPIPE, SIG_IGN)
        signal(SIGXFSZ, SIG_IGN)
    }

    /// Runs `work` with Ctrl-C and SIGTERM deferred. `work` calls `isInterrupted` wherever it can stop cleanly.
    package static func deferringInterrupts<Value>(
        _ work: (_ isInterrupted: @escaping @Sendable () -> Bool) throws -> Value
    ) rethrows -> Value {
        cplatform_catch_interrupts()
        defer { cplatform_release_interrupts() }
        return try work { cplatform_interrupted() }
    }

    package static func exit(_ status: Int32) -> Never {
        Glibc.exit(status)
    }
}
