import Foundation
import Testing

/// Runs each case of a test on a thread of its own. Swift Testing has one thread for each core, so a test that waits
/// for a terminal, or sleeps through a download's retries, would otherwise keep a core idle.
struct MostlyWaits: TestTrait, SuiteTrait, TestScoping {
    private final class OwnThreads: TaskExecutor {
        func enqueue(_ job: consuming ExecutorJob) {
            let job = UnownedJob(job)
            Thread.detachNewThread { job.runSynchronously(on: self.asUnownedTaskExecutor()) }
        }
    }

    private static let executor = OwnThreads()

    let isRecursive = true

    func provideScope(for test: Test, testCase: Test.Case?, performing function: @Sendable () async throws -> Void)
        async throws
    {
        try await withTaskExecutorPreference(Self.executor, operation: function)
    }
}

extension Trait where Self == MostlyWaits {
    static var mostlyWaits: Self { MostlyWaits() }
}
