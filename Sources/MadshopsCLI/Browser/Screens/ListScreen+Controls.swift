import ShopsCore
import TerminalKit

/// A list's keys depend on what has the focus: the search field, a callout, the map or the rows.
extension ListScreen {
    func controls(in scene: Scene) throws -> [Control] {
        if isTyping { return typingControls }
        let ofList = try listControls(in: scene)
        if let callout {
            let arrows: Control = isMapFocused && callout.members.count == 1 ? .pan : .choose
            return [.details, arrows, .pins, .zoom, .close] + ofList + [.focusMap] + lesserControls
        }
        if isMapFocused {
            let ofMap: [Control] = [.pan, .zoom, .pins, .focusList, .setLocation, .follow, .back, .details]
            return ofMap + ofList + lesserControls
        }
        let focusing: [Control] = hasMap ? [.focusMap] : []
        let moving: [Control] = canClear ? [.clear, .leave, .choose] : [.back, .choose]
        return [.details] + ofList + focusing + moving + lesserControls
    }

    private var typingControls: [Control] {
        let scope: [Control] = filters.home == .everything ? [] : [filters.isWide ? .narrow : .widen]
        return [.accept] + scope + [.choose, canClear ? .clear : .back, .pages]
    }

    private var lesserControls: [Control] {
        let ofMap: [Control] = hasMap ? [.zoom, .pins, .setLocation, .follow, .panSideways, .nudge, .mapStyle] : []
        return [.pages, .locate, .code] + ofMap
    }

    private func listControls(in scene: Scene) throws -> [Control] {
        var controls: [Control] = [.search, .category, .openNow]
        if let place = try chosenPlace() {
            controls += [.route, scene.isPlanned(place) ? .removeFromPlan : .addToPlan]
        }
        return controls + [.near, .day, .switchView, .favorite, .showPlan, .sort, .gallery]
    }
}
