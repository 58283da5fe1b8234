"""Compares printkit with the tools that a user would pick instead, and prints a Markdown table.

It needs the packages typst and weasyprint. Name tools as arguments to measure only those.
"""

import contextlib
import sys
import tempfile
from functools import partial
from pathlib import Path

import jobs
from measure import PEERS, build, measure, peer

JOBS = {
    "One page of text": jobs.text,
    "540 cards": partial(jobs.cards, 540),
    "5,400 cards": partial(jobs.cards, 5400),
    "5,400 cards that shrink": partial(jobs.shrinking_cards, 5400),
    "100 boards": partial(jobs.boards, 100),
    "1,000 boards": partial(jobs.boards, 1000),
}


def lines_of(path):
    """What the user writes: no blank lines, and no lines that only hold data."""
    return sum(bool(line.strip()) for line in path.read_text().splitlines() if "code: 10x10" not in line)


def main():
    print("| Job | Tool | Seconds | Peak MB | PDF kB | Lines |\n|---|---|--:|--:|--:|--:|")
    for job, prepare in JOBS.items():
        layout, data = prepare()
        kind = Path(data).stem
        tools = {
            "printkit": (build(layout), Path(layout)),
            "ReportLab": (peer(f"reportlab_{kind}.py", data), PEERS / f"reportlab_{kind}.py"),
            "Typst": (peer("run_typst.py", data), PEERS / f"{kind}.typ"),
            "WeasyPrint": (peer(f"weasyprint_{kind}.py", data), PEERS / f"weasyprint_{kind}.py"),
        }
        chosen = [tool for tool in sys.argv[1:] or tools if tools[tool][1].exists()]
        costs = measure(*(tools[tool][0] for tool in chosen))
        for tool, (seconds, megabytes, kilobytes) in zip(chosen, costs, strict=True):
            source = tools[tool][1]
            print(
                f"| {job} | {tool} | {seconds:.2f} | {megabytes:,.0f} | {kilobytes:,.0f} | {lines_of(source)} |",
                flush=True,
            )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        main()
