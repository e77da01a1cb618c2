/// The tables of `user.sqlite`, as the steps by which they came to be. `docs/development/storage.md` describes them.
enum UserSchema {
    static let migrations = Migrations(steps: [
        """
        CREATE TABLE setting(key TEXT PRIMARY KEY, value TEXT NOT NULL);
        CREATE TABLE saved_place(
            id INTEGER PRIMARY KEY AUTOINCREMENT, source TEXT NOT NULL, feed_id TEXT NOT NULL, name TEXT NOT NULL,
            address TEXT, latitude REAL, longitude REAL, is_favorite INTEGER NOT NULL DEFAULT 0);
        CREATE TABLE note(
            id INTEGER PRIMARY KEY AUTOINCREMENT, uid TEXT NOT NULL UNIQUE,
            place INTEGER NOT NULL REFERENCES saved_place, text TEXT NOT NULL, created_at INTEGER NOT NULL,
            updated_at INTEGER NOT NULL, latitude REAL, longitude REAL, edits TEXT NOT NULL, photo BLOB);
        """,
        "ALTER TABLE saved_place ADD COLUMN authors TEXT",
        """
        CREATE TABLE plan(
            id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL UNIQUE, needs TEXT NOT NULL, day TEXT,
            start INTEGER, end INTEGER, stay INTEGER, keeps_order INTEGER NOT NULL, is_on_foot INTEGER NOT NULL);
        CREATE TABLE plan_visit(
            plan INTEGER NOT NULL REFERENCES plan, place INTEGER NOT NULL REFERENCES saved_place, stay INTEGER);
        CREATE TABLE plan_end(
            plan INTEGER NOT NULL REFERENCES plan, is_start INTEGER NOT NULL, name TEXT NOT NULL, latitude REAL,
            longitude REAL, street TEXT, is_station INTEGER NOT NULL);
        """,
        """
        ALTER TABLE saved_place ADD COLUMN is_own INTEGER NOT NULL DEFAULT 0;
        CREATE INDEX saved_place_read ON saved_place(id) WHERE NOT is_own OR is_favorite;
        ALTER TABLE note ADD COLUMN is_position_chosen INTEGER;
        ALTER TABLE note ADD COLUMN is_imported INTEGER NOT NULL DEFAULT 0;
        CREATE INDEX note_place ON note(place);
        CREATE INDEX note_written ON note(id, place) WHERE NOT is_imported;
        CREATE TABLE own_place(
            id TEXT PRIMARY KEY, place INTEGER UNIQUE REFERENCES saved_place, file TEXT, path TEXT, id_in_file TEXT,
            name TEXT NOT NULL, english_name TEXT, address TEXT, latitude REAL, longitude REAL,
            categories TEXT, venue TEXT, dates TEXT,
            description_es TEXT, description_en TEXT, hours_es TEXT, hours_en TEXT, price_es TEXT, price_en TEXT,
            phone TEXT, email TEXT, website TEXT, credit TEXT, authors TEXT, keywords TEXT, has_borrowed_name INTEGER,
            is_sight INTEGER, edited INTEGER, edits TEXT, given_name TEXT, given_address TEXT, given_latitude REAL,
            given_longitude REAL, given_notes TEXT, mark INTEGER);
        CREATE TABLE own_revision(mark INTEGER NOT NULL);
        INSERT INTO own_revision VALUES (0);
        """,
        // An edit's mark now names its field. An older one stands for every field that it could have changed.
        """
        UPDATE note SET edits = 'text:' || edits || ';photo:' || edits || ';position:' || edits WHERE edits != '';
        -- A part that was set by `place add` had no mark, and gets this one.
        UPDATE own_place SET edits = edits || 'set';
        UPDATE own_place SET edits =
            iif(edited & 1, 'name:' || edits || ';', '') || iif(edited & 2, 'address:' || edits || ';', '')
            || iif(edited & 4, 'position:' || edits || ';', '') || iif(edited & 8, 'hours:' || edits || ';', '')
            || iif(edited & 16, 'categories:' || edits || ';', '');
        ALTER TABLE own_place DROP COLUMN edited;
        ALTER TABLE own_place DROP COLUMN mark;
        ALTER TABLE own_place ADD COLUMN corrected_source TEXT;
        ALTER TABLE own_place ADD COLUMN is_closed_down INTEGER;

        CREATE INDEX plan_visit_plan ON plan_visit(plan);
        CREATE INDEX plan_end_plan ON plan_end(plan);
        ALTER TABLE plan ADD COLUMN uid TEXT;
        ALTER TABLE plan ADD COLUMN edits TEXT;
        -- Two machines' plans are versions of one only if they were alike when they were given their uids.
        UPDATE plan SET uid = name || ' ' || needs || ' ' || quote(day) || quote(start) || quote(end) || quote(stay)
            || keeps_order || is_on_foot
            || quote((SELECT group_concat(feed_id || '=' || quote(plan_visit.stay)) FROM plan_visit
                JOIN saved_place ON saved_place.id = plan_visit.place WHERE plan = plan.id))
            || quote((SELECT group_concat(is_start || plan_end.name) FROM plan_end WHERE plan = plan.id));
        ALTER TABLE plan_end ADD COLUMN place INTEGER REFERENCES saved_place;
        ALTER TABLE plan_end ADD COLUMN is_saved_location INTEGER;
        UPDATE plan_end SET is_saved_location = name IN ('Your location', 'Tu ubicación');
        -- An end is the own place of its name that is at its position, or that has been moved since.
        UPDATE plan_end SET place = (
            SELECT place FROM own_place AS own WHERE place > 0 AND own.name = plan_end.name
            AND ((own.latitude = plan_end.latitude AND own.longitude = plan_end.longitude) OR edits LIKE '%position:%')
            GROUP BY own.name HAVING count(*) = 1)
        WHERE NOT is_saved_location AND NOT is_station;

        DROP INDEX saved_place_read;
        CREATE INDEX saved_place_favorite ON saved_place(id) WHERE is_favorite;
        CREATE INDEX saved_place_feed_id ON saved_place(feed_id) WHERE NOT is_own;
        CREATE INDEX plan_visit_place ON plan_visit(place);
        CREATE INDEX plan_end_place ON plan_end(place);
        """,
        // A position was not chosen if it is the saved location, or if notes on several places share it.
        """
        UPDATE note SET is_position_chosen = latitude IS NOT NULL
            AND (latitude, longitude) NOT IN (
                SELECT latitude, longitude FROM note WHERE latitude IS NOT NULL
                GROUP BY latitude, longitude HAVING count(DISTINCT place) > 1)
            AND NOT EXISTS (
                SELECT 1 FROM setting WHERE key = 'location' AND abs(CAST(value AS REAL) - latitude) < 1e-7
                AND abs(CAST(substr(value, instr(value, ',') + 1) AS REAL) - longitude) < 1e-7)
            WHERE is_position_chosen IS NULL;
        """,
        """
        ALTER TABLE own_place ADD COLUMN labelled TEXT;
        ALTER TABLE own_place ADD COLUMN has_unread_location INTEGER;
        """,
        "ALTER TABLE plan ADD COLUMN is_step_free INTEGER",
        """
        ALTER TABLE plan ADD COLUMN last_day TEXT;
        ALTER TABLE plan ADD COLUMN arrival INTEGER;
        ALTER TABLE plan ADD COLUMN departure INTEGER;
        ALTER TABLE plan_visit ADD COLUMN day TEXT;
        ALTER TABLE plan_visit ADD COLUMN time INTEGER;
        CREATE TABLE plan_mark(
            plan INTEGER NOT NULL REFERENCES plan, kind TEXT NOT NULL, need TEXT, place INTEGER REFERENCES saved_place,
            day TEXT, made_at INTEGER);
        CREATE INDEX plan_mark_plan ON plan_mark(plan);
        CREATE INDEX plan_mark_place ON plan_mark(place);
        """,
    ])
}
