"""Times commands, and keeps the table of results."""
import json
import os
import shlex
import statistics
import subprocess
from pathlib import Path

# What every command runs with. A closed port stands for the services until the mirror has started.
environment = {"PATH": os.environ["PATH"], "MADSHOPS_MIRROR": "http://127.0.0.1:9"}
ROWS = []


def run(command):
    subprocess.run(shlex.split(command), env=environment, check=True,
                   stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)


def output(command):
    return subprocess.run(shlex.split(command), env=environment, check=True, capture_output=True, text=True).stdout


def medians(commands, rounds=10, runs=20, prepare=None):
    """Each command's median time in seconds. They take turns, so that a busy spell falls on all alike.

    `prepare` has a command to run before each of them.
    """
    times = [[] for _ in commands]
    for _ in range(rounds):
        options = " ".join(f"--prepare {shlex.quote(own)}" for own in prepare) if prepare else "--warmup 2"
        run(f"hyperfine -N --output pipe --runs {runs} {options} --export-json times.json {shlex.join(commands)}")
        for own, result in zip(times, json.loads(Path("times.json").read_text())["results"]):
            own += result["times"]
    return [statistics.median(own) for own in times]


def megabytes(command):
    run(f"/usr/bin/time -f %M -o memory.txt {command}")
    return int(Path("memory.txt").read_text()) / 1024


def report(what, seconds, baseline=None, target=None, memory=None, limit=None):
    """`baseline` is a name and a time. `target` is a ratio to it, or with none, milliseconds."""
    figure = seconds / baseline[1] if baseline else seconds * 1000
    is_missed = (target and figure > target) or (limit and memory > limit)
    ROWS.append([
        what,
        f"{seconds * 1000:.1f} ms",
        f"{figure:.2f}× {baseline[0]}" if baseline else "",
        f"{memory:.0f} MB" if memory else "",
        ", ".join(filter(None, [target and f"{target}{'×' if baseline else ' ms'}", limit and f"{limit} MB"]))
        + (" MISSED" if is_missed else "")])


def print_table():
    ROWS.insert(0, ["What", "Median", "Ratio", "Memory", "Target"])
    widths = [max(map(len, column)) for column in zip(*ROWS)]
    ROWS.insert(1, ["-" * width for width in widths])
    for row in ROWS:
        print("| " + " | ".join(cell.ljust(width) for cell, width in zip(row, widths)) + " |")
