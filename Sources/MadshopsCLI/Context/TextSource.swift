import Platform
import ShopsCore

/// Gets a note's text: from the arguments, else from standard input, else from the user's editor.
struct TextSource {
    let context: Context

    /// Passes the text to `save`. If that fails, what was typed in an editor is kept in its file.
    func withText<Value>(given: ArraySlice<String>, startingFrom initial: String, save: (String) throws -> Value) throws
        -> Value
    {
        guard given.isEmpty || given == ["-"] else { return try save(given.joined(separator: " ")) }
        let environment = context.environment
        let editor = ["VISUAL", "EDITOR"].map { ChildProcess.words(in: environment[$0] ?? "") }.first { !$0.isEmpty }
        if !Descriptor.input.isTerminal || !given.isEmpty {
            let piped = try Self.text { try Descriptor.input.readToEnd(limit: 4 * Limits.textBytes) }
            guard piped.isEmpty, given.isEmpty, editor != nil else { return try save(piped) }
        }

        let folder = try context.desktop.temporaryFolder()
        let path = folder + "/note.txt"
        try Files.write(Array((initial.isEmpty ? "" : initial + "\n").utf8), to: path, isPrivate: true)
        func typed() throws -> String { try Self.text { try Files.read(path, limit: 4 * Limits.textBytes) } }
        do {
            let command = editor ?? [Files.kind(of: "/usr/bin/editor") == nil ? "vi" : "editor"]
            let status = try ChildProcess.run(command + [path], environment: environment)
            guard status == 0 else { throw CommandError.programFailed(command[0], status: status) }
            let value = try save(typed())
            Files.removeTree(folder)
            return value
        } catch {
            guard ["", initial].contains((try? typed()).map(CleanText.fromUser)) else {
                throw CommandError.noteNotSaved(
                    path: path, reason: context.savedData.errorMessage(about: error).message)
            }
            Files.removeTree(folder)
            throw error
        }
    }

    /// Reads standard input to its end.
    static func piped(limit: Int) throws -> String {
        try decoded(Descriptor.input.readToEnd(limit: limit))
    }

    private static func text(_ read: () throws -> [UInt8]) throws -> String {
        do {
            return try decoded(read())
        } catch let error as SystemError where error.cause == .tooLarge {
            throw UserDataError.noteTooLong
        }
    }

    private static func decoded(_ bytes: [UInt8]) throws -> String {
        guard let text = Charset.utf8(from: bytes) else { throw CommandError.unknownEncoding }
        return String(decoding: text, as: UTF8.self)
    }
}
