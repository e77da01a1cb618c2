import FuzzTargets
import TestSupport
import Testing

struct PropertyTests {
    @Test(arguments: FuzzTarget.allCases) func propertiesHoldForMutatedInput(target: FuzzTarget) {
        var random = SeededRandom(seed: 2_026)
        let seeds = target.seeds
        for round in 0..<400 {
            var bytes = seeds[round % seeds.count]
            for _ in 0..<Int.random(in: 1...4, using: &random) where !bytes.isEmpty {
                let (here, there) = (
                    Int.random(in: bytes.indices, using: &random), Int.random(in: bytes.indices, using: &random)
                )
                switch Int.random(in: 0..<4, using: &random) {
                case 0: bytes[here] = .random(in: 0...255, using: &random)
                case 1: bytes[here] = bytes[there]
                case 2: bytes.removeSubrange(here..<min(bytes.count, here + 5))
                default: bytes.insert(contentsOf: bytes[there...].prefix(12), at: here)
                }
            }
            #expect(target.check(bytes), "\(bytes)")
        }
    }
}
