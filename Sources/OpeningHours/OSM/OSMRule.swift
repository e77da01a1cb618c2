/// One rule of OpenStreetMap's `opening_hours`: https://wiki.openstreetmap.org/wiki/Key:opening_hours/specification
struct OSMRule: Equatable {
    /// How it bears on the rules before it.
    enum Joint {
        /// After `;`: it replaces what they say of its days.
        case normal
        /// After `,`.
        case additional
        /// After `||`: it holds only where they give no opening.
        case fallback
    }

    enum State {
        case open, closed, unknown
    }

    /// Minutes from midnight. Each end is a range, since sunset is not a fixed time.
    struct Span: Equatable {
        var start: ClosedRange<Int>
        var end: ClosedRange<Int>
    }

    var joint = Joint.normal
    var days = OSMDays()
    /// With none, the whole day.
    var spans: [Span] = []
    var state = State.open

    /// What it opens, from some minutes after its day's midnight.
    func plan(from origin: Int) -> DayPlan {
        func minutes(from start: Int, to end: Int, roundsOutward: Bool) -> DayMinutes {
            let first = max(start, origin)
            return first < end ? DayMinutes(first - origin..<end - origin, roundsOutward: roundsOutward) : .none
        }
        let wholeDay = Span(start: 0...0, end: Day.minutes...Day.minutes)
        return (spans.isEmpty ? [wholeDay] : spans).reduce(.closed) { plan, span in
            let sure = minutes(from: span.start.upperBound, to: span.end.lowerBound, roundsOutward: false)
            let possible = minutes(from: span.start.lowerBound, to: span.end.upperBound, roundsOutward: true)
            return plan.adding(DayPlan(sure: state == .unknown ? .none : sure, possible: possible))
        }
    }
}
