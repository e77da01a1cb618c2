/// The parts of escape sequences, written as bytes since a frame has thousands of them.
extension [UInt8] {
    /// Moves the cursor to a cell, counted from 0.
    mutating func appendMove(column: Int, row: Int) {
        append(0x1B)
        append(UInt8(ascii: "["))
        appendDigits(of: row + 1)
        appendParameter(column + 1)
        append(UInt8(ascii: "H"))
    }

    mutating func appendParameter(_ number: Int) {
        append(UInt8(ascii: ";"))
        appendDigits(of: number)
    }

    private mutating func appendDigits(of number: Int) {
        if number >= 10 { appendDigits(of: number / 10) }
        append(UInt8(ascii: "0") + UInt8(number % 10))
    }
}
