"""Measures printkit against its targets, prints a Markdown table, and exits with 1 if one is missed."""

import contextlib
import json
import math
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

import jobs
import office_files
from measure import build, measure, peer, printkit
from serving import CLASS_PACKS, first_pages, previews

FLOOR = ("the floor", peer("reportlab_text.py", "paragraph.txt"))
missed = []


def report(job, cost, compared="", **limits):
    """Prints a row of the table. Each limit is a value, the most that it may be, and its unit."""
    target = ", ".join(f"{most:,}{unit}" for _, most, unit in limits.values() if most < math.inf)
    if any(value > most for value, most, _ in limits.values()):
        missed.append(job)
        target += " **missed**"
    size = f"{cost.kilobytes:,.0f}" if cost.kilobytes else ""
    print(f"| {job} | {cost.seconds:.2f} | {compared} | {cost.megabytes:.0f} | {size} | {target} |", flush=True)


def race(job, command, against=FLOOR, times=math.inf, megabytes=math.inf, kilobytes=math.inf):
    name, other = against
    cost, base = measure(command, other)
    ratio = cost.seconds / base.seconds
    limits = {"time": (ratio, times, "×"), "memory": (cost.megabytes, megabytes, " MB")}
    report(job, cost, f"{ratio:.2f}× {name}, {base.seconds:.2f} s", **limits, size=(cost.kilobytes, kilobytes, " kB"))


def packs():
    race("`--help`", printkit("--help"))
    race("`wall-off`", build("wall-off"), times=3.5, megabytes=80, kilobytes=300)
    race("`wall-off --with teacher`", build("wall-off", "--with=teacher"), times=15, megabytes=150)
    for pack in ("odds-and-evens", "the-board", "flash-cards", "bingo"):
        race(f"`{pack}`", build(pack), times=4, megabytes=150)
    hundred, thousand = (build("wall-off", f"--set=small={half}", f"--set=large={half}") for half in (50, 500))
    race("1,000 random boards", thousand, ("100", hundred), times=10, megabytes=200)


def list_activities():
    for pack in ("word-search", "crossword", "matching", "memory", "dominoes", "loop-cards", "word-race"):
        race(f"`{pack}`", build(pack), times=5)
    race("`quiz`", build("quiz"), times=4)
    choices = build("quiz", "--set=kind=choice", "--set=level=hard", "--with=answers")
    race("A hard `quiz` with choices, and its key", choices, times=4)
    race("`drill`", build("drill"), times=5)
    race("`spelling`", build("spelling"), times=4)
    race("`tracing`", build("tracing"), times=4)
    race("`tracing` of 30 pupils' names", build("tracing", "--names", jobs.class_list(30)), times=8)
    race("`crossword` of 25 long words", build("crossword", "--data", jobs.school_list("geometry")))
    race("`word-race` of 20 minutes", build("word-race", "--set=minutes=20"))
    hundred, thousand = (build("bingo", f"--set=cards={cards}") for cards in (100, 1000))
    race("1,000 bingo cards", thousand, ("100", hundred), times=12)


def facts():
    for pack in ("quiz", "bingo"):
        small, large = (build(pack, f"--facts=add:{most}") for most in (20, 1_000_000))
        race(f"`{pack} --facts add:1000000`", large, ("`add:20`", small), times=2)


def pictures():
    bingo = build("bingo", "--data", jobs.picture_words(), "--set=pictures=auto", "--set=cards=30")
    race("Picture `bingo` for 30", bingo, times=6, megabytes=100)
    race("The same in gray ink", [*bingo, "--ink=gray"], times=6, megabytes=100)


def sudokus():
    hard = build("sudoku", "--set=level=hard")
    race("A page of hard 9x9 `sudoku`", hard, times=6, megabytes=80)
    # Of the seeds 1 to 1,000, this one takes the most tries: 68, where the median is 18.
    race("The same with an unlucky seed", [*hard, "--seed=536"], times=6, megabytes=80)
    race("Hard sudokus and keys for 30 pupils", [*hard, "--copies=30", "--with=answers"])


def mazes():
    for shape in ("square", "circle"):
        hard = build("maze", "--set=level=hard", f"--set=shape={shape}")
        race(f"A hard `maze`, {shape}", hard, times=6, megabytes=80)
    race("Hard mazes and keys for 30 pupils", build("maze", "--set=level=hard", "--copies=30", "--with=answers"))


def jigsaws():
    race("`jigsaw`", build("jigsaw"), times=5)
    race("A `jigsaw` of 30 formulas", build("jigsaw", "--data", jobs.formulas(30)), times=12, megabytes=120)


def weeks():
    race("`week`", build("week"))
    race("`first-words`", build("first-words"), times=8)
    race("`first-words` for 30 pupils", build("first-words", "--names", jobs.class_list(30)), times=30, megabytes=200)
    three, thirty, many = (build("week", "--names", jobs.class_list(pupils)) for pupils in (3, 30, 300))
    race("`week` for 30 pupils", thirty, times=30, megabytes=200)
    spelling_words = ("--data", jobs.school_list("animals"), "--set=clue=none")
    race("The same with spelling words", [*thirty, *spelling_words], times=30, megabytes=200)
    race("The same with 25 long words", [*thirty, "--data", jobs.school_list("geometry")], times=100, megabytes=200)
    race("`week` for 30 pupils, for growth", thirty, ("3", three), times=10)
    race("`week` for 300 pupils", many, ("30", thirty), times=10)
    thirty, many = ([*command, "--group-by=Level"] for command in (thirty, many))
    race("`week` for 30 pupils in three groups", thirty, times=14, megabytes=100)
    race("The same with spelling words", [*thirty, *spelling_words], times=14, megabytes=100)
    race("`week` for 300 pupils in three groups", many, ("30", thirty), times=10)


def translations():
    for pack, code in (
        ("wall-off", "fr"),
        ("odds-and-evens", "de"),
        ("the-board", "es-MX"),
        ("flash-cards", "es"),
        ("bingo", "de"),
    ):
        race(f"`{pack} --language {code}`", build(pack, f"--language={code}"), ("English", build(pack)), times=1.2)


def playtests():
    for squares, times in ((100, 3), (1000, 20)):
        command = printkit("playtest", jobs.track(squares), "--players=1")
        race(f"Exact playtest, {squares:,} squares", command, times=times, megabytes=150)
    for pack in ("odds-and-evens", "the-board"):
        race(f"`playtest {pack}`", printkit("playtest", pack), times=30, megabytes=150)


def wall_off_games():
    command = printkit("playtest", "wall-off", "--json")
    cost, floor = measure(command, FLOOR[1])
    claims = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)["claims"]
    margin = 100 * (claims["interval"][1] / claims["mean"] - 1)
    ratio = cost.seconds / floor.seconds
    compared = f"{ratio:.2f}× the floor, {floor.seconds:.2f} s; claims to ±{margin:.1f}%"
    report("`playtest wall-off`", cost, compared, time=(ratio, 60, "×"), margin=(margin, 3, "%"))
    race("`wall-off` with lively boards", build("wall-off", "--set=pick=lively"), ("any", build("wall-off")), times=3)


def own_tiles():
    for job, shape in jobs.TILE_SETS.items():
        many, one = measure(*(build(jobs.tile_set(f"set-{count}.yaml", count, *shape)) for count in (101, 1)))
        each = (many.seconds - one.seconds) * 10
        report(f"101 boards of {job}", many, f"{each:.0f} ms for each further 8x8 board", time=(each, 50, " ms"))
    for side in (8, 20):
        layout = jobs.tile_set("impossible.yaml", 1, 9, 5, 4, 0, side, "largest-area: 8%")
        (cost,) = measure(build(layout), status=1)
        report(f"Refusing a tile set by search, {side}x{side}", cost, time=(cost.seconds, 2, " s"))


def cards():
    (few, table), (many, _) = jobs.cards(540), jobs.cards(5400, "more")
    race("540 cards", build(few), ("a script", peer("reportlab_cards.py", table)), times=2.5, megabytes=100)
    race("5,400 cards, for growth", build(many), ("540", build(few)), times=10)
    race("5,000 round two-sided tokens", build(jobs.tokens(5000)), ("500", build(jobs.tokens(500))), times=10)


def designs():
    game = printkit("build", str(jobs.EXAMPLES / "salt-and-gold"))
    race("Salt and Gold, a whole game with its rules", game, times=12, megabytes=150)
    race("The 52-card deck", build(str(jobs.EXAMPLES / "playing-cards.yaml")), times=4)
    few, many = (build(jobs.playing_cards(decks)) for decks in (10, 100))
    race("5,200 such cards", many, ("520", few), times=10, megabytes=200)
    for job, cell, deal in (
        ("A dealt board of 2,500 squares", "square", {"A": 400, "B": 400, "C": 400, "D": 1300}),
        ("A crowded one of 2,500 hexes", "hex", {"A": 800, "B": 800, "C": 800, "D": 100}),
    ):
        race(job, build(jobs.dealt_board(f"{cell}.yaml", cell, deal)), times=10)


def large_jobs():
    for job, make in (
        ("5,400 cards", partial(jobs.cards, 5400)),
        ("5,400 numbered cards", partial(jobs.numbered_cards, 5400)),
        ("5,400 cards that shrink", partial(jobs.shrinking_cards, 5400)),
        ("1,000 given boards", partial(jobs.boards, 1000)),
    ):
        layout, data = make()
        race(job, build(layout), ("a script", peer(f"reportlab_{Path(data).stem}.py", data)), times=1.5, megabytes=100)


def other_scripts():
    (arabic, _), (latin, _) = jobs.arabic_cards(5000), jobs.cards(5000)
    race("5,000 Arabic cards", build(arabic), ("Latin ones", build(latin)), times=3)
    plain, with_emoji = jobs.long_paragraph("plain.yaml", " "), jobs.long_paragraph("emoji.yaml", " 🍎 ")
    race("One emoji in 100,000 characters", build(with_emoji), ("none", build(plain)), times=2)


def photos():
    jobs.photo()
    race("A 12-megapixel photo on 60 cards", build("photo.yaml"), kilobytes=1000)
    jobs.photos(200)
    race("200 such photos", build("photos.yaml"), megabytes=300)


def office():
    def reading(file):
        return build(office_files.one_row_of(file))

    race("Reading 5,000 rows of XLSX", reading(office_files.workbook("plain.xlsx", 5000)), times=8, megabytes=150)
    for job, awkwardness in (
        ("20,000 styles and 100,000 other texts", {"styles": 20_000, "other_texts": 100_000}),
        ("a million formatted, empty rows", {"styles": 2, "last_formatted_row": office_files.EXCELS_LAST_ROW}),
    ):
        race(f"The same with {job}", reading(office_files.workbook("awkward.xlsx", 5000, **awkwardness)))
    for rows in (100, 5000):
        race(f"Reading {rows:,} rows of a table in Word", reading(office_files.word_table("table.docx", rows)))
    for job, file in (
        ("60,000 rows of XLSX", office_files.workbook("long.xlsx", 60_000)),
        ("20,000 rows in Word", office_files.word_table("long.docx", 20_000)),
    ):
        (cost,) = measure(reading(file), status=1)
        report(f"Refusing {job}", cost, time=(cost.seconds, 2, " s"), memory=(cost.megabytes, 300, " MB"))


def refusals():
    for job, (arguments, megabytes) in jobs.excesses().items():
        (cost,) = measure(build(*arguments), status=1)
        report(f"Refusing {job}", cost, time=(cost.seconds, 2, " s"), memory=(cost.megabytes, megabytes, " MB"))


def server():
    cost, (cold,) = previews(500), measure(build("wall-off"))
    ratio = cost.seconds / cold.seconds
    compared = f"{ratio:.1f}× a cold build, {cold.seconds:.2f} s"
    report(
        "A preview's first page, 500 times", cost, compared, time=(ratio, 1, "×"), memory=(cost.megabytes, 300, " MB")
    )


def classes():
    for pack, (one, first, whole) in first_pages(CLASS_PACKS).items():
        ratio = first.seconds / one.seconds
        compared = f"{ratio:.1f}× one copy, {one.seconds:.2f} s; the whole set takes {whole.seconds:.2f} s more"
        report(f"The first page of `{pack}` for 30 pupils", first, compared, time=(ratio, 3, "×"))


def main():
    print("| Job | Seconds | Compared | Peak MB | PDF kB | Target |\n|---|--:|---|--:|--:|---|")
    jobs.paragraph()
    parts = {
        part.__name__: part
        for part in (
            packs,
            list_activities,
            facts,
            pictures,
            sudokus,
            mazes,
            jigsaws,
            weeks,
            playtests,
            wall_off_games,
            translations,
            own_tiles,
            cards,
            designs,
            large_jobs,
            other_scripts,
            photos,
            office,
            refusals,
            server,
            classes,
        )
    }
    for name in sys.argv[1:] or parts:
        parts[name]()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        main()
    sys.exit(bool(missed))
