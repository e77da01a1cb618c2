/// What a reader is given besides its text, and hands its records to.
final class FeedIntake {
    let age: FeedAge
    let keys: KeyReader
    var title: String?
    private(set) var count = 0
    private let receive: (RawRecord) -> Void

    init(age: FeedAge, keys: KeyReader, receive: @escaping (RawRecord) -> Void) {
        self.age = age
        self.keys = keys
        self.receive = receive
    }

    func add(_ record: RawRecord) throws(FeedFault) {
        count += 1
        guard age == .stored || count <= Limits.feedRecords else { throw .tooManyValues }
        receive(record)
    }
}
