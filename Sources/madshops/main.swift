import Foundation
import MadshopsCLI
import Platform

CurrentProcess.ignoreWriteSignals()
CurrentProcess.exit(
    Program.run(arguments: Array(CommandLine.arguments.dropFirst()), environment: ProcessInfo.processInfo.environment))
