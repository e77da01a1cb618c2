import CPlatform
import Glibc

/// This process: its environment, its signals and its end.
package enum CurrentProcess {
    package static var environment: [String: String] {
        var variables: [String: String] = [:]
        variables.reserveCapacity(128)
        var entry = environ
        while let text = entry.pointee {
            if let equals = strchr(text, Int32(UInt8(ascii: "="))) {
                let name = UnsafeRawBufferPointer(start: text, count: equals - text)
                variables[String(decoding: name, as: UTF8.self)] = String(cString: equals + 1)
            }
            entry += 1
        }
        return variables
    }

    /// Makes writing to a closed pipe, or past a limit on file size, an error to handle and not a fatal signal.
    package static func ignoreWriteSignals() {
        signal(SIGPIPE, SIG_IGN)
        signal(SIGXFSZ, SIG_IGN)
    }

    /// Runs `work` with Ctrl-C and SIGTERM turned into a question that it asks when it can stop cleanly.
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
