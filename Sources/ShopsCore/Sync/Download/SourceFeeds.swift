/// What one source gave, and whether a guide can be made of it.
struct SourceFeeds {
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

extension SourceFeeds {
    /// Of files on this machine, which are put in the order of their lists.
    init(local feeds: [Feed]) {
        self.init(outcomes: feeds.sorted { $0.origin.list.traits.bit < $1.origin.list.traits.bit }.map(Outcome.fetched))
    }
}

/// Why a feed could not be had.
package enum FeedProblem: Error, Equatable, Sendable {
    case download(DownloadFailure)
    case content(FeedFault)

    /// Whether another try may well do better.
    var mayPass: Bool {
        if case .download(let failure) = self { failure.isWorthRetrying } else { self == .content(.cutShort) }
    }

    /// The failure, if the request never got as far as a server.
    var unreached: DownloadFailure? {
        if case .download(let failure) = self, failure.isUnreachable { failure } else { nil }
    }

    var isGone: Bool {
        if case .download(let failure) = self { failure.isFinal && failure != .tooLarge } else { false }
    }

    /// The city answers so now and then, with a status of 200.
    var isBlank: Bool {
        [.content(.empty), .content(.webPage), .content(.noRecords)].contains(self)
    }
}

/// A feed that a source has on the web.
struct WantedFeed {
    enum Need {
        case required
        /// A guide that never had it may go without it, if it is gone or blank.
        case expected
        /// It never stops a sync.
        case optional
        case translation
    }

    /// Its address, then any other to try when that fails.
    let addresses: [String]
    var list: PlaceList?
    var need = Need.required

    static let madridShops = [
        WantedFeed(addresses: ["https://madrid-shops.com/json_new/getShops.php"]),
        WantedFeed(addresses: ["https://madrid-shops.com/json_new/getActivities.php"], need: .expected),
    ]

    static let city =
        cityPair("tiendas", portalName: "300034-10037028-turismo-comercio", list: .shops, need: .required)
        + cityPair("turismo", portalName: "300030-10037182-puntos-interes-turistico", list: .activities)
        + cityPair("agenda", portalName: "300028-10037314-agenda-turismo", list: .events)
        + cityPair(
            "restaurantes", portalName: "300033-10037079-turismo-restauracion", list: .restaurants, need: .optional)
        + cityPair("noche", portalName: "300035-10037017-turismo-nocturno", list: .nightlife, need: .optional)
        + cityPair("alojamientos", portalName: nil, list: .hotels, need: .optional)

    /// The Spanish feed, which the open-data portal may also have, and the English one.
    private static func cityPair(_ name: String, portalName: String?, list: PlaceList, need: Need = .expected)
        -> [WantedFeed]
    {
        let base = "https://www.esmadrid.com/opendata/\(name)_v1_"
        let portal = portalName.map { ["https://datos.madrid.es/egob/catalogo/\($0).xml"] } ?? []
        return [
            WantedFeed(addresses: [base + "es.xml"] + portal, list: list, need: need),
            WantedFeed(addresses: [base + "en.xml"], list: list, need: .translation),
        ]
    }
}
