/// What one source gave, and whether a guide can be made of it.
struct FeedHarvest {
    struct Failure {
        let wanted: WantedFeed
        let problem: FeedProblem
        /// The copy in the guide being replaced.
        let old: Feed?
    }

    enum Outcome {
        case fetched(Feed)
        case failed(Failure)
    }

    /// In the order in which the feeds are to be read.
    let outcomes: [Outcome]
    var suggestsCity = false

    var failures: [Failure] {
        outcomes.compactMap { if case .failed(let failure) = $0 { failure } else { nil } }
    }

    var hasFetched: Bool { failures.count < outcomes.count }

    /// How the first request failed, when none of them got as far as a server.
    var outage: DownloadFailure? {
        let unreached = failures.compactMap(\.problem.unreached)
        return unreached.count == outcomes.count ? unreached.first : nil
    }

    /// The feeds for the guide, with old copies for those that failed.
    var feeds: [Feed] {
        outcomes.compactMap { outcome in
            switch outcome {
            case .fetched(let feed): feed
            case .failed(let failure): failure.old
            }
        }
    }

    var notices: [SyncNotice] {
        let present = Set(feeds.map(\.origin.list))
        let untranslated = failures.filter { failure in
            failure.old == nil && failure.wanted.need == .translation
                && failure.wanted.list.map(present.contains) == true
        }
        var notices: [SyncNotice] = failures.compactMap { failure in
            let location = failure.wanted.addresses[0]
            if failure.old != nil { return .feedKept(location: location, failure.problem) }
            return failure.wanted.need == .translation ? nil : .feedSkipped(location: location, failure.problem)
        }
        if !untranslated.isEmpty {
            let mayReturn = untranslated.contains { !$0.problem.isGone }
            notices.append(.noEnglish(untranslated.compactMap(\.wanted.list), mayReturn: mayReturn))
        }
        return notices
    }

    /// What stops the sync, unless the user has said to skip what is missing.
    var obstacle: SyncFailure.Cause? {
        if let outage { return outage.asOutage }
        guard let failure = failures.first(where: { !isExcused($0) }) else { return nil }
        return .feed(location: failure.wanted.addresses[0], failure.problem)
    }

    private func isExcused(_ failure: Failure) -> Bool {
        switch failure.wanted.need {
        case .required: false
        case .expected: failure.old == nil && (failure.problem.isGone || failure.problem.isBlank)
        case .optional, .translation: true
        }
    }
}

extension FeedHarvest {
    /// Of files on this machine, which are put in the order of their lists.
    init(local feeds: [Feed]) {
        self.init(outcomes: feeds.sorted { $0.origin.list.traits.bit < $1.origin.list.traits.bit }.map(Outcome.fetched))
    }
}
