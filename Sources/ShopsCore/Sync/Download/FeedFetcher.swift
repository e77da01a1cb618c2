import Platform

/// The first step of a sync: gets and parses the feeds of each source.
struct FeedFetcher {
    private typealias Reply = Result<Feed, FeedProblem>

    /// In a folder, a file with one of these suffixes must be a feed. Any other file is passed over if it is not one.
    private static let feedSuffixes = ["json", "php", "xml", "gz"]

    let session: SyncSession
    let chosenEncoding: String?

    func feeds(of sources: [Source]) throws -> [Feed] {
        let results: [SourceFeeds]
        do {
            results = try sources.map(fetch)
        } catch let error as UnreadableFeed {
            throw SyncFailure(.feed(location: error.location, .content(error.fault)))
        }
        for (source, result) in zip(sources, results) {
            guard let obstacle = result.obstacle else { continue }
            // Skipping must not leave a source with no feeds, or make a new guide out of old copies alone.
            let canSkip = results.contains(where: \.hasFetched) && results.allSatisfy { !$0.feeds.isEmpty }
            guard canSkip, session.options.skipsMissing else {
                throw session.failedDownload(obstacle, canSkip: canSkip, source: source)
            }
        }
        results.flatMap(\.notices).forEach(session.notify)
        return results.flatMap(\.feeds)
    }

    private func fetch(from source: Source) throws -> SourceFeeds {
        switch source {
        case .madridShops:
            return try download(WantedFeed.madridShops, source: source)
        case .auto, .city:
            return try download(WantedFeed.city, source: .city)
        case .sample:
            let names = Sample.fileNames.filter { Path.suffix(of: $0) == "json" }
            return SourceFeeds(local: try names.map { try read(FileLocation.sample($0).text, source: source) })
        case .location(let location):
            guard case .path(let path) = FileLocation(location) else {
                return try download([WantedFeed(addresses: [location])], source: source)
            }
            guard Files.kind(of: path) == .folder else { return SourceFeeds(local: [try read(path, source: source)]) }
            return try read(folder: path, source: source)
        }
    }

    private func read(folder path: String, source: Source) throws -> SourceFeeds {
        let folder = try SourceFolder(path)
        let lists = try folder.readLists(
            isRequired: { Self.feedSuffixes.contains(Path.suffix(of: $0)) }, read: { try read($0, source: source) })
        let spareMaps = folder.maps.dropFirst().map { PassedOver(path: $0, reason: .streetMap) }
        (spareMaps + lists.passedOver).map(SyncNotice.passedOver).forEach(session.notify)
        guard !lists.feeds.isEmpty else { throw SyncFailure(.noFeedsInFolder(path)) }
        return SourceFeeds(local: lists.feeds)
    }

    private func read(_ location: String, source: Source) throws -> Feed {
        try session.report(SyncProgress(stage: .feeds))
        do {
            let text = try FeedText(reading: FileLocation(location), encoding: encoding(of: source))
            let feed = try Feed(text, origin: FeedOrigin(source: source.text, location: location))
            try session.store(text.stored, at: location, kind: .feed)
            return feed
        } catch let fault as FeedFault {
            throw UnreadableFeed(location: location, fault: fault)
        }
    }

    /// The encoding that the user chose applies only to their own sources.
    private func encoding(of source: Source) -> String? {
        Source.named.contains(source) ? nil : chosenEncoding
    }

    private func download(_ wanted: [WantedFeed], source: Source) throws -> SourceFeeds {
        var replies = try wanted.map { try resumed($0, source: source) }
        let mostAddresses = wanted.map(\.addresses.count).max() ?? 0
        for attempt in 0..<mostAddresses {
            try request(attempt, of: wanted, source: source, replies: &replies)
        }
        let outcomes = zip(wanted, replies).map { feed, reply -> SourceFeeds.Outcome in
            switch reply {
            case .success(let parsed): .fetched(parsed)
            case .failure(let problem): .failed(.init(wanted: feed, problem: problem, old: oldCopy(of: feed)))
            }
        }
        return SourceFeeds(outcomes: outcomes)
    }

    /// Requests each missing feed from its address number `attempt`. If a feed keeps failing, the problem reported is
    /// that of the first server that answered.
    private func request(_ attempt: Int, of wanted: [WantedFeed], source: Source, replies: inout [Reply]) throws {
        let due = wanted.indices.compactMap { index -> (index: Int, address: WebAddress)? in
            guard case .failure = replies[index], attempt < wanted[index].addresses.count else { return nil }
            return WebAddress(wanted[index].addresses[attempt]).map { (index, $0) }
        }
        guard !due.isEmpty else { return }
        var completed = replies.count { (try? $0.get()) != nil }
        var received = 0
        func report(underWay: Int) throws {
            let bytes = received + underWay
            try session.report(SyncProgress(stage: .feeds, completed: completed, total: wanted.count, bytes: bytes))
        }
        let requests = due.map { Downloader.Request($0.address, limit: Limits.feedBytes) }
        let downloader = try session.downloader()
        try downloader.fetch(requests, tick: report) { position, outcome in
            let (index, address) = due[position]
            let origin = FeedOrigin(source: source.text, location: address.text, list: wanted[index].list)
            let problem: FeedProblem
            do {
                let bytes = try outcome.get()
                let text = try FeedText(
                    received: bytes, chosenEncoding: encoding(of: source),
                    serverEncoding: downloader.charset(of: address))
                replies[index] = .success(try Feed(text, origin: origin))
                try session.store(text.stored, at: address.text, kind: .feed)
                completed += 1
                received += bytes.count
                return
            } catch let failure as DownloadFailure {
                problem = .download(failure)
            } catch let fault as FeedFault {
                problem = .content(fault)
            }
            if attempt > 0, case .failure(let earlier) = replies[index], earlier.unreached == nil { return }
            replies[index] = .failure(problem)
        }
    }

    /// Returns the copy of a feed that an unfinished sync left. Without one, the feed counts as unreached for now.
    private func resumed(_ feed: WantedFeed, source: Source) throws -> Reply {
        for address in feed.addresses {
            guard let bytes = try session.draft.downloads.body(at: address) else { continue }
            session.used.insert(address)
            session.didReuseFeed = true
            let origin = FeedOrigin(source: source.text, location: address, list: feed.list)
            return Result { () throws(FeedFault) in try Feed(stored: bytes, origin: origin) }.mapError(
                FeedProblem.content)
        }
        return .failure(.download(.noSuchHost))
    }

    private func oldCopy(of feed: WantedFeed) -> Feed? {
        guard var origin = session.previous?.feeds.first(where: { feed.addresses.contains($0.location) }) else {
            return nil
        }
        origin.isKept = true
        return session.previous?.feed(from: origin)
    }
}
