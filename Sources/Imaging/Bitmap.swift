/// A decoded picture, at least one pixel each way.
package struct Bitmap: Equatable, Sendable {
    package let width: Int
    package let height: Int
    /// Three bytes for each pixel (red, green and blue), row by row.
    package let pixels: [UInt8]

    package init?(width: Int, height: Int, pixels: [UInt8]) {
        guard width > 0, height > 0, pixels.count == width * height * 3 else { return nil }
        self.init(checkedWidth: width, height: height, pixels: pixels)
    }

    private init(checkedWidth: Int, height: Int, pixels: [UInt8]) {
        self.width = checkedWidth
        self.height = height
        self.pixels = pixels
    }

    package subscript(x: Int, y: Int) -> (red: UInt8, green: UInt8, blue: UInt8) {
        let start = (y * width + x) * 3
        return (pixels[start], pixels[start + 1], pixels[start + 2])
    }

    /// Returns the largest size with this picture's proportions that fits in a box.
    package func size(fitting boxWidth: Int, by boxHeight: Int) -> (width: Int, height: Int) {
        if width * boxHeight > height * boxWidth {
            return (max(1, boxWidth), max(1, (height * boxWidth + width / 2) / width))
        }
        return (max(1, (width * boxHeight + height / 2) / height), max(1, boxHeight))
    }

    /// Returns the whole picture, scaled to the largest size that fits in a box.
    package func fitting(_ boxWidth: Int, by boxHeight: Int) -> Bitmap {
        let size = size(fitting: boxWidth, by: boxHeight)
        return resampled(columns: 0..<width, rows: 0..<height, to: size.width, by: size.height)
    }

    /// Returns the middle of the picture, cropped and scaled to fill a box.
    package func filling(_ boxWidth: Int, by boxHeight: Int) -> Bitmap {
        let boxWidth = max(1, boxWidth)
        let boxHeight = max(1, boxHeight)
        let keptWidth = max(1, min(width, height * boxWidth / boxHeight))
        let keptHeight = max(1, min(height, width * boxHeight / boxWidth))
        let left = (width - keptWidth) / 2
        let top = (height - keptHeight) / 2
        return resampled(columns: left..<left + keptWidth, rows: top..<top + keptHeight, to: boxWidth, by: boxHeight)
    }

    /// Returns the picture turned upright, given the EXIF orientation (1 to 8) that it was stored with.
    func oriented(_ orientation: Int) -> Bitmap {
        guard (2...8).contains(orientation) else { return self }
        let isTurned = orientation >= 5
        let (newWidth, newHeight) = isTurned ? (height, width) : (width, height)
        let flipsX = [2, 3, 7, 8].contains(orientation)
        let flipsY = [3, 4, 6, 7].contains(orientation)
        var result: [UInt8] = []
        result.reserveCapacity(pixels.count)
        for row in 0..<newHeight {
            for column in 0..<newWidth {
                let (x, y) = isTurned ? (row, column) : (column, row)
                let start = ((flipsY ? height - 1 - y : y) * width + (flipsX ? width - 1 - x : x)) * 3
                result += pixels[start..<start + 3]
            }
        }
        return Bitmap(checkedWidth: newWidth, height: newHeight, pixels: result)
    }

    /// Each new pixel is the mean of the old ones under it.
    private func resampled(columns: Range<Int>, rows: Range<Int>, to newWidth: Int, by newHeight: Int) -> Bitmap {
        func bands(of range: Range<Int>, count: Int) -> [Range<Int>] {
            (0..<count).map { index in
                let start = range.lowerBound + index * range.count / count
                return start..<max(start + 1, range.lowerBound + (index + 1) * range.count / count)
            }
        }
        let columnBands = bands(of: columns, count: newWidth)
        var result: [UInt8] = []
        result.reserveCapacity(newWidth * newHeight * 3)
        for rowBand in bands(of: rows, count: newHeight) {
            for columnBand in columnBands {
                var red = 0
                var green = 0
                var blue = 0
                for y in rowBand {
                    for x in columnBand {
                        let pixel = self[x, y]
                        red += Int(pixel.red)
                        green += Int(pixel.green)
                        blue += Int(pixel.blue)
                    }
                }
                let count = rowBand.count * columnBand.count
                result.append(UInt8(red / count))
                result.append(UInt8(green / count))
                result.append(UInt8(blue / count))
            }
        }
        return Bitmap(checkedWidth: newWidth, height: newHeight, pixels: result)
    }
}
