import OpeningHours
import TestSupport
import Testing

struct HoursTests {
    static let cases: [(text: String, checks: String)] = [
        ("De lu. a sá. de 10 a 20.30 h.", "mon 10:00 open; sat 20:29 open; sat 20:30 closed; sun 12:00 closed"),
        ("L-V 9,30-14 y 17-20h30 / S 10 a 14", "wed 9:30 open; wed 15:00 closed; fri 20:15 open; sat 18:00 closed"),
        ("10:00 a 20:30h L-S", "tue 11:00 open; sun 11:00 closed"),
        (
            "De 9 a 14 lunes y martes, de 16 a 20 jueves",
            "tue 10:00 open; thu 10:00 closed; thu 17:00 open; wed 10:00 closed"
        ),
        (
            "Lunes,Martes y Domingo: 10 a 24 horas Jueves, Viernes y Sábado: de 10:00 a 2:00",
            "sun 1:00 open; mon 1:00 closed; wed 12:00 closed"
        ),
        ("Dom - jue: 12:30 - 0:00 h\nVie - sáb: 12:30 - 1:30 h", "mon 23:59 open; sat 1:00 open; fri 1:00 closed"),
        ("Abierto todos los días del año 24 horas", "tue 4:00 open; 2026-12-25 12:00 open"),
        ("Monday to Saturday: 10: 00-21: 00 Sunday 12pm - 8pm", "sat 20:00 open; sun 11:00 closed; sun 19:00 open"),
        (
            "Lunes a Viernes:\nMañanas: de 10:00 - 14:00\nTardes: de 16:30 - 20:30",
            "mon 11:00 open; mon 15:00 closed; mon 17:00 open"
        ),
        ("Lun - Sáb 10:00 - 21:00 h\nMartes cerrado", "tue 12:00 closed; wed 12:00 open"),
        ("Todos los días excepto lunes: 10:00-20:00", "mon 12:00 closed; sun 12:00 open"),
        (
            "Mar-Dom 13:00-16:00 y 20:30-23:30. Cerrado domingo noche y lunes",
            "sun 14:00 open; sun 21:00 closed; sat 21:00 open"
        ),
        ("Lun-Dom 10:00-22:00; Vie y Sáb 10:00-02:00", "sat 1:00 open; thu 23:00 closed"),
        ("Lun-dom 13-16 y 20-24 (excepto domingos por la noche)", "sun 14:00 open; sun 21:00 closed"),
        (
            "Mar-dom 13-16 y 20-24\nLas noches de domingo, martes y miércoles, cerrado",
            "tue 14:00 open; wed 21:00 closed; thu 21:00 open"
        ),
        ("L-S de 1 a 4 de la tarde y de 8 a 12 de la noche", "wed 2:00 closed; wed 14:00 open; wed 22:00 open"),
        ("L-S de 10:00 a 12 de la madrugada", "wed 9:00 closed; wed 23:00 open; thu 0:30 closed"),
        ("Viernes de 12 de la noche a 6 de la mañana", "sat 3:00 open; fri 3:00 closed"),
        (
            "Lun-dom 12:00-24:00\nViernes y sábados hasta las 2:00. La cocina cierra a las 23:30",
            "fri 13:00 open; sat 1:00 open; thu 1:00 closed"
        ),
        ("Lunes cerrado. Resto de días de 12:00 a 24:00", "mon 13:00 closed; wed 13:00 open"),
        ("Viernes y sábados: 24:00 - 6:00", "sat 3:00 open; fri 3:00 closed"),
        ("Mo-Fr 09:00-18:00; Sa-Su 10:00-14:00", "wed 17:00 open; sun 17:00 closed"),
        (
            "Conciertos: Miér - sáb: 21:00 - 24:00\nDiscoteca: Vier - sáb: 24:00 - 06:00",
            "wed 22:00 open; sat 3:00 open; wed 12:00 closed"
        ),
        ("Horario de cocina: L-D 13:00-16:00", "wed 14:00 open; wed 18:00 unknown"),
        ("Martes a domingo desde las 20:00 h", "wed 12:00 closed; wed 20:30 open; wed 23:00 unknown; mon 21:00 closed"),
        ("Mié - sáb: 00:00 - 06:00 h", "sat 4:00 open; sun 4:00 unknown; wed 4:00 unknown; mon 4:00 closed"),
        (
            "L-D 13-16 y 20-24. Domingos solo comidas. Viernes cierra a las 2:00",
            "sun 14:00 open; sun 22:00 closed; sat 1:00 open"
        ),
        ("Mar-Sáb 13-16 y 20-24. Domingo noche cerrado", "sun 14:00 unknown; mon 14:00 closed"),
        (
            "L-D 13-16 y 20-24. Domingo cerrado por la noche. Lunes: solo cenas",
            "sun 14:00 open; sun 21:00 closed; mon 14:00 closed; mon 21:00 open"
        ),
        (
            "L-D 13-16 y 20-24. Cerrado domingos (noche). Agosto: solo cenas",
            "sun 14:00 open; 2026-08-05 14:00 closed; 2026-08-05 21:00 open"
        ),
        (
            "L-D de 12 del mediodía a 2 de la madrugada. V, S y vísperas hasta las 2:30. Cierre semanal: martes",
            "sat 2:15 open; tue 13:00 closed"
        ),
        // Holidays and their eves.
        ("Lun - dom: 8:00 - 22:00 h (incluidos festivos). Los horarios pueden variar", "2026-10-12 12:00 open"),
        ("Mar - dom y lunes festivos: 13:00 - 17:00", "mon 14:00 closed; 2026-10-12 14:00 open"),
        ("L-S 10-21. Domingo o festivo de 11:00-20:00", "2027-10-12 10:30 closed; 2027-10-12 11:30 open"),
        ("L-S 10-21", "2026-05-15 12:00 usuallyOpen; 2027-03-26 12:00 usuallyOpen; 2026-11-09 22:00 usuallyClosed"),
        ("Lunes a sábados no festivos: 10:00 a 14:00", "2026-10-12 12:00 closed; tue 12:00 open"),
        ("L-J 18:00-24:00. V, S y vísperas de festivo: 18:00-03:00", "2026-05-15 2:00 open; fri 2:00 closed"),
        (
            "Mar-Dom y festivos 10-20. Cerrado: lunes, 1 y 6 de enero, 24 de diciembre",
            "2027-01-06 12:00 closed; 2026-12-24 12:00 closed; 2026-12-08 12:00 open; 2026-10-12 12:00 unknown"
        ),
        // Months and seasons.
        (
            "L-V 10-20\nJulio: L-V 9:00-15:00\nAgosto: cerrado",
            "2026-07-01 17:00 closed; 2026-08-04 12:00 closed; wed 17:00 open"
        ),
        (
            "L-S 10-14. Sábados de julio y agosto cerrado",
            "2026-07-04 12:00 closed; 2026-07-03 12:00 open; sat 12:00 open"
        ),
        (
            "Mar - Oct: Lun - dom 12:00 - 00:00\nNov - Feb: Mar - dom 15:00 - 22:30",
            "mon 13:00 open; 2026-11-16 16:00 closed; 2027-01-12 16:00 open"
        ),
        ("Invierno: L-V 9:00-20:00\nVerano: L-V 9:00-15:00", "wed 12:00 open; wed 17:00 unknown; wed 21:00 closed"),
        ("L-S 10-20. Cerrado del 1 al 15 de agosto", "2026-08-10 12:00 closed; 2026-08-17 12:00 open"),
        ("L-S 10-20. Cerrado del 24 al 6 de enero", "2026-12-28 12:00 closed; 2027-01-07 12:00 open; wed 12:00 open"),
        (
            "L-D 12-24\nJulio y agosto: cerrado domingos",
            "sun 14:00 open; 2026-07-05 14:00 closed; 2026-07-06 14:00 open"
        ),
        ("L-D 12-24 (en verano, domingos cerrado)", "sun 14:00 unknown; wed 14:00 open"),
        ("L-S 12-24. Vacaciones: agosto y Semana Santa", "2026-08-05 14:00 closed; 2026-03-31 14:00 unknown"),
        // What the text does not settle.
        ("Mar-Sáb 13-16\nCerrado 15 días en agosto", "2027-08-11 14:00 unknown; wed 14:00 open"),
        ("Mar-Sáb 13-16\nCierra: domingo, lunes y tres semanas en agosto", "2027-08-11 14:00 unknown; wed 14:00 open"),
        ("L-S de 13 a 16 y de 8,30 a 12", "wed 9:30 unknown; wed 22:00 unknown"),
        ("De martes a domingo mediodía: 13-16 y 20:30-23:30", "sun 21:00 unknown"),
        ("De lunes noche a sábado, de 13:30 a 16:00 y de 20:30 a 24:00", "mon 14:00 unknown; wed 14:00 unknown"),
        ("Lun-Dom: 13:00-24:00 h (última entrada a las 23:00 h)", "wed 14:00 open; wed 12:00 closed"),
        ("Mo-Fr 9-14, Sa,Su 11-19", "sun 12:00 open; sun 10:00 closed"),
        ("De 10 a 22 h", "wed 12:00 unknown; wed 23:00 unknown"),
        ("Mié-Vie 11-14\nLunes y martes: cita previa", "mon 12:00 unknown; wed 12:00 open; sat 12:00 closed"),
        ("L-V 10-20 (solo con cita previa)", "wed 12:00 unknown"),
        ("El primer sábado de cada mes 10:00 - 15:00", "sat 12:00 unknown"),
        ("L-S 10-20. Cerrado temporalmente por obras", "wed 12:00 unknown"),
        ("Taquilla: L-D 16:00-22:00", "wed 12:00 unknown; wed 17:00 unknown"),
        ("Taquilla:\nL-V 10-14 (cocina cerrada)\nS 10-14", "sat 12:00 unknown"),
        ("Tiendas:\nL-S 10-22\nRestauración:\nL-D 10:00-01:00", "wed 12:00 open; wed 23:00 unknown; wed 8:00 closed"),
        ("L-V de 10 a 2", "wed 20:00 unknown"),
        ("L-S de 10 a 12 de la noche", "wed 13:00 unknown"),
        ("L-S 10:00-22:00\nConsultar web oficial", "wed 12:00 open; sun 12:00 closed"),
    ]

    @Test(arguments: cases) func answersOnlyWhatTheTextSettles(text: String, checks: String) throws {
        try expect(Schedule(text), toGive: checks)
    }

    @Test func daysLeftOutOfATextThatWasCutOffAreUnknown() throws {
        let schedule = try #require(
            Schedule(prose: "De lunes a viernes de 9:30 a 17:00. Sábados de 9:00 a 1", isCutOff: true))
        #expect(
            ["2026-10-21 12:00", "2026-10-24 12:00", "2026-10-25 12:00"].map {
                schedule.opening(at: OpeningClock(madrid($0)))
            } == [.open, .unknown, .unknown])
    }

    @Test(arguments: [
        ("2026-10-19 13:00", "2026-10-19 14:00", false), ("2026-10-19 15:00", "2026-10-19 16:30", true),
        ("2026-10-19 8:00", "2026-10-19 10:00", false), ("2026-10-24 21:00", "2026-10-26 10:00", false),
    ])
    func theNextChangeIsFound(now: String, change: String, isLunch: Bool) throws {
        let next = try #require(Schedule("L-S 10:00-14:00 y 16:30-20:30")?.nextChange(at: OpeningClock(madrid(now))))
        #expect(next.moment == madrid(change))
        #expect(next.endsLunchBreak == isLunch)
    }

    @Test func aNightOnWhichTheClocksGoBackIsAnHourLonger() throws {
        let now = madrid("2026-10-24 23:00")
        let next = try #require(Schedule("Sábados 22:00-06:00")?.nextChange(at: OpeningClock(now)))
        #expect(next.moment.seconds - now.seconds == 8 * 3_600)
    }
}
