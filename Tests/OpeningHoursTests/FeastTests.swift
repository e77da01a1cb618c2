import OpeningHours
import Testing

struct FeastTests {
    @Test(arguments: [
        ("L-D y festivos 10-21", "2026-12-25 12:00 closed; 2027-01-01 12:00 closed; 2027-01-06 12:00 closed"),
        ("L-D y festivos 10-21", "2026-12-08 12:00 open; 2026-12-24 12:00 open; 2026-12-24 19:00 usuallyOpen"),
        ("L-S 10-21", "2026-12-31 18:00 usuallyOpen; 2026-12-31 22:00 closed; 2026-12-30 18:00 open"),
        ("Mo-Su,PH 10:00-21:00", "2026-12-25 12:00 closed"),
        ("L-S 10-21. 6 de enero: 10-14", "2027-01-06 12:00 open; 2027-01-01 12:00 closed"),
        ("Mo-Su 10:00-21:00; Dec 24 10:00-19:00", "2026-12-24 18:00 open; 2026-12-24 20:00 closed"),
        ("Todos los días del año de 10 a 21", "2026-12-25 12:00 open; 2026-12-24 20:00 usuallyOpen"),
        ("L-D 10-20. Del 24 al 26 de diciembre: L-D 10-14", "2026-12-25 12:00 usuallyOpen"),
        ("Mo-Su 10:00-20:00; Dec 31-Jan 01 10:00-14:00", "2027-01-01 12:00 open"),
        ("24/7", "2026-12-25 12:00 open; 2026-12-31 23:00 open"),
    ])
    func aShopIsShutUnlessItsTextSaysOtherwise(text: String, checks: String) throws {
        var schedule = Schedule(text)
        schedule?.isOfShop = true
        try expect(schedule, toGive: checks)
    }

    @Test func anyOtherPlaceIsInDoubt() throws {
        try expect(Schedule("L-D y festivos 10-21"), toGive: "2026-12-25 12:00 usuallyOpen; 2026-12-08 12:00 open")
    }
}
