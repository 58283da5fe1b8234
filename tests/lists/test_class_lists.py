"""Class lists as schools and teachers save them. Only a name is ever printed."""

import csv
import io
import json
import random
from pathlib import Path

import pytest
from listing import warned
from reading import texts

import printkit

TWO = ["Ada Quill", "Ben Marlow"]
CANVAS = """Student,ID,SIS User ID,SIS Login ID,Section,Quiz (41)
,,,,,Manual Posting
    Points Possible,,,,,20.00
"Quill Roy, Ada",11,s11,aquill,4B,17.00
"de la Cruz, Ben",12,s12,bcruz,4B,12.00
"Student, Test",13,,a1b2,4B,
"""
CLASSROOM = """Last Name,First Name,Email Address,Quiz
Date,,,3-Mar-26
Points,,,20
Class average,,,72%
Quill,Ada,aq@example.org,17
Marlow,Ben,bm@example.org,12
"""
ONE_ROSTER = """sourcedId,status,enabledUser,role,username,givenName,familyName
u1,active,true,teacher,hbrack,Hesper,Brack
u2,active,true,student,aquill,Ada,Quill
u3,active,false,student,bmarlow,Ben,Marlow
u4,active,true,guardian,mquill,Merrin,Quill
"""
RELATIVES = "Student Name,First Name,Last Name,Relationship\nAda Quill,Mo,Quill,Mother\nBen Marlow,Jo,Roy,Father\n"


@pytest.fixture
def named(build):
    def build_with(content, name="class.csv", **choices):
        Path(name).write_text(content, "utf-8", newline="")
        top = "options: {color: {default: red, choices: [red, blue]}, title: Hello}"
        return build('- text: "$title $color"\n- name-line', top, names=name, **choices)

    return build_with


def pupils(result):
    names = [page["pupil"] for page in result.manifest["pages"]]
    assert all(f"Name {name} Date" in page for name, page in zip(names, texts(result.pdf), strict=True))
    return names


@pytest.mark.parametrize(
    ("content", "names"),
    [
        ("Mary Ann\nAnne-Marie O'Neil\nBo\n", ["Mary Ann", "Anne-Marie O'Neil", "Bo"]),
        (
            "Kim Min-jun\nJo van der Berg\nben roy\nAda List\n",
            ["Kim Min-jun", "Jo van der Berg", "ben roy", "Ada List"],
        ),
        ("Ada DUPONT-ROY\nBen Marlow, Jr.\nCy d'Arcy\n", ["Ada DUPONT-ROY", "Ben Marlow, Jr.", "Cy d'Arcy"]),
        ("1. Ada\n2. Ben\n", ["Ada", "Ben"]),
        ("- Ada\n- Ben\n", ["Ada", "Ben"]),
        ("Table 1\nTable 2\n", ["Table 1", "Table 2"]),
        ("Ada, Ben, Cy, Di", ["Ada", "Ben", "Cy", "Di"]),
        ("\ufeffID;Last name;First name\r\n7;Quill;Ada\r\n\r\n8;Marlow;Ben\r\n9;;\r\n", TWO),
        ("UPN,Legal Surname,Legal Forename\nA1,Quill,Ada\n", TWO[:1]),
        ("Name,Vorname\nQuill,Ada\n", TWO[:1]),
        ("Nombre,Apellidos\nAda,Quill\n", TWO[:1]),
        ("Last name, First name\nQuill, Ada\nMarlow, Ben\n", TWO),
        ("Name of pupil,Support\nAda Quill,dyslexia\nBen Marlow,ADHD\n", TWO),
        ("Support\tChild\nDyslexia\tAda Quill\nAsthma\tBen Marlow\n", TWO),
        ("Nombre y apellidos\nAda Quill\nBen Marlow\n", TWO),
        ('Alumno/a\n"Quill Roy, Ada"\n"Marlow Sol, Ben"\n', ["Ada Quill Roy", "Ben Marlow Sol"]),
        ("Student,Name\n100234,Ada Quill\n100235,Ben Marlow\n", TWO),
        ("Name,First name\nAda Quill,Ada\nBen Marlow,Ben\n", TWO),
        ("Name,Surname\nAda Quill,Quill\nBen Marlow,Marlow\n", TWO),
        ("Name,Child\nMo Quill,Ada Quill\nJo Roy,Ben Marlow\n", TWO),
        ("Name\nQuill, Ada\nMarlow, Ben\n", TWO),
        ('Student,E-mail\n"Quill, Ada",none\n', TWO[:1]),
        ("Name,Group\nAda Quill,1\nName,Group\nBen Marlow,2\n", TWO),
        ("| Name | Needs |\n|---|---|\n| Ada Quill | EAL |\n| Ben Marlow | |\n", TWO),
        ("s1,Ada Quill,aq@example.org\ns2,Ben Marlow,bm@example.org\n", TWO),
        ("Notes,Name\nnut\tallergy,Ada Quill\n,Ben Marlow\n", TWO),
        ('"Notes";"Name"\n"a, b";"Ada Quill"\n"c, d";"Ben Marlow"\n', TWO),
        ("**Ada**\nBen Marlow III\n", ["**Ada**", "Ben Marlow III"]),
        ("Amir ben Youssef\nLea auf der Heide\nEva Grade\n", ["Amir ben Youssef", "Lea auf der Heide", "Eva Grade"]),
        ("First name,Last name\nTom,Class\nAda,Quill\n", ["Tom Class", "Ada Quill"]),
        ("Surname,Forename(s)\nQuill,Ada\nMarlow,Ben\n", TWO),
        ("Nom de l'enfant;Prénom de l'enfant\nQuill;Ada\nMarlow;Ben\n", TWO),
        ("Nom de l'élève;Niveau\nAda Quill;1\nBen Marlow;2\n", TWO),
        ("Name,Role\nAda Quill,Student\nBen Marlow,Class rep\n", TWO),
        ("Ta Minh\nAnxin Li\nAda Quill\nBo\n", ["Ta Minh", "Anxin Li", "Ada Quill", "Bo"]),
        (RELATIVES, TWO),
        (CLASSROOM, TWO),
        (CANVAS, ["Ada Quill Roy", "Ben de la Cruz"]),
        (ONE_ROSTER, TWO),
    ],
)
@pytest.mark.parametrize("name", ["class.csv", "class.txt"])
def test_a_clear_list_gives_its_names_with_no_warning(named, name, content, names):
    assert pupils(result := named(content, name)) == names and result.warnings == []


@pytest.mark.parametrize(
    ("content", "names", "warning"),
    [
        ("Ada Quill,dyslexia\nBen Marlow,\n", TWO, "only column 1 is printed"),
        ("Ada Quill,Student\nBen Marlow,Student\n", TWO, "only column 1 is printed"),
        ("1,Ada,Lee\n2,Ben,Roy\n", ["Ada", "Ben"], "only column 2 is printed"),
        ("Ada,Quill\nBen,Child\nCy,Varn\nDev,Sol\n", ["Ada", "Ben", "Cy", "Dev"], "--name-columns"),
        ("Ada Quill - dyslexia\nBen Marlow – nut allergy\n", TWO, "beside a name is not printed, in rows 1 and 2"),
        ("Ada Quill (EAL)\n[SEN] Ben Marlow\n", TWO, "beside a name"),
        ("Ada Quill-dyslexia\nBen Marlow-ADHD\n", TWO, "beside a name"),
        ("Ada Quill has asthma\nBen Marlow 12/03/2018\n", TWO, "beside a name"),
        ("Name\nAda Quill, Dyslexia\nBen Marlow, Asthma\n", TWO, "beside a name"),
        ("Name\nAda, ADHD\nBen, EAL\n", ["Ada", "Ben"], "beside a name"),
        ('Name\n"Quill, Ada, dyslexia"\n"Marlow, Ben (EAL)"\n', TWO, "beside a name"),
        ("Ada Quill\n - dyslexia\nBen Marlow\n", TWO, "title or a note"),
        ("Year 3 class list\nAda Quill\nBen Marlow\n", TWO, "'Year 3 class list' is taken as a title"),
        ("Mrs Teasel's class\nAda Quill\nNeeds support:\nBen Marlow\n", TWO, "rows 1 and 3"),
        ("Class 3B,\n1,Ada Quill\n2,Ben Marlow\n", TWO, "taken as a title"),
        ("Class 3b,\nName,Group\nAda Quill,1\n", TWO[:1], "'Class 3b', names no pupil"),
        ("Class 3b,Autumn\nNotes,Name\nAsthma,Ada Quill\n", TWO[:1], "'Class 3b', names no pupil"),
        ("Ada Quill,\nBen Marlow,Student\nCy,Asthma\n", [*TWO, "Cy"], "only column 1"),
        ("Ada Quill ADHD\nBen Marlow    Asthma\n", TWO, "beside a name"),
        ("Ada Quill/Dyslexia\nBen Marlow. Asthma\n", TWO, "beside a name"),
        ("Name\nAda, Asthma\nBen, Dyslexia\n", ["Ada", "Ben"], "beside a name"),
        ("Ada Quill Type 1 diabetic\nBen Marlow Nut allergy\n", TWO, "beside a name"),
        ("DUPONT Léa PAI\nAda ADHD\nRobert (Bob) Smith\n", ["DUPONT Léa", "Ada", "Robert Smith"], "beside a name"),
        ("Ada Quill\nBen Marlow\n\nAllergies:\nEggs (Ada)\nMilk (Ben)\n", TWO, "all from 'Allergies:' on"),
        ("Red table\nAda Quill\nBen Marlow\nTA: Mr Roy\n", TWO, "rows 1 and 4"),
        ("Name,Role\nAda Quill,Student\nMo Roy,Teacher\n", TWO[:1], "teachers and parents get no sheets"),
        ("Name,Colour\nAda Quill,x\n", TWO[:1], "did you mean 'color'?"),
        ("Name\nAda\nAda\n", ["Ada", "Ada"], "on the list twice"),
        (RELATIVES + "Ada Quill,Al,Quill,Father\n", TWO, "counts as one pupil"),
        (ONE_ROSTER + "u5,tobedeleted,true,student,c,Cy,Varn\n", TWO, "marked as deleted"),
    ],
)
@pytest.mark.parametrize("name", ["class.csv", "class.txt"])
def test_where_in_doubt_less_is_printed(named, name, content, names, warning):
    assert pupils(result := named(content, name)) == names and warning in warned(result)


@pytest.mark.parametrize(
    ("content", "shown", "columns", "names"),
    [
        ("Name,Group,Name,Group\nAda,1,Dev,2\n", "1 'Name', 2 'Group', 3 'Name'", 3, ["Dev"]),
        ("dyslexia,Ada\nasthma,Ben\n", "1 'dyslexia', 2 'Ada'", "2", ["Ada", "Ben"]),
        ("Dyslexia,Ada Quill\nAsthma,Ben Marlow\n", "2 'Ada Quill'", [2], TWO),
        ("Mo Quill,Ada Quill\nJo Roy,Ben Marlow\n", "1 'Mo Quill'", 2, TWO),
        ("Quill, Ada\nMarlow, Ben\n", "1 'Quill', 2 'Ada'", "2,1", TWO),
        ("Ben,Child\nAda,Quill\n", "2 'Child'", "1,2", ["Ben Child", "Ada Quill"]),
        ("Nr,Sippe,Ruf\n1,Quill,Ada\n2,Marlow,Ben\n", "2 'Sippe', 3 'Ruf'", "ruf, Sippe", TWO),
        ("Diagnosis,Who\nDyslexia,Ada\nAsthma,Ben\n", "2 'Who'", 2, ["Ada", "Ben"]),
        ("1.- Quill Roy, Ada\n2.- Marlow Sol, Ben\n", "1 'Quill Roy'", "2,1", ["Ada Quill Roy", "Ben Marlow Sol"]),
        ("Surname,Called\nQuill,Ada\nMarlow,Ben\n", "2 'Called'", "2,1", TWO),
        ("Dyslexia,Ada\nAsthma,Ben\n", "2 'Ada'", 2, ["Ada", "Ben"]),
        ("Name,First Name,Last Name\nAda Quill,Jo,Roy\n", "1 'Name'", "Name", TWO[:1]),
    ],
)
def test_an_unclear_list_shows_its_columns_to_choose_from(named, content, shown, columns, names):
    with pytest.raises(printkit.LayoutError) as caught:
        named(content)
    assert shown in str(caught.value) and "--name-columns" in str(caught.value)
    assert pupils(named(content, name_columns=columns)) == names


def test_the_command_line_chooses_columns_and_names_a_wrong_one(cli):
    Path("class.csv").write_text("Quill,Ada\nMarlow,Ben\n")
    assert cli("build", "matching", "--names", "class.csv", "--name-columns", "2,1").exit_code == 0
    assert "Name Ada Quill Date" in texts(Path("matching-a4.pdf").read_bytes())[0]
    assert "has no column '3'" in cli("check", "matching", "--names", "class.csv", "--name-columns", "3").stderr
    assert "add --names" in cli("check", "matching", "--name-columns", "1").stderr


def test_a_list_that_is_not_unicode_warns_without_showing_a_note(build):
    Path("class.csv").write_bytes("Name;Notes\nChloé Varn;dyslexie sévère\nJosé Núñez;\n".encode("cp1252"))
    result = build("- name-line", names="class.csv")
    assert pupils(result) == ["Chloé Varn", "José Núñez"]
    assert "read as windows-1252: 'Chloé Varn'" in warned(result) and "sévère" not in warned(result)


@pytest.mark.parametrize("names", [["Léa", "Chloé", "Inès", "Zoé", "Maël"], ["Seán O’Brien", "Niamh Ní Chonaill"]])
def test_a_few_western_names_are_not_taken_for_another_script(build, names):
    Path("class.csv").write_bytes("\n".join(["Name", *names]).encode("cp1252"))
    assert pupils(build("- name-line", names="class.csv")) == names


def test_a_note_that_runs_into_the_names_column_stops_the_build(named):
    with pytest.raises(printkit.LayoutError, match=r"class\.csv:3:1: error: row 3 has more cells"):
        named("Notes,Name\n,Ada Quill\nViolin, Mondays,Ben Marlow\n")


def test_a_column_sets_a_choice_but_never_free_text(named):
    result = named("Name,Title,Color\nAda,Has dyslexia,blue\n")
    assert texts(result.pdf)[0].startswith("Hello blue Name Ada") and "'Title' is not used" in warned(result)


def test_a_column_sets_a_number_where_the_default_is_auto():
    Path("class.csv").write_text("Name,Per puzzle\nAda,4\nBen,\n")
    result = printkit.build("matching", names="class.csv")
    assert [page["pupil"] for page in result.manifest["pages"]] == ["Ada", "Ada", "Ben"]


def _invented_class(chance):
    """Returns a file's name and text. Everything that is not a pupil's name has the letters zq."""

    def secret():
        word = "zq" + "".join(chance.choices("aeioulmnrst", k=chance.randint(2, 8)))
        return chance.choice([word, word.title(), word.upper(), f"{word.title()} {word.title()}", f"{word}, {word}"])

    def noted(name):
        forms = ["{} ({})", "{}({})", "{} [{}]", "{} - {}", "{} -{}", "{}- {}", "{} – {}", "{}—{}", "{}: {}", "{} ({}"]
        return chance.choice(forms).format(name, secret()) if chance.random() < 0.4 else name

    people = chance.sample(
        [("Ada", "Quill"), ("Ben", "Marlow"), ("Chloé", "Varn"), ("Dev", "Sol")], chance.randint(2, 4)
    )
    headings, cells = chance.choice(
        [
            (["Name"], lambda first, last: [noted(f"{first} {last}")]),
            (["Pupil"], lambda first, last: [noted(f"{last}, {first}")]),
            (["Surname", "First name"], lambda first, last: [noted(last), noted(first)]),
            ([], lambda first, last: [noted(f"{first} {last}")]),
            ([], lambda first, last: [noted(first)]),
        ]
    )
    others = chance.sample(["Notes", "Title", "Parent name", "Teacher", "Medical", "Word"], chance.randint(0, 3))
    # With no headings, nothing tells a first column of other capitalized words from one of names.
    before = chance.randint(0, len(others)) if headings else 0
    rows = [[*others[:before], *headings, *others[before:]]] if headings else []
    for person in people:
        more = [secret() if chance.random() < 0.8 else "" for _ in others]
        rows.append([*more[:before], *cells(*person), *more[before:]])
    csv.writer(text := io.StringIO(), delimiter=chance.choice(",;\t")).writerows(rows)
    return chance.choice(["class.csv", "class.txt"]), text.getvalue(), len(people)


def test_nothing_but_names_reaches_the_pdf_or_the_manifest(named):
    chance, built = random.Random(18), 0
    for _ in range(150):
        name, content, count = _invented_class(chance)
        try:
            result = named(content, name)
        except printkit.LayoutError as error:
            assert "--name-columns" in str(error), content
            continue
        built += 1
        assert "zq" not in (" ".join(texts(result.pdf)) + json.dumps(result.manifest)).lower(), content
        assert result.pages == count, content
    assert built > 120
