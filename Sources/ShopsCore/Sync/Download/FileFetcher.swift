import Imaging
import Platform
import StreetMap

/// Gets the pictures, documents and tiles that the draft does not hold yet.
final class FileFetcher {
    struct Wanted {
        let location: String
        let kind: DownloadDAO.Kind
        /// A spare file is kept if the draft or the old guide has it, but is never downloaded.
        var isSpare = false
        var tile: TileID?
    }

    /// The number of pictures and documents that were left out because the budget ran out.
    private(set) var leftOut = 0
    private let session: SyncSession
    private let feeds: [FeedOrigin]
    private let images: ImagePolicy
    private var pictureBytes = 0
    private var tileBudget: TileBudget
    private var localFilesKept = 0
    private var failures = TemporaryFailures()

    init(session: SyncSession, feeds: [FeedOrigin], images: ImagePolicy) {
        self.session = session
        self.feeds = feeds
        tileBudget = TileBudget(bytes: session.options.tileBudget)
        self.images = images
    }

    /// Lists the files to fetch, shops first. Every place's cover comes before any place's further pictures.
    static func files(of entries: [Entry], policy: ImagePolicy) -> [Wanted] {
        guard policy != .none else { return [] }
        let bits = entries.map { $0.place.lists.first?.traits.bit ?? 0 }
        let details = entries.indices.sorted { bits[$0] < bits[$1] }.map { entries[$0].details }
        let covers: [String] = details.flatMap { [$0.logo, $0.pictures.first].compactMap { $0 } }
        let further: [String] = details.flatMap { $0.pictures.dropFirst() }
        var wanted = covers.map { Wanted(location: $0, kind: .picture) }
        wanted += further.map { Wanted(location: $0, kind: .picture, isSpare: policy == .cover) }
        wanted += details.compactMap(\.document).map { Wanted(location: $0, kind: .document) }
        return wanted.uniqued(by: \.location)
    }

    /// Fetches the files. Throws if one fails in a way that may be temporary, unless the guide may go without it.
    func fetch(_ files: [Wanted], mapFailure: (location: String, cause: DownloadFailure)?) throws {
        var due: [(file: Wanted, request: Downloader.Request)] = []
        for file in files where !session.used.contains(file.location) {
            try session.checkpoint()
            guard !file.isSpare else {
                _ = try isHeld(file)
                continue
            }
            guard case .web(let address) = FileLocation(file.location) else {
                try keepLocal(file)
                continue
            }
            if try isHeld(file) { continue }
            let request = Downloader.Request(
                address, limit: Self.limit(of: file.kind), concurrency: file.kind == .map ? 4 : 6,
                staysPacked: file.kind == .map)
            due.append((file, request))
        }
        if localFilesKept > 0 { session.notify(.localFilesKept(localFilesKept)) }
        if !due.isEmpty { try download(due) }
        if let (location, cause) = mapFailure, !cause.isFinal {
            failures.add(Wanted(location: location, kind: .feed), cause)
        }
        try failures.check(in: session, remoteFeed: feeds.lazy.compactMap { WebAddress($0.location) }.first)
        let missed = failures.all.filter { $0.file.kind != .feed }
        try session.draft.database.transaction {
            for failure in missed { try keep(nil, as: failure.file) }
        }
        if let first = missed.first { session.notify(.unfetched(count: missed.count, first.cause)) }
    }

    private func download(_ due: [(file: Wanted, request: Downloader.Request)]) throws {
        var completed = 0
        var received = 0
        try session.downloader().fetch(
            due.map(\.request),
            isWanted: { index in
                let isAffordable = canAfford(due[index].file, number: index)
                if !isAffordable { completed += 1 }
                return isAffordable
            },
            tick: {
                try session.report(
                    SyncProgress(stage: .files, completed: completed, total: due.count, bytes: received + $0))
            },
            receive: { index, outcome in
                completed += 1
                received += (try? outcome.get().count) ?? 0
                try settle(due[index].file, number: index, outcome)
            })
        if tileBudget.leftOut > 0 { session.notify(.tilesLeftOut(tileBudget.leftOut)) }
    }

    private func canAfford(_ file: Wanted, number: Int) -> Bool {
        guard file.kind != .map else { return tileBudget.start(number) }
        let isOverBudget = images == .cover && pictureBytes >= session.options.coverBudget
        if isOverBudget { leftOut += 1 }
        return !isOverBudget
    }

    private func settle(_ file: Wanted, number: Int, _ outcome: Downloader.Outcome) throws {
        let size = (try? outcome.get().count) ?? 0
        if file.kind != .map {
            pictureBytes += size
        } else if !tileBudget.finish(number, size: size) {
            return
        }
        switch outcome {
        case .success(let bytes): try keep(bytes, as: file)
        case .failure(let cause) where cause.isFinal: try keep(nil, as: file)
        case .failure(let cause): failures.add(file, cause)
        }
    }

    /// Whether a file needs no download: the draft has a record of it, or the old guide has a sound copy, which this
    /// stores in the draft.
    private func isHeld(_ file: Wanted) throws -> Bool {
        if let size = try session.draft.downloads.size(at: file.location) {
            spend(size ?? 0, on: file)
            session.used.insert(file.location)
            return true
        }
        guard let body = session.previous?.body(at: file.location) else { return false }
        if let tile = file.tile, StoredTile(body: body, id: tile).features == nil { return false }
        spend(body.count, on: file)
        try session.store(body, at: file.location, kind: file.kind)
        return true
    }

    private func spend(_ bytes: Int, on file: Wanted) {
        if file.kind == .map { tileBudget.spend(bytes) } else { pictureBytes += bytes }
    }

    private func keepLocal(_ file: Wanted) throws {
        let bytes = readLocal(file)
        guard bytes == nil, let old = session.previous?.body(at: file.location) else {
            return try keep(bytes, as: file)
        }
        try session.store(old, at: file.location, kind: file.kind)
        localFilesKept += 1
    }

    /// Returns nil for a file that cannot be read, or that a symbolic link takes outside its feed's folder.
    private func readLocal(_ file: Wanted) -> [UInt8]? {
        let location = FileLocation(file.location)
        if case .path(let path) = location {
            let folders = feeds.map { Path.folder(of: $0.location) }.filter { Path.contains(path, in: $0) }
            guard let real = try? Files.resolve(path), Files.kind(of: real) == .file,
                folders.contains(where: { (try? Files.resolve($0)).map { Path.contains(real, in: $0) } == true })
            else { return nil }
        }
        return try? location.read(limit: Self.limit(of: file.kind))
    }

    /// Stores a file, or records it as missing when a picture is not an image or a document is not a PDF.
    private func keep(_ bytes: [UInt8]?, as file: Wanted) throws {
        let body = bytes.flatMap { bytes -> [UInt8]? in
            switch file.kind {
            case .picture: PictureFormat(of: bytes) == nil ? nil : Self.shrunk(bytes)
            case .document: bytes.prefix(1_024).contains("%PDF-".utf8) ? bytes : nil
            case .map, .feed: bytes
            }
        }
        try session.store(body, at: file.location, kind: file.kind)
    }

    private static func shrunk(_ picture: [UInt8]) -> [UInt8] {
        guard let size = PictureCodec.size(of: picture), max(size.width, size.height) > Limits.pictureSide else {
            return picture
        }
        return PictureCodec.decode(picture, side: Limits.pictureSide).flatMap(PictureCodec.jpeg) ?? picture
    }

    private static func limit(of kind: DownloadDAO.Kind) -> Int {
        switch kind {
        case .picture: Limits.pictureBytes
        case .document: Limits.documentBytes
        case .map: Limits.tileBytes
        case .feed: Limits.feedBytes
        }
    }
}

/// Collects the downloads that may succeed another time, and decides whether a guide may be saved without them.
struct TemporaryFailures {
    private(set) var all: [(file: FileFetcher.Wanted, cause: DownloadFailure)] = []
    private var latest = ContinuousClock.now

    mutating func add(_ file: FileFetcher.Wanted, _ cause: DownloadFailure) {
        all.append((file, cause))
        latest = .now
    }

    /// Throws unless the failures can be ignored. They can be when the user said to skip them, when their hosts have
    /// vanished while others answer, or when we are offline and all feeds are local (`remoteFeed` is nil).
    func check(in session: SyncSession, remoteFeed: WebAddress?) throws {
        guard !all.isEmpty, !session.options.skipsMissing else { return }
        let downloader = try session.downloader()
        let blocking = all.first { file, cause in
            !cause.isUnreachable || (remoteFeed != nil && WebAddress(file.location).map(downloader.didAnswer) == true)
        }
        if let blocking {
            let failure = SyncFailure.Cause.incomplete(
                count: all.count, example: blocking.file.location, blocking.cause)
            throw session.failedDownload(failure, canSkip: true)
        }
        // If no server has answered since the last failure, our own connection may be down, so test it.
        guard let remoteFeed, downloader.lastAnswer.map({ $0 < latest }) ?? true else { return }
        if case .failure(let cause) = try session.download(remoteFeed, limit: 1), cause.isUnreachable {
            throw session.failedDownload(cause.asOutage, canSkip: true)
        }
    }
}
