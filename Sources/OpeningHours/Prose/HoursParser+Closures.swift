/// Clauses that close the place on some days.
extension HoursParser {
    mutating func readClosure(_ clause: HoursClause) {
        // A "closed" with no days is probably about something that the parser missed.
        guard !clause.selectors.isEmpty else { return isShiftLeftOut(clause) ? () : add(.unknown, days: .week) }
        // `En agosto, domingos cerrado` may be a list or a condition, so neither can be relied on.
        if !clause.isEffectFirst, clause.selectors[0].phrase.isDates, !Scope(clause.selectors).isEmpty,
            clause.selectors.contains(where: { $0.phrase.isDays && $0.isJoined })
        {
            add(.unknown, days: .week, scope: Scope(clause.selectors))
            return add(.unknown, days: clause.days, scope: Scope())
        }
        let scope = clause.startsSentence && !clause.isBracketed && clause.days.isEmpty ? Scope() : heading
        addClosures(clause.selectors, scope: scope)
        if !clause.exceptions.isEmpty { readExceptions(toClosure: clause) }
    }

    /// Whether the clause closes a part of the day that the last hours left out: `Mañanas: 10-14. Tardes: cerrado`.
    private func isShiftLeftOut(_ clause: HoursClause) -> Bool {
        guard let part = clause.lonePart, let last = rules[lastHours].last else { return false }
        return !last.times.contains(where: part.overlaps)
    }

    /// Marks the exceptions as unknown: `Lunes cerrado, excepto festivos y el 2 de noviembre` gives no hours for them.
    private mutating func readExceptions(toClosure clause: HoursClause) {
        let excepted = HoursClause(selectors: clause.exceptions).days
        let scope = Scope(clause.exceptions)
        guard scope.isEmpty, excepted.isDisjoint(with: .week) else {
            return add(.unknown, days: clause.days.isEmpty ? .week : clause.days, scope: scope)
        }
        if !excepted.isEmpty { add(.unknown, days: excepted) }
        add(.unknown, onDatesIn: clause.exceptions)
    }

    /// Adds a closure for each group of selectors. `Sábados de agosto` is one group, and `domingos y agosto` two.
    mutating func addClosures(_ selectors: [HoursClause.Selector], scope outer: Scope) {
        var groups: [[HoursClause.Selector]] = []
        for selector in selectors {
            guard Self.singleDates(in: [selector]).isEmpty else { continue }
            let last = groups.last?.last?.phrase.isDays
            // An undated season before some days always narrows them: `en verano, domingos`.
            let followsSeason = groups.last.map { Scope($0).season != nil && last == false } == true
            let isNew = last == nil || (selector.isJoined && last != selector.phrase.isDays && !followsSeason)
            if isNew { groups.append([selector]) } else { groups[groups.count - 1].append(selector) }
        }
        for group in groups {
            let own = Scope(group)
            let named = group.filter(\.phrase.isDays)
            let lastPart = group.last?.phrase.isDays == false ? group.last?.part : nil
            if named.isEmpty {
                add(
                    lastPart == nil ? .closed : .closedPart, days: [.week, .holidays],
                    times: lastPart.map { [$0] } ?? [], scope: own)
            }
            for (index, selector) in named.enumerated() {
                guard case .days(let days) = selector.phrase else { continue }
                let scope = own.isEmpty ? outer : own
                if let part = selector.part ?? lastPart {
                    add(.closedPart, days: days, times: [part], scope: scope)
                    add(.unknownIfUnlisted, days: days, scope: scope)
                } else if named[index...].contains(where: { $0.part != nil }) {
                    // `Domingos y lunes noche` may close all of Sunday or only its night.
                    add(.unknown, days: days, scope: scope)
                } else {
                    add(.closed, days: days, scope: scope)
                }
            }
        }
        let isPartial = selectors.contains { $0.part != nil && !$0.phrase.isDays }
        add(isPartial ? .unknown : .closed, onDatesIn: selectors)
    }
}
