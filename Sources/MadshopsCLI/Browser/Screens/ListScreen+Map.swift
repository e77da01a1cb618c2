import ShopsCore
import StreetMap
import TerminalKit

/// What keys and the mouse do to a list's map.
extension ListScreen {
    private static let crowdZoom = 1.5
    private static let closestCrowdZoom = 19.0

    /// Returns false for an action that does not apply to the map.
    mutating func performOnMap(_ action: Action, in scene: inout Scene) throws -> Bool {
        let area = layout(in: scene).map
        // Zooming from the list keeps the chosen place where it is.
        let anchor = isMapFocused && callout == nil ? nil : chosenPin?.point
        if map.perform(action, in: area, anchor: anchor, scene: &scene) {
            callout = nil
            return true
        }
        switch action {
        case .move(let step):
            guard let callout, callout.members.count > 1 else { return false }
            select(callout.member(after: cursor.index, step: step), in: scene)
        case .focusMap:
            isMapFocused.toggle()
            callout = nil
        case .pin(let step): stepThroughPins(by: step, in: scene)
        case .accept where isMapFocused && callout == nil: stepThroughPins(by: 1, in: scene)
        case .back where callout != nil: callout = nil
        case .back where isMapFocused: isMapFocused = false
        case .follow: toggleFollowing(in: &scene)
        case .setLocation: setLocation(in: &scene)
        default: return false
        }
        return true
    }

    mutating func point(_ mouse: Mouse, at target: Target?, in scene: inout Scene) throws {
        if mouse.action == .press { isTyping = false }
        if let step = mouse.scrollStep(outside: layout(in: scene).map) {
            callout = nil
            return try perform(.move(step), in: &scene)
        }
        switch (mouse.action, target) {
        case (.press, .row(let index)) where index != cursor.index:
            isMapFocused = false
            callout = nil
            select(index, in: scene)
        case (.press, .row(let index)), (.press, .place(let index)):
            isMapFocused = false
            select(index, in: scene)
            try perform(.accept, in: &scene)
        default:
            pointAtMap(mouse, at: target, in: scene)
        }
    }

    private mutating func pointAtMap(_ mouse: Mouse, at target: Target?, in scene: Scene) {
        let area = layout(in: scene).map
        let before = map.viewport(in: area)
        let clicked = map.point(mouse, in: area)
        if clicked != nil || map.viewport(in: area) != before { callout = nil }
        guard let clicked, case .pins(let members) = target else { return }
        guard members.count > Callout.longest, map.zoom < Self.closestCrowdZoom, !map.isOnUser else {
            return open(Callout(members: members, cell: clicked), in: scene)
        }
        map.center = before.point(at: clicked)
        map.zoom(by: Self.crowdZoom, around: nil, in: area)
    }

    /// Opens the callout of the chosen place. When a callout is already open, moves it to the next or previous marker.
    private mutating func stepThroughPins(by step: Int, in scene: Scene) {
        let clusters = PinLayer(listing, in: map.viewport(in: layout(in: scene).map)).clusters
        guard !clusters.isEmpty else { return }
        let current = clusters.firstIndex { $0.members.contains(cursor.index) }
        let next = current.map { callout == nil ? $0 : ($0 + step + clusters.count) % clusters.count } ?? 0
        open(Callout(members: clusters[next].members, cell: clusters[next].cell), in: scene)
    }

    private mutating func open(_ opened: Callout, in scene: Scene) {
        callout = opened
        if !opened.members.contains(cursor.index), let first = opened.members.first { select(first, in: scene) }
    }

    private mutating func toggleFollowing(in scene: inout Scene) {
        guard let location = scene.location else {
            scene.message = scene.words.noLocation
            return
        }
        map.isOnUser.toggle()
        guard map.isOnUser else { return }
        map.center = MapPoint(location)
        map.zoom = max(MapPane.streetZoom, map.zoom)
        callout = nil
    }

    /// The first press only shows the cross, so that a stray key does not change the user's location.
    private mutating func setLocation(in scene: inout Scene) {
        callout = nil
        guard !isMapFocused else { return scene.setLocation(Spot(map.center.coordinate)) }
        isMapFocused = true
        scene.message = scene.words(
            en: "Move the + to where you are, and press u again.", es: "Lleva el + a donde estás y vuelve a pulsar u.")
    }
}
