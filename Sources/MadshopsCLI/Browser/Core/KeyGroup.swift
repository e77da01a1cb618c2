import Platform

/// The task that some keys are for. The help and the manual page list the keys under these headings.
enum KeyGroup: CaseIterable {
    case finding, place, notes, plan, way, map, moving

    init(of control: Control) {
        self =
            switch control {
            case .choose, .menu, .scroll, .more, .step, .grid, .pages, .value, .parts, .app: .moving
            case .focusToday, .focusMenu, .open, .accept, .change, .save, .confirm: .moving
            case .search, .widen, .narrow, .sort, .openNow, .category, .day, .near, .locate: .finding
            case .switchView, .gallery, .leaveGallery: .finding
            case .details, .favorite, .route, .addToPlan, .removeFromPlan, .code, .correct: .place
            case .pictures, .openPhoto, .openDocument, .openWebsite: .place
            case .newNote, .editNote, .deleteNote, .nextNote, .newLine: .notes
            case .showPlan, .addNeed, .remove, .tickOff, .nextBest, .reorder, .optimise, .stay, .book, .undo: .plan
            case .planDay, .startTime, .days, .moveToDay: .plan
            case .from, .onFoot, .byMetro, .avoidStairs, .allowStairs: .way
            case .focusMap, .focusList, .pan, .panSideways, .nudge, .zoom, .pins: .map
            case .setLocation, .follow, .mapStyle: .map
            case .back, .close, .cancel, .clear, .leave, .stop, .help, .quit: .moving
            }
    }

    func title(_ words: Words) -> String {
        switch self {
        case .moving: words(en: "Move about", es: "Moverse")
        case .finding: words(en: "Find", es: "Buscar")
        case .place: words(en: "The chosen place", es: "El lugar elegido")
        case .notes: words(en: "Notes", es: "Notas")
        case .plan: words(en: "The plan", es: "El plan")
        case .way: words(en: "The way", es: "El trayecto")
        case .map: words(en: "The map", es: "El mapa")
        }
    }
}

extension Keymap {
    /// Sorts some controls' keys by task. Of two that share a key within a task, the first is listed.
    func sections(of controls: [Control]) -> [KeySection] {
        KeyGroup.allCases.compactMap { group in
            let bindings = controls.filter { KeyGroup(of: $0) == group }.map(binding)
            let keys = bindings.compactMap { binding in binding.help.map { (name: binding.name, meaning: $0) } }
            return keys.isEmpty ? nil : KeySection(title: group.title(words), keys: keys.uniqued(by: \.name))
        }
    }
}
