"""Compares printkit with the tools that a user would pick instead, and prints a Markdown table.

It needs the packages typst and weasyprint. targets.py compares printkit with scripts for ReportLab.
"""

import contextlib
import tempfile
from functools import partial
from pathlib import Path

import jobs
from measure import PEERS, build, measure, peer

JOBS = {
    "One page of text": jobs.text,
    "5,400 cards": partial(jobs.cards, 5400),
    "100 boards": partial(jobs.boards, 100),
}


def lines_of(path):
    """What the user writes: no blank lines, and no lines that only hold data."""
    return sum(bool(line.strip()) for line in path.read_text().splitlines() if "code: 10x10" not in line)


def main():
    print("| Job | Tool | Time | Memory | Size | Lines |\n|---|---|--:|--:|--:|--:|")
    for job, prepare in JOBS.items():
        layout, data = prepare()
        kind = Path(data).stem
        tools = {
            "printkit": (build(layout), Path(layout)),
            "Typst": (peer("run_typst.py", data), PEERS / f"{kind}.typ"),
            "WeasyPrint": (peer(f"weasyprint_{kind}.py", data), PEERS / f"weasyprint_{kind}.py"),
        }
        own, *others = measure(*(command for command, _ in tools.values()))
        (_, own_source), *peers = tools.values()
        for tool, (_, source), cost in zip(list(tools)[1:], peers, others, strict=True):
            ratios = " | ".join(f"{theirs / ours:.1f}×" for theirs, ours in zip(cost, own, strict=True))
            print(f"| {job} | {tool} | {ratios} | {lines_of(source)}, against {lines_of(own_source)} |", flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        main()
