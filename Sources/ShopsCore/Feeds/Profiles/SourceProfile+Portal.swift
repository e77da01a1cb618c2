import Platform

extension SourceProfile {
    /// datos.madrid.es, which gives the same records as JSON-LD, CSV, XML and GeoRSS.
    static let portal = SourceProfile(
        recognises: isFromPortal, credit: "Ayuntamiento de Madrid", keys: Field.meanings(portalKeys), prepare: prepare,
        mend: mendHours)

    /// The city's census of premises and terraces. Of its many other columns, only whether they are open is kept.
    static let census = SourceProfile(
        recognises: { $0.containsAny("id_local") && $0.containsAny("rotulo") }, credit: "Ayuntamiento de Madrid",
        keys: Field.meanings([.id: "idterraza idlocal", .categories: "descepigrafe"]), guessesKeys: true,
        keepsColumn: { $0.hasPrefix("desc_situacion") }, prepare: preparePremises)

    private static var portalKeys: Field.Aliases {
        [
            .id: "id pk idevento identidad",
            .streetType: "clasevialinstalacion",
            .street: "nombreviainstalacion",
            .houseNumber: "num numinstalacion",
            .latitude: "latitude latitud coordenaday",
            .longitude: "longitude longitud coordenadax",
            .categories: "type tipo",
            .venue: "eventlocation nombreinstalacion",
            .about: "organizationdesc descripcionentidad",
            .hours: "time hora horaevento",
            .isFree: "free gratuito",
            .website: "link contenturl relation",
            .firstDay: "dtstart fechaevento",
            .lastDay: "dtend fechafinevento",
            .weekdays: "days diassemana",
            .excludedDays: "excludeddays diasexcluidos",
            .repetition: "frequency",
            .group: "organization recurrence",
        ]
    }

    /// Labels for the portal's commonest types, whose own names lack their accents and small words.
    private static let typeLabels = [
        "MonumentosEdificiosArtisticos": "sights", "FundacionesCulturales": "culture", "Musica": "music",
        "TeatroPerformance": "theatre-dance", "DanzaBaile": "theatre-dance", "CineActividadesAudiovisuales": "cinemas",
        "CuentacuentosTiteresMarionetas": "children", "Fiestas": "festivals", "ActividadesDeportivas": "sport",
        "ProgramacionDestacadaAgendaCultura": "Programación destacada", "CursosTalleres": "Cursos y talleres",
        "ConferenciasColoquios": "Conferencias y coloquios", "ExcursionesItinerariosVisitas": "Visitas y excursiones",
        "RecitalesPresentacionesActosLiterarios": "Actos literarios", "ClubesLectura": "Clubes de lectura",
        "ActividadesCalleArteUrbano": "Actividades en la calle", "CircoMagia": "Circo y magia",
    ]

    private static func isFromPortal(_ start: ArraySlice<UInt8>) -> Bool {
        let isLinkedData = start.containsAny("\"@graph\"") && start.containsAny("\"street-address\"", "\"dtstart\"")
        let isGeoRSS = start.containsAny("<generator uri=\"https://datos.madrid.es")
        return isLinkedData || isGeoRSS || start.containsAny("<Contenidos", "ID-EVENTO", "CLASE-VIAL")
    }

    private static func preparePremises(_ record: inout RawRecord) {
        mendAddress(in: &record)
        let names = record.texts(.name).filter { !["rotulo no informado", "sin rotulo"].contains($0.folded) }
        record.replace(.name, with: names.map(Capitals.ordinary))
        record.replace(.categories, with: record.texts(.categories).map(Capitals.sentence))
    }

    private static func mendAddress(in record: inout RawRecord) {
        // Join the type and the street first, or the `DE` of `PLAZA` + `DE LA PAJA` would get a capital.
        if let type = record.texts(.streetType).first, let street = record.texts(.street).first {
            record.replace(.street, with: ["\(type) \(street)"])
            record.replace(.streetType, with: [])
        }
        for field in [Field.address, .street, .town] {
            record.replace(field, with: record.texts(field).map(Capitals.ordinary))
        }
    }

    private static func prepare(_ record: inout RawRecord) {
        mendAddress(in: &record)
        for field in [Field.name, .venue] {
            record.replace(field, with: record.texts(field).map(ordinaryName))
        }
        record.replace(.categories, with: record.texts(.categories).map(label))
        if record.has(.firstDay) { record.add(PlaceList.events.rawValue, to: .lists) }
        if record.texts(.isFree) == ["1"], !record.has(.price) { record.add("Gratuito", to: .price) }
        if record.texts(.repetition).contains(where: { !["WEEKLY", "DAILY"].contains($0) }) { record.note(.badDate) }
    }

    /// Mends a name in capitals. A single word is left alone, since it may well be initials.
    private static func ordinaryName(_ name: String) -> String {
        guard name.contains(" "), Capitals.isShouted(name) else { return name }
        return Address.tidied(Capitals.ordinary(name)) ?? name
    }

    /// Returns the label for a type given as a path, such as `/contenido/actividades/CircoMagia`.
    private static func label(of type: String) -> String {
        let name = Path.name(of: type)
        return typeLabels[name] ?? Capitals.sentence(Capitals.splittingCamelCase(name))
    }

    /// The portal's places are museums and monuments, so their hours are read like those of the city's sights.
    private static func mendHours(of entry: inout Entry, record: RawRecord, labels: [String]) -> RecordProblem.Kind? {
        entry.hoursStyle = HoursStyle(isProse: true, isOfSight: true)
        return nil
    }
}
