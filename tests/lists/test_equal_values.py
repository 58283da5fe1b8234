"""Texts of one value are one answer."""

import pytest

from printkit.core.shifts import shifted, stacked_fractions
from printkit.lists.select.values import answer_key

GROUPS = [
    ["1/2", "2/4", "½", "0.5", "0,5", ".50", "50%", "50 %", r"\(\frac{1}{2}\)", r"\(\tfrac12\)", r"\(0{,}5\)"],
    ["1 1/2", "3/2", "1½", "1.5", "150%", r"\(1\frac{1}{2}\)", stacked_fractions("1 1/2")],
    ["11/2", "5.5"],
    ["-1/2", "−0.5", r"\(-\frac{1}{2}\)"],
    ["1,000", "1000", "1 000", "1\u202f000", "1'000", "1,000.0", "1.000,0"],
    ["1", "1.000", "100%", "4/4"],
    ["1,234,567", "1.234.567", "1234567"],
    ["0.125", "0,125", "1/8", "12.5%"],
    ["3:00", "15:00", "03:00", "3 pm", "15h00", "15.00 Uhr", "3 o'clock"],
    ["12:04", "0:04"],
    ["12:10"],
    ["12 : 10"],
    ["12 : 4"],
    ["3"],
    ["0.5 m", "1/2 m"],
    ["0.5 kg"],
    ["$0.50", "$.5"],
    ["2²"],
    ["22"],
    ["2n"],
    ["2" + shifted("n", "super")],
    ["1/0"],
    ["1.png"],
    ["01.png"],
    ["1, 2, 3"],
    ["9" * 5000],
    ["Cat", "cat"],
]


def test_texts_have_one_key_exactly_if_they_have_one_value():
    keys = [set(map(answer_key, group)) for group in GROUPS]
    assert [group for group, found in zip(GROUPS, keys, strict=True) if len(found) > 1] == []
    assert len(set.union(*keys)) == len(GROUPS)


@pytest.mark.parametrize(("mark", "decimal", "thousands"), [(".", "1.125", "1,125"), (",", "1,125", "1.125")])
def test_the_language_decides_a_number_that_reads_in_two_ways(mark, decimal, thousands):
    assert answer_key(decimal, mark) == answer_key("9/8")
    assert answer_key(thousands, mark) == answer_key("1125")
