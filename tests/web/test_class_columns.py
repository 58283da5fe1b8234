"""The columns that the page offers for a class list."""

from urllib.parse import urlencode

import pytest

from printkit.web.orders import WorkOrder
from printkit.web.tasks import build, class_columns


def order(text, **settings):
    pairs = {name.replace("_", "-"): value for name, value in settings.items()}
    return WorkOrder(
        urlencode(pairs),
        layout="a.yaml",
        names="class.txt",
        files={"class.txt": text.encode(), "a.yaml": b"printkit: 1\nsections: [blocks: [name-line]]"},
    )


@pytest.mark.parametrize(
    ("text", "titles"),
    [
        ("Ada\nBen", ["Ada"]),
        ("Class 4B\nName\tTeam\nAda\tLions\nBen\tOwls", ["Name", "Team"]),
        ("Petra Quill,Zelda Quill,asthma\nOmar Reed,Chloé Reed,glasses", ["Petra Quill", "Zelda Quill", "asthma"]),
        ("Ada\tChild\nBen\tRoss", ["Ada", "Child"]),
        ("Ruiz Vega, Ana\nSoto Gil, Luis", ["Ruiz Vega", "Ana"]),
    ],
)
def test_a_column_is_offered_by_its_heading_or_its_first_value(text, titles):
    assert [each["heading"] or each["first"] for each in class_columns(order(text))["columns"]] == titles


@pytest.mark.parametrize("headings", ["Nazwisko\tImię", "Name\tName", "Name\t1", "Name\tCalled, at home", "Name\t"])
def test_each_offered_column_is_the_one_that_is_printed(headings):
    text = f"{headings}\nNowak\tOla\nLis\tJan"
    for at, column in enumerate(class_columns(order(text))["columns"]):
        chosen = order(text, name_columns=column["as_heading"])
        assert build(chosen)["pupils"] == [["Nowak", "Lis"], ["Ola", "Jan"]][at]
        assert class_columns(chosen)["names"] == [at]


def test_a_chosen_column_that_the_list_lacks_is_told_apart():
    read = class_columns(order("Name,Team\nAda,Lions", name_columns="7", group_by="Table"))
    assert (read["names"], read["group"]) == ([-1], -1)
