import OpeningHours
import Testing

struct LastEntryTests {
    @Test(arguments: [
        ("10:00-20:00", 20 * 60), ("10:00-20:00 (último acceso: 19:15)", 19 * 60 + 15),
        ("Último acceso 45 minutos antes del cierre", 19 * 60 + 15),
        ("Last entry half an hour before closing", 19 * 60 + 30),
        ("Último acceso 1 hora 30 minutos antes", 18 * 60 + 30), ("Último acceso dos horas antes", 18 * 60),
        ("Último acceso tres cuartos de hora antes", 19 * 60 + 15),
        ("Último acceso treinta minutos antes", 19 * 60 + 30),
        ("Las taquillas cierran una hora antes", 19 * 60),
        ("Invierno (último acceso 17:00); verano (último acceso 19:00)", 19 * 60),
    ])
    func itIsReadFromTheHours(text: String, minute: Int) {
        #expect(LastEntry(text: text).minute(closing: 20 * 60) == minute)
    }
}
