import Platform
import StreetMap

/// Returns the fewest letters to add, drop, change or swap to turn one word into another, or nil if over `limit`.
package func editDistance(_ left: [UInt8], _ right: ArraySlice<UInt8>, limit: Int) -> Int? {
    guard abs(left.count - right.count) <= limit else { return nil }
    let width = left.count + 1
    // Only the last three rows of the table are ever read.
    return withUnsafeTemporaryAllocation(of: Int.self, capacity: 3 * width) { table in
        for column in 0..<width { table[column] = column }
        var previous: UInt8?
        for (offset, letter) in right.enumerated() {
            let row = (offset + 1) % 3 * width
            let above = offset % 3 * width
            let twoAbove = (offset + 2) % 3 * width
            table[row] = offset + 1
            var lowest = offset + 1
            for column in 1..<width {
                let change = table[above + column - 1] + (left[column - 1] == letter ? 0 : 1)
                var cost = min(change, table[above + column] + 1, table[row + column - 1] + 1)
                if column > 1, left[column - 1] == previous, left[column - 2] == letter {
                    cost = min(cost, table[twoAbove + column - 2] + 1)
                }
                table[row + column] = cost
                lowest = min(lowest, cost)
            }
            guard lowest <= limit else { return nil }
            previous = letter
        }
        let distance = table[right.count % 3 * width + left.count]
        return distance <= limit ? distance : nil
    }
}
