/// The feeds that one source gave or failed to give, and whether a guide can be made from them.
struct SourceFeeds {
    struct Failure {
        let wanted: WantedFeed
        let problem: FeedProblem
        /// The feed's copy in the guide that is being replaced.
        let old: Feed?
    }

    enum Outcome {
        case fetched(Feed)
        case failed(Failure)
    }

    /// The outcomes are in the order in which the feeds are to be read.
    let outcomes: [Outcome]

    var failures: [Failure] {
        outcomes.compactMap { if case .failed(let failure) = $0 { failure } else { nil } }
    }

    var hasFetched: Bool { failures.count < outcomes.count }

    /// The first failure, when no request at all reached a server. Otherwise nil.
    private var outage: DownloadFailure? {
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

    /// The failure that stops the sync, unless the user has said to skip what is missing.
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
    /// Wraps feeds read from local files, sorted in the order of their lists.
    init(local feeds: [Feed]) {
        self.init(outcomes: feeds.sorted { $0.origin.list.traits.bit < $1.origin.list.traits.bit }.map(Outcome.fetched))
    }
}

/// Why a feed could not be downloaded or read.
package enum FeedProblem: Error, Equatable, Sendable {
    case download(DownloadFailure)
    case content(FeedFault)

    /// The failure, if the request never got as far as a server.
    var unreached: DownloadFailure? {
        if case .download(let failure) = self, failure.isUnreachable { failure } else { nil }
    }

    var isGone: Bool {
        if case .download(let failure) = self { failure.isFinal && failure != .tooLarge } else { false }
    }

    /// Whether the reply was empty, a web page or without records. The city sometimes sends these with status 200.
    var isBlank: Bool {
        [.content(.empty), .content(.webPage), .content(.noRecords)].contains(self)
    }
}

/// A feed that a source has on the web.
struct WantedFeed {
    enum Need {
        case required
        /// A guide that never had this feed may go without it, if the feed is gone or blank.
        case expected
        /// The failure of an optional feed or a translation never stops a sync.
        case optional
        case translation
    }

    /// The feed's main address, followed by any others to try when that one fails.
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

    /// Returns the Spanish feed, with any copy on the open-data portal as its second address, and the English feed.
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
