import io
import random
import zipfile
from pathlib import Path

import mammoth
import pytest
from reading import items, texts
from word_files import BOLD, blocks, bold, cell, docx_of, heading, item, paragraph, run, table
from workbook_files import relationships, with_parts_changed, zipped

import printkit
from printkit.core.problems import Problems
from printkit.lists.read.contents import rows_or_text
from printkit.lists.table import Reading

PAIRS = [["cat", "gato"], ["dog", "perro"], ["ice cream", "helado"], ["horse", "caballo"], ["bird", "pájaro"]]
WORDS = [word for word, _ in PAIRS]
MEANINGS = [meaning for _, meaning in PAIRS]
DASHED, TABBED = ([sign.join(pair) for pair in PAIRS] for sign in (" – ", "\t"))
SENTENCES = [f"The {word} is in the garden." for word in WORDS]
TASK = "Learn these words for Friday."
TWO_COLUMNS = '<w:gridSpan w:val="2"/>'
PUPILS = ["Ana Ruiz", "Ben Cole", "Cy Dunn"]


def read(content, sheet=""):
    """The cells of each row or else the lines, and the warnings."""
    reading = Reading(header="auto", separator="auto", sheet=sheet, problems=Problems())
    found = rows_or_text(content, "words.docx", reading)
    assert all(warning.hint and warning.place for warning in reading.problems.warnings)
    entries = found.split("\n") if isinstance(found, str) else [row.cells for row in found]
    return entries, [warning.message for warning in reading.problems.warnings]


def refusal(content, sheet=""):
    with pytest.raises(printkit.LayoutError) as caught:
        read(content, sheet)
    assert all(problem.hint for problem in caught.value.problems)
    return str(caught.value)


@pytest.mark.parametrize(
    "body",
    [
        [table(["Word", "Meaning"], *PAIRS)],
        [table(*([item("", is_numbered=True), *pair] for pair in PAIRS))],
        [table(["Word", "Meaning"], [cell(*WORDS), cell(*MEANINGS)])],
        [item(line, is_numbered=True) for line in DASHED],
        [f"{number}.\t{line}" for number, line in enumerate(DASHED, 1)],
        TABBED,
    ],
    ids=["table", "numbered table", "two cells", "numbered", "numbered by hand", "tabs"],
)
def test_the_cards_have_the_words_and_their_meanings(body):
    Path("words.docx").write_bytes(docx_of(heading("On the farm"), TASK, *body))
    result = printkit.build("flash-cards", data="words.docx")
    assert sorted(card["text"] for card in items(result, "card")) == sorted(WORDS + MEANINGS)
    assert any(f"is left out: 'On the farm', '{TASK}'" in warning.message for warning in result.warnings)


@pytest.mark.parametrize(
    ("above", "body", "below", "lines"),
    [
        (["Farm animals", TASK], WORDS, [], WORDS),
        ([bold("Farm animals")], WORDS, ["", "Good luck on Friday!"], WORDS),
        ([bold("Unit 3 – Animals"), "Name: _______ Date: ______"], DASHED, [TASK], DASHED),
        ([paragraph(run("Farm animals", '<w:sz w:val="36"/>'))], WORDS, [], WORDS),
        (["Spellings:"], ["\n".join(WORDS)], [], WORDS),
        ([TASK, ""], SENTENCES, [], SENTENCES),
        ([TASK], [f"{word}\t\t- {meaning}" for word, meaning in PAIRS], [], TABBED),
        (["Farm animals"], map(item, WORDS), ["Test on Friday"], WORDS),
        ([TASK], map(item, SENTENCES), [], SENTENCES),
        ([item(TASK, is_numbered=True)] * 2, map(item, WORDS), [], WORDS),
        ([item(TASK, is_numbered=True)] * 2, WORDS, [], WORDS),
        ([TASK], [blocks(item(word), item(meaning, 1)) for word, meaning in PAIRS], [], TABBED),
        ([TASK], [blocks(item(word), meaning) for word, meaning in PAIRS], [], TABBED),
        ([TASK], [item(f"{word}\n{meaning}") for word, meaning in PAIRS], [], TABBED),
        ([heading("Farm"), TASK], [blocks(bold(word), meaning) for word, meaning in PAIRS], [], TABBED),
        ([item("Animals")], [item(word, 1) for word in WORDS], [], WORDS),
        ([heading("Week 1")], [*WORDS[:2], heading("Week 2"), *WORDS[2:]], [], WORDS),
        ([TASK], [table([cell(*WORDS)])], [], WORDS),
        ([TASK], [table([cell(*map(item, WORDS[:3])), cell(*map(item, WORDS[3:]))])], [], WORDS),
    ],
)
def test_what_stands_around_a_list_is_named_and_left_out(above, body, below, lines):
    found, (warning,) = read(docx_of(*above, *body, *below))
    assert found == lines
    assert warning.startswith("text around the list is left out: '")


@pytest.mark.parametrize(
    "lines",
    [
        ["cat"],
        ["cat", "dog"],
        SENTENCES,
        ["Hello", "Goodbye", "How are you?", "Thank you", "My name is Tom."],
        ["The ___ barks.", "Cats _____ milk.", "A bird can ___."],
        [f"{word}: It is in the garden." for word in WORDS],
        ["cat", *DASHED[1:]],
    ],
)
def test_a_bare_list_is_read_whole(lines):
    assert read(docx_of(*lines)) == (lines, [])


def test_bold_words_within_a_list_are_words():
    assert read(docx_of(bold("cat"), "dog", "ice cream", bold("horse"), "bird")) == (WORDS, [])
    assert read(docx_of(*map(bold, WORDS))) == (WORDS, [])
    assert read(docx_of(bold("Word\tMeaning"), *TABBED)) == (["Word\tMeaning", *TABBED], [])


def test_an_item_that_alone_is_indented_gets_a_warning():
    lines, (warning,) = read(docx_of(item("cat"), item("dog"), item("puppy", 1), item("horse")))
    assert lines == ["cat", "dog\tpuppy", "horse"] and "below 'dog'" in warning


@pytest.mark.parametrize("header", [[], [["English", "Spanish"]]])
def test_tables_that_are_alike_are_one_list(header):
    content = docx_of(table(*header, *PAIRS[:2]), "", table(*header, *PAIRS[2:]))
    assert read(content) == (header + PAIRS, ["2 tables are read as one list"])
    assert read(content, "2") == (header + PAIRS[2:], [])
    assert "there is no table '3'" in refusal(content, "3")


def test_of_unlike_tables_the_largest_is_read():
    content = docx_of(table(["Name:", "Date:"]), "", table(["Word", "Meaning"], *PAIRS))
    assert read(content) == ([["Word", "Meaning"], *PAIRS], ["table 1, which starts with 'Name:', is left out"])
    assert read(content, "all")[0] == [["Name:", "Date:"], ["Word", "Meaning"], *PAIRS]
    assert read(docx_of(table(["Name:", "Date:"]), "", table(*PAIRS)))[0] == PAIRS
    assert read(docx_of(table(["Name:", "Date:"]), *WORDS))[0] == WORDS
    assert read(docx_of(table([table(*PAIRS), "Good luck"])))[0] == PAIRS


def test_merged_cells():
    start, rest = '<w:vMerge w:val="restart"/>', "<w:vMerge/>"
    rows = (
        [cell("Adjectives", properties=TWO_COLUMNS)],
        ["big", cell("grande", properties=start)],
        ["large", cell("", properties=rest)],
        [cell("alto", properties=start), "tall"],
        [cell("", properties=rest), "high"],
    )
    expected = [["big", "grande"], ["large", "grande"], ["alto", "tall"], ["alto", "high"]]
    assert read(docx_of(table(*rows))) == (expected, ["text merged across the whole table is left out: 'Adjectives'"])


def test_a_border_that_was_dragged_in_one_row_moves_no_cell():
    rows = [cell("cat", properties=TWO_COLUMNS), "gato"], ["dog", cell("perro", properties=TWO_COLUMNS)]
    assert read(docx_of(table(*rows))) == (PAIRS[:2], [])


def test_a_grid_of_words_keeps_its_rows_and_columns():
    grid = [["rain", "boat", "coat"], ["train", "goat", "road"], ["paint", "soap", ""]]
    assert read(docx_of(table(*grid))) == (grid, [])


def test_the_text_is_what_word_shows():
    low, high = (f'<w:vertAlign w:val="{each}"/>' for each in ("subscript", "superscript"))
    begin, separate, end = (f'<w:r><w:fldChar w:fldCharType="{each}"/></w:r>' for each in ("begin", "separate", "end"))
    address = '<w:r><w:instrText> HYPERLINK "other.docx" </w:instrText></w:r>'
    shown = {
        paragraph("a ", begin, address, separate, "pasted", end, " link"): "a pasted link",
        paragraph("H", run("2", low), "O"): "H₂O",
        paragraph("10", run("1", high), run("2", high + BOLD)): "10¹²",
        paragraph("x<", "<w:r><w:noBreakHyphen/><w:t>ra</w:t><w:softHyphen/><w:t>y</w:t></w:r>"): "x<-ray",
        paragraph("go ", '<w:r><w:sym w:font="Wingdings" w:char="F0E0"/></w:r>', " went"): "go → went",
        paragraph(f'<w:hyperlink r:id="gone">{run("link")}</w:hyperlink>'): "link",
        paragraph(f'<w:fldSimple w:instr="DATE">{run("field")}</w:fldSimple>'): "field",
        f"<w:sdt><w:sdtContent>{paragraph('form')}</w:sdtContent></w:sdt>": "form",
        paragraph(f"<w:r><w:ruby><w:rubyBase>{run('東京')}</w:rubyBase></w:ruby></w:r>", "都"): "東京都",
        paragraph(run("upright", '<w:strike w:val="0"/>')): "upright",
    }
    prompt = f"<w:sdt><w:sdtPr><w:showingPlcHdr/></w:sdtPr><w:sdtContent>{blocks('Click here')}</w:sdtContent></w:sdt>"
    assert read(docx_of(*shown, prompt)) == (list(shown.values()), [])


def test_strict_open_xml():
    assert read(docx_of(table(*PAIRS), namespace="http://purl.oclc.org/ooxml/wordprocessingml/main")) == (PAIRS, [])


@pytest.mark.parametrize(
    ("aside", "named"),
    [
        (f"<w:del>{run('old')}</w:del>", "tracked changes"),
        (f"<w:moveFrom>{run('old')}</w:moveFrom>", "tracked changes"),
        ('<w:r><w:commentReference w:id="1"/></w:r>', "comments"),
        ('<w:r><w:footnoteReference w:id="1"/></w:r>', "footnotes"),
        (f"<w:r><w:pict><v:shape><w:txbxContent>{blocks('Hi')}</w:txbxContent></v:shape></w:pict></w:r>", "text boxes"),
        ("<w:r><w:drawing/></w:r>", "pictures"),
        (f"<w:r><w:ruby><w:rt>{run('kyat')}</w:rt><w:rubyBase/></w:ruby></w:r>", "reading aids"),
        ("<m:oMath><m:r><m:t>x</m:t></m:r></m:oMath>", "equations"),
        (run("answer", "<w:vanish/>"), "hidden"),
        (run("mistake", "<w:strike/>"), "crossed-out"),
        (f"<w:novelty>{run('new')}</w:novelty>", "could not be read"),
        ('<w:r><w:sym w:font="Unknown" w:char="F001"/></w:r>', "could not be read"),
    ],
)
def test_nothing_is_left_out_silently(aside, named):
    rows, (warning,) = read(docx_of(table([paragraph("c", aside, "at"), "gato"], *PAIRS[1:])))
    assert rows == PAIRS and named in warning


def test_tracked_changes_count_as_accepted():
    deleted = f"<w:tr><w:trPr><w:del/></w:trPr>{cell('old')}{cell('viejo')}</w:tr></w:tbl>"
    changed = table([paragraph(f"<w:ins>{run('cat')}</w:ins>"), "gato"], PAIRS[1]).replace("</w:tbl>", deleted)
    assert read(docx_of(changed)) == (PAIRS[:2], ["tracked changes are read as if they were all accepted"])


def test_a_page_header_is_named():
    more = {"word/_rels/document2.xml.rels": relationships(header="top.xml"), "word/top.xml": "<w:t>Year 4</w:t>"}
    assert read(docx_of(*WORDS, more=more)) == (WORDS, ["the page's header and footer are left out"])


def test_mammoth_is_given_no_link_to_anything_else(monkeypatch):
    given, convert = [], mammoth.convert_to_html
    monkeypatch.setattr(mammoth, "convert_to_html", lambda file, **more: given.append(file) or convert(file, **more))
    Path("beside.png").write_bytes(b"a picture")
    more = {"word/_rels/document2.xml.rels": relationships(image="../../beside.png"), "mammoth/style-map": "p => h1"}
    linked = paragraph('<w:r><w:pict><v:shape><v:imagedata r:id="image"/></v:shape></w:pict></w:r>')
    assert read(docx_of(*WORDS, linked, more=more)) == (WORDS, ["pictures and drawings are left out"])
    with zipfile.ZipFile(given[0]) as copy:
        assert sorted(copy.namelist()) == ["word/document.xml", "word/numbering.xml", "word/styles.xml"]
        assert b"imagedata" not in copy.read("word/document.xml")


@pytest.mark.parametrize(
    "body",
    [
        [table(["Name", "Notes"], [PUPILS[0], "asthma"], [PUPILS[1], ""], [PUPILS[2], ""])],
        [table(["Name", "Group"], *([name, "A"] for name in PUPILS)), "", table(["Illness", "Dose"], ["asthma", "2"])],
        [table(*([name] for name in PUPILS)), "", table(["asthma"], ["hay fever"])],
        [item(PUPILS[0]), item("asthma", 1), *map(item, PUPILS[1:])],
        [line for name in PUPILS for line in (item(name), *(item(f"asthma {day}", 1) for day in "MTWF"))],
        [item(PUPILS[0]), heading("asthma", "Inner"), *map(item, PUPILS[1:])],
        [item(f"{PUPILS[0]}\nasthma"), *map(item, PUPILS[1:]), "One of them has asthma."],
        [table(["Name", "Group"], [cell(PUPILS[0], "asthma"), "A"], [PUPILS[1], "A"], [PUPILS[2], "B"])],
    ],
)
def test_a_class_list_prints_only_its_names(body):
    Path("class.docx").write_bytes(docx_of(heading("Our class"), *body))
    result = printkit.build("word-search", names="class.docx")
    pages = texts(result.pdf)
    assert [name for page in pages for name in PUPILS if name in page] == PUPILS and len(pages) == len(PUPILS)
    assert "asthma" not in "".join(pages) + str(result.warnings)


def with_entities(part):
    return with_parts_changed(docx_of("cat"), [(f"word/{part}.xml", "<", '<!DOCTYPE a [<!ENTITY b "c">]><')])


@pytest.mark.parametrize(
    ("make", "expected"),
    [
        (lambda: docx_of(""), "has no table or list"),
        (lambda: docx_of(paragraph("<w:r><w:drawing/></w:r>")), "no table or list; pictures and drawings are left out"),
        (lambda: docx_of("<w:p/>" * 25_001), "limit of 25,000 paragraphs"),
        (lambda: docx_of("<a/>" * 1_000_000), "limit of 1,000,000 XML tags"),
        (lambda: docx_of(paragraph("<w:r/>" * 150_000)), "limit of 150,000 XML elements"),
        (
            lambda: docx_of(table(["a", "b"], [cell("c", properties='<w:gridSpan w:val="999999999"/>'), "d", "e"])),
            "limit",
        ),
        (lambda: docx_of("<w:sdt>" * 5000 + "</w:sdt>" * 5000), "not a readable"),
        (lambda: zipped({"word/document.xml": "<other/>"}), "not a readable"),
        (lambda: with_entities("document2"), "declares XML entities"),
        (lambda: with_entities("styles"), "declares XML entities"),
        (lambda: with_entities("numbering"), "declares XML entities"),
        (lambda: b"\xd0\xcf\x11\xe0", "save it as XLSX, DOCX"),
    ],
)
def test_a_bad_document_is_refused(make, expected):
    assert expected in refusal(make())


def test_a_damaged_document_gives_a_list_or_a_clean_error():
    merged = [cell("big", properties=TWO_COLUMNS)], [cell("a", properties="<w:vMerge/>"), item("b", 1)]
    content = docx_of(heading("Farm"), item("cat"), table(*merged, *PAIRS[:2]))
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    chance, outcomes = random.Random(1), set()
    for _ in range(300):
        name = chance.choice(list(members))
        at = chance.randrange(len(members[name]))
        damaged = members[name][:at] + chance.choice([b"9", b"-", b""]) + members[name][at + 1 :]
        try:
            outcomes.add(bool(read(zipped(members | {name: damaged}))[0]))
        except printkit.LayoutError:
            outcomes.add(False)
    assert outcomes == {True, False}
