"""Measures printkit against its targets, prints a Markdown table, and exits with 1 if one is missed."""

import contextlib
import math
import sys
import tempfile
from pathlib import Path

from measure import build, measure, peer, printkit

missed = []


def report(job, cost, base=None, times=math.inf, seconds=math.inf, megabytes=math.inf, kilobytes=math.inf):
    """`base` is the name and cost of what the time is compared with."""
    ratio = cost.seconds / base[1].seconds if base else 0
    limits = [(ratio, times, "×"), (cost.seconds, seconds, " s")]
    limits += [(cost.megabytes, megabytes, " MB"), (cost.kilobytes, kilobytes, " kB")]
    target = ", ".join(f"{limit:,}{unit}" for _, limit, unit in limits if limit < math.inf)
    if any(value > limit for value, limit, _ in limits):
        missed.append(job)
        target += " **missed**"
    compared = f"{ratio:.1f}× {base[0]}" if base else ""
    size = f"{cost.kilobytes:,.0f}" if cost.kilobytes else ""
    print(f"| {job} | {cost.seconds:.2f} | {compared} | {cost.megabytes:.0f} | {size} | {target} |", flush=True)
    return job, cost


def wall_off(floor):
    report("`--help`", measure(printkit("--help")), floor)
    report("`wall-off`", measure(build("wall-off")), floor, times=4, megabytes=80, kilobytes=300)
    hundred = report("100 boards", measure(build("wall-off", "--set=small=50", "--set=large=50")))
    thousand = measure(build("wall-off", "--set=small=500", "--set=large=500"))
    report("1,000 boards", thousand, hundred, times=10, megabytes=200)


def refusals():
    levels = "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 9}]\n" for n in range(30))
    Path("bomb.yaml").write_text("a0: &a0 [x]\n" + levels)
    Path("wide.yaml").write_text("a: [" + "x," * 900_000 + "]")
    for job, name in (("An alias bomb", "bomb.yaml"), ("900,000 nodes", "wide.yaml")):
        report(f"{job}, refused", measure(build(name), status=1), seconds=2, megabytes=200)


def main():
    print("| Job | Seconds | Compared | Peak MB | PDF kB | Target |\n|---|--:|---|--:|--:|---|")
    Path("text.txt").write_text("Roll the die and draw its wall anywhere in the white channels. " * 5)
    floor = report("floor", measure(peer("reportlab_text.py", "text.txt")))
    wall_off(floor)
    refusals()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        main()
    sys.exit(bool(missed))
