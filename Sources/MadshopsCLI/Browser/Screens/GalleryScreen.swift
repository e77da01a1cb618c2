import ShopsCore
import TerminalKit

/// A list's photos in a grid. On closing, the screen tells the list which place was chosen last.
struct GalleryScreen: BrowserScreen {
    private struct Grid {
        let across: Int
        let down: Int
        /// The size of each picture in cells, without the name and the gap under it.
        let width: Int
        let height: Int

        init(_ body: Area) {
            down = max(1, min(4, body.height / 11))
            height = body.height / down - 2
            across = max(1, (body.width - 1) / (3 * height + 2))
            width = (body.width - 1) / across - 2
        }
    }

    private let listing: PagedResults
    private let title: String
    private let origin: Spot?
    private(set) var chosen: Int
    /// A cursor over the rows of the grid, which tracks how far the grid has scrolled.
    private var lines = Cursor()

    init(_ listing: PagedResults, title: String, chosen: Int, origin: Spot?) {
        self.listing = listing
        self.title = title
        self.chosen = chosen
        self.origin = origin
    }

    func controls(in scene: Scene) throws -> [Control] {
        let isPlanned = try listing.row(at: chosen).map { scene.isPlanned($0.place) } ?? false
        return [
            .grid, .details, .favorite, isPlanned ? .removeFromPlan : .addToPlan, .route, .back, .leaveGallery, .pages,
        ]
    }

    mutating func perform(_ action: Action, in scene: inout Scene) throws {
        let grid = Grid(scene.body)
        let place = try listing.row(at: chosen)?.place
        switch action {
        case .sideways(let step): choose(chosen + step, in: grid)
        case .move(let step): choose(chosen + step * grid.across, in: grid)
        case .page(let step): choose(chosen + step * grid.across * grid.down, in: grid)
        case .edge(let step): choose(step * listing.count, in: grid)
        case .accept: if let place { scene.open(DetailScreen(place, from: title, origin: origin)) }
        case .back: scene.close(with: place.map { .place(key: $0.key) })
        default: if let place { _ = scene.perform(action, on: place, origin: origin) }
        }
    }

    mutating func point(_ mouse: Mouse, at target: Target?, in scene: inout Scene) throws {
        if let step = mouse.wheelStep { try perform(.move(step), in: &scene) }
        guard mouse.action == .press, case .place(let index) = target else { return }
        chosen = index
        try perform(.accept, in: &scene)
    }

    mutating func hear(_ event: ScreenEvent, in scene: inout Scene) {
        choose(chosen, in: Grid(scene.body))
    }

    func draw(in frame: inout Frame, scene: Scene) throws {
        let grid = Grid(scene.body)
        let count = listing.count == 0 ? "0" : "\(scene.words.number(chosen + 1))/\(scene.words.number(listing.count))"
        frame.header(title, detail: Line(count, Theme.muted), scene: scene)
        let first = lines.top * grid.across
        for index in first..<max(first, min(listing.count, first + grid.across * grid.down)) {
            let (line, column) = (index - first).quotientAndRemainder(dividingBy: grid.across)
            let tile = Area(
                column: 1 + column * (grid.width + 2), row: 2 + line * (grid.height + 2), width: grid.width,
                height: grid.height + 1)
            try drawTile(index, in: tile, of: &frame, scene: scene)
        }
    }

    private func drawTile(_ index: Int, in tile: Area, of frame: inout Frame, scene: Scene) throws {
        guard let place = try listing.row(at: index)?.place else { return }
        let (picture, caption) = tile.split(top: tile.height - 1)
        if let source = try scene.photos(of: place).first {
            try frame.picture(source, in: picture, isCropped: true, scene: scene)
        } else {
            let inside = frame.canvas.box(picture, Theme.muted).centered(width: picture.width, height: 1)
            frame.centered([Line(scene.words(en: "no photo", es: "sin foto"), Theme.muted)], in: inside)
        }
        let star = scene.data.notebook.isFavorite(place) ? "★ " : ""
        let name = Line(star + place.name(in: scene.language)).fitted(to: tile.width).text
        frame.canvas.draw([Line(name, index == chosen ? Theme.chosen : .plain)], in: caption)
        frame.add(.place(index), in: tile)
    }

    private mutating func choose(_ index: Int, in grid: Grid) {
        chosen = max(0, min(index, listing.count - 1))
        lines.select(chosen / grid.across, count: (listing.count + grid.across - 1) / grid.across, visible: grid.down)
    }
}
