import ShopsCore
import StreetMap

extension Context {
    /// The view that `--center`, `--zoom` and `--size` ask for, fitted to the pins where they are silent.
    func viewport(for view: MapView, size fallback: (columns: Int, rows: Int)) throws -> Viewport {
        let size = try mapSize() ?? (max(20, min(300, fallback.columns)), max(8, min(100, fallback.rows)))
        let zoom = try invocation.value(of: .zoom) { Double($0).flatMap { Viewport.zooms.contains($0) ? $0 : nil } }
        if let center = try invocation[.center].map(position) ?? view.subject?.coordinate {
            return MapView.viewport(center: MapPoint(center), zoom: zoom ?? (view.subject == nil ? 16 : 17), size: size)
        }
        // With everything sorted by distance and nothing cut off, the neighbourhood is what was asked about.
        if invocation.has(.near), let origin = view.user, zoom != nil || view.pins.count > 40 {
            let fitted = view.fittingViewport(center: origin, size: size).zoom
            return MapView.viewport(center: MapPoint(origin), zoom: zoom ?? max(16, fitted), size: size)
        }
        let fitted = view.fittingViewport(size: size)
        return MapView.viewport(center: fitted.center, zoom: zoom ?? fitted.zoom, size: size)
    }

    private func mapSize() throws -> (columns: Int, rows: Int)? {
        try invocation.value(of: .size) { text in
            let numbers = text.split(omittingEmptySubsequences: false) { "xX×".contains($0) }.map { Int($0) ?? 0 }
            return numbers.count == 2 && (40...300).contains(numbers[0]) && (12...100).contains(numbers[1])
                ? (numbers[0], numbers[1]) : nil
        }
    }
}
