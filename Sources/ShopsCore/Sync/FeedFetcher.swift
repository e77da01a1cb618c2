import Platform

/// The first step of a sync: gets and parses the feeds of each source.
struct FeedFetcher {
    private struct Wanted {
        enum Need {
            case required
            /// A first guide may go without it if it is gone for good.
            case expected
            case translation
        }

        /// Its address, then any other to try when that fails.
        let addresses: [String]
        var list: PlaceList?
        var need = Need.required
    }

    private typealias Outcome = Result<Feed, FeedProblem>

    private static let madridShops = [
        Wanted(addresses: ["https://madrid-shops.com/json_new/getShops.php"]),
        Wanted(addresses: ["https://madrid-shops.com/json_new/getActivities.php"], need: .expected),
    ]
    private static let city: [Wanted] = [
        ("tiendas", PlaceList.shops, "300034-10037028-turismo-comercio"),
        ("turismo", .activities, "300030-10037182-puntos-interes-turistico"),
        ("agenda", .events, "300028-10037314-agenda-turismo"),
    ].flatMap { name, list, portalName in
        let base = "https://www.esmadrid.com/opendata/\(name)_v1_"
        let portal = "https://datos.madrid.es/egob/catalogo/\(portalName).xml"
        return [
            Wanted(addresses: [base + "es.xml", portal], list: list, need: list == .shops ? .required : .expected),
            Wanted(addresses: [base + "en.xml"], list: list, need: .translation),
        ]
    }

    let session: SyncSession

    func feeds(of source: Source) throws -> [Feed] {
        switch source {
        case .auto:
            let outcomes = try download(Self.madridShops, source: .madridShops)
            // A server that stumbles is worth another try if it gave the other feed, or the guide being replaced.
            let isAlive =
                (try? outcomes[1].get()) != nil || (wasSaved(Self.madridShops[0]) && !Self.isOffline(outcomes))
            guard case .failure(let problem) = outcomes[0], !(problem.mayPass && isAlive) else {
                return try accept(outcomes, of: Self.madridShops)
            }
            let cityOutcomes = try download(Self.city, source: .city)
            guard !Self.isOffline(cityOutcomes) else { throw SyncError.noConnection }
            session.notify(.fellBackToCity(problem))
            return try accept(cityOutcomes, of: Self.city)
        case .madridShops:
            return try accept(download(Self.madridShops, source: source), of: Self.madridShops)
        case .city:
            return try accept(download(Self.city, source: source), of: Self.city)
        case .sample:
            let names = Sample.fileNames.filter { Path.suffix(of: $0) == "json" }
            return try read(names.map(FileLocation.sample), source: source)
        case .location(let location):
            guard case .path(let path) = FileLocation(location) else {
                let wanted = [Wanted(addresses: [location])]
                return try accept(download(wanted, source: source), of: wanted)
            }
            return try read(Self.feedPaths(at: path).map(FileLocation.path), source: source)
        }
    }

    private static func feedPaths(at path: String) throws -> [String] {
        guard Files.kind(of: path) == .folder else { return [path] }
        let suffixes = FeedFormat.all.flatMap(\.suffixes) + ["gz"]
        let names = try Files.names(in: path).filter { name in
            !name.hasPrefix(".") && suffixes.contains(Path.suffix(of: name))
        }
        guard !names.isEmpty else { throw SyncFailure.noFeedsInFolder(path) }
        return names.map { Path.absolute("\(path)/\($0)") }
    }

    private func read(_ locations: [FileLocation], source: Source) throws -> [Feed] {
        let origins = locations.map { FeedOrigin(source: source.text, location: $0.text) }
        return try origins.sorted { $0.list.traits.bit < $1.list.traits.bit }.map { origin in
            try session.report(SyncProgress(stage: .feeds))
            do {
                let bytes = try FileLocation(origin.location).read(limit: Limits.feedBytes)
                let feed = try Feed(bytes, origin: origin)
                try session.store(bytes, at: origin.location, kind: .feed)
                return feed
            } catch let fault as FeedFault {
                throw SyncFailure.feed(location: origin.location, .content(fault))
            } catch let error as SystemError where error.cause == .tooLarge {
                throw SyncFailure.feed(location: origin.location, .content(.tooLarge))
            }
        }
    }

    /// An outcome for each wanted feed. When all its addresses fail, the problem is that of the first that answered.
    private func download(_ wanted: [Wanted], source: Source) throws -> [Outcome] {
        func parse(_ bytes: [UInt8], index: Int, address: String) -> Outcome {
            let origin = FeedOrigin(source: source.text, location: address, list: wanted[index].list)
            return Result { () throws(FeedFault) in try Feed(bytes, origin: origin) }.mapError(FeedProblem.content)
        }
        var outcomes = [Outcome](repeating: .failure(.download(.noSuchHost)), count: wanted.count)
        for (index, feed) in wanted.enumerated() {
            for address in feed.addresses {
                guard let bytes = try session.draft.downloads.body(at: address) else { continue }
                outcomes[index] = parse(bytes, index: index, address: address)
                session.used.insert(address)
                session.didReuseFeed = true
            }
        }
        var completed = 0
        var received = 0
        for attempt in 0..<(wanted.map(\.addresses.count).max() ?? 0) {
            let due = wanted.indices.compactMap { index -> (index: Int, address: WebAddress)? in
                guard case .failure = outcomes[index], attempt < wanted[index].addresses.count else { return nil }
                return WebAddress(wanted[index].addresses[attempt]).map { (index, $0) }
            }
            guard !due.isEmpty else { break }
            try session.downloader().fetch(
                due.map { Downloader.Request($0.address, limit: Limits.feedBytes) },
                tick: {
                    try session.report(
                        SyncProgress(stage: .feeds, completed: completed, total: wanted.count, bytes: received + $0))
                },
                receive: { position, reply in
                    let (index, address) = due[position]
                    let outcome = reply.mapError(FeedProblem.download).flatMap {
                        parse($0, index: index, address: address.text)
                    }
                    if case (.success, .success(let bytes)) = (outcome, reply) {
                        try session.store(bytes, at: address.text, kind: .feed)
                        completed = completed + 1
                        received = received + bytes.count
                        outcomes[index] = outcome
                    } else if attempt == 0 || Self.isOffline([outcomes[index]]) {
                        outcomes[index] = outcome
                    }
                })
        }
        return outcomes
    }

    private func accept(_ outcomes: [Outcome], of wanted: [Wanted]) throws -> [Feed] {
        guard !Self.isOffline(outcomes) else { throw SyncError.noConnection }
        let feeds = outcomes.compactMap { try? $0.get() }
        var untranslated: [PlaceList] = []
        for (feed, outcome) in zip(wanted, outcomes) {
            guard case .failure(let problem) = outcome else { continue }
            if feed.need == .translation {
                untranslated += feed.list.map { [$0] } ?? []
            } else if !feeds.isEmpty,
                session.options.skipsMissing || (feed.need == .expected && problem.isGone && !wasSaved(feed))
            {
                session.notify(.feedSkipped(location: feed.addresses[0], problem))
            } else {
                throw SyncFailure.feed(location: feed.addresses[0], problem)
            }
        }
        if !untranslated.isEmpty { session.notify(.noEnglish(untranslated)) }
        return feeds
    }

    /// Whether the guide being replaced has it.
    private func wasSaved(_ feed: Wanted) -> Bool {
        (try? session.previous?.feeds())?.contains { feed.addresses.contains($0.location) } ?? false
    }

    private static func isOffline(_ outcomes: [Outcome]) -> Bool {
        outcomes.allSatisfy { if case .failure(.download(let failure)) = $0 { failure.isUnreachable } else { false } }
    }
}

extension FeedProblem {
    fileprivate var isGone: Bool {
        if case .download(let failure) = self { failure.isFinal && failure != .tooLarge } else { false }
    }

    fileprivate var mayPass: Bool {
        if case .download(let failure) = self { failure.isWorthRetrying } else { self == .content(.cutShort) }
    }
}
