/// What a reader is given besides its text, and hands its records to.
final class FeedIntake {
    let keys: KeyReader
    var title: String?
    private(set) var count = 0
    private let mostRecords: Int
    private let receive: (RawRecord) -> Void

    init(mostRecords: Int, keys: KeyReader, receive: @escaping (RawRecord) -> Void) {
        self.mostRecords = mostRecords
        self.keys = keys
        self.receive = receive
    }

    func add(_ record: RawRecord) throws(FeedFault) {
        count += 1
        guard count <= mostRecords else { throw .tooManyValues }
        receive(record)
    }
}
