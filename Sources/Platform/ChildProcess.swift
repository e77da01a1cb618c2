import Glibc

/// Starts other programs from a list of words, and never through a shell.
package enum ChildProcess {
    /// Splits a command such as `$PAGER` into words. Quotes and backslashes keep spaces; nothing is expanded.
    package static func words(in command: String) -> [String] {
        var words: [String] = []
        var word: String?
        var quote: Character?
        var isEscaped = false
        for character in command {
            if isEscaped {
                word = (word ?? "") + String(character)
                isEscaped = false
            } else if character == "\\", quote != "'" {
                isEscaped = true
            } else if character == quote {
                quote = nil
            } else if quote == nil, character == "'" || character == "\"" {
                quote = character
                word = word ?? ""
            } else if quote == nil, character.isWhitespace {
                if let word { words.append(word) }
                word = nil
            } else {
                word = (word ?? "") + String(character)
            }
        }
        return words + (word.map { [$0] } ?? [])
    }

    /// Runs a program on this terminal until it ends, and returns its exit status (128 plus the signal, if killed).
    package static func run(
        _ words: [String], environment: [String: String], input: [UInt8]? = nil
    ) throws(SystemError) -> Int32 {
        var ends: [Int32] = [-1, -1]
        if input != nil { try checked("pipe") { pipe(&ends) } }
        // The child handles Ctrl-C itself, and a pager that quits early is not a failure.
        let handlers = [SIGINT, SIGQUIT, SIGPIPE].map { ($0, signal($0, SIG_IGN)) }
        defer { for (number, handler) in handlers { signal(number, handler) } }

        let child = Result { () throws(SystemError) in
            try spawn(words, environment: environment) { actions in
                guard input != nil else { return }
                posix_spawn_file_actions_adddup2(&actions, ends[0], STDIN_FILENO)
                posix_spawn_file_actions_addclose(&actions, ends[0])
                posix_spawn_file_actions_addclose(&actions, ends[1])
            }
        }
        if let input {
            close(ends[0])
            try? Descriptor(number: ends[1], name: "pipe").write(input)
            close(ends[1])
        }
        let id = try child.get()
        var status: Int32 = 0
        try checked("wait") { waitpid(id, &status, 0) }
        return exitStatus(status)
    }

    /// Starts a program away from this terminal. Returns its exit status, or nil if it outlasts `patience` seconds.
    package static func launch(
        _ words: [String], environment: [String: String], patience: Double
    ) throws(SystemError) -> Int32? {
        let child = try spawn(words, environment: environment, ownGroup: true) { actions in
            for number in [STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO] {
                posix_spawn_file_actions_addopen(&actions, number, "/dev/null", O_RDWR, 0)
            }
        }
        let deadline = ContinuousClock.now + .seconds(patience)
        var status: Int32 = 0
        while ContinuousClock.now < deadline {
            if try checked("wait", { waitpid(child, &status, WNOHANG) }) == child { return exitStatus(status) }
            usleep(5_000)
        }
        return nil
    }

    private static func exitStatus(_ status: Int32) -> Int32 {
        let killer = status & 0x7F
        return killer == 0 ? (status >> 8) & 0xFF : 128 + killer
    }

    private static func spawn(
        _ words: [String], environment: [String: String], ownGroup: Bool = false,
        redirect: (inout posix_spawn_file_actions_t) -> Void
    ) throws(SystemError) -> pid_t {
        guard let program = words.first else { throw SystemError(.notFound, path: "") }
        var actions = posix_spawn_file_actions_t()
        posix_spawn_file_actions_init(&actions)
        defer { posix_spawn_file_actions_destroy(&actions) }
        redirect(&actions)

        var attributes = posix_spawnattr_t()
        posix_spawnattr_init(&attributes)
        defer { posix_spawnattr_destroy(&attributes) }
        var signals = sigset_t()
        sigfillset(&signals)
        posix_spawnattr_setsigdefault(&attributes, &signals)
        posix_spawnattr_setflags(&attributes, Int16(POSIX_SPAWN_SETSIGDEF | (ownGroup ? POSIX_SPAWN_SETPGROUP : 0)))

        let arguments = words.map { strdup($0) } + [nil]
        let variables = environment.map { strdup("\($0.key)=\($0.value)") } + [nil]
        defer { for copy in arguments + variables { free(copy) } }
        var child: pid_t = 0
        let code = posix_spawnp(&child, program, &actions, &attributes, arguments, variables)
        guard code == 0 else { throw SystemError(code: code, path: program) }
        return child
    }
}
