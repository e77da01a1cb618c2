/// The task that a command is listed under.
enum CommandGroup: CaseIterable {
    case guide, finding, going, keeping, takingAway, setup

    func title(_ words: Words) -> String {
        switch self {
        case .guide: words(en: "Get the guide", es: "Tener la guía")
        case .finding: words(en: "Find places", es: "Encontrar lugares")
        case .going: words(en: "Get there", es: "Llegar")
        case .keeping: words(en: "Keep your own", es: "Guardar lo tuyo")
        case .takingAway: words(en: "Take it with you", es: "Llevártelo")
        case .setup: words(en: "Set it up", es: "Ponerla a tu gusto")
        }
    }
}
