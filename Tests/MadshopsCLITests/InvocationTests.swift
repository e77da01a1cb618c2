import OpeningHours
import ShopsCore
import TestSupport
import Testing

@testable import MadshopsCLI

struct InvocationTests {
    private func parse(_ line: String) -> Invocation {
        Invocation(line.split(separator: " ").map(String.init), commands: Commands.table)
    }

    @Test(arguments: Option.allCases) func theHelpShowsAValueForEachOptionThatTakesOne(option: Option) {
        #expect((option.placeholder(Words(language: .english)) != nil) == option.takesValue)
    }

    @Test func optionsGoAnywhereUntilTwoDashes() {
        let invocation = parse("--lang es note --photo=a=b.jpg add -33.4,70 -- --json")
        #expect(invocation.problem == nil)
        #expect(invocation.command?.name == "note")
        #expect(invocation[.photo] == "a=b.jpg")
        #expect(invocation.arguments == ["add", "-33.4,70", "--json"])
        #expect(!invocation.has(.json))
    }

    @Test(arguments: [
        ("list --lim 3", UsageError.unknownOption("--lim", command: "list")), ("lsit", .unknownCommand("lsit")),
        ("status --pin", .unknownOption("--pin", command: "status")), ("list --near --open", .missingValue(.near)),
        ("list --open=yes", .unexpectedValue(.open)),
    ])
    func mistakesAreNamed(line: String, problem: UsageError) {
        #expect(parse(line).problem == problem)
    }

    @Test(arguments: [
        (["LANG": "es_MX.UTF-8"], Language.spanish), (["LANG": "es_ES", "LC_ALL": "fr_FR"], .english),
        (["LC_MESSAGES": "es", "LANG": "en_GB"], .spanish),
        (["LANGUAGE": "fr:es", "LANG": "en_US"], .spanish), (["LANGUAGE": "es", "LC_ALL": "C"], .english),
        (["LANGUAGE": "es"], .english),
        (["LANG": "et_EE"], .english),
    ])
    func theLanguageFollowsGettext(environment: [String: String], language: Language) {
        #expect(Language(environment: environment) == language)
    }

    @Test(
        arguments: [
            ("500", 500), ("1,000m", 1_000), ("1.000m", 1_000), ("1 000 m", 1_000), ("12.500", 12_500),
            ("1,5km", 1_500),
            ("1.500 KM", 1_500), ("0.500km", 500), ("2,5m", 2.5), ("1.000,5m", 1_000.5), ("1,000,000m", 1e6),
            ("1,00,0m", nil), ("1.2.3km", nil), ("0", nil), ("km", nil), ("5 leagues", nil), ("2", nil),
            ("500 metros", 500),
        ] as [(String, Double?)])
    func distancesAreReadInEitherLanguage(text: String, metres: Double?) {
        #expect(Distance.metres(text) == metres)
    }

    @Test(arguments: Language.allCases) func everyExampleInTheHelpParses(language: Language) {
        for example in Commands.all.flatMap({ $0.help(Words(language: language), ExamplePlaces()).examples }) {
            let invocation = parse(example)
            #expect(invocation.problem == nil && invocation.command != nil, "\(example)")
        }
    }
}

struct WordsTests {
    let english = Words(language: .english)
    let spanish = Words(language: .spanish)

    @Test func numbersAndDistancesFollowTheLanguage() {
        #expect([1_734, 100_000].map(english.number) == ["1,734", "100,000"])
        #expect([1_734, 100_000].map(spanish.number) == ["1734", "100.000"])
        #expect([376, 996, 1_240].map(spanish.distance) == ["380 m", "1 km", "1,2 km"])
        let west =
            Coordinate(latitude: Madrid.center.latitude, longitude: Madrid.center.longitude - 0.0045) ?? Madrid.center
        #expect(english.way(StraightWalk(from: Madrid.center, to: west, pace: .normal)) == "380 m, 6 min")
    }

    @Test(arguments: [
        ("2026-10-19 15:00", "Closed for lunch, opens 16:30", "Cerrado a mediodía. Abre a las 16:30"),
        ("2026-10-19 20:10", "Open, closes in 20 min", "Abierto. Cierra en 20 min"),
        ("2026-10-24 22:00", "Closed, opens Monday 10:00", "Cerrado. Abre el lunes a las 10:00"),
        (
            "2026-10-12 17:00", "Usually open until 20:30; today is a holiday",
            "Suele estar abierto hasta las 20:30; hoy es festivo"
        ),
    ])
    func theOpenStateReadsNaturally(time: String, inEnglish: String, inSpanish: String) throws {
        let (schedule, now) = (try #require(Schedule("L-S 10:00-14:00 y 16:30-20:30")), madrid(time))
        let texts = [english, spanish].map {
            $0.state(
                schedule.opening(at: OpeningClock(now)), change: schedule.nextChange(at: OpeningClock(now)), now: now)
        }
        #expect(texts == [inEnglish, inSpanish])
    }
}
