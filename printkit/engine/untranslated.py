"""The one warning that counts what a build prints without a translation."""

from pathlib import Path

from printkit.core.problems import Place, Problems, counted, quoted
from printkit.core.resources import languages
from printkit.engine.kinds import all_words
from printkit.engine.plan import Plan
from printkit.engine.translator import Translator, word_message
from printkit.translation.codes import usual_spelling
from printkit.translation.messages import LIST, has_words


def warn_of_untranslated(plan: Plan, translator: Translator, problems: Problems) -> None:
    """Call it when all is laid out, since only then is it known which words are printed."""
    # A layout that only says what language it is in asks for no translation that nobody has made.
    if not plan.choices.language and not translator.finder.has_found_any:
        return
    missed = translator.missed(each.section.place().position for each in plan.printed)
    missed = [each for each in missed if not (each.context == LIST and (plan.choices.data or plan.choices.facts))]
    missed += [word_message(word, text) for word, text in all_words().items() if word in translator.missed_words]
    if not missed:
        return
    file, code = plan.layout.place().file, usual_spelling(translator.language)
    bundled = translator.finder.bundled_layout(file)
    example = quoted(" ".join(next((each for each in missed if has_words(each.text)), missed[0]).text.split()))
    verb = "is" if len(missed) == 1 else "are"
    message = f"{counted(len(missed), 'text')} {verb} not translated into '{code}', such as {example}"
    name = bundled.stem if bundled else f'"{file}"' if " " in file else file
    hint = f"run 'printkit translate {name} --language {code}', and fill in {Path(file).stem}.{code}.po"
    if not translator.finder.of_words():
        hint += f"; printkit comes with {', '.join(languages())}"
    elif not bundled and not plan.layout.value_node("language"):
        hint += f"; if the layout is written in that language, add 'language: {code}'"
    problems.warn(message, Place(file), hint)
