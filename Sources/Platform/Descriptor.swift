import Foundation
import Glibc

/// An open file, pipe or terminal. This value does not own the descriptor, so nothing closes it automatically.
package struct Descriptor: Sendable {
    package static let input: Descriptor = Descriptor(number: STDIN_FILENO, name: "stdin")
    package static let output: Descriptor = Descriptor(number: STDOUT_FILENO, name: "stdout")
    package static let error: Descriptor = Descriptor(number: STDERR_FILENO, name: "stderr")

    let number: Int32
    let name: String

    /// Whether this descriptor refers to the file at `path`.
    package func isOpen(on path: String) -> Bool {
        var opened = stat()
        var named = stat()
        guard fstat(number, &opened) == 0, stat(path, &named) == 0 else { return false }
        return opened.st_dev == named.st_dev && opened.st_ino == named.st_ino
    }

    package var isStandardOutput: Bool { number == STDOUT_FILENO }
    package var isTerminal: Bool { isatty(number) == 1 }

    package var terminalSize: (columns: Int, rows: Int)? {
        var size = winsize()
        guard ioctl(number, UInt(TIOCGWINSZ), &size) == 0, size.ws_col > 0, size.ws_row > 0 else { return nil }
        return (Int(size.ws_col), Int(size.ws_row))
    }

    /// The window's size in pixels, or nil if the terminal does not report it to the kernel.
    package var terminalPixels: (width: Int, height: Int)? {
        var size = winsize()
        guard ioctl(number, UInt(TIOCGWINSZ), &size) == 0, size.ws_xpixel > 0, size.ws_ypixel > 0 else { return nil }
        return (Int(size.ws_xpixel), Int(size.ws_ypixel))
    }

    package func write(_ bytes: [UInt8]) throws(SystemError) {
        var written = 0
        while written < bytes.count {
            written += try checked(name) {
                bytes[written...].withUnsafeBytes { Glibc.write(number, $0.baseAddress, $0.count) }
            }
        }
    }

    /// Waits for some bytes and returns them: usually a line, on a terminal. The result is empty at the end of input.
    package func readSome() throws(SystemError) -> [UInt8] {
        var buffer = [UInt8](repeating: 0, count: 65_536)
        let count = try checked(name) { Glibc.read(number, &buffer, buffer.count) }
        buffer.removeLast(buffer.count - count)
        return buffer
    }

    package func readToEnd(limit: Int) throws(SystemError) -> [UInt8] {
        var status = stat()
        let expected = fstat(number, &status) == 0 ? Int(status.st_size) : 0
        guard expected <= limit else { throw SystemError(.tooLarge, path: name) }
        var bytes: [UInt8] = []
        bytes.reserveCapacity(expected)
        while case let chunk = try readSome(), !chunk.isEmpty {
            guard bytes.count + chunk.count <= limit else { throw SystemError(.tooLarge, path: name) }
            bytes += chunk
        }
        return bytes
    }

    static func open(_ path: String, _ flags: Int32, mode: mode_t = 0o666) throws(SystemError) -> Descriptor {
        Descriptor(number: try checked(path) { Glibc.open(path, flags | O_CLOEXEC, mode) }, name: path)
    }

    func close() {
        Glibc.close(number)
    }
}

extension Descriptor {
    private static let mostLinks = 8

    /// Finds the open stream that a path such as `/dev/stdout` or `/dev/fd/3` stands for. Writing to that path by name
    /// would replace the file behind it, even if the shell was asked to append.
    package init?(streamPath path: String) {
        var step = Path.absolute(path)
        for _ in 0..<Self.mostLinks {
            let folder = try? Files.resolve(Path.folder(of: step))
            if folder == "/proc/\(getpid())/fd", let number = Int32(Path.name(of: step)) {
                self.init(number: number, name: path)
                return
            }
            guard let next = try? FileManager.default.destinationOfSymbolicLink(atPath: step) else { return nil }
            step = next.hasPrefix("/") ? next : "\(folder ?? "")/\(next)"
        }
        return nil
    }
}
