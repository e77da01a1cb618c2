/// Who follows a sync, and may stop it.
package struct SyncListener {
    package var progress: (SyncProgress) -> Void
    package var notice: (SyncNotice) -> Void
    package var isCancelled: () -> Bool
    /// Hears the share of an older guide that has been rebuilt.
    package var rebuilding: (Double) -> Void = { _ in }

    package init(
        progress: @escaping (SyncProgress) -> Void = { _ in }, notice: @escaping (SyncNotice) -> Void = { _ in },
        isCancelled: @escaping () -> Bool = { false }
    ) {
        self.progress = progress
        self.notice = notice
        self.isCancelled = isCancelled
    }
}
