"""Values as people write them: read rightly, or with a warning."""

import jsonschema
import pytest
from reading import texts

import printkit
from printkit.spec.values import parse_size


@pytest.mark.parametrize(
    ("text", "inches"),
    [
        ('3" x 5"', (3, 5)),
        ("3” × 5”", (3, 5)),
        ("3''x5''", (3, 5)),
        ('3x5"', (3, 5)),
        ("4 x 6 inches", (4, 6)),
        ("4 by 6 in.", (4, 6)),
        ("2 1/2 in", (2.5, 2.5)),
        ("2-1/2 X 3½ Inch", (2.5, 3.5)),
        ('3/4" x 2,54 centimetres', (0.75, 1)),
    ],
)
def test_sizes(text, inches):
    assert parse_size(text) == pytest.approx([25.4 * each for each in inches])


@pytest.mark.parametrize("text", ["3 x 5", "1/0 in", "2 1 in", "inches", "3 x 5 feet", "1x2x3in", "30px", ""])
def test_what_is_no_size(text):
    with pytest.raises(ValueError):
        parse_size(text)


def test_an_option_takes_inch_marks():
    marked, plain = (printkit.build("flash-cards", options={"card": card}).pdf for card in ('3" x 5"', "3x5in"))
    assert marked == plain


@pytest.mark.parametrize(
    ("blocks", "top", "expected"),
    [
        ("- pieces:\n    labels: a, b, c", "", "write [a, b, c]"),
        ("- table:\n    - a, b", "", "write [a, b]"),
        ("- text: a", "words: {card: 'Karte {numbr}'}", "did you mean '{number}'?"),
        ("- text: a", "words: {page: 'Seite {n}'}", "the word 'page' has no blank '{n}'"),
        ("- die:\n    size:40mm", "", "write 'size: 40mm'"),
        ("- die:\n    size 40mm", "", "write 'size: 40mm'"),
        ("- checklist:\n    - pens\n     - paper", "", ":6:12: warning: this item is joined"),
        ('- text: "Fill in: _at, ca_, _og, do_"', "", "in '_at, ca_' and 1 more here, '_' is taken for emphasis"),
        ('- checklist: ["__ip and fi__"]', "", r"write \_"),
        ('- table: [["a*b*c"]]', "", "in '*b*', '*' is taken"),
        ("- text: |\n    Spell it.\n    Is it _oo_?", "", ":6:17: warning"),
        (r'- text: "c\_t"', "", "prints as a space"),
        ("- cards: {data: [a, b, c], front: [text: '_${1}_']}", "", "in '_…_'"),
    ],
)
def test_a_doubt_gets_one_warning(build, blocks, top, expected):
    (warning,) = (each for each in build(blocks, top).warnings if "faces" not in each.message)
    assert expected in str(warning)


@pytest.mark.parametrize(
    "blocks",
    [
        '- pieces: {labels: "a, b"}',
        "- pieces:\n    labels: 1,000",
        "- pieces:\n    labels: 2,5 kg",
        "- text: Roll, then move - quickly",
        "- text: size 12 shoes",
        "- text: A *real* **test** of **sh**ip, 2*3*4, c_t, d_g and ____",
    ],
)
def test_a_sure_reading_gets_none(build, blocks):
    assert build(blocks).warnings == []


def test_the_advice_for_blanks_works(build):
    result = build("- text: \\_at, ca\\_\n" + r'- text: "\\_og, do\\_"')
    assert result.warnings == [] and "_at, ca_ _og, do_" in " ".join(texts(result.pdf)[0].split())


def test_many_warnings_of_a_kind_are_folded(build):
    warnings = build("- checklist:\n" + "    - _oo_\n" * 20).warnings
    assert len(warnings) == 7 and "13 more like it" in warnings[-1].message


def test_a_list_that_cannot_be_one_item_is_refused_with_its_brackets(refused):
    assert "write [red, blue]" in refused("- pieces:\n    colors: red, blue")
    assert "write [a, b]" in refused("- text: a", "options:\n  level:\n    default: a\n    choices: a, b")


@pytest.mark.parametrize(
    ("section", "is_valid"),
    [
        ({"optional": "yes"}, True),
        ({"spread": "Off", "repeat": "2", "orientation": "Landscape"}, True),
        ({"blocks": [{"text": {"text": "a", "align": "centre"}}]}, True),
        ({"optional": "maybe"}, False),
        ({"blocks": [{"text": {"text": "a", "align": "centres"}}]}, False),
    ],
)
def test_the_schema_takes_the_spellings_that_printkit_takes(schema, section, is_valid):
    layout = {"printkit": 1, "sections": [{"blocks": [{"text": "a"}]} | section]}
    assert jsonschema.Draft202012Validator(schema).is_valid(layout) == is_valid
