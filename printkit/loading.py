"""Loads the layout that the API is given, with the settings that its zip brings along."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

from printkit.core.files import Files
from printkit.core.hints import OPTION_PREFIX
from printkit.core.problems import LayoutError, Problem
from printkit.engine.plan.choices import Choices
from printkit.impose.sheet import Setup
from printkit.settings import SETTINGS, Settings, arguments_in_query
from printkit.spec.budget import PastLimit
from printkit.spec.load import PackOrPath, Source, is_zip, load, unzip
from printkit.spec.source import BrokenYaml


def choices(settings: Settings) -> Choices:
    return Choices(**{name: getattr(settings, name) for name in Choices._fields})


def setup(settings: Settings) -> Setup:
    return Setup(**{name: value for name, value in vars(settings).items() if name in Setup._fields})


@contextmanager
def loaded(pack_or_path: PackOrPath, sent: Mapping[str, bytes] | None, settings: Settings) -> Iterator[Source]:
    """Yields the layout. An error within the `with` is traced back to a typing mistake or to an option that was set."""
    files = Files(sent)
    source = None
    try:
        if is_zip(pack_or_path):
            bundle, files = unzip(archive := Path(pack_or_path), files, settings.named_files)
            source = load(archive / bundle.layout, files)._replace(name=archive.stem, zipped=(archive, bundle))
        yield (source := source or load(pack_or_path, files))
    except LayoutError as error:
        failure = LayoutError(_traced(error, source, settings.options))
        failure.files = list(files.used)
        raise failure from None


def with_zipped(given: Settings, source: Source) -> Settings:
    """Adds what the web page had chosen for a zip's layout, wherever the user has given nothing else."""
    if not source.zipped:
        return given
    from urllib.parse import parse_qsl

    archive, bundle = source.zipped
    pairs = parse_qsl(bundle.settings, keep_blank_values=True)
    if given.data or given.facts:
        # Either of them takes the place of the zip's list, whether that is a file or facts.
        pairs = [(flag, text) for flag, text in pairs if flag not in ("data", "facts")]
    taken = {flag: setting for flag, setting in SETTINGS.items() if setting.in_zip}
    wanted = [(flag, text) for flag, text in pairs if flag.startswith(OPTION_PREFIX) or (text and flag in taken)]
    list_file = dict(pairs).get("data")
    saved = Settings(**arguments_in_query(wanted, taken.values()), data=archive / list_file if list_file else None)
    return given.changed(
        **{each.name: each.combined(getattr(saved, each.name), getattr(given, each.name)) for each in taken.values()},
        data=given.data or saved.data,
        fonts=[*given.fonts, *(archive / name for name in bundle.fonts)],
    )


def _traced(error: LayoutError, source: Source | None, chosen: Collection[str]) -> Sequence[Problem]:
    """Returns the error's problems, each traced back to its typo or to the option that the user has set."""
    from printkit.engine.proofreading import with_typos_found
    from printkit.spec.option_errors import under_option_names

    if not source or isinstance(error, PastLimit):
        place = error.problems[0].place if isinstance(error, BrokenYaml) else None
        return with_typos_found(error.problems, place) if place else error.problems
    return under_option_names(with_typos_found(error.problems, source.root.place), source.root, chosen)
