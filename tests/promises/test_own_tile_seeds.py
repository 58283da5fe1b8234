"""A seed keeps the boards of a layout's own tiles, and each code keeps its board. Never edit these to pass."""

from pathlib import Path

from reading import items

import printkit

LAYOUT = Path(__file__).parent / "own-tiles.yaml"
# Each code, and the first row of its board.
BOARDS = {
    "8x8-UHME3-101B1-482VK-ZET3E-S3SVD-9FCDY-ZRS9S-6A4RR-84Y": "ecdebabd",
    "7x9-U82FT-1WZFF-MAH9F-58KB2-6E07S-BYW7Z-QKCMZ-EJDTZ-PQDBY": "deeedge",
    "6x6-URD38-17N51-KHKXC-34BQ7-Z6T5": "baddbb",
}


def test_a_seed_keeps_the_boards_and_codes_of_own_tiles():
    boards = items(printkit.build(LAYOUT), "tiles")
    assert {board["code"]: "".join(board["tiles"][0]) for board in boards} == BOARDS
