"""Checks the arguments of the public API, and turns them into what the stages take."""

import os
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar, get_args

from printkit.core.files import Files
from printkit.core.geometry import Count
from printkit.core.paint import Ink
from printkit.core.problems import LayoutError, Problem, mistake, quoted, suggest
from printkit.engine.plan.choices import Choices
from printkit.impose.sheet import Duplex, Setup
from printkit.spec.budget import PastLimit
from printkit.spec.facts import parse_facts
from printkit.spec.load import PackOrPath, Source, is_zip, load, unzip
from printkit.spec.papers import parse_paper
from printkit.spec.source import BRITISH, BrokenYaml
from printkit.spec.values import parse_count, parse_language, parse_number

T = TypeVar("T")
# A file, several as `--data` takes them, or a file for each name of a list.
GivenData = PackOrPath | Sequence[PackOrPath] | Mapping[str, PackOrPath]
NO_CHOICES = Choices()
MOST_COPIES = 1000
LARGEST_OFFSET = 10
MOST_POSTER_SHEETS = 10


def choices(
    seed: str | int | None,
    options: Mapping[str, object] | None,
    include: Sequence[str] = (),
    only: Sequence[str] = (),
    data: GivenData | None = None,
    copies: int = 1,
    fonts: Sequence[PackOrPath] = (),
    language: str | None = None,
    facts: str | None = None,
    names: PackOrPath | None = None,
    name_columns: str | int | Sequence[str | int] = (),
) -> Choices:
    columns = str(name_columns).split(",") if isinstance(name_columns, str | int) else map(str, name_columns or ())
    name_columns = [column.strip() for column in columns if column.strip()]
    if name_columns and names is None:
        raise mistake("there is no class list to take the names' columns from", hint="add --names FILE")
    if not 1 <= copies <= MOST_COPIES:
        raise mistake(f"cannot print {copies:,} copies", hint=f"choose 1 to {MOST_COPIES:,}")
    return Choices(
        seed=None if seed is None else str(seed),
        options={name: str(value) for name, value in (options or {}).items()},
        include=_listed(include),
        only=_listed(only),
        copies=copies,
        data=_given(data),
        fonts=[Path(font) for font in _listed(fonts)],
        language=None if language is None else _parsed("language", language, parse_code),
        facts=None if facts is None else _parsed("facts", facts, check_facts),
        names=None if names is None else Path(names),
        name_columns=list(map(str, name_columns)),
    )


def setup(
    size: str | None,
    ink: str,
    duplex: str,
    offset: str | tuple[float, float],
    reverse_backs: bool,
    poster: str | None,
    booklet: bool,
    large_print: bool = False,
    poster_boards: bool = False,
) -> Setup:
    return Setup(
        None if size is None else _parsed("paper", size, parse_paper),
        _one_of("ink", ink, get_args(Ink)),
        _one_of("duplex", duplex, get_args(Duplex)),
        _parsed("back offset", offset if isinstance(offset, str) else "{:f},{:f}".format(*offset), parse_offset),
        reverse_backs,
        None if poster is None else _parsed("poster", poster, parse_poster),
        booklet,
        large_print=large_print,
        poster_boards=poster_boards,
    )


@contextmanager
def loaded(
    pack_or_path: PackOrPath, sent: Mapping[str, bytes] | None, chosen: Choices = NO_CHOICES
) -> Iterator[Source]:
    """Errors that rise within are traced back to a typing mistake, or to an option that was `chosen`."""
    files = Files(sent)
    source = None
    try:
        if is_zip(pack_or_path):
            bundle, files = unzip(archive := Path(pack_or_path), files, chosen.files)
            source = load(archive / bundle.layout, files)._replace(name=archive.stem, zipped=(archive, bundle))
        yield (source := source or load(pack_or_path, files))
    except LayoutError as error:
        failure = LayoutError(_traced(error, source, files.unrecorded(), chosen.options))
        failure.files = list(files.used)
        raise failure from None


def with_zipped(given: Choices, source: Source) -> Choices:
    """A zip holds what the web page had chosen for its layout. That counts wherever nothing else is given."""
    if not source.zipped:
        return given
    from urllib.parse import parse_qsl

    archive, bundle = source.zipped
    pairs = parse_qsl(bundle.settings, keep_blank_values=True)
    settings = {} if given.data or given.facts else dict(pairs)
    saved = choices(
        None,
        {name.removeprefix("set."): value for name, value in pairs if name.startswith("set.")},
        data=archive / settings["data"] if "data" in settings else None,
        language=dict(pairs).get("language") or None,
        facts=settings.get("facts"),
    )
    return given._replace(
        options={**saved.options, **given.options},
        include=[*given.include, *(value for name, value in pairs if name == "with")],
        data=given.data or saved.data,
        facts=given.facts or saved.facts,
        language=given.language or saved.language,
        fonts=[*given.fonts, *(archive / name for name in bundle.fonts)],
    )


def _traced(error: LayoutError, source: Source | None, files: Files, chosen: Collection[str]) -> Sequence[Problem]:
    from printkit.engine.proofreading import explained, explained_in_other_files
    from printkit.spec.option_errors import under_option_names

    if not source or isinstance(error, PastLimit):
        place = error.problems[0].place if isinstance(error, BrokenYaml) else None
        return explained(error.problems, place, files) if place else error.problems
    problems = explained_in_other_files(error.problems, source._replace(files=files))
    if any(each.place and each.place.file == source.root.place.file for each in problems):
        return under_option_names(explained(problems, source.root.place, files), source.root, chosen)
    return problems


def parse_offset(text: str) -> complex:
    """`1.5,-2`, or with decimal commas `1,5;-2`."""
    parts = text.lower().replace("mm", "").replace("−", "-").split(";" if ";" in text else ",")
    try:
        x, y = (parse_number(part.strip()) for part in parts)
    except ValueError:
        raise ValueError("write it as X,Y in mm, such as 1.5,-2") from None
    if max(abs(x), abs(y)) > LARGEST_OFFSET:
        raise ValueError(f"each number may be from -{LARGEST_OFFSET} to {LARGEST_OFFSET} mm")
    return complex(x, y)


def parse_code(text: str) -> str:
    try:
        return parse_language(text)
    except ValueError:
        raise ValueError("write its code, such as es, fr, de or es-MX") from None


def check_facts(text: str) -> str:
    parse_facts(text)
    return text


def parse_poster(text: str) -> Count:
    hint = f"write it as columns x rows, each from 1 to {MOST_POSTER_SHEETS}, such as 2x2"
    try:
        count = parse_count(text)
    except ValueError:
        raise ValueError(hint) from None
    if min(count) < 1 or not 1 < max(count) <= MOST_POSTER_SHEETS:
        raise ValueError(hint)
    return count


def _parsed(what: str, text: str, parse: Callable[[str], T]) -> T:
    try:
        return parse(text.strip())
    except ValueError as error:
        raise mistake(f"the {what} cannot be {quoted(text)}", hint=str(error)) from None


def _one_of(what: str, text: str, allowed: Sequence[str]) -> Any:
    if (choice := BRITISH.get(text.lower(), text.lower())) not in allowed:
        raise mistake(f"the {what} cannot be {quoted(text)}", hint=suggest(text, allowed))
    return choice


def _given(data: GivenData | None) -> list[str | tuple[str, Path]]:
    if isinstance(data, Mapping):
        return [(name, Path(file)) for name, file in data.items()]
    return [each if isinstance(each, str) else ("", Path(each)) for each in _listed(() if data is None else data)]


def _listed(names: Any) -> Sequence[Any]:
    return [names] if isinstance(names, str | os.PathLike) else list(names)
