"""Gives the one warning that counts what a build prints without a translation."""

from collections.abc import Iterable
from pathlib import Path

from printkit.block.kinds import all_words
from printkit.core.hints import Flag, Variants, Wording
from printkit.core.problems import Place, Problems, counted, quoted
from printkit.core.resources import languages
from printkit.spec.model import Layout, Section
from printkit.translation.codes import usual_spelling
from printkit.translation.messages import LIST, has_words
from printkit.translation.translator import Translator, word_message


def warn_of_untranslated(
    translator: Translator, layout: Layout, printed: Iterable[Section], has_own_list: bool, problems: Problems
) -> None:
    """Warns of the printed texts that have no translation.

    Call it after pagination, since only then is it known which texts are printed.
    """
    missed = translator.missed(section.place().position for section in printed)
    missed = [each for each in missed if not (each.context == LIST and has_own_list)]
    missed += [word_message(word, text) for word, text in all_words().items() if word in translator.missed_words]
    if not missed:
        return
    file, code = layout.place().file, usual_spelling(translator.language)
    bundled = translator.finder.bundled_layout(file)
    example = quoted(" ".join(next((each for each in missed if has_words(each.text)), missed[0]).text.split()))
    verb = "is" if len(missed) == 1 else "are"
    message = f"{counted(len(missed), 'text')} {verb} not translated into '{code}', such as {example}"
    name = bundled.stem if bundled else f'"{file}"' if " " in file else file
    catalog, choose = f"{Path(file).stem}.{code}.po", Wording("choose another ", Flag("language"))
    translate = Wording(f"run 'printkit translate {name} ", Flag("language", code), f"', and fill in {catalog}")
    in_editor = choose + f", or add a translation named “{catalog}”"
    if translator.finder.own(file):
        in_editor = Wording(f"such a text prints as it is typed, unless “{catalog}” has it word for word")
    hint = Wording(Variants(translate, page=choose, in_editor=in_editor))
    if not translator.finder.of_words():
        hint += f"; printkit comes with {', '.join(languages())}"
    elif not bundled and not layout.value_node("language"):
        hint += f"; if the layout is written in that language, add 'language: {code}'"
    problems.warn(message, Place(file), hint)
