import OpeningHours
import Platform
import ShopsCore

/// Reads the places, needs and options of a plan from the command line, and works the plan out.
struct PlanArguments {
    let invocation: Invocation
    let places: PlaceArguments
    let now: Moment

    private var savedData: SavedData { places.savedData }
    private var words: Words { places.words }

    /// Returns `base` with the command line's places and needs added, and its options applied.
    func request(from base: PlanRequest, adding texts: [String]) throws -> PlanRequest {
        var request = base
        let visits = try visits(texts)
        for (_, same) in Dictionary(grouping: visits, by: \.place.key) where Set(same.compactMap(\.stay)).count > 1 {
            throw UsageError.twoStays(same[0].place.name(in: words.language))
        }
        request.add(visits: visits, needs: try needs())
        request.day = try invocation.value(of: .on, day) ?? base.day
        request.start = try invocation.value(of: .start, minute) ?? base.start
        request.end = try invocation.value(of: .end, minute) ?? base.end
        request.stay = try invocation.value(of: .stay, Stay.minutes) ?? base.stay
        request.from = try invocation[.from].map(end) ?? base.from
        request.to = try invocation[.to].map(end) ?? base.to
        request.keepsOrder = base.keepsOrder || invocation.has(.keepOrder)
        request.isOnFoot = base.isOnFoot || invocation.has(.walk)
        request.isStepFree = base.isStepFree || invocation.has(.stepFree)
        guard request.goalCount <= PlanRequest.mostGoals else { throw PlanError.tooManyWishes(request.goalCount) }
        return request
    }

    /// Returns a saved plan. If its day has passed and there is no `--on`, it moves to the next such weekday.
    func saved(_ name: String) throws -> Notebook.SavedPlan {
        var plan = try savedData.notebook(required: true).plan(named: name)
        guard let day = plan.request.day, day < now.day, !invocation.has(.on) else { return plan }
        plan.request.day = now.day.next(day.weekday)
        places.messages.remark(
            words(
                en: "It was planned for \(words.date(day)), which has passed.",
                es: "El plan era para el \(words.date(day)), que ya ha pasado."))
        return plan
    }

    /// Whether the text is the name of a saved plan, and not also a place's id.
    func isSavedPlan(_ text: String) throws -> Bool {
        try savedData.notebook().savedPlan(named: text) != nil && savedData.guide().place(id: text) == nil
    }

    /// Works out a plan. A request with no start begins at the saved location.
    func plan(_ asked: PlanRequest) throws -> Plan {
        var request = asked
        request.from = asked.from ?? words.start(at: savedData.userFile.settings.location)
        let planner = try Planner(
            guide: savedData.guide(), notebook: savedData.notebook(), language: words.language,
            mobility: request.mobility(from: savedData.userFile.settings.mobility))
        return try planner.plan(request, now: now)
    }

    private func visits(_ texts: [String]) throws -> [PlanRequest.Visit] {
        guard texts.contains(where: { $0.contains("=") }) else {
            return try places.places(texts, else: places.place(_:)).map { PlanRequest.Visit($0) }
        }
        return try texts.map { text in
            guard let sign = text.lastIndex(of: "=") else { return PlanRequest.Visit(try places.place(text)) }
            guard let stay = Stay.minutes(String(text[sign...].dropFirst())) else { throw UsageError.badStay(text) }
            return PlanRequest.Visit(try places.place(String(text[..<sign])), stay: stay)
        }
    }

    func needs() throws -> [String] {
        try invocation.all(.buy).flatMap { list in
            let needs = try savedData.guide(orEmpty: .ifUserHasPlaces).needs(in: list)
            guard !needs.isEmpty else { throw UsageError.badValue(.buy, list) }
            return needs
        }
    }

    private func end(_ text: String) throws -> PlanRequest.End {
        places.end(at: try places.end(text))
    }

    /// Reads the value of `--on`. A span such as `weekend` gives its first day.
    private func day(_ text: String) -> Day? {
        guard let span = Day.span(text: text, today: now.day) else { return nil }
        let date = words.date(span.lowerBound)
        if span.lowerBound < now.day {
            places.messages.warn(words(en: "\(date) has passed.", es: "El \(date) ya ha pasado."))
        } else if span.lowerBound < span.upperBound {
            places.messages.remark(
                words(
                    en: "A plan is for one day: taking \(date).", es: "El plan es de un solo día: será el \(date).")
            )
        }
        return span.lowerBound
    }

    private func minute(_ text: String) -> Int? {
        WrittenTime.isNow(text) ? now.minute : WrittenTime.minute(of: text)
    }
}
