import Platform

/// Where output goes: a standard stream or, in a test, memory.
package protocol Channel {
    var isTerminal: Bool { get }
    var terminalSize: (columns: Int, rows: Int)? { get }

    func write(_ bytes: [UInt8]) throws(SystemError)
}

extension Descriptor: Channel {}
