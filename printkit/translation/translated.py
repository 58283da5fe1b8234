"""Replaces one layout's texts by their translations before it is read, so that no later stage knows of languages."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import partial

from printkit.block.extension import extensions_of
from printkit.block.kinds import layout_class_for
from printkit.core.words import key_of_name
from printkit.pictures.finding import PICTURE_NAME
from printkit.spec.budget import Budget
from printkit.spec.model import Layout, Section
from printkit.spec.options import Option
from printkit.spec.placeholders import PLACEHOLDER, fold, names_in
from printkit.spec.source import Items, Node, Pairs, Scalar
from printkit.spec.substitution import argument_for, joined
from printkit.translation.messages import BOOKMARK, LIST, SYMBOL, Message, has_words
from printkit.translation.texts import with_texts_changed
from printkit.translation.translator import Translator


@dataclass(frozen=True)
class TextOption(Option):
    """Marks an option whose value is only ever printed, and so is translated unless the user has given it."""


class TranslatedLayout:
    def __init__(self, translator: Translator, written_in: str, budget: Budget) -> None:
        self.translator, self.written_in, self._budget = translator, written_in, budget
        # These count how often each placeholder occurs in translatable texts, and in the whole layout.
        self._uses_in_texts: Counter[str] = Counter()
        self._uses: Counter[str] = Counter()
        # This caches translations by the node's id, since a part's argument may be passed on many times. The node is
        # stored too, so that Python cannot reuse its id.
        self._cache: dict[tuple[int, str], tuple[Scalar, str]] = {}

    def root(self, root: Pairs) -> Pairs:
        """Returns the layout with its texts translated. Each `use` of a part must already be expanded."""
        self._uses.update(names_in(root))
        rest = root._replace(pairs={key: pair for key, pair in root.pairs.items() if key != "sections"})
        changed = with_texts_changed(rest, layout_class_for(root), partial(self._counted_and_translated, ()))
        assert isinstance(changed, Pairs)
        if "sections" in root.pairs:
            key, sections = root.pairs["sections"]
            changed.pairs["sections"] = (key, self._sections(sections))
        return root._replace(pairs=root.pairs | changed.pairs)

    def options(self, options: Mapping[str, Option]) -> dict[str, Option]:
        """Translates the defaults of the options that are only printed. Call `root` first, which counts their uses."""
        return {
            name: self._option(option) if 0 < self._uses_in_texts[fold(name)] == self._uses[fold(name)] else option
            for name, option in options.items()
        }

    def value(self, option: Option, node: Node) -> Node:
        """Translates a value that this layout sets for an option of another layout, if that value is printed."""
        return self._translated((), node) if isinstance(option, TextOption) and isinstance(node, Scalar) else node

    def bookmark(self, section: Section, name: str) -> str:
        """Returns the translation of the section's name for the PDF's bookmarks, or `name` if there is none."""
        message = Message(BOOKMARK, section.name, place=section.place("name"))
        if not has_words(section.name):
            return name
        return self.translator.look_up(message, self.written_in, section.place().position, is_optional=True) or name

    def names(self, layout: Layout) -> dict[str, str]:
        """Returns the translations of the names that the layout's extensions define, as entries for `Words`."""
        found = {}
        for extension in extensions_of(layout):
            for context, name, place, note in extension.translatable_names():
                message = Message(context, name, place=place, note=note)
                if text := self.translator.look_up(message, self.written_in, (), is_optional=True):
                    found[key_of_name(context, name)] = text
        return found

    def _sections(self, node: Node) -> Node:
        if isinstance(node, Items):
            return node._replace(items=[self._sections(item) for item in node.items])
        return with_texts_changed(node, Section, partial(self._counted_and_translated, node.place.position))

    def _option(self, option: Option) -> Option:
        if option.kind != "text" or type(option) is not Option:
            return option
        default = self._looked_up((), Scalar(option.default, option.place("default")), "")
        return replace(TextOption(**vars(option)), default=default)

    def _counted_and_translated(self, section: tuple[object, ...], node: Scalar, is_cell: bool) -> Scalar:
        if "$" in node.text:
            self._uses_in_texts.update(names_in(node._replace(text=SYMBOL.sub("", node.text))))
        # A cell that a placeholder names is a column's heading. It stays as it is, so the placeholder still finds it.
        if is_cell and (self._uses[fold(node.text)] or self._uses[f"{fold(node.text)}?"]):
            return node
        return self._translated(section, node, LIST if is_cell else "")

    def _translated(self, section: tuple[object, ...], node: Scalar, context: str = "") -> Scalar:
        text = self._translation_of(section, node, context)
        return node if text == node.text else Scalar(text, node.place, plain=False, original=node.text)

    def _translation_of(self, section: tuple[object, ...], node: Scalar, context: str) -> str:
        """Returns the translation of a node's text.

        A text from a part is looked up as the part wrote it, with its placeholders. Then the part's arguments are
        translated and put in. An argument within a symbol's name, as in :die-$n:, is not translated.
        """
        if not node.template or PICTURE_NAME.fullmatch(node.text.strip()):
            return self._looked_up(section, node, context)
        if known := self._cache.get((id(node), context)):
            return known[1]
        written, arguments = node.template
        text = self._looked_up(section, Scalar(written, node.place), context)
        in_symbols = {index for symbol in SYMBOL.finditer(text) for index in range(*symbol.span())}
        pieces, end = [], 0
        for placeholder in PLACEHOLDER.finditer(text):
            given = argument_for(placeholder, arguments)
            if isinstance(given, Scalar):
                value = (
                    given.text if placeholder.start() in in_symbols else self._translation_of(section, given, context)
                )
                pieces += [text[end : placeholder.start()], value]
                end = placeholder.end()
        pieces.append(text[end:])
        self._budget.spend(0, max(0, sum(map(len, pieces)) - len(node.text)), 0, node.place)
        return self._cache.setdefault((id(node), context), (node, joined(pieces)))[1]

    def _looked_up(self, section: tuple[object, ...], node: Scalar, context: str) -> str:
        """Returns the translation of the node's text, or the text itself if it names a picture or has none."""
        text = node.text.strip()
        if not has_words(text) or PICTURE_NAME.fullmatch(text):
            return node.text
        message = Message(context, text, place=node.place)
        found = self.translator.look_up(message, self.written_in, section, is_optional=context == LIST)
        self._budget.spend(0, max(0, len(found) - len(text)), 0, node.place)
        return node.text.replace(text, found, 1) if found else node.text
