"""A layout's own catalogs: what is translated, what is counted, and what is refused."""

import random
from pathlib import Path

import polib
import pytest
from catalogs import all_said, write_po
from reading import items, reader, texts

import printkit
from printkit.block.kinds import KINDS, class_of
from printkit.spec.fields import fields_of

POLISH = "Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2);"
SQUARES = 'msgctxt "word: board-square"\nmsgid "A board of {count} square"\nmsgid_plural "A board of {count} squares"\n'
# Names of files, columns, symbols, keys and tile sets, and codes of boards and of languages.
NOT_FOR_PEOPLE = {
    "alphabet",
    "latex",
    "for",
    "section",
    "word",
    "clue",
    "symbols",
    "file",
    "sheet",
    "columns",
    "apart",
    "code",
    "answers",
    "clues",
    "set",
}


def test_every_field_with_text_says_whether_it_is_for_people():
    plain = {
        key
        for kind in KINDS
        for key, field in fields_of(class_of(kind)).items()
        if field.hint in (str, tuple[str, ...]) and not field.is_text
    }
    assert plain <= NOT_FOR_PEOPLE, "declare it with is_text=True, or add it here"


def test_the_flag_wins_over_the_variable_and_that_over_the_layout(cli, layout):
    def footer(*flags, **variables):
        return texts(cli("build", layout("- text: '1'", "language: de"), "-o-", *flags, env=variables).stdout_bytes)[0]

    assert "Seite 1" in footer()
    assert "Página 1" in footer(PRINTKIT_LANGUAGE="es")
    assert "Seed 1" in footer("--language", "en", PRINTKIT_LANGUAGE="es")
    assert cli("build", "bingo", "--language", "spanish").exit_code == 2


@pytest.mark.parametrize(("written", "asked"), [("de", None), ("de", "de-AT"), ("pl", None), ("en", "en-GB")])
def test_a_layout_in_its_own_language_gets_no_warning(build, written, asked):
    result = build("- text: Guten Tag", f"language: {written}\nwords: {{page: Blatt}}", language=asked)
    assert result.warnings == [] and "Blatt 1" in texts(result.pdf)[0]


def test_what_is_printed_without_a_translation_is_counted_once(build):
    write_po("game.it.po", ("One", "Uno"), ("Two", ""), ("word: seed", "Seed", "Seme"))
    unprinted = "  - {name: extra, optional: true, blocks: [text: Four]}\ntitle: '1'"
    result = build("- checklist: [One, Two, Three, Two, '12', ':tick:']", "#\n" + unprinted, language="it")
    (warning,) = result.warnings
    # Two, Three, the footer's Page and the tick's alt text.
    assert warning.message == "4 texts are not translated into 'it', such as 'Two'"
    assert "printkit translate game.yaml --language it" in warning.hint
    assert "Uno Two Three" in texts(result.pdf)[0] and "Seme 1" in texts(result.pdf)[0]


def test_a_language_with_no_translation_still_tags_the_pdf():
    Path("words.csv").write_text("kuća,house\n", "utf-8")
    result = printkit.build("flash-cards", data="words.csv", language="zh-CN")
    assert reader(result.pdf).root_object["/Lang"] == "zh-CN" and len(result.warnings) == 1


def test_parts_includes_and_from_are_translated(build):
    part = "{takes: [who, sign], blocks: [text: 'Hello, $who :$sign:']}"
    Path("house.yaml").write_text(f"parts: {{greet: {part}}}")
    Path("other.yaml").write_text("printkit: 1\nsections: [blocks: [text: Far away]]")
    write_po("house.es.po", ("Hello, $who :$sign:", ":$sign: ¡Hola, $who!"))
    write_po("other.es.po", ("Far away", "Lejos"))
    write_po("game.es.po", ("water", "agua"), ("Pets", "Mascotas"))
    top = "#\n  - from: other.yaml\n  - {from: bingo, set: {cards: 1, title: Pets}}\ninclude: house.yaml"
    result = build("- use: {part: greet, who: water, sign: water}", top, language="es")
    pages = texts(result.pdf)
    assert [page.split()[0] for page in pages[:3]] == ["¡Hola,", "Lejos", "Mascotas"] and "Hola, agua!" in pages[0]
    assert "caballo" in pages[3] and result.warnings == []


def test_an_argument_that_is_passed_through_many_parts_is_translated(build):
    write_po("game.es.po", ("cat", "gato"))
    step = "{takes: [a, b], blocks: [use: {part: p%d, a: '$a $b', b: '" + "$b" * 9 + "'}]}"
    parts = "".join(f"  p{depth}: {step % (depth + 1)}\n" for depth in range(12))
    top = f"parts:\n{parts}  p12: {{takes: [a, b], blocks: [text: $a$b]}}"
    assert texts(build("- use: {part: p0, a: cat, b: ''}", top, language="es").pdf)[0].startswith("gato")


def test_only_text_is_translated(build):
    write_po("game.es.po", *((word, "nada") for word in ("red", "center", "star", "cat", "A")))
    blocks = """
        - text: {text: red, color: red, align: center}
        - figure: star
        - board: {map: A B, size: 20mm, legend: {A: red, B: star}}
        - cards: {data: [cat], front: [text: '${1}']}
    """
    result = build(blocks, language="es")
    assert texts(result.pdf)[0].count("nada") == 2 and "cat" in texts(result.pdf)[1]
    assert [cell["key"] for cell in items(result, "cell")] == ["A", "B"]


def test_a_square_does_the_same_in_any_language(build):
    write_po("game.de.po", ("Miss a turn", "Einmal aussetzen"))
    result = build("- track: {squares: 12, special: [{at: 5, text: Miss a turn}]}", language="de")
    assert items(result, "square")[4].items() >= {"effect": "miss-turn", "text": "Einmal aussetzen"}.items()


def test_plurals_follow_the_catalog_s_rule(build):
    forms = 'msgstr[0] "jedno pole"\nmsgstr[1] "{count} pola"\nmsgstr[2] "{count} pól"\n'
    Path("game.pl.po").write_text(f'msgid ""\nmsgstr "{POLISH}"\n\n{SQUARES}{forms}', "utf-8")
    result = build("".join(f"- board: {{map: {count}x1, size: 6mm}}\n" for count in (1, 3, 12, 22)), language="pl")
    assert all_said(result.pdf)[-4:] == ["jedno pole", "3 pola", "12 pól", "22 pola"]


@pytest.mark.parametrize(
    ("entry", "line", "message"),
    [
        ('msgid "Board $number"\nmsgstr "Tablero"', 3, "has lost '$number'"),
        ('msgid "Board $number"\nmsgstr "Tablero $número"', 3, "has lost '$number'"),
        ('msgid "Roll :die-4:"\nmsgstr "Tira :dado-4:"', 3, "has lost ':die-4:'"),
        ('msgid "Hi"\nmsgstr "Hola $name"', 3, "has '$name', which the original has not"),
        ('msgctxt "word: card"\nmsgid "Card {number}"\nmsgstr "Cartón"', 4, "has lost '{number}'"),
        (SQUARES + 'msgstr[0] "una"\nmsgstr[1] "varias"', 6, "has lost '{count}'"),
        (SQUARES + 'msgstr[0] "una"\nmsgstr[1] ""', 5, "needs 2 forms"),
        ('msgid "Hi"\nmsgstr "Hola', 3, "cannot be read"),
        ('msgid "Hi"\nmsgstr “Hola”', 3, "cannot be read"),
        ('msgid "Hi"\nmsgstr "Di "hola""', 3, "cannot be read"),
        ('msgstr "Hola"\nmsgid "Hi"', 2, "out of order"),
        ('msgid "Hi"\nmsgstr "Hola"\nmsgid "Hi"\nmsgstr "Buenas"', 4, "another translation"),
        ('msgid ""\nmsgstr ""\n"Plural-Forms: nplurals=2; plural=n/0;"', 4, "plurals cannot be used"),
    ],
)
def test_a_mistake_in_a_catalog_is_an_error_at_its_line(refused, entry, line, message):
    Path("game.es.po").write_text(f"\n{entry}\n", "utf-8")
    first = refused("- text: Hi", language="es").splitlines()[0]
    assert first.startswith(f"game.es.po:{line}:") and message in first


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "windows-1252"])
def test_a_catalog_is_read_however_an_editor_saved_it(build, encoding):
    text = '#, fuzzy\nmsgid "Two"\nmsgstr "Dos"\n\nmsgid "Boy"\nmsgstr "Niño"\n# The end\n'
    Path("game.es_MX.po").write_bytes(text.replace("\n", "\r\n").encode(encoding))
    assert texts(build("- checklist: [Boy, Two]", language="es-MX").pdf)[0].startswith("Niño Two")


def test_a_catalog_can_be_sent_with_its_layout():
    files = {"g.yaml": b"printkit: 1\nsections: [blocks: [text: Hi]]", "g.fr.po": b'msgid "Hi"\nmsgstr "Salut"'}
    assert texts(printkit.build("g.yaml", files=files, language="fr").pdf)[0].startswith("Salut")


def test_updating_keeps_all_work(cli, layout):
    """Texts come and go at random, and none that was ever translated has to be translated again."""
    chance, done = random.Random(12), {}
    pool = [f'Text "{number}" é \\ {"long " * number}end' for number in range(20)]
    for _ in range(6):
        chosen = chance.sample(pool, 6)
        cli("translate", layout("".join(f"- text: '{text}'\n" for text in chosen)), "--language", "de")
        po = polib.pofile("game.de.po")
        current = {entry.msgid: entry for entry in po if not entry.obsolete}
        assert {text: entry.msgstr for text, entry in current.items()} == {text: done.get(text, "") for text in chosen}
        for text in chosen[:4]:
            current[text].msgstr = done.setdefault(text, f"Satz {len(done)}")
        po.save()


def test_a_copy_of_a_pack_starts_from_its_translation_and_words_are_shared(cli):
    cli("new", "mine.yaml", "--from", "odds-and-evens")
    assert ", 0 still to translate" in cli("translate", "mine.yaml", "--language", "fr").stderr
    assert texts(printkit.build("mine.yaml", only="rules", language="fr").pdf)[0].startswith("Pair ou impair")
    write_po("mine.it.po", ("word: page", "Page", "Pagina"))
    cli("translate", "bingo", "--language", "it")
    assert polib.pofile("bingo.it.po").find("Page").msgstr == "Pagina"


def test_a_broken_catalog_is_left_as_it_is(cli):
    Path("bingo.it.po").write_text('msgid "cat"\nmsgstr gatto')
    done = cli("translate", "bingo", "--language", "it")
    assert done.exit_code == 1 and "bingo.it.po:2" in done.stderr and Path("bingo.it.po").read_text().endswith("gatto")


@pytest.mark.parametrize(
    ("stated", "encoding", "word"),
    [
        ("ISO-8859-2", "iso-8859-2", "Chłopiec"),
        ("ISO-8859-2", "utf-8", "Chłopiec"),
        ("KOI8-R", "koi8-r", "Мальчик"),
        ("UTF-8", "windows-1252", "Niño"),
        ("CHARSET", "windows-1252", "Niño"),
    ],
)
def test_a_catalog_s_header_names_its_encoding_unless_it_is_saved_as_unicode(build, stated, encoding, word):
    header = f'msgid ""\nmsgstr "Content-Type: text/plain; charset={stated}\\n"\n'
    Path("game.es.po").write_bytes(f'{header}\nmsgid "Boy"\nmsgstr "{word}"\n'.encode(encoding))
    assert texts(build("- text: Boy", language="es").pdf)[0].startswith(word)
