import ShopsCore

extension Words {
    func complaint(about error: PlanError) -> Complaint {
        switch error {
        case .tooManyWishes(let count):
            Complaint(
                .usage,
                self(
                    en: "A plan takes up to \(PlanRequest.mostGoals) places and needs, and this has \(number(count)).",
                    es:
                        "Un plan admite hasta \(PlanRequest.mostGoals) lugares y compras, y este tiene \(number(count))."
                ))
        case .endsBeforeStart(let start, let end):
            Complaint(
                .usage,
                self(
                    en: "The day would start at \(hour(start)) and end at \(hour(end)). Change --start, --end or --on.",
                    es: "El día empezaría a \(hour(start)) y acabaría a \(hour(end)). Cambia --start, --end u --on."))
        }
    }
}
