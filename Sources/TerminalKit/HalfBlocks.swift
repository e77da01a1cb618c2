import Imaging

extension Bitmap {
    /// The picture as text, two pixels to a cell, for a terminal with 256 colours or more.
    package var halfBlocks: [Line] {
        stride(from: 0, to: height, by: 2).map { y in
            var line = Line()
            for x in 0..<width {
                line.append("▀", Style(color(x: x, y: y), on: y + 1 < height ? color(x: x, y: y + 1) : nil))
            }
            return line
        }
    }

    /// The picture in shades of one colour, for a terminal with fewer than 256 colours.
    package var shades: [Line] {
        let ramp = Array(" ░▒▓█".unicodeScalars)
        return stride(from: 0, to: height, by: 2).map { y in
            var line = Line()
            for x in 0..<width {
                let pixel = self[x, y]
                let brightness = 3 * Int(pixel.red) + 6 * Int(pixel.green) + Int(pixel.blue)
                line.append(ramp[brightness * ramp.count / 2_560], .plain)
            }
            return line
        }
    }

    private func color(x: Int, y: Int) -> Color {
        let pixel = self[x, y]
        return Color(red: pixel.red, green: pixel.green, blue: pixel.blue)
    }
}
