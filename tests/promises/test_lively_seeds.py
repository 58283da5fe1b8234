"""A seed keeps its lively boards for good. Never edit these codes to make the test pass."""

from reading import items

import printkit

CODES = [
    "8x8-0EBG1-1XF1N-REB90-XZMKN-W423S-QMRXG-5B6PA-T8R",
    "10x10-4EVGS-X1BZ7-V2W7V-PJD8P-JTZDF-4WK06-GBY69-EJ0BX-FM6MJ-SRVM6-Q8PTN-7",
]


def test_a_seed_keeps_its_lively_boards():
    result = printkit.build("wall-off", seed=7, options={"small": 1, "large": 1, "pick": "lively"})
    assert [board["code"] for board in items(result, "tiles")] == CODES
