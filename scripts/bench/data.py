"""The benchmark's input: generated in the shape of the real services, or read from captures of them."""
import gzip
import math
import random
import sqlite3
import subprocess
import zipfile
from pathlib import Path

CITY = [f"www.esmadrid.com/opendata/{name}_v1_es.xml" for name in ("tiendas", "turismo", "agenda")]
# Only the captures have these.
MORE_CITY = [f"www.esmadrid.com/opendata/{name}.xml"
             for name in ("restaurantes_v1_es", "noche_v1_es", "alojamientos_v1_es", "alojamientos_v1_en")]

rng = random.Random(1)
SYLLABLES = "ba be ca co cha da de fa ga gui ja la le li lo ma me mi na ño pa pe que ra re ri sa se ta te va za".split()
WORDS = ["".join(rng.choices(SYLLABLES, k=rng.randint(2, 4))) for _ in range(20_000)]
# A word's frequency falls with its rank, as in real text.
ZIPF = [math.log(rank + 2) for rank in range(len(WORDS))]


def text(count):
    return " ".join(rng.choices(WORDS, cum_weights=ZIPF, k=count))


def title():
    return " ".join(rng.choices(WORDS, k=rng.randint(1, 3))).title()


def position(spread=0.01):
    return round(rng.gauss(40.421, spread), 6), round(rng.gauss(-3.697, spread), 6)


def hours():
    return (f"Lun - Vie {rng.randint(8, 11)}:{rng.choice(['00', '30'])} - 14:00 h. / {rng.randint(16, 18)}:00 - "
            f"{rng.randint(19, 22)}:30 h. ; Sáb {rng.randint(9, 12)}:00 - {rng.randint(13, 21)}:00 h.")


def census(count):
    """Short records, as a register of premises has them."""
    return [{"id": number, "name": title(),
             "address": f"Calle de {WORDS[number % 5_000].title()}, {number % 90}", "category": WORDS[number % 60],
             **dict(zip(("lat", "lon"), position(0.025)))} for number in range(1, count + 1)]


def spreadsheet(count):
    """Someone's own list of shops, as CSV."""
    kinds = ["books", "shoes", "gifts", "cafes", *WORDS[:16]]
    rows = [[title(), f"Calle de {title()} {number % 90}", *position(0.025), "L-S 10-20", kinds[number % len(kinds)],
             text(8)] for number in range(count)]
    header = ["name", "address", "latitude", "longitude", "hours", "category", "notes"]
    return "".join(",".join(map(str, row)) + "\n" for row in [header, *rows])


def write_parts(path, parts):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)


def marked_up(table, row, cell):
    """Each line of some CSV in the XML of a row, and each value in that of a cell."""
    return "".join(row.format("".join(map(cell.format, line.split(",")))) for line in table.splitlines())


def write_xlsx(path, table):
    """With shared strings, as Excel writes them."""
    numbers = {}
    cells = [[numbers.setdefault(value, len(numbers)) for value in line.split(",")] for line in table.splitlines()]
    rows = marked_up("\n".join(",".join(map(str, row)) for row in cells), "<row>{}</row>", '<c t="s"><v>{}</v></c>')
    links = '<Link Id="1" Target="1.xml"/><Link Id="2" Type="/sharedStrings" Target="2.xml"/>'
    write_parts(path, {"xl/workbook.xml": '<workbook><sheets><sheet name="A" id="1"/></sheets></workbook>',
                       "xl/_rels/workbook.xml.rels": f"<Relationships>{links}</Relationships>",
                       "xl/2.xml": "<sst>" + "".join(f"<si><t>{value}</t></si>" for value in numbers) + "</sst>",
                       "xl/1.xml": f"<worksheet><sheetData>{rows}</sheetData></worksheet>"})


def city_feed(first, count, kind):
    services = []
    for number in range(first, first + count):
        latitude, longitude = position()
        body = "".join(f"<p><strong>{text(20)}</strong> {text(35)}&nbsp;.</p>" for _ in range(4))
        links = [f"https://www.esmadrid.com/{number}-{n}.jpg" for n in range(3)]
        media = "".join(f'<media type="image"><url>{link}</url></media>' for link in links)
        services.append(
            f'<service id="{number}"><basicData><language>es</language><name><![CDATA[{title()}]]></name>'
            f"<phone>915 000 000</phone><body><![CDATA[{body}]]></body></basicData><geoData><address>de {title()}, 4"
            f"</address><latitude>{latitude}</latitude><longitude>{longitude}</longitude></geoData><multimedia>{media}"
            f'</multimedia><extradata><item name="idTipo">{kind}</item><item name="Categoria">'
            f'{"Zapaterías" if number % 57 == 0 else "Moda"}</item><item name="Horario"><![CDATA[<p>{hours()}</p>]]>'
            "</item></extradata></service>")
    return f'<?xml version="1.0" encoding="UTF-8"?><serviceList>{"".join(services)}</serviceList>'.encode()


def varint(value):
    return bytes([value]) if value < 128 else bytes([value & 127 | 128]) + varint(value >> 7)


def field(number, body):
    return varint(number << 3 | 2) + varint(len(body)) + body


def layer(name, features):
    keys, values, body = {}, {}, b""
    for tags, points in features:
        commands, pen = b"", (0, 0)
        for index, point in enumerate(points):
            steps = (point[0] - pen[0], point[1] - pen[1])
            commands += (b"\x0a" if index else b"\x09") + b"".join(varint(step << 1 ^ step >> 63) for step in steps)
            pen = point
        packed = b"".join(varint(keys.setdefault(key, len(keys))) + varint(values.setdefault(value, len(values)))
                          for key, value in tags.items())
        body += field(2, field(2, packed) + bytes([0x18, 1 if len(points) == 1 else 2]) + field(4, commands))
    table = [field(3, key.encode()) for key in keys] + [field(4, field(1, value.encode())) for value in values]
    return field(3, field(1, name.encode()) + body + b"".join(table))


def point_tags(number):
    """As in a real dense tile, three in ten are everyday places, and one in forty of those is a pharmacy."""
    if number < 4:
        return {"class": "railway", "subclass": "subway", "name": title()}
    if number % 10 >= 3:
        return {"class": "bollard", "subclass": "bollard"}
    kind = ("pharmacy", "pharmacy") if number % 130 == 0 else ("shop", "clothes")
    return {"class": kind[0], "subclass": kind[1], "name": title()}


def tile(streets, points, station=None):
    """A vector tile with so many streets and points of interest."""
    lines = []
    for number in range(streets):
        x, y, angle = rng.randrange(4096), rng.randrange(4096), rng.choice((0, 1.57)) + rng.gauss(0, 0.2)
        kind = "primary" if number % 12 == 0 else "secondary" if number % 12 == 1 else "minor"
        lines.append((kind, [(int(x + step * math.cos(angle)), int(y + step * math.sin(angle) + rng.gauss(0, 4)))
                             for step in range(0, 900, 150)]))
    places = [(point_tags(number), [(rng.randrange(4096), rng.randrange(4096))]) for number in range(points)]
    if station:
        places.append(({"class": "railway", "subclass": "subway", "name": station}, [(1_800, 2_900)]))
    return gzip.compress(
        layer("transportation", [({"class": kind}, line) for kind, line in lines])
        + layer("transportation_name", [({"name": f"Calle de {title()}"}, line) for _, line in lines[:500]])
        + layer("poi", places))


def jpeg(width, height):
    pixels = bytes((x * 3 + y * channel + rng.randrange(24)) & 255
                   for y in range(height) for x in range(width) for channel in (1, 2, 3))
    return subprocess.run(["cjpeg", "-quality", "60"], input=b"P6 %d %d 255\n" % (width, height) + pixels,
                          stdout=subprocess.PIPE, check=True).stdout


def write_mbtiles(path, tiles):
    with sqlite3.connect(path) as file:
        file.execute("CREATE TABLE metadata(name, value)")
        file.execute("CREATE TABLE tiles(zoom_level, tile_column, tile_row, tile_data)")
        file.executemany("INSERT INTO tiles VALUES (?, ?, ?, ?)",
                         [(zoom, x, 2**zoom - 1 - y, body) for (zoom, x, y), body in tiles.items()])


class Data:
    """`feeds` by HOST/PATH, and `tiles` and `dense` by (zoom, x, y)."""

    def __init__(self, captures):
        self.photo = jpeg(640, 414)
        if not captures:
            self.feeds = dict(zip(CITY, (city_feed(1, 863, 5), city_feed(1_000, 862, 1), city_feed(2_000, 9, 6))))
            self.tiles = {(14, x, y): tile(200, 20, "Sol" if (x, y) == (8023, 6177) else None)
                          for x in range(8021, 8027) for y in range(6175, 6180)}
            self.dense = {(14, 8297, 5634): tile(1_300, 4_400), (14, 8298, 5635): tile(1_500, 8_500)}
            return
        captures = Path(captures).resolve()
        self.feeds = {name: (captures / "web" / name).read_bytes() for name in CITY + MORE_CITY}
        file = sqlite3.connect((captures / "map/madrid.mbtiles").as_uri() + "?immutable=1", uri=True)
        rows = file.execute("SELECT zoom_level, tile_column, tile_row, tile_data FROM tiles")
        self.tiles = {(zoom, x, 2**zoom - 1 - row): body for zoom, x, row, body in rows}
        self.dense = {}
        for path in (captures / "map/dense-tiles").glob("14_*.mvt"):
            zoom, x, row = map(int, path.stem.split("_"))
            self.dense[zoom, x, 2**zoom - 1 - row] = gzip.compress(path.read_bytes())
