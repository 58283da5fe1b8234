"""Replaces one layout's texts by their translations before it is read, so that no later stage knows of languages."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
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
from printkit.spec.substitution import joined
from printkit.translation.messages import BOOKMARK, LIST, SYMBOL, Message, has_words
from printkit.translation.texts import with_texts_changed
from printkit.translation.translator import Translator


@dataclass(frozen=True)
class TextOption(Option):
    """The value of such an option is only ever printed, so it is translated unless the user has given it."""


class TranslatedLayout:
    def __init__(self, translator: Translator, written_in: str, budget: Budget) -> None:
        self.translator, self.written_in, self._budget = translator, written_in, budget
        # How often each placeholder stands in a text, and in the whole layout.
        self._in_texts: Counter[str] = Counter()
        self._anywhere: Counter[str] = Counter()
        # An argument may be passed on many times. Its node is held so that no other gets its id.
        self._done: dict[tuple[int, str], tuple[Scalar, str]] = {}

    def root(self, root: Pairs) -> Pairs:
        """Returns the layout with its texts translated. Its parts must be written out by now."""
        self._anywhere.update(names_in(root))
        rest = root._replace(pairs={key: pair for key, pair in root.pairs.items() if key != "sections"})
        changed = with_texts_changed(rest, layout_class_for(root), partial(self._found, ()))
        assert isinstance(changed, Pairs)
        if "sections" in root.pairs:
            key, sections = root.pairs["sections"]
            changed.pairs["sections"] = (key, self._sections(sections))
        return root._replace(pairs=root.pairs | changed.pairs)

    def options(self, options: Mapping[str, Option]) -> dict[str, Option]:
        """Translates the defaults of the options that are only printed. Call `root` first, which finds them."""
        return {
            name: self._option(option) if 0 < self._in_texts[fold(name)] == self._anywhere[fold(name)] else option
            for name, option in options.items()
        }

    def value(self, option: Option, node: Node) -> Node:
        """Translates a value that this layout sets for an option of another layout, if that value is printed."""
        return self._translated((), node) if isinstance(option, TextOption) and isinstance(node, Scalar) else node

    def bookmark(self, section: Section, name: str) -> str:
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
        return with_texts_changed(node, Section, partial(self._found, node.place.position))

    def _option(self, option: Option) -> Option:
        if option.kind != "text" or type(option) is not Option:
            return option
        default = self._looked_up((), Scalar(option.default, option.place("default")), "")
        return TextOption(default=default, help=option.help, node=option.node)

    def _found(self, section: tuple[object, ...], node: Scalar, is_cell: bool) -> Scalar:
        if "$" in node.text:
            self._in_texts.update(names_in(node._replace(text=SYMBOL.sub("", node.text))))
        # The heading of a column is the name of its placeholder.
        if is_cell and (self._anywhere[fold(node.text)] or self._anywhere[f"{fold(node.text)}?"]):
            return node
        return self._translated(section, node, LIST if is_cell else "")

    def _translated(self, section: tuple[object, ...], node: Scalar, context: str = "") -> Scalar:
        text = self._filled(section, node, context)
        return node if text == node.text else Scalar(text, node.place, plain=False, original=node.text)

    def _filled(self, section: tuple[object, ...], node: Scalar, context: str) -> str:
        """A part's text is translated as it is written, and so are its arguments, but for the name of a symbol."""
        if not node.template or PICTURE_NAME.fullmatch(node.text.strip()):
            return self._looked_up(section, node, context)
        if known := self._done.get((id(node), context)):
            return known[1]
        written, arguments = node.template
        text = self._looked_up(section, Scalar(written, node.place), context)
        in_symbols = {index for symbol in SYMBOL.finditer(text) for index in range(*symbol.span())}
        pieces, end = [], 0
        for placeholder in PLACEHOLDER.finditer(text):
            given = arguments.get(fold((placeholder[2] or placeholder[3] or "").removesuffix("?")))
            if isinstance(given, Scalar):
                value = given.text if placeholder.start() in in_symbols else self._filled(section, given, context)
                pieces += [text[end : placeholder.start()], value]
                end = placeholder.end()
        pieces.append(text[end:])
        self._budget.spend(0, max(0, sum(map(len, pieces)) - len(node.text)), 0, node.place)
        return self._done.setdefault((id(node), context), (node, joined(pieces)))[1]

    def _looked_up(self, section: tuple[object, ...], node: Scalar, context: str) -> str:
        text = node.text.strip()
        if not has_words(text) or PICTURE_NAME.fullmatch(text):
            return node.text
        message = Message(context, text, place=node.place)
        found = self.translator.look_up(message, self.written_in, section, is_optional=context == LIST)
        self._budget.spend(0, max(0, len(found) - len(text)), 0, node.place)
        return node.text.replace(text, found, 1) if found else node.text
