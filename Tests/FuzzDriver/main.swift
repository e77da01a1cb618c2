import Foundation
import FuzzTargets
import Platform

@_silgen_name("LLVMFuzzerRunDriver")
func runFuzzer(
    _ count: UnsafeMutablePointer<Int32>, _ arguments: UnsafeMutableRawPointer, _ test: UnsafeRawPointer
) -> Int32

/// `MADSHOPS_FUZZ` names the target, and the first argument is its corpus folder.
enum Driver {
    static let target = FuzzTarget(rawValue: ProcessInfo.processInfo.environment["MADSHOPS_FUZZ"] ?? "") ?? .tiles
}

for (index, seed) in Driver.target.seeds.enumerated() {
    try Files.write(seed, to: "\(CommandLine.arguments[1])/seed-\(index)")
}
let test: @convention(c) (UnsafePointer<UInt8>?, Int) -> Int32 = { bytes, count in
    precondition(
        Driver.target.check(Array(UnsafeBufferPointer(start: bytes, count: count))), "a property does not hold")
    return 0
}
var count = CommandLine.argc
var arguments = CommandLine.unsafeArgv
CurrentProcess.exit(
    withUnsafeMutablePointer(to: &arguments) { runFuzzer(&count, $0, unsafeBitCast(test, to: UnsafeRawPointer.self)) })
