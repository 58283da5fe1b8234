"""Loads the layout that is passed to the API, and applies any settings that are saved in its zip."""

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
    """Returns the settings that decide what is printed, for the stage that plans."""
    return Choices(**{name: getattr(settings, name) for name in Choices._fields})


def setup(settings: Settings) -> Setup:
    """Returns the settings that decide how the pages go on paper."""
    return Setup(**{name: value for name, value in vars(settings).items() if name in Setup._fields})


@contextmanager
def loaded(pack_or_path: PackOrPath, sent: Mapping[str, bytes] | None, settings: Settings) -> Iterator[Source]:
    """Loads and yields the layout. A LayoutError within the `with` is reworded to name the typo or option at fault."""
    files = Files(sent)
    source = None
    try:
        if is_zip(pack_or_path):
            bundle, files = unzip(archive := Path(pack_or_path), files, settings.named_files)
            source = load(archive / bundle.layout, files)._replace(name=archive.stem, zipped=(archive, bundle))
        yield (source := source or load(pack_or_path, files))
    except LayoutError as error:
        failure = LayoutError(_root_causes(error, source, settings.options))
        failure.files = list(files.used)
        raise failure from None


def with_zip_settings(given: Settings, source: Source) -> Settings:
    """Returns the user's settings, combined with those that the web page saved in the layout's zip, if any."""
    if not source.zipped:
        return given
    from urllib.parse import parse_qsl

    archive, bundle = source.zipped
    pairs = parse_qsl(bundle.settings, keep_blank_values=True)
    if given.data or given.facts:
        # `--data` or `--facts` replaces the zip's list, whether that list is a file or facts.
        pairs = [(flag, text) for flag, text in pairs if flag not in ("data", "facts")]
    savable = {flag: setting for flag, setting in SETTINGS.items() if setting.in_zip}
    wanted = [(flag, text) for flag, text in pairs if flag.startswith(OPTION_PREFIX) or (text and flag in savable)]
    list_file = dict(pairs).get("data")
    saved = Settings(**arguments_in_query(wanted, savable.values()), data=archive / list_file if list_file else None)
    return given.changed(
        **{each.name: each.combined(getattr(saved, each.name), getattr(given, each.name)) for each in savable.values()},
        data=given.data or saved.data,
        fonts=[*given.fonts, *(archive / name for name in bundle.fonts)],
    )


def _root_causes(error: LayoutError, source: Source | None, chosen: Collection[str]) -> Sequence[Problem]:
    """Returns the error's problems, reworded where a typo or an option's value is their real cause."""
    from printkit.engine.proofreading import with_typos_found
    from printkit.spec.option_errors import under_option_names

    if not source or isinstance(error, PastLimit):
        place = error.problems[0].place if isinstance(error, BrokenYaml) else None
        return with_typos_found(error.problems, place) if place else error.problems
    return under_option_names(with_typos_found(error.problems, source.root.place), source.root, chosen)
