import gc
import inspect
import itertools
import json
import textwrap

import pytest
from click.testing import CliRunner
from remembering import remember_embedded_fonts
from serving import serving

import printkit
from printkit.cli import main
from printkit.core.hints import Wording

FOLDER_NUMBERS = itertools.count()


def pytest_addoption(parser):
    parser.addoption(
        "--seeds", type=int, metavar="N", help="How many invented layouts, and mutants of each example, to try."
    )
    parser.addoption(
        "--update-images", action="store_true", help="Rewrite reference images that differ or are missing."
    )


def pytest_sessionstart():
    # The command line does the same, since a search for garbage finds little among a build's many frames.
    gc.set_threshold(200_000)


def pytest_collection_finish():
    # The modules and the collected tests live to the end, so no search for garbage need look at them.
    gc.freeze()


@pytest.fixture
def tmp_path(tmp_path_factory):
    """Replaces pytest's fixture, which lists the folders of all earlier tests to find a number for the next."""
    return tmp_path_factory.mktemp(f"test-{next(FOLDER_NUMBERS)}", numbered=False)


@pytest.fixture(autouse=True, scope="session")
def _no_repeated_work():
    with pytest.MonkeyPatch.context() as patch:
        remember_embedded_fonts(patch)
        # The processes that tests start keep their bytecode, as a user's do, and need not each compile printkit.
        patch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
        yield


@pytest.fixture(autouse=True)
def _own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("PRINTKIT_SIZE", "PRINTKIT_LANGUAGE", "PRINTKIT_BACK_OFFSET", "GITHUB_ACTIONS"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture(autouse=True)
def _hints_stay_data(monkeypatch):
    """Fails a test in which printkit puts a hint into an f-string, since the page would then show its flags."""

    def formatted(wording, spec):
        caller = inspect.currentframe().f_back
        module = caller.f_globals["__name__"]
        prints_it = module.startswith("printkit.cli") or caller.f_code.co_name == "__str__"
        if module.startswith("printkit.") and not prints_it:
            assert all(isinstance(part, str) for part in wording.parts), "join it with +, which keeps its settings"
        return str.__format__(wording, spec)

    monkeypatch.setattr(Wording, "__format__", formatted)


@pytest.fixture
def layout(tmp_path):
    """Writes a layout of one section around some blocks, whose first line is line 4."""

    def write(blocks, top="", name="game.yaml", section=""):
        body = textwrap.indent(textwrap.dedent(blocks).strip("\n"), "      ")
        text = f"printkit: 1\nsections:\n  - blocks:\n{body}\n    {section}\n{textwrap.dedent(top)}\n"
        (tmp_path / name).write_text(text, encoding="utf-8")
        return name

    return write


@pytest.fixture
def build(layout):
    return lambda blocks, top="", **choices: printkit.build(layout(blocks, top), **choices)


@pytest.fixture
def refused(build):
    """Returns the message for blocks that must not build."""

    def message(blocks, top="", **choices):
        with pytest.raises(printkit.LayoutError) as caught:
            build(blocks, top, **choices)
        assert all(problem.hint for problem in caught.value.problems)
        return str(caught.value)

    return message


@pytest.fixture
def cli():
    return lambda *arguments, **more: CliRunner().invoke(
        main, list(map(str, arguments)), catch_exceptions=False, **more
    )


@pytest.fixture(scope="session")
def schema_text():
    return CliRunner().invoke(main, ["schema"], catch_exceptions=False).stdout


@pytest.fixture
def schema(schema_text):
    return json.loads(schema_text)


@pytest.fixture
def kinds(schema):
    """Returns the name of every kind of block, so that a new kind fails the tests that have no sample of it."""
    return set(schema["$defs"]["block"]["anyOf"][0]["properties"])


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Yields the address of a running `printkit serve`, whose folder has files that it must never read."""
    folder = tmp_path_factory.mktemp("served")
    (folder / "private.csv").write_text("private\n")
    (folder / "private.yaml").write_text("printkit: 1\nsections: [blocks: [text: private]]\n")
    with serving(folder) as address:
        yield address
