import OpeningHours
import Testing

struct SightTests {
    static let cases: [(text: String, checks: String)] = [
        ("Taquilla:\nLun-dom: 9:00-12:00\nMuseo:\nMar-dom: 10:00-19:00", "tue 18:00 open; mon 11:00 closed"),
        ("Mar-dom: 10:00-15:00\nCafetería:\nLun-dom: 9:00-23:00", "tue 18:00 closed; tue 12:00 open"),
        (
            "Octubre - junio: de martes a sábado.\nMañanas: 10:00-14:00\nTardes: 16:00-18:00",
            "tue 17:00 open; tue 15:00 closed"
        ),
        ("Mié-dom: 16:00-20:00\nDiciembre 2021: abierto todos los días", "wed 17:00 open; mon 17:00 closed"),
        ("Biblioteca: Lun-vie: 9:00-14:00", "tue 12:00 unknown"),
        ("Sala Norte:\nLun-vie: 9:00-14:00", "tue 12:00 open"),
        ("Lun-sáb: 10:00-18:00 (último acceso a las 17:00 h)", "tue 17:30 open; sun 12:00 closed"),
        (
            "Abierto todos los días\nPrimavera - verano: abril - septiembre 7:00-23:00\nOtoño - invierno: octubre - marzo 7:00-21:00",
            "sun 22:00 closed; sun 20:00 open; 2027-07-11 22:00 open"
        ),
        (
            "Horario de apertura: 9:00 h\nHorario de cierre:\nDe nov. a feb: 17:00 h / Mar y oct: 19:00 h",
            "tue 18:00 open; tue 8:00 closed; 2027-02-10 18:00 closed; 2027-07-13 12:00 unknown"
        ),
        ("Lun-vie: 10:00-14:00\nVisitas guiadas para grupos, con reserva previa.", "tue 12:00 open; sat 12:00 closed"),
        (
            "Es necesario pedir cita previa.\nSe hacen los lunes de 10:00 a 13:00 h",
            "mon 12:00 unknown; tue 12:00 closed"
        ),
        ("Lun-dom: 10:00-20:00. Solo se puede visitar con cita previa", "wed 12:00 unknown"),
        ("Lun-vie: 10:00-17:00 (o con cita previa)", "wed 12:00 open; sat 12:00 unknown"),
        ("Primer domingo de cada mes\n11:00-14:00 h", "sun 12:00 unknown; sun 17:00 closed; tue 12:00 closed"),
        ("Lun-dom: 10:00-20:00. Museo y tienda cerrados los miércoles", "wed 12:00 unknown; thu 12:00 open"),
        ("Lun-dom: 10:00-20:00. La tienda cierra los miércoles", "wed 12:00 open"),
        ("Lun-dom: 10:00-20:00. Acceso cerrado en octubre", "wed 12:00 unknown; 2026-11-11 12:00 open"),
        ("Lun-dom: 10:00-20:00 (entrada cerrada los miércoles)", "wed 12:00 unknown"),
        ("Cerrado temporalmente el museo y la tienda.\nLun-dom: 10:00-20:00", "wed 12:00 unknown"),
        ("Lun-dom: 10:00-20:00\nCierre: 1 de enero y 25 de diciembre", "2026-12-25 12:00 closed; wed 12:00 open"),
        ("Horario de la tienda:\nLun-sáb: 10:00-20:00", "wed 12:00 open; wed 21:00 unknown; sun 12:00 unknown"),
        ("Alquiler de barcas:\nLun-dom: 10:00-20:00\nImprescindible reserva", "wed 12:00 unknown"),
        (
            "Visitas guiadas:\nSáb y dom: 11:00 h / 12:30 h",
            "sat 11:30 unknown; sat 13:30 unknown; sat 17:00 closed; wed 11:30 closed"
        ),
        ("Visitas guiadas:\nSáb: 11:00 h\nMisas: lun-vie: 9:00 h", "wed 12:00 unknown"),
        ("Lun-sáb: 9:00-13:00\nFestivos: 10:00-14:00", "sun 12:00 unknown; sun 17:00 closed"),
        ("Lun-vie: 9:00-13:00\nFestivos: 10:00-14:00", "sat 17:00 unknown; sun 17:00 unknown"),
        ("Mar-dom: 10:00-17:00\nEl museo cierra los lunes no festivos y el 1 de enero", "mon 12:00 closed"),
        ("Mar-dom: 10:00-17:00\nCerrado lunes, excepto 2 de noviembre", "mon 12:00 closed; 2026-11-02 12:00 unknown"),
        ("Lun-dom: 10:00-17:00\nPodría estar cerrado si llueve", "wed 12:00 open"),
        ("Lun-dom: 10:00-17:00. Compruébelo en el teléfono 91 365 38 00.", "wed 12:00 open"),
        (
            "Octubre - junio: de martes a sábado.\nMañanas: 10:00-15:00 / Tardes cerrado",
            "wed 12:00 open; wed 17:00 closed"
        ),
        (
            "El Jardín abre todos los días del año, excepto Navidad y Año Nuevo.\nLun-dom: 10:00-18:00",
            "2026-12-25 12:00 unknown; 2026-12-22 12:00 open"
        ),
        ("Lun, dom: 8:00-22:00", "mon 12:00 open; wed 12:00 unknown"),
        (
            "Invierno: lun-dom 10:00-18:00\nVerano: lun-dom 10:00-21:00",
            "2027-02-10 20:00 closed; 2027-07-13 20:00 open; 2027-05-12 20:00 unknown"
        ),
        (
            "Lun-dom: 9:00-20:00\nDos últimos fines de semana de julio: cerrada",
            "2027-07-13 12:00 open; 2027-07-24 12:00 unknown"
        ),
    ]

    @Test(arguments: cases) func onlyTheSightsOwnHoursCount(text: String, checks: String) throws {
        try expect(Schedule(prose: text, ofSight: "Galería Norte"), toGive: checks)
    }
}
