import OpeningHours
import Platform
import ShopsCore

/// Reads the places, needs and options of a plan from the command line, and works the plan out.
struct PlanArguments {
    /// A saved plan as it stands now.
    struct Shown {
        let saved: Notebook.SavedPlan
        let trip: Trip
        /// The one day of a trip that `--on` picked out.
        let day: Day?
    }

    static let options: [Option] = [.buy, .on, .start, .end, .from, .to, .stay, .keepOrder, .walk, .stepFree]

    let invocation: Invocation
    let places: PlaceArguments
    let now: Moment

    private var savedData: SavedData { places.savedData }
    private var words: Words { places.words }

    /// Returns `base` with the command line's places and needs added, and its options applied. With
    /// `booking`, the plan keeps its days, and what is added gets that booking unless it names its own.
    func request(from base: PlanRequest, adding texts: [String], booking: PlanRequest.Terms? = nil) throws
        -> PlanRequest
    {
        var request = base
        if booking == nil, let written = try days() {
            request.setDays(written.days, arrival: written.arrival, departure: written.departure)
        }
        request.start = try invocation.value(of: .start, minute) ?? base.start
        request.end = try invocation.value(of: .end, minute) ?? base.end
        request.stay = try invocation.value(of: .stay, Stay.minutes) ?? base.stay
        request.from = try invocation[.from].map(end) ?? base.from
        request.to = try invocation[.to].map(end) ?? base.to
        request.keepsOrder = base.keepsOrder || invocation.has(.keepOrder)
        request.isOnFoot = base.isOnFoot || invocation.has(.walk)
        request.isStepFree = base.isStepFree || invocation.has(.stepFree)

        let firstDay = request.day.map { max($0, now.day) }
        let usual = booking ?? PlanRequest.Terms()
        let visits = try visits(texts, from: firstDay).map {
            PlanRequest.Visit($0.place, terms: usual.updated(by: $0.terms))
        }
        let needs = try needs(from: firstDay).map { PlanRequest.TypedNeed($0.text, terms: usual.updated(by: $0.terms)) }
        if !request.keepsOrder { try refuseTwoStays(among: visits) }
        request.add(visits: visits, needs: needs)
        request.progress.reopen(places: visits.map(\.place), needs: needs.map(\.text))
        // With no days of its own, a plan has those of its bookings.
        let followsBookings = !invocation.has(.on) && base.days == base.bookedDays && base.departure == nil
        if followsBookings, request.bookedDays != base.bookedDays {
            request.setDays(request.bookedDays, arrival: request.arrival)
        }
        try request.checkLimits()
        return request
    }

    /// Returns a saved plan with the command line added. Beside places or needs, `--on` with one day is their
    /// booking, and leaves a trip's days as they are.
    func extending(_ saved: PlanRequest, with texts: [String]) throws -> PlanRequest {
        let isAddingToTrip = (!texts.isEmpty || invocation.has(.buy)) && isTripToCome(saved)
        guard isAddingToTrip, let occasion = invocation[.on].flatMap({ WrittenOccasion($0) }),
            let written = occasion.day
        else { return try request(from: saved, adding: texts) }
        let day = saved.day(written, today: PlanClock(now, for: saved).day) ?? written.day(today: now.day)
        return try request(from: saved, adding: texts, booking: PlanRequest.Terms(day: day, time: occasion.time))
    }

    /// Works out what is left of a saved plan. Unless the command line varies it, its choices are saved.
    func show(saved name: String, adding texts: [String] = []) throws -> Shown {
        var saved = try savedData.notebook(required: true).plan(named: name)
        let stored = saved.request
        let day = day(within: stored)
        let hasMoved = !invocation.has(.on) && saved.request.movePastDays(at: now)
        if hasMoved, let days = stored.days { places.messages.remark(words.hasPassed(days)) }
        var request = try request(from: saved.request, adding: texts, booking: day.map { PlanRequest.Terms(day: $0) })
        // `--from` says where the user sets off next, even when the trip's first day has passed.
        if invocation.has(.from), let days = request.days, days.lowerBound < now.day, days.contains(now.day) {
            request.day = now.day
            request.arrival = nil
        }
        if invocation.has(.refresh) { request.progress.picks = [] }
        let trip = try plan(request, isUnderWay: !invocation.has(.start) && !invocation.has(.from))
        let isVaried = !texts.isEmpty || Self.options.contains { invocation.has($0) && ($0 != .on || day == nil) }
        if !isVaried, !hasMoved {
            remember(trip.picksToSave(isClockStopped: invocation.has(.at)), of: saved.name, was: stored)
        }
        guard let day, !trip.days.contains(where: { $0.day == day }) else {
            return Shown(saved: saved, trip: trip, day: day)
        }
        places.messages.remark(words.isOver(day))
        return Shown(saved: saved, trip: trip, day: nil)
    }

    /// Saves a plan's picks, unless another command has just changed them. A read-only folder still shows its plans.
    private func remember(_ picks: [PlanProgress.Pick], of name: String, was stored: PlanRequest) {
        guard !PlanProgress.areAlike(picks, stored.progress.picks) else { return }
        _ = try? savedData.editor().changePlan(named: name) { request in
            if PlanProgress.areAlike(request.progress.picks, stored.progress.picks) { request.progress.picks = picks }
        }
    }

    /// Whether the text is the name of a saved plan, and not also a place's id.
    func isSavedPlan(_ text: String) throws -> Bool {
        try savedData.notebook().savedPlan(named: text) != nil && savedData.guide().place(id: text) == nil
    }

    /// Works out a plan. A request with no start begins at the saved location.
    func plan(_ asked: PlanRequest, isUnderWay: Bool = false) throws -> Trip {
        let settings = savedData.userFile.settings
        var request = asked
        let home = words.start(at: settings.savedLocation)
        request.from = asked.from ?? home
        var trip = try TripPlanner(
            request, guide: savedData.guide(), notebook: savedData.notebook(), language: words.language,
            home: home, mobility: settings.mobility, now: now, isUnderWay: isUnderWay
        ).plan()
        trip.request.from = asked.from
        if trip.lacksLodging { places.messages.warn(words.noLodging) }
        return trip
    }

    /// `start` is the day from which a booking's weekday is counted.
    func needs(from start: Day? = nil) throws -> [PlanRequest.TypedNeed] {
        try invocation.all(.buy).uniqued().flatMap { value in
            let list = try value == "-" ? TextSource.piped(limit: Limits.textBytes) : value
            let needs = try savedData.guide(orEmpty: .ifUserHasPlaces).needs(in: list)
            guard !needs.isEmpty else { throw value == "-" ? UsageError.emptyList : .badValue(.buy, value) }
            return try needs.map { try TypedGoal($0) }.map {
                PlanRequest.TypedNeed($0.name, terms: try $0.terms(today: now.day, from: start))
            }
        }
    }

    private func visits(_ texts: [String], from start: Day?) throws -> [PlanRequest.Visit] {
        // Words with no quotes round them may be one name and its booking: `museo del prado at 16:00`.
        let whole = texts.count > 1 ? try? TypedGoal(texts.joined(separator: " ")) : nil
        let isOne = try whole.map {
            try $0.hasTerms && !$0.name.contains(where: \.isNumber) && savedData.lookup().place($0.name).place != nil
        }
        let goals = try isOne == true ? [whole].compactMap(\.self) : texts.map(goal)
        guard goals.contains(where: \.hasTerms) else {
            return try places.places(texts, else: stop).map { PlanRequest.Visit($0) }
        }
        return try goals.map {
            PlanRequest.Visit(try stop($0.name), terms: try $0.terms(today: now.day, from: start))
        }
    }

    /// A name that no place has may be a thing to buy, typed with no `--buy`.
    private func stop(_ text: String) throws -> Place {
        do {
            return try places.place(text)
        } catch CommandError.noSuchPlace(_, let guesses) where text.contains(where: \.isLetter) {
            throw CommandError.noSuchStop(text, guesses: guesses)
        }
    }

    /// A place may have a sign such as `@` in its own name.
    private func goal(_ text: String) throws -> TypedGoal {
        do {
            return try TypedGoal(text)
        } catch {
            guard try savedData.lookup().place(text).place != nil else { throw error }
            return TypedGoal(name: text)
        }
    }

    private func refuseTwoStays(among visits: [PlanRequest.Visit]) throws {
        let unbooked = Dictionary(grouping: visits.filter { !$0.terms.isBooking }, by: \.place.key).values
        if let same = unbooked.first(where: { Set($0.compactMap(\.terms.stay)).count > 1 }) {
            throw UsageError.twoStays(same[0].place.name(in: words.language))
        }
    }

    private func end(_ text: String) throws -> PlanRequest.End {
        places.end(at: try places.end(text))
    }

    private func days() throws -> WrittenDays? {
        let written = try invocation.value(of: .on) { WrittenDays($0, today: now.day) }
        if let last = written?.days.upperBound, last < now.day {
            let date = words.date(last)
            places.messages.warn(words(en: "\(date) has passed.", es: "El \(date) ya ha pasado."))
        }
        return written
    }

    /// Returns the day that `--on` names, if that is one of the days of a trip that is not over.
    private func day(within request: PlanRequest) -> Day? {
        let today = PlanClock(now, for: request).day
        guard isTripToCome(request) else { return nil }
        return invocation[.on].flatMap { WrittenDay($0) }.flatMap { request.day($0, today: today) }
    }

    /// Whether a request is for several days, of which at least the last has not passed.
    private func isTripToCome(_ request: PlanRequest) -> Bool {
        request.lastDay.map { $0 >= PlanClock(now, for: request).day } ?? false
    }

    private func minute(_ text: String) -> Int? {
        WrittenTime.isNow(text) ? now.minute : WrittenTime.minute(of: text)
    }
}
