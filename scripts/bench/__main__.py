"""Measures madshops against sqlite3, jq, curl and xmllint in one run, and prints one table.

Usage: bench BINARY [commands|full|trip|build|routes|plans|own|imports|sync|scale|crowds|browser]...
With MADSHOPS_CAPTURES set, the feeds and tiles are the captures in that folder. Otherwise they are generated.
"""
import json
import os
import re
import shlex
import statistics
import sys
import tempfile
import time
from pathlib import Path

import data
from measure import ROWS, environment, medians, megabytes, output, print_table, report, run
from server import Mirror
from terminal import Browser

BINARY = str(Path(sys.argv[1]).resolve())
CLOCK = "--at 2026-10-21T12:00"


def madshops(home, arguments):
    return f"{BINARY} --data-dir {home} {CLOCK} {arguments}"


def saved(home, arguments):
    if not Path(home).exists():
        run(madshops(home, "sync " + arguments))
    return home


def dense_options(map_source="dense.mbtiles"):
    if not Path("dense.mbtiles").exists():
        data.write_mbtiles("dense.mbtiles", source.dense)
        # In the middle of the densest tile.
        Path("dense.json").write_text('[{"id": 1, "name": "A", "lat": 48.8719, "lon": 2.3401}]')
    return f"--source dense.json --map-source {map_source}"


def commands():
    shops, city = saved("shops", "--source madrid-shops"), saved("city", "--source city")
    dense = saved("dense", dense_options())
    common = "madrid" if captures else data.WORDS[3]
    cases = [
        ("257 shops", shops, "list shops", 8, 40), ("257 shops", shops, "show 1", 8, 40),
        ("257 shops", shops, "map --size 200x50", 10, None), ("257 shops", shops, "list shops --json", None, None),
        ("dense tiles", dense, "show 1", 8, None), ("dense tiles", dense, "map --size 200x50 --zoom 16", 10, None),
        ("city", city, "search zapatos", 8, None), ("city", city, "search zapatso", 8, None),
        ("city", city, "search where can I buy running shoes", 8, None),
        ("city", city, "search dónde comprar libros de segunda mano", 8, None),
        ("city", city, "search Calle de Serrano 47, Madrid", 8, None),
        ("city", city, f"search {common} --limit 20", 8, None), ("city", city, f"search {common}", None, None),
    ]
    lines = [madshops(home, arguments) for _, home, arguments, _, _ in cases]
    sqlite, *times = medians([one_row(), *lines])
    for (guide, _, arguments, target, limit), line, seconds in zip(cases, lines, times):
        report(f"`{arguments}`, {guide}", seconds, ("sqlite3", sqlite), target, megabytes(line), limit)
    Path("feed.json").write_bytes(source.feeds[data.SHOPS])
    listing = "jq -r '.result | sort_by(.name)[] | [.id, .name, .address] | @tsv' feed.json"
    jq, ours = medians([listing, lines[0]], rounds=3)
    report("`list shops`, 257 shops", ours, ("jq", jq))


def full_options():
    """The city's feeds, with the dense tiles repeated over the centre."""
    if not Path("full.mbtiles").exists():
        dense = list(source.dense.values())
        centre = {(14, x, y): dense[(x + y) % 2] for x in range(8021, 8026) for y in range(6175, 6180)}
        data.write_mbtiles("full.mbtiles", source.tiles | centre)
    return "--source city --images none --map-source full.mbtiles"


def one_row():
    if not Path("one.db").exists():
        run("sqlite3 one.db 'CREATE TABLE t(a); INSERT INTO t VALUES (1)'")
    return "sqlite3 one.db 'SELECT * FROM t'"


def full():
    home = saved("full", full_options())
    places = sum(json.loads(output(madshops(home, "status --json")))["counts"].values())
    if not 40_000 <= places <= 60_000:
        sys.exit(f"The full-size guide has {places} places, and should have about 50,000.")
    show = f"show {70113 if captures else 1}"
    rare = "abanicos" if captures else data.WORDS[5_000]
    plan = "plan --from sol --on 2026-10-21 --buy "
    cases = [(show, 8), (f"search {rare}", 8), ("search zapatos", 8), ("search pharmacy", 8),
             ("search restaurant --near sol --limit 20", 8), ("list --near sol --open --limit 20", 8),
             ("list everyday --near sol --limit 20", 8), ("list shops", 8), ("list shops --json", 8), ("status", 8),
             (plan + "'milk, socks, lunch'", 25),
             (plan + "'milk, socks, batteries, aspirin, wine, books, fans, lunch'", 25)]
    lines = [madshops(home, arguments) for arguments, _ in cases]
    sqlite, *times = medians([one_row(), *lines])
    for (arguments, target), line, seconds in zip(cases, lines, times):
        report(f"`{arguments}`, full size", seconds, ("sqlite3", sqlite), target, megabytes(line))


def trip_line(home):
    """Ten sights from across the centre, and fourteen needs, two of which come round each day."""
    listing = output(madshops(home, "list activities --near 40.4169,-3.7035 --limit 200 --plain"))
    sights = " ".join(row.split("\t")[0] for row in listing.splitlines()[::20])
    needs = "milk, socks, batteries, aspirin, wine, books, fans, cheese, shoes, toys, flowers, ham, lunch, dinner"
    return madshops(home, f"plan {sights} --buy '{needs}' --from sol --on 2026-10-21..2026-10-24")


def trip():
    home = saved("full", full_options())
    line = trip_line(home)
    sqlite, seconds = medians([one_row(), line])
    report("A trip of four days and 24 places and needs, full size", seconds, ("sqlite3", sqlite), 150, megabytes(line))
    run(line + " --save trip")
    session = Browser(shlex.split(madshops(home, "browse")), environment)
    session.press("P")
    # Tick off a stop and undo that, on each day in turn.
    times = [seconds for _ in range(12) for seconds in session.press("cu\t")[:2]]
    session.close()
    run(madshops(home, "plan remove trip"))
    report("Browser, planning that trip again, 95th percentile", statistics.quantiles(times, n=20)[-1], target=50)


def build():
    """The full-size guide: synced, and then rebuilt as if an earlier release had saved it."""
    line = madshops("built", f"sync {full_options()}")
    [synced] = medians([line], rounds=3, runs=1, prepare="rm -rf built")
    run("rm -rf built")
    report("`sync`, full size", synced, memory=megabytes(line), limit=400)
    line = madshops("built", "status")
    outdate = "sqlite3 built/guide.sqlite 'PRAGMA user_version = 1'"
    [upgraded] = medians([line], rounds=3, runs=1, prepare=outdate)
    run(outdate)
    report("Upgrade, full size", upgraded, ("sync", synced), 1, megabytes(line), 400)


def walking_guide():
    walk = f"--images none --map-source {captures}/map/madrid-walk.mbtiles" if captures else ""
    return saved("walk", f"--source city {walk}")


def routino(start, end):
    """The same walk in Routino, on the data that the captured tiles were cut from."""
    Path("routino").mkdir()
    run(f"planetsplitter --dir=routino {captures}/routes/madrid-centro.osm.pbf")
    ends = f"--lat1={start[0]} --lon1={start[1]} --lat2={end[0]} --lon2={end[1]}"
    return f"routino-router --dir=routino --profile=foot --shortest {ends} --output-text --output-stdout"


def routes():
    start, end = (40.4180, -3.7100), (40.4075, -3.6945)
    route = f"route {start[0]},{start[1]} {end[0]},{end[1]} --walk"
    theirs = [routino(start, end)] if captures else []
    for guide, home, allowance in [("city", walking_guide(), 1), ("full size", saved("full", full_options()), 2)]:
        lines = [madshops(home, route), madshops(home, route + " --no-map")]
        sqlite, drawn, plain, *rival = medians([one_row(), *lines, *theirs])
        baseline = ("Routino", rival[0]) if rival else None
        report(f"`route --walk --no-map`, 2 km, {guide}", plain, baseline, baseline and allowance)
        report(f"`route --walk`, 2 km, {guide}", drawn, ("sqlite3", sqlite), 8)


def plans():
    """Every so many of the shops within a kilometre or so of Sol, with stays short enough for all to fit."""
    home = walking_guide()
    listing = madshops(home, "list shops --near 40.4169,-3.7035 --within 1200m --on 2026-10-21 --plain")
    ids = [row.split("\t")[0] for row in output(listing).splitlines()]

    def shops(count):
        return " ".join(ids[::len(ids) // count][:count])

    cases = [("12 stops", shops(12), 15), ("40 stops", shops(40) + " --stay 5m", 150),
             ("4 needs", "--buy 'shoes, books, hats, lunch'", None)]
    lines = [madshops(home, f"plan {arguments} --start 10:00") for _, arguments, _ in cases]
    sqlite, *times = medians([one_row(), *lines], rounds=5, runs=8)
    for (what, _, target), seconds in zip(cases, times):
        report(f"`plan`, {what}, city", seconds, ("sqlite3", sqlite), target)


def own():
    """The same commands with 5,000 places of the user's, each with a note, and with one."""
    homes = []
    for count in (1, 5_000):
        Path(f"own{count}.csv").write_text(data.spreadsheet(count))
        homes.append(saved(f"own{count}", "--source city --images none"))
        run(madshops(homes[-1], f"import own{count}.csv"))
    shop = 70113 if captures else 1
    for arguments in ["list shops", f"show {shop}", "search zapatos", "list --near sol --open --limit 20", "status",
                      f"route sol {shop}", f"favorite add {shop}", "plan --buy shoes --from sol --start 10:00"]:
        before, after = medians([madshops(home, arguments) for home in homes], rounds=5, runs=10)
        report(f"`{arguments}`, 5,000 own places", after, ("one", before), 1.5)
    before, after = medians([madshops(home, "place add Hotel --location sol") for home in homes], rounds=3, runs=2)
    report("`place add`, 5,000 own places", after, ("one", before), 1.5)


def imports():
    """Ten times the rows should take ten times the time and memory, at most."""
    home = saved("sample", "--source sample")
    for suffix, write in [("xlsx", data.write_xlsx), ("ods", data.write_ods), ("zip", data.write_zip)]:
        lines = []
        for count in (5_000, 50_000):
            write(f"rows{count}.{suffix}", data.spreadsheet(count))
            lines.append(madshops(home, f"import rows{count}.{suffix} --dry-run"))
        before, after = medians(lines, rounds=1, runs=2)
        report(f"`import`, 50,000 rows of .{suffix}", after, ("5,000 rows", before), 11, megabytes(lines[1]),
               round(10 * megabytes(lines[0])))


def sync():
    line = madshops("fresh", "sync --source madrid-shops")
    mirror.paths.clear()
    memory = megabytes(line)
    Path("urls").write_text("".join(f'url = "{mirror.url}{path}"\noutput = "/dev/null"\n' for path in mirror.paths))
    what = f"`sync`, {len(mirror.paths)} files, 30 ms latency"
    mirror.latency = 0.03
    curl = "curl --silent --parallel --parallel-immediate --parallel-max 6 --config urls"
    theirs, ours = medians([curl, line], rounds=3, runs=2, prepare="rm -rf fresh")
    mirror.latency = 0
    report(what, ours, ("curl", theirs), 1.2, memory)

    feeds = [name for name in data.CITY + data.MORE_CITY if name in source.feeds]
    for name in feeds:
        Path(Path(name).name).write_bytes(source.feeds[name])
    line = madshops("fresh", "sync --source city --images none --map-source none")
    xmllint = "xmllint --noout " + " ".join(Path(name).name for name in feeds)
    theirs, ours = medians([xmllint, line], rounds=5, runs=3, prepare="rm -rf fresh")
    run("rm -rf fresh")
    report("`sync --source city`, no pictures or map", ours, ("xmllint", theirs), 10, megabytes(line), 100)

    lines = [madshops("fresh", f"sync {options}") for options in (dense_options("none"), dense_options())]
    without, with_tiles = medians(lines, rounds=3, runs=3, prepare="rm -rf fresh")
    report("`sync`, each dense tile", (with_tiles - without) / len(source.dense), target=100)


def crowds():
    """Input that a careless program takes quadratic time over, against a tenth of it."""
    def sharers(count):
        return [{"id": 1, "name": f"Shop {number}", "lat": 40.4 + number / 1e6, "lon": -3.7} for number in range(count)]

    def copies(count):
        return [{"id": 1, "name": "Shop", "tags": f"tag{number}"} for number in range(count)]

    shows = []
    syncs = []
    for size in (1, 10):
        Path(f"sharers{size}.json").write_text(json.dumps(sharers(2_000 * size)))
        home = saved(f"sharers{size}", f"--source sharers{size}.json --map-source none")
        run(madshops(home, "favorite add " + " ".join(f"shop/1-{number}" for number in range(2, 2 + 20 * size))))
        shows.append(madshops(home, "show shop/1-2"))
        Path(f"copies{size}.json").write_text(json.dumps(copies(200 * size)))
        syncs.append(madshops("copied", f"sync --source copies{size}.json --map-source none"))
    before, after = medians(shows, rounds=3)
    report("`show`, 20,000 places with one id, 200 favourites", after, ("a tenth of them", before), 10)
    before, after = medians(syncs, rounds=3, runs=3, prepare="rm -rf copied")
    report("`sync`, 2,000 copies of a record", after, ("a tenth of them", before), 10)


def scale():
    def measure(what, name, tenth, whole):
        lines = []
        for file, body in (("tenth-" + name, tenth), (name, whole)):
            Path(file).write_bytes(body)
            lines.append(madshops("scaled", f"sync --source {file} --images none --map-source none"))
        before, after = medians(lines, rounds=3, runs=2, prepare="rm -rf scaled")
        run("rm -rf scaled")
        report(f"`sync`, {what}", after, ("a tenth of them", before), 10, megabytes(lines[1]), 500)

    records = json.loads(source.feeds[data.SHOPS])["result"]
    copies = [record | {"id": f"{copy}{record['id']:0>4}"} for copy in range(10) for record in records]
    measure("2,570 shops", "shops.json", json.dumps(records).encode(), json.dumps(copies).encode())
    sights = source.feeds[data.CITY[1]]
    head, services, tail = re.fullmatch(rb"(.*?)(<service .*)(</serviceList>.*)", sights, re.S).groups()
    copies = b"".join(services.replace(b' id="', b' id="%d0' % copy) for copy in range(1, 11))
    measure("8,620 sights", "sights.xml", head + services + tail, head + copies + tail)
    census = data.census(100_000)
    measure("100,000 places", "census.json", json.dumps(census[:10_000]).encode(), json.dumps(census).encode())

    Path("small.json").write_text(json.dumps(census[:257]))
    small = saved("small", "--source small.json --map-source none")
    targets = {"show 1": 2, "search quixotesco": 2, "list --near sol --limit 20": 2, "search bar": 10}
    for arguments, target in targets.items():
        before, after = medians([madshops(home, arguments) for home in (small, "scaled")], rounds=5)
        report(f"`{arguments}`, 100,000 places", after, ("257 places", before), target)


def browser():
    command = shlex.split(madshops(saved("pictured", full_options().replace("--images none", "")), "browse"))
    sessions = []
    for _ in range(9):
        sessions += [Browser(command, environment)]
        sessions[-1].close()
    report("Browser, first frame", statistics.median(session.first_frame for session in sessions), target=30)
    session = Browser(command, environment)
    words = ["zapatos", "museo", "libreria", "chocolate"] if captures else data.WORDS[50:54]
    typing = [key for word in words for key in [*word, *"\x7f" * len(word)]]
    scrolling = "j" * 80 + "k" * 20
    panning = "llllkkkk+hhhhjjjj-" * 4
    back = "\x7f"
    # Everyday places are three rows above the settings.
    cases = [("typing, all lists", "/", typing, 16), ("scrolling the shops", back + "\r", scrolling, 16),
             ("typing, shops", "/", typing, 16), ("scrolling everyday places", back * 2 + "Gkkk\r", scrolling, 16),
             ("panning everyday places", "\t", panning, 16)]
    for what, before, keys, target in cases:
        session.press(before)
        report(f"Browser, {what}, 95th percentile", statistics.quantiles(session.press(keys), n=20)[-1], target=target,
               memory=session.status("VmHWM") / 1024, limit=80)
    wakings = session.status("voluntary_ctxt_switches") + session.status("nonvoluntary_ctxt_switches")
    time.sleep(3)
    wakings = session.status("voluntary_ctxt_switches") + session.status("nonvoluntary_ctxt_switches") - wakings
    ROWS.append(["Browser, idle for 3 s", f"{wakings} wakings", "", "", "0" + (" MISSED" if wakings else "")])
    session.close()


captures = os.environ.get("MADSHOPS_CAPTURES")
captures = captures and Path(captures).resolve()
source = data.Data(captures)
mirror = Mirror(source)
environment["MADSHOPS_MIRROR"] = mirror.url
with tempfile.TemporaryDirectory() as folder:
    os.chdir(folder)
    for part in (commands, full, trip, build, routes, plans, own, imports, sync, scale, crowds, browser):
        if part.__name__ in sys.argv[2:] or not sys.argv[2:]:
            print(f"Measuring: {part.__name__}", file=sys.stderr)
            part()
print_table()
