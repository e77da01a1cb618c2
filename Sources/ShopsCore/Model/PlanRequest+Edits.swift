import OpeningHours

extension PlanRequest {
    /// Sets the days. A range of one day makes a plan for that day, and not a trip.
    package mutating func setDays(_ days: ClosedRange<Day>?, arrival: Int? = nil, departure: Int? = nil) {
        day = days?.lowerBound
        lastDay = days?.upperBound == day ? nil : days?.upperBound
        self.arrival = arrival
        self.departure = departure
    }

    package mutating func remove(_ place: Place?, needs unwanted: [String] = []) {
        visits.removeAll { $0.place.key == place?.key }
        needs.removeAll { unwanted.contains($0.text) }
    }

    /// Appends visits and needs. One that is there already keeps its position, and takes any terms that are given.
    /// A place that `more` names twice is visited twice if the order is kept, or if it has two bookings.
    package mutating func add(visits more: [Visit], needs moreNeeds: [TypedNeed]) {
        var named: Set<Int> = []
        for visit in more {
            let same = visits.indices.filter { index in
                let terms = visits[index].terms
                let isAgain = keepsOrder || (terms.isBooking && visit.terms.isBooking && terms != visit.terms)
                return visits[index].place.key == visit.place.key && !(named.contains(index) && isAgain)
            }
            // Of several visits to a place, a booking changes only the one on its own day.
            let isUnclear = same.count > 1 && visit.terms.day != nil
            let known = same.first { visits[$0].terms.day == visit.terms.day } ?? (isUnclear ? nil : same.first)
            named.insert(known ?? visits.count)
            if let known {
                visits[known].terms = visits[known].terms.rebooked(by: visit.terms)
            } else {
                visits.append(visit)
            }
        }
        for need in moreNeeds {
            if let known = needs.firstIndex(where: need.isSame) {
                needs[known].terms = needs[known].terms.rebooked(by: need.terms)
            } else {
                needs.append(need)
            }
        }
    }
}
