"""Measures madshops against the sqlite3 shell, and against itself on smaller input, and prints one table.

Usage: bench BINARY [commands|trip|browser|build|growth]...
With MADSHOPS_CAPTURES set, the feeds and tiles are the captures in that folder. Otherwise they are generated.
With MADSHOPS_BASELINE set to the binary of version 1.1.0, building the guide is compared with that.
"""
import json
import os
import shlex
import statistics
import sys
import tempfile
from pathlib import Path

import data
from measure import environment, medians, megabytes, output, print_table, report, run
from server import Mirror
from terminal import Browser

BINARY = str(Path(sys.argv[1]).resolve())
BASELINE = os.environ.get("MADSHOPS_BASELINE") and str(Path(os.environ["MADSHOPS_BASELINE"]).resolve())
CLOCK = "--at 2026-10-21T12:00"
# Ten times the input should cost about ten times as much. A cost that grew with its square would be a hundred times.
TENFOLD = 15


def madshops(home, arguments, binary=BINARY):
    return f"{binary} --data-dir {home} {CLOCK} {arguments}"


def saved(home, arguments):
    if not Path(home).exists():
        run(madshops(home, "sync " + arguments))
    return home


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


def commands():
    home = saved("full", full_options())
    places = sum(json.loads(output(madshops(home, "status --json")))["counts"].values())
    if not 40_000 <= places <= 60_000:
        sys.exit(f"The full-size guide has {places} places, and should have about 50,000.")
    plan = "plan --from sol --on 2026-10-21 --buy "
    cases = [
        ("`show`", f"show {70113 if captures else 1}", 8),
        ("`list shops`", "list shops", 8),
        ("`search zapatos`", "search zapatos", 8),
        ("`search restaurant --near sol --limit 20`", "search restaurant --near sol --limit 20", 8),
        ("`route`, a walk of 2 km", "route 40.4180,-3.7100 40.4075,-3.6945 --walk", 8),
        ("`plan`, three needs", plan + "'milk, socks, lunch'", 25),
        ("`plan`, eight needs", plan + "'milk, socks, batteries, aspirin, wine, books, fans, lunch'", 25),
    ]
    lines = [madshops(home, arguments) for _, arguments, _ in cases]
    sqlite, *times = medians([one_row(), *lines])
    for (what, _, target), line, seconds in zip(cases, lines, times):
        report(what, seconds, ("sqlite3", sqlite), target, megabytes(line))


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
    report("`plan`, four days and 24 places and needs", seconds, ("sqlite3", sqlite), 150, megabytes(line))
    run(line + " --save trip")
    session = Browser(shlex.split(madshops(home, "browse")), environment)
    session.press("P")
    # Tick off a stop and undo that, on each day in turn.
    times = [seconds for _ in range(12) for seconds in session.press("cu\t")[:2]]
    session.close()
    run(madshops(home, "plan remove trip"))
    report("Browser, planning that trip again", statistics.quantiles(times, n=20)[-1], target=50)


def browser():
    command = shlex.split(madshops(saved("pictured", full_options().replace("--images none", "")), "browse"))
    sessions = []
    for _ in range(9):
        sessions += [Browser(command, environment)]
        sessions[-1].close()
    report("Browser, first frame", statistics.median(session.first_frame for session in sessions))
    session = Browser(command, environment)
    words = ["zapatos", "museo", "libreria", "chocolate"] if captures else data.WORDS[50:54]
    typing = [key for word in words for key in [*word, *"\x7f" * len(word)]]
    back = "\x7f"
    # Everyday places are three rows above the settings.
    cases = [("typing a search", "/", typing), ("scrolling the shops", back + "\r", "j" * 80 + "k" * 20),
             ("moving a map of everyday places", back + "Gkkk\r\t", "llllkkkk+hhhhjjjj-" * 4)]
    for what, before, keys in cases:
        session.press(before)
        seconds = statistics.quantiles(session.press(keys), n=20)[-1]
        report(f"Browser, {what}", seconds, target=16, memory=session.status("VmHWM") / 1024)
    session.close()


def build():
    """The full-size guide: synced, and then rebuilt as if an earlier release had saved it."""
    homes = {"built": BINARY} | ({"baseline": BASELINE} if BASELINE else {})

    def measure(what, arguments, prepare):
        lines = [madshops(home, arguments, binary) for home, binary in homes.items()]
        ours, *theirs = medians(lines, rounds=3, runs=1, prepare=[prepare.format(home) for home in homes])
        run(prepare.format("built"))
        baseline = ("1.1.0", theirs[0]) if theirs else None
        report(what, ours, baseline, baseline and 1.2, megabytes(lines[0]), 400)

    measure("`sync`, with no pictures", f"sync {full_options()}", "rm -rf {}")
    measure("Upgrading the guide", "status", "sqlite3 {}/guide.sqlite 'PRAGMA user_version = 1'")


def own_places():
    """A list with 5,000 places of the user's, each with a note, and with one."""
    lines = []
    for count in (1, 5_000):
        Path(f"own{count}.csv").write_text(data.spreadsheet(count))
        home = saved(f"own{count}", "--source city --images none")
        run(madshops(home, f"import own{count}.csv"))
        lines.append(madshops(home, "list --near sol --open --limit 20"))
    before, after = medians(lines, rounds=5, runs=10)
    report("`list --near sol --open`, with 5,000 places of your own", after, ("with one", before), 1.5)


def tenfold(what, line, prepare=None):
    """`line` gives the command for 1 and for 10 times some input."""
    before, after = medians([line(1), line(10)], rounds=2, runs=1, prepare=prepare and [prepare] * 2)
    report(what, after, ("a tenth", before), TENFOLD)


def feed(name, records):
    Path(f"{name}.json").write_text(json.dumps(records))
    return f"--source {name}.json --images none --map-source none"


def growth():
    """Input that a careless program would take quadratic time over."""
    def importing(size):
        data.write_xlsx(f"rows{size}.xlsx", data.spreadsheet(5_000 * size))
        return madshops(saved("sample", "--source sample"), f"import rows{size}.xlsx --dry-run")

    def syncing(size):
        return madshops("scaled", "sync " + feed(f"census{size}", census[:10_000 * size]))

    def showing(size):
        shops = [{"id": 1, "name": f"Shop {n}", "lat": 40.4 + n / 1e6, "lon": -3.7} for n in range(2_000 * size)]
        home = saved(f"sharers{size}", feed(f"sharers{size}", shops))
        run(madshops(home, "favorite add " + " ".join(f"shop/1-{n}" for n in range(2, 2 + 20 * size))))
        return madshops(home, "show shop/1-2")

    def merging(size):
        copies = [{"id": 1, "name": "Shop", "tags": f"tag{n}"} for n in range(200 * size)]
        return madshops("copied", "sync " + feed(f"copies{size}", copies))

    census = data.census(100_000)
    own_places()
    tenfold("`import`, 50,000 rows of a workbook", importing)
    tenfold("`sync`, 100,000 places", syncing, prepare="rm -rf scaled")
    homes = [saved("small", feed("small", census[:257])), "scaled"]
    before, after = medians([madshops(home, "list --near sol --limit 20") for home in homes], rounds=5)
    report("`list --near sol`, among 100,000 places", after, ("among 257", before), 2)
    tenfold("`show`, 20,000 places with one id", showing)
    tenfold("`sync`, 2,000 copies of a record", merging, prepare="rm -rf copied")


captures = os.environ.get("MADSHOPS_CAPTURES")
captures = captures and Path(captures).resolve()
source = data.Data(captures)
mirror = Mirror(source)
environment["MADSHOPS_MIRROR"] = mirror.url
with tempfile.TemporaryDirectory() as folder:
    os.chdir(folder)
    for part in (commands, trip, browser, build, growth):
        if part.__name__ in sys.argv[2:] or not sys.argv[2:]:
            print(f"Measuring: {part.__name__}", file=sys.stderr)
            part()
print_table()
