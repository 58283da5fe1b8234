"""Merges the shared keys of the files under `include`, such as their parts and lists, into a layout."""

from collections.abc import Hashable, Mapping
from typing import NamedTuple

from printkit.core.problems import Problem, Via, did_you_mean, quoted
from printkit.spec.convert import Reader, convert, listed, pairs_in
from printkit.spec.fields import fields_of
from printkit.spec.library import Library, refuse_cycle
from printkit.spec.migrations import OLDER_LAYOUT_KEYS
from printkit.spec.model import Layout, check_version, shared_keys
from printkit.spec.source import Node, Pairs, Scalar, value_at

# These keys only describe the included file, so ignoring them needs no warning.
ABOUT_THE_FILE = ("printkit", "title", "about", "include")


class _Included(NamedTuple):
    root: Pairs
    # These are the identities of the files that this file includes, directly or not.
    includes: set[Hashable]


def with_includes(
    declared: type[Layout], root: Pairs, within: Mapping[Hashable, str], library: Library, reader: Reader
) -> Pairs:
    """Returns the layout with its included files merged in.

    If names clash, a file overrides the files that it includes, and those that were included before it.
    """
    files: dict[Hashable, _Included] = {}
    _gather(declared, root, within, files, library, reader)
    shared = shared_keys(declared)
    for name, field in shared.items():
        # Themes are meant to override each other, but a clash under any other key may be an accident.
        if name != "theme":
            _warn_of_duplicate_names(name, field.shared_as, files, root, reader)
    pairs = {key: pair for key, pair in root.pairs.items() if key != "include"}
    roots = [*(each.root for each in files.values()), root]
    for name in shared:
        if found := [(each.pairs[name][0], mapping) for each in roots if (mapping := _mapping(each, name))]:
            merged = {key: pair for _, mapping in found for key, pair in mapping.pairs.items()}
            key, last = found[-1]
            # `--data` replaces the first list, which should be the layout's own.
            merged = {**last.pairs, **merged} if name == "lists" else merged
            pairs[name] = (key, Pairs(merged, last.place))
    return Pairs(pairs, root.place)


def _gather(
    declared: type,
    root: Pairs,
    within: Mapping[Hashable, str],
    files: dict[Hashable, _Included],
    library: Library,
    reader: Reader,
) -> set[Hashable]:
    """Adds each included file to `files` once, after its own includes. Returns the identities of all those files."""
    includes: set[Hashable] = set()
    items: list[Node] = listed(root.pairs["include"][1], "include", reader, False) if "include" in root.pairs else []
    for name, item in {convert(item, str, "include", reader): item for item in items}.items():
        file = library.locate(name, item.place)
        refuse_cycle(file, within, "includes", item.place)
        if file.identity not in files:
            included = library.open(file, Via("the file is included here", item.place)).root
            _check_keys(declared, included, reader)
            own_includes = _gather(declared, included, {**within, file.identity: file.shown}, files, library, reader)
            files[file.identity] = _Included(included, own_includes)
        includes |= {file.identity, *files[file.identity].includes}
    return includes


def _mapping(root: Pairs, name: str) -> Pairs | None:
    value = value_at(root, name)
    return None if not value or (isinstance(value, Scalar) and not value.text) else pairs_in(value, f"'{name}'")


def _check_keys(declared: type, root: Pairs, reader: Reader) -> None:
    check_version(root, reader.problems)
    known = fields_of(declared)
    # Older keys are accepted as they are, since only an included file's shared keys are used.
    accepted = known | OLDER_LAYOUT_KEYS
    unknown = [key for key, _ in root.pairs.values() if key.text not in accepted]
    for key in unknown[:10]:
        hint = did_you_mean(key.text, known) or "write parts under 'parts', and fonts or a color under 'theme'"
        reader.problems.add(Problem(f"unknown key {quoted(key.text)} in an included file", key.place, hint))
    if unknown:
        raise reader.problems.as_error()
    # A file with sections is also a layout by itself and needs its other keys, so it gets no warning.
    for key, _ in () if "sections" in root.pairs else root.pairs.values():
        if key.text not in (*shared_keys(declared), *ABOUT_THE_FILE):
            message = f"'{key.text}' has no effect in an included file"
            reader.problems.warn(message, key.place, "move it to the layout that includes this file")


def _warn_of_duplicate_names(
    shared: str, what: str, files: Mapping[Hashable, _Included], root: Pairs, reader: Reader
) -> None:
    """Warns if two unrelated files define the same name, unless the layout itself defines it too."""
    own = _mapping(root, shared)
    owners: dict[str, Hashable] = {}
    for identity, (included, includes) in files.items():
        entries = _mapping(included, shared)
        for name, (key, _) in entries.pairs.items() if entries else ():
            if name in owners and owners[name] not in includes and not (own and name in own.pairs):
                message = f"the {what} {quoted(name)} replaces the one in '{files[owners[name]].root.place.file}'"
                reader.problems.warn(message, key.place, "rename one of them", kind="namesake")
            owners[name] = identity
