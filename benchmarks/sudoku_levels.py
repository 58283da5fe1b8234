"""Has qqwing solve and rate printkit's 9x9 sudokus, and prints a Markdown table. It needs Debian's package qqwing.

It exits with 1 if qqwing finds a second solution or another one, has to guess, or disagrees on where singles suffice.
"""

import csv
import subprocess
import sys
from collections import Counter
from statistics import fmean

from printkit.activities.sudoku.rules.generate import puzzles
from printkit.activities.sudoku.rules.levels import DIFFICULTIES, GRIDS
from printkit.core.rng import Stream

COUNT = 500
# qqwing says Simple for naked singles alone, Easy if it used hidden singles, and Expert if it had to guess.
RATINGS = ("Simple", "Easy", "Intermediate", "Expert")
EXPECTED = {"easy": {"Simple", "Easy"}, "medium": {"Simple", "Easy"}, "hard": {"Intermediate"}}


def as_line(cells):
    return "".join(str(number or ".") for number in cells)


def rated_by_qqwing(made):
    lines = "".join(f"{as_line(puzzle.givens)}\n" for puzzle in made)
    command = ["qqwing", "--solve", "--count-solutions", "--stats", "--csv"]
    printed = subprocess.run(command, input=lines, capture_output=True, text=True, check=True).stdout
    return list(csv.DictReader(printed.splitlines()))


def main():
    print(f"| Level | Givens | One solution, and ours | {' | '.join(RATINGS)} |\n|---|--:|--:|--:|--:|--:|--:|")
    agrees = True
    for level, difficulty in DIFFICULTIES[9].items():
        made = puzzles(GRIDS[9], difficulty, COUNT, Stream("qqwing", level))
        rows = rated_by_qqwing(made)
        same = sum(
            (row["Solution Count"], row["Solution"]) == ("1", as_line(puzzle.solution))
            for row, puzzle in zip(rows, made, strict=True)
        )
        ratings = Counter(row["Difficulty"] for row in rows)
        givens = fmean(sum(map(bool, puzzle.givens)) for puzzle in made)
        print(f"| {level} | {givens:.1f} | {same} | {' | '.join(str(ratings[name]) for name in RATINGS)} |", flush=True)
        agrees &= same == COUNT and set(ratings) <= EXPECTED[level]
    return not agrees


if __name__ == "__main__":
    sys.exit(main())
