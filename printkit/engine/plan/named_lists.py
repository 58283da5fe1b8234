"""Decides which table each name under `lists` means, since `--data` and `--facts` may replace them."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from printkit.block.named_lists import Lists
from printkit.core.files import Files
from printkit.core.hints import Flag
from printkit.core.problems import Place, Problem, Problems, quoted, suggest
from printkit.engine.plan.choices import Choices
from printkit.lists.reading import Data
from printkit.spec.convert import Reader, convert
from printkit.spec.list_choice import ListChoice
from printkit.spec.model import Layout
from printkit.spec.placeholders import Scope, fold
from printkit.spec.source import Pairs, Scalar


def given_lists(choices: Choices, layouts: Sequence[Layout], files: Files, problems: Problems) -> dict[str, Data]:
    """Returns the user's lists, each under the name of the list that it replaces. The name "" means the first list."""
    known = {fold(name): name for layout in layouts for name in layout.lists}
    given = {"": _facts(choices.facts, problems)} if choices.facts else {}
    for each in choices.data:
        name, path = _name_and_file(each, known, files) if isinstance(each, str) else each
        if name and fold(name) not in known:
            hint = suggest(name, known.values(), "lists") if known else "leave out the name, and give just the file"
            problems.add(Problem(f"there is no list named {quoted(name)}", Place(layouts[0].place().file), hint))
        elif not name and choices.facts:
            problems.add(Problem("the list is given twice, as a file and as facts", hint="leave out one of them"))
        given[fold(name)] = Data(path=path)
    return given


def lists_of(layout: Layout, options: Scope, outer: Lists, given: Mapping[str, Data], problems: Problems) -> Lists:
    """Returns a layout's lists. An outer layout's lists replace those of the same name, and the user's replace both."""
    if not layout.lists:
        return outer._replace(replaces_all=True)
    own = {}
    for name, (node,) in layout.lists.items():
        with problems.gathered():
            own[fold(name)] = convert(node, Data, name, Reader.new(problems, options))
    first = next(iter(layout.lists))
    if outer.first and not outer.named:
        own[fold(first)] = outer.first
    named = {**own, **outer.named, **{name: data for name, data in given.items() if name}}
    return Lists(named, Data(choice=ListChoice(list=first, node=layout.lists[first].node)))


def _name_and_file(text: str, known: Mapping[str, str], files: Files) -> tuple[str, Path]:
    """Splits `NAME=FILE` into its two parts, unless the equals sign belongs to the file's own name."""
    name, equals, file = text.partition("=")
    if equals and (fold(name) in known or (not files.has(Path(text)) and files.has(Path(file)))):
        return name, Path(file)
    return "", Path(text)


def _facts(text: str, problems: Problems) -> Data:
    place = Place(str(Flag("facts", text[:40])))
    node = Pairs({"facts": (Scalar("facts", place), Scalar(text, place, plain=False))}, place)
    data: Data = convert(node, Data, "facts", Reader.new(problems))
    return data
