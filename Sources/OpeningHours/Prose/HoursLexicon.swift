import Platform

/// The words of opening hours, in Spanish and English, folded.
enum HoursLexicon {
    static let longestPhrase = 5

    private typealias Dates = ScheduleRule.Dates

    /// Each entry gives some tokens and the phrases that mean them. A phrase with no tokens is ignored.
    private static let meanings: [([HoursToken], String)] = [
        ([.to], "a, al, hasta, to, until, till, through"),
        ([.to], "cierra a las, cierre a las, cierra a la, cierre a la"),
        (
            [.dayPart(19 * 60..<DayMinutes.end), .closed],
            "solo comidas, solo almuerzos, solo mediodia, solo a mediodia, solo mediodias"
        ),
        ([.dayPart(12 * 60..<16 * 60), .closed], "solo cenas, solo noches, solo noche"),
        ([.since], "desde, a partir"),
        ([.and], "y, e, and"),
        (
            [.closed],
            """
            cerrado, cerrada, cerrados, cerradas, cerramos, cierra, cierran, descanso, descanso semanal, no abre, \
            no abrimos, cierre semanal, descanso del personal, vacaciones, closed, off
            """
        ),
        ([.except], "excepto, salvo, menos, except"),
        ([.except, .days(.holidays)], "no festivos, no festivo"),
        ([.and], "incluidos, incluido, incluso, incluyendo, including, tambien"),
        ([.days(.others)], "resto de dias, resto de los dias, resto de la semana, demas dias, other days"),
        ([.days(.week)], "todos los dias, diario, a diario, diariamente, toda la semana, every day, everyday, daily"),
        ([.days([.week, .holidays])], "todos los dias del ano, every day of the year"),
        ([.days([.week, .holidays]), .allDay], "siempre abierto, always open"),
        ([.days(ScheduleRule.Days(rawValue: 0x1F))], "laborables, laborales, entre semana, weekdays"),
        (
            [.days(ScheduleRule.Days(rawValue: 0x60))],
            "fin de semana, fines de semana, finde, findes, weekend, weekends"
        ),
        (
            [.days(.holidays)],
            """
            festivo, festivos, fes, fest, festiv, fiestas, fiestas de precepto, holiday, holidays, public holidays, \
            bank holidays
            """
        ),
        ([.and, .days(.holidays)], "o festivo, o festivos"),
        // These do not say which holidays the place opens on, so the text counts as silent on holidays.
        ([], "y festivos de apertura, y festivos con apertura, y festivos autorizados"),
        ([.days(.holidays), .word("algunos")], "festivos de apertura, festivos con apertura, festivos autorizados"),
        (
            [.days(.eves)],
            """
            vispera, visperas, visp, vispera de festivo, visperas de festivo, visperas de festivos, \
            vispera de festivos, visperas festivos, vispera festivo, visperas festivo, visperas fest, \
            visperas de fest, vispera de fiesta, visperas de fiesta, visp fest, visp festivos
            """
        ),
        ([.season(.summer)], "verano, summer, primavera, spring"),
        ([.season(.winter)], "invierno, winter, otono, autumn, resto del ano"),
        ([.dayPart(0..<14 * 60)], "manana, mananas, morning, mornings"),
        ([.dayPart(12 * 60..<16 * 60)], "mediodia, mediodias, comida, comidas, almuerzo, almuerzos, lunch"),
        ([.dayPart(16 * 60..<DayMinutes.end)], "tarde, tardes, afternoon, afternoons"),
        ([.dayPart(19 * 60..<DayMinutes.end)], "noche, noches, cena, cenas, evening, evenings, night, dinner"),
        ([.allDay], "todo el dia, all day"),
        ([.time(12 * 60)], "noon, midday"),
        ([.time(Day.minutes)], "medianoche, midnight"),
        ([.feast(Dates(only: 101))], "ano nuevo, new years day"),
        ([.feast(Dates(only: 1_225)), .and, .feast(Dates(only: 101))], "navidad y ano nuevo"),
        ([.feast(Dates(only: 106))], "reyes"),
        ([.feast(Dates(only: 1_224))], "nochebuena, christmas eve"),
        ([.feast(Dates(only: 1_225))], "dia de navidad, christmas day"),
        ([.feast(Dates(only: 1_231))], "nochevieja, fin de ano, new years eve"),
        ([.feast(Dates(only: 1_305))], "jueves santo"),
        ([.feast(Dates(only: 1_306))], "viernes santo, good friday"),
        ([.feast(Dates(first: 1_305, last: 1_306))], "jueves y viernes santo, jueves y viernes santos"),
        ([.feast(Dates(only: 1_307))], "sabado santo"),
        ([.vagueDates(Dates(first: 1_301, last: 1_308))], "semana santa, easter"),
        ([.vagueDates(Dates(first: 1_220, last: 107))], "navidad, navidades, christmas"),
        (
            [],
            """
            de, del, el, la, las, los, en, por, durante, entre, todo, todos, todas, cada, dia, dias, mes, meses, \
            horario, horarios, abierto, abierta, abiertos, abiertas, abre, abrimos, abren, ininterrumpido, \
            ininterrumpidamente, ininterrumpida, continuo, continuado, general, habitual, temporada, ano, h, horas, \
            hrs, ambos, inclusive, permanece, permanecera, al publico, atencion al publico, jornada completa, \
            from, on, in, the, of, open, opening, hours
            """
        ),
    ]

    private static let byPhrase: [String: [HoursToken]] = {
        var table: [String: [HoursToken]] = [:]
        for (tokens, phrases) in meanings {
            for phrase in phrases.split(separator: ",") { table[String(phrase.drop { $0 == " " })] = tokens }
        }
        for (letter, weekday) in zip("lmxjvsd", Weekday.allCases) { table[String(letter)] = [.weekday(weekday)] }
        // OpenStreetMap's abbreviations, less `tu` and `su`, which are Spanish words.
        for (short, weekday) in [("mo", Weekday.monday), ("we", .wednesday), ("th", .thursday), ("fr", .friday)] {
            table[short] = [.weekday(weekday)]
        }
        table["mar"] = [.tuesdayOrMarch]
        return table
    }()

    private static let phraseStarts: Set<String> = Set(
        byPhrase.keys.filter { $0.contains(" ") }.map { String($0.prefix { $0 != " " }) })

    /// Returns the tokens for the longest known phrase at the start of `words`, and that phrase's length in words.
    static func meaning(ofStart words: [String]) -> (tokens: [HoursToken], length: Int) {
        let word = words[0]
        for length in (1...(phraseStarts.contains(word) ? words.count : 1)).reversed() {
            if let tokens = byPhrase[words[..<length].joined(separator: " ")] { return (tokens, length) }
        }
        // A day may have lost the space after it: `Sabde 10 a 14`.
        let glued = word.hasSuffix("de") && word.count > 4 ? Weekday(word: String(word.dropLast(2))) : nil
        if let weekday = Weekday(word: word) ?? glued { return ([.weekday(weekday)], 1) }
        return ([Month.number(word: word).map(HoursToken.month) ?? .word(word)], 1)
    }

    /// Whether a text says that the place opens on every day of the year.
    static func saysAllYear(_ text: String) -> Bool {
        let folded = text.folded
        return allYearPhrases.contains { folded.contains($0) }
    }

    private static let allYearPhrases = [
        "365 dias", "los 365", "365 days", "todos los dias del ano", "every day of the year", "abierto todo el ano",
        "abre todo el ano", "abrimos todo el ano", "open all year",
    ]

    /// Words that, in a sentence which is not understood, may take back what the rest of the text says.
    static let warnings: Set<String> = [
        "cita", "citas", "appointment", "solo", "solamente", "unicamente", "exclusivamente", "only", "obras", "reforma",
        "temporalmente", "temporal", "provisional", "suspendido", "suspendidas", "cierre", "variable", "varia",
        "variar", "segun", "depende", "dependiendo", "confirmar", "aviso", "primer", "primero", "primeros", "segundo",
        "tercer", "ultimo", "ultimos", "alternos", "quincena",
    ]

    /// Words that show that an unclear sentence is about something else, such as last entry or visits at other times.
    static let asides: Set<String> = [
        "o", "or", "resto", "otro", "otros", "fuera", "preferible", "preferiblemente", "recomienda", "recomendable",
        "acceso", "admision", "pase", "antes", "desalojo", "consultar", "consulte", "puede", "pueden",
    ]

    /// Headings for activities inside a place, such as its kitchen. It is open at those hours, and may be at others.
    static let indoorActivities: Set<String> = [
        "cocina", "kitchen", "brunch", "desayuno", "desayunos", "menu", "terraza", "happy", "espectaculo",
        "espectaculos", "pase", "pases", "show", "shows", "actuaciones", "conciertos",
    ]

    /// Headings for the hours of a service, such as a box office, as opposed to the hours of the place itself.
    static let sideServices: Set<String> = indoorActivities.union([
        "taquilla", "taquillas", "misa", "misas", "culto", "cultos", "confesiones", "telefonica", "telefonico",
        "telefono", "oficina", "oficinas", "secretaria", "administracion", "despacho", "guiada", "guiadas", "parking",
        "aparcamiento", "reservas", "domicilio", "delivery",
    ])
}
