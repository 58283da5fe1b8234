"""Commands, flags, exit codes and the /packs route stay."""

import http.client
import re
from contextlib import closing
from pathlib import Path

import pytest

BUILD = """
    --size -o --output --seed --set --with --only --data --copies --font --ink --duplex --reverse-backs --back-offset
    --poster --format --dpi --all --out-dir --manifest --check --watch
"""
FLAGS = {
    "": "--version",
    "build": BUILD,
    "check": BUILD,
    "playtest": "--players --games --seed --set --only --data --json",
    "calibrate": "--size -o --output --duplex --back-offset",
    "serve": "--port --no-browser --time-limit",
    "list": "--json",
    "new": "--from",
    "schema": "",
}
CHOICES = {
    "--size": "a4 letter a3 a5 legal tabloid",
    "--ink": "color gray outline",
    "--duplex": "long short manual fold",
    "--format": "pdf png",
}


@pytest.fixture(autouse=True)
def _layouts(layout):
    layout("- track: 6")
    layout("- txet: Hello", name="bad.yaml")


@pytest.mark.parametrize("command", FLAGS)
def test_a_command_keeps_its_flags(cli, command):
    result = cli(*command.split(), "--help")
    # Only where the help lists a flag, and not where it mentions one.
    listed = " ".join(re.findall(r"^  (-[\w-]+(?:, -[\w-]+)*)", result.stdout, re.MULTILINE)).replace(",", "").split()
    assert result.exit_code == 0
    assert {"-h", "--help", *FLAGS[command].split()} - set(listed) == set()


@pytest.mark.parametrize("flag", CHOICES)
def test_a_flag_keeps_its_choices(cli, flag):
    assert [choice for choice in CHOICES[flag].split() if cli("check", "game.yaml", flag, choice).exit_code] == []


@pytest.mark.parametrize(
    ("line", "written"),
    [
        ("build game.yaml", ["game-a4.pdf"]),
        ("build game.yaml --size a5 --size letter --out-dir out", ["out/game-a5.pdf", "out/game-letter.pdf"]),
        ("build game.yaml -o mine.pdf --manifest mine.json", ["mine.json", "mine.pdf"]),
        ("build game.yaml --copies 2 --poster 2x1 --seed random", ["game-a4.pdf"]),
        ("build flash-cards --duplex manual --reverse-backs --back-offset 1.5,-2", ["flash-cards-a4.pdf"]),
        ("calibrate --size letter --duplex short -o mine.pdf", ["mine.pdf"]),
        ("new mine.yaml --from bingo", ["mine.yaml"]),
        ("check game.yaml", []),
        ("playtest game.yaml --games 10", []),
        ("list", []),
        ("--version", []),
    ],
)
def test_success_is_0_and_writes_the_same_files(cli, line, written):
    before = set(Path().rglob("*.*"))
    assert cli(*line.split()).exit_code == 0
    assert sorted(path.as_posix() for path in set(Path().rglob("*.*")) - before) == written


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("build bad.yaml", 1),
        ("build game.yaml bad.yaml", 1),
        ("build missing.yaml", 1),
        ("build game.yaml --check", 1),
        ("build wall-off --set small=many", 1),
        ("check bad.yaml", 1),
        ("playtest flash-cards", 1),
        ("new game.yaml", 1),
        ("build", 2),
        ("build game.yaml --no-such-flag", 2),
        ("build game.yaml --size napkin", 2),
        ("build game.yaml --set small", 2),
        ("no-such-command", 2),
    ],
)
def test_a_problem_is_1_and_wrong_usage_is_2(cli, line, code):
    result = cli(*line.split())
    assert (result.exit_code, result.stdout) == (code, "")
    assert result.stderr


def test_a_current_file_is_0_and_a_stale_one_is_1(cli):
    cli("build", "game.yaml")
    assert cli("build", "game.yaml", "--check").exit_code == 0
    assert cli("build", "game.yaml", "--check", "--seed=2").exit_code == 1


def get(server, path):
    with closing(http.client.HTTPConnection(server.removeprefix("http://"), timeout=60)) as connection:
        connection.request("GET", path)
        response = connection.getresponse()
        return response.status, response.read()


@pytest.mark.parametrize(
    ("pack", "query", "flags"),
    [
        (
            "wall-off",
            "size=letter&seed=7&set.small=1&set.large=0&with=answers&ink=gray",
            "--size=letter --seed=7 --set=small=1 --set=large=0 --with=answers --ink=gray",
        ),
        (
            "wall-off",
            "only=small&set.small=1&copies=2&poster=2x1",
            "--only=small --set=small=1 --copies=2 --poster=2x1",
        ),
        (
            "flash-cards",
            "duplex=manual&back-offset=1,2&reverse-backs=true&set.card=index",
            "--duplex=manual --back-offset=1,2 --reverse-backs --set=card=index",
        ),
    ],
    ids=["content", "class set", "backs"],
)
def test_the_route_keeps_its_parameters(server, cli, pack, query, flags):
    pdf = cli("build", pack, *flags.split(), "-o", "-").stdout_bytes
    assert pdf.startswith(b"%PDF-")
    assert get(server, f"/packs/{pack}.pdf?{query}") == (200, pdf)


@pytest.mark.parametrize(("path", "status"), [("/packs/bingo.pdf?size=napkin", 400), ("/packs/nothing.pdf", 404)])
def test_the_route_keeps_its_statuses(server, path, status):
    assert get(server, path)[0] == status
