"""A build's progress."""

from itertools import pairwise

import printkit
from printkit.core.progress import ProgressMeter


def test_parts_add_up_by_their_work_and_never_go_back():
    shares = []
    meter = ProgressMeter(lambda done, total: shares.append(done / total), 10)
    large, small = meter.part(6), meter.part(2)
    for part, done in ((large, 1), (small, 2), (large, 0), (large, 2)):
        part(done, 2)
    meter.rest()(1, 1)
    assert shares == [0.3, 0.5, 0.8, 1]


def test_a_playtest_takes_most_of_the_bar_in_small_steps(build):
    shares = [0]
    blocks = "- track: {squares: 12}\n- playtest: {players: [2, 3], games: 2000}"
    build(blocks, progress=lambda done, total: shares.append(done / total))
    assert shares[-1] == 1 and all(0 <= later - earlier < 0.1 for earlier, later in pairwise(shares))


def test_a_second_pass_for_page_numbers_does_not_start_the_bar_again():
    shares = []
    printkit.build("the-board", progress=lambda done, total: shares.append(done / total))
    assert shares == sorted(shares) and shares[-1] == 1
