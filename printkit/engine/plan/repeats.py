"""Applies the section keys `unless` and `before-each`, which change how often a section is printed."""

from collections.abc import Mapping
from dataclasses import replace

from printkit.block.hints import option_in
from printkit.core.problems import Problems, quoted
from printkit.spec.model import Layout, Section
from printkit.spec.placeholders import fold, names_in


def with_final_repeats(layout: Layout, values: Mapping[str, str], problems: Problems) -> Layout:
    """Returns the layout with each section's `repeat` set to how often it is printed. `values` are the options'."""
    sections: list[Section] = []
    # This goes backward, since `before-each` takes its number from the next section.
    for section in reversed(layout.sections):
        if section.before_each:
            section = _repeated_like(section, sections[-1] if sections else None)
        if section.unless:
            _warn_of_overruled_option(section, layout, values, problems)
            section = replace(section, repeat=0)
        elif not section.repeat:
            _warn_of_idle_options(section, layout, values, problems)
        sections.append(section)
    return replace(layout, sections=tuple(reversed(sections)))


def _repeated_like(section: Section, following: Section | None) -> Section:
    """Returns a section with `before-each`, repeated as often as the section that follows it."""
    if not following or following.name != section.before_each:
        message = f"'before-each' must name the next section, and {quoted(section.before_each)} is not next"
        raise section.mistake("before-each", message, "correct the name, or move that section directly below this one")
    if key := next(filter(following.value_node, ("from", "before-each")), None):
        message = f"'before-each' cannot name a section that has '{key}'"
        raise section.mistake("before-each", message, "remove one of the two keys")
    if section.value_node("repeat"):
        raise section.mistake("repeat", "a section has either 'repeat' or 'before-each'", "remove one of them")
    return replace(section, repeat=following.repeat, once=following.once) if following.repeat else section


def _warn_of_overruled_option(section: Section, layout: Layout, values: Mapping[str, str], problems: Problems) -> None:
    """Warns if the user has chosen how often to print a section that another option leaves out."""
    count, cause = (option_in(section.value_node(key)) for key in ("repeat", "unless"))
    if section.repeat and {count, cause} <= values.keys() and values[count] != layout.options[count].default:
        message = f"the option {quoted(count)} prints no pages while the option {quoted(cause)} is set"
        problems.warn(message, section.place("unless"), "set only one of the two")


def _warn_of_idle_options(section: Section, layout: Layout, values: Mapping[str, str], problems: Problems) -> None:
    """Warns if the user has set an option that only this section uses, while another option repeats it 0 times."""
    count = option_in(section.value_node("repeat"))
    if count not in values:
        return
    for name, option in layout.options.items():
        if name == count or values[name] == option.accept(name, option.default, None):
            continue
        uses = names_in(section.node).count(fold(name))
        if uses and uses == names_in(layout.node).count(fold(name)):
            message = f"the option {quoted(name)} changes nothing while the option {quoted(count)} is 0"
            problems.warn(message, section.place("repeat"), f"set {quoted(count)} too")
