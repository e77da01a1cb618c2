import OpeningHours
import Testing

/// Texts that could be read in a wrong way that looks right.
struct AmbiguityTests {
    @Test(arguments: [
        ("Monday: 5:00 – 9:00 PM", "mon 06:00 closed; mon 18:00 open"),
        ("Monday: 9:00 – 5:00 PM", "mon 10:00 open; mon 18:00 closed"),
        (
            "Monday: 1:00\u{2009}–\u{2009}4:00\u{202F}PM, 8:00\u{2009}–\u{2009}11:30\u{202F}PM\nTuesday: Closed",
            "mon 09:00 closed; mon 14:00 open; mon 18:00 closed; mon 21:00 open; tue 14:00 closed"
        ),
        ("Mon 1:00 – 4:00, 8:00 – 11:00 PM", "mon 02:00 closed; mon 14:00 open; mon 21:00 open"),
        ("lunes, 9 a. m.–2 p. m.; martes, 5–8 p. m.", "mon 10:00 open; tue 10:00 closed; tue 18:00 open"),
        ("Mon-Fri 9:00-5:00", "mon 16:00 open; mon 23:00 closed"), ("Sat 12:00 – 4:00 AM", "sat 15:00 unknown"),
        ("Thu 20:30-05:30; Fri 9:00-5:30", "fri 23:00 open"),
        ("L-V de 10 a 2 y de 5 a 8", "mon 13:00 open; mon 15:00 closed; mon 19:00 open"),
        ("Daily 10-20, closed New Year's Day", "sat 12:00 open; 2027-01-01 12:00 closed"),
        ("2026 Nov 20-Jan 06 Mo-Su 10:00-22:00", "2026-01-03 12:00 closed; 2027-01-03 12:00 open"),
        (
            "Thursday (New Year's Eve)\n10 AM–6 PM\nFriday (New Year's Day)\nClosed\nSaturday\n10 AM–9 PM",
            "fri 12:00 unknown; thu 12:00 unknown; sat 12:00 open; 2027-01-01 12:00 closed; 2026-12-31 12:00 open"
        ),
        ("Friday: 8:00 PM – 2:00 AM", "fri 12:00 closed; sat 01:00 open"),
        ("L-D de 8 a 2 de la madrugada", "mon 12:00 closed; mon 21:00 open; tue 01:00 open"),
        ("2026 Nov 20-2027 Jan 06 Mo-Su 10:00-22:00", "2026-08-12 12:00 closed; 2026-12-02 12:00 open"),
        ("2026 Nov 20-2027 Mo-Su 10:00-22:00", "2026-08-12 12:00 unknown"),
        ("L-V 10:00- 4:00 h / 17:00-21:00 h", "mon 11:00 open; mon 15:00 unknown; mon 18:00 open; mon 23:00 unknown"),
        ("L-S 10-14 y 17-21. Horario Navidad: L-D 10-21", "2026-12-22 11:00 open; 2026-12-22 15:00 unknown"),
        ("Mon-Sat 10-20. Closed December 25", "2026-12-22 11:00 open; 2026-12-25 11:00 closed"),
        ("M-S 10am-8pm", "mon 12:00 open; sun 12:00 closed"), ("M-S de 10 a 20", "mon 12:00 closed; tue 12:00 open"),
        ("M-S 10-20", "mon 12:00 unknown; tue 12:00 open"), ("M-F 9:00-17:00", "mon 12:00 open; sat 12:00 closed"),
    ])
    func onlyWhatTheTextSettlesIsAnswered(text: String, checks: String) throws {
        try expect(Schedule(text), toGive: checks)
    }
}
