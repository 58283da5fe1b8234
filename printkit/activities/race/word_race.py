import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import cycle, islice
from typing import Literal, NamedTuple

from printkit.activities.kit.entry_keys import KeyRow, keys_with_rows
from printkit.activities.kit.splitting import even_groups
from printkit.activities.kit.word_list import WordList, check_clues, first_of_each, topic_of, warn_of_left_out
from printkit.activities.race.marks import Jump
from printkit.activities.race.race_block import Course
from printkit.activities.race.route import route
from printkit.activities.race.rules.pacing import mean_rolls, place_jumps
from printkit.activities.race.rules.phrases import Order
from printkit.activities.race.rules.playtest import playtest
from printkit.activities.race.track import Track
from printkit.block.build import Build
from printkit.block.hints import how_to_set
from printkit.block.keys import AnswerKey, HasKey
from printkit.block.playable import Playable
from printkit.block.unsuitable import Unsuitable
from printkit.core.frame import Frame, Record, side_by_side, stacked
from printkit.core.geometry import TOLERANCE, Size
from printkit.core.problems import quoted
from printkit.core.rng import Stream
from printkit.core.words import Words
from printkit.draw.marks import mark_of, mark_tag
from printkit.draw.pen import Area, Pen
from printkit.draw.prose import plain, prose
from printkit.draw.word_lists import is_pictured
from printkit.lists.select.entries import Entry, EntryList
from printkit.lists.select.values import normalized
from printkit.pictures.finding import Cell
from printkit.play.outcome import Outcome
from printkit.play.simulation import Trial
from printkit.spec.fields import field, keys_of
from printkit.spec.markdown import SLOT, Markdown

FEWEST_WORDS, MOST_WORDS = 2, 1000
# A large range gives so many facts. Figures are fewer, since they need large squares.
USUAL_FACTS, USUAL_FIGURES = 30, 16
# Without its jumps, a board should take about this share of the time.
TIME_SHARE_WITHOUT_JUMPS = 0.95
# Slides can make up for a board that takes only this share of the time. A smaller one leaves no room for ladders.
LEAST_TIME_SHARE = 0.62
# For labels of up to each number of characters, this gives the most squares that a board may have.
MOST_SQUARES_BY_LABEL_LENGTH = {7: 70, 10: 54, 13: 45, 16: 40, 30: 32, 60: 24}
LONGEST_LABEL = max(MOST_SQUARES_BY_LABEL_LENGTH)
# Boards with these numbers of squares fill their last row on a landscape page.
FULL_BOARDS = (15, 18, 24, 28, 32, 40, 45, 54, 70)
# A landscape page has about this much room for the track, in mm.
USUAL_ROOM = Size(264, 155)
# A list that needs more squares than this is split over several boards, so that a short game is still possible.
MOST_SQUARES_FOR_A_LIST = 54
# The start and the finish have no word.
WORDLESS_SQUARES = 2
# A board's playtest must come within this share of the time asked for. That leaves a margin for sampling error, within
# the 15% that the manual promises.
MOST_TIME_ERROR = 0.1
GAMES_PLAYED = 600
BOARDS_TRIED = 4
# A roll takes longer than on a plain track, since each move ends with reading aloud.
SECONDS_PER_ROLL = 15
# Counting things or reading a clock takes longer still.
SECONDS_WITH_FIGURES = 30
GAP = 3.0


class _Board(NamedTuple):
    track: Track
    course: Course
    entries: Sequence[Entry]


class _Boards(NamedTuple):
    # A long list makes several boards, which all have the same ladders and slides.
    boards: list[_Board]
    asks_clues: bool
    # The key of the instruction in words.py.
    rule: str
    seconds_per_roll: int

    @property
    def mark(self) -> str:
        """Returns the short code that matches the boards with their answer key. All boards share one key."""
        return mark_of([board.track.labels for board in self.boards])


@dataclass(frozen=True)
class WordRace(HasKey[_Boards], Playable[_Boards]):
    """A race board with a list on its squares. Its ladders and slides are placed to make it last the time asked for."""

    words: WordList = keys_of(WordList)
    title: str = field("", "Printed on each of its boards.", is_text=True)
    minutes: float = field(8.0, "How long a game takes on average, within 15%.", low=2, high=30)
    players: int = field(2, "How many play on one board.", low=1, high=6)
    show: Literal["auto", "words", "clues", "pictures"] = field(
        "auto", "What is on the squares. Default: pictures if there are any, sums for facts, and else words."
    )
    instruction: str = field("", "What to do. Default: a sentence that suits the list.", is_text=True)

    is_board = True
    stretches = True

    @property
    def usual_players(self) -> tuple[int]:
        return (self.players,)

    def prepare(self, build: Build) -> _Boards:
        listed = self.words.entries(build, MOST_WORDS)
        if self.show == "clues":
            check_clues(listed, "to put on the squares")
            self.words.warn_of_giveaways(listed, build)
        asks_clues = self.show == "clues" or (self.show == "auto" and all(entry.is_fact for entry in listed.entries))

        has_pictures = any(entry.picture for entry in listed.entries)
        if self.show == "pictures" and not has_pictures:
            message = "the list has no pictures to put on the squares"
            raise Unsuitable("left-out-clues", message, listed.place, build.how_to_set("pictures", "auto"))

        def shown(entry: Entry) -> Cell:
            if asks_clues:
                return entry.clue_or_answer
            return entry.answer if self.show == "words" or not entry.picture else Cell(entry.answer.text, entry.picture)

        listed = _short_enough(shown, listed, build)
        entries = first_of_each(listed.entries, lambda entry: normalized(shown(entry).text))
        warn_of_left_out(listed, entries, "repeats another", "delete the row", build)
        has_figures = asks_clues and any(entry.is_drawn for entry in entries)
        usual, seconds = (USUAL_FIGURES, SECONDS_WITH_FIGURES) if has_figures else (USUAL_FACTS, SECONDS_PER_ROLL)
        self.words.check_enough(
            listed := self.words.taken(listed._replace(entries=entries), build, usual), FEWEST_WORDS
        )
        entries = listed.entries
        stream, most = build.stream("boards"), _most_squares(map(shown, entries))
        on_a_board = USUAL_FIGURES if has_figures else min(most, MOST_SQUARES_FOR_A_LIST) - WORDLESS_SQUARES
        parts = even_groups(stream.shuffled(entries) if asks_clues else entries, on_a_board)
        fitting = [count for count in FULL_BOARDS if max(map(len, parts)) + WORDLESS_SQUARES <= count <= most]
        if has_figures:
            fitting = [USUAL_FIGURES + WORDLESS_SQUARES]
        elif 2 * sum(bool(shown(entry).picture) for entry in entries) > len(entries):
            fitting = self._with_largest_squares(fitting, seconds)
        (squares, jumps), boards = self._plan(fitting, seconds, listed, stream, build), []
        for part in parts:
            cells = _spread([shown(entry) for entry in part], squares - WORDLESS_SQUARES, stream)
            track = self._track(squares, jumps, ("", *(cell.text for cell in cells), ""))
            pictures = {cell.text: cell.picture for cell in cells if cell.picture}
            boards.append(_Board(track, Course(track.checked_race(build), pictures), part))
        topic = topic_of(entries) if asks_clues else ""
        return _Boards(boards, asks_clues, _rule(list(map(shown, entries)), asks_clues, topic), seconds)

    def _wanted_rolls(self, seconds: int) -> float:
        return self.minutes * 60 / seconds

    def _with_largest_squares(self, sizes: list[int], seconds: int) -> list[int]:
        """Returns the two smallest boards that slides can make last long enough, since pictures need the room."""
        enough = (
            size
            for size in sizes
            if mean_rolls(size, {}, self.players) >= LEAST_TIME_SHARE * self._wanted_rolls(seconds)
        )
        return list(enough)[:2] or sizes

    def _track(self, squares: int, jumps: dict[int, int], labels: tuple[str, ...] = ()) -> Track:
        drawn = {start: Jump(to=Order(to=end)) for start, end in jumps.items()}
        return Track(kind=self.kind, node=self.node, squares=squares, jumps=drawn, labels=labels, legend=False)

    def _plan(
        self, sizes: list[int], seconds: int, listed: EntryList, stream: Stream, build: Build
    ) -> tuple[int, dict[int, int]]:
        """Returns the number of squares and the jumps. A playtest checks each try, independently of how it was made."""
        sizes = sorted(
            sizes,
            key=lambda size: abs(
                mean_rolls(size, {}, self.players) / self._wanted_rolls(seconds) - TIME_SHARE_WITHOUT_JUMPS
            ),
        )
        tried = []
        for squares in islice(cycle(sizes[:2]), BOARDS_TRIED):
            jumps = place_jumps(_centers(squares), self.players, self._wanted_rolls(seconds), stream)
            race = self._track(squares, jumps).checked_race(build)
            outcome = playtest(race, Trial(self.players, "check", GAMES_PLAYED), seconds)
            if abs((minutes := outcome.minutes(outcome.rolls.mean)) / self.minutes - 1) <= MOST_TIME_ERROR:
                return squares, jumps
            tried.append((minutes, squares, jumps))
        minutes, squares, jumps = min(tried, key=lambda each: abs(each[0] - self.minutes))
        message = f"no board with these entries takes {self.minutes:g} minutes, so the race takes about {minutes:.0f}"
        hint = "choose another number of players, or " + how_to_set(self, "minutes", max(2, round(minutes)))
        build.problems.warn(message, listed.place, hint)
        return squares, jumps

    def least_height(self, content: _Boards, width: float, pen: Pen) -> float:
        first = content.boards[0]
        return self._heading(content, 0, width, pen).height + GAP + first.track.least_height(first.course, width, pen)

    def lay_out(self, content: _Boards, area: Area, pen: Pen) -> list[Frame]:
        pages, count = [], len(content.boards)
        for index, (track, course, _) in enumerate(content.boards):
            heading = self._heading(content, index, area.width, pen)
            height = (area.height + GAP) / count - GAP if area.next_height is None else area.height
            first, *others = track.lay_out(course, area._replace(height=height - heading.height - GAP - TOLERANCE), pen)
            pages += [stacked([heading, first], area.width, GAP, "center"), *others]
            area = area._replace(height=area.next_height or area.height)
        return [stacked(pages, area.width, GAP)] if area.next_height is None else pages

    def _heading(self, content: _Boards, index: int, width: float, pen: Pen) -> Frame:
        rule = self.instruction or pen.say(content.rule)
        texts = [(plain(rule, self.place("instruction")), pen.style._replace(longest_line=130))]
        if title := self.title:
            # The pack's own title speaks of words, which a board of facts does not have.
            if title == pen.say("race-title") and topic_of(content.boards[0].entries):
                title = pen.say("race-title-facts")
            title = f"{title} {index + 1}" if content.boards[1:] else title
            texts.insert(0, (Markdown(f"# {SLOT}", (title,), self.place("title")), pen.style))
        tag = mark_tag(content.mark, pen)._replace(record=Record("word-race", {"mark": content.mark}))
        (first, style), *others = texts
        top = side_by_side([prose(first, width - tag.width - GAP, pen, style), tag], GAP)
        return stacked([top, *(prose(text, width, pen, style) for text, style in others)], width)

    def play(self, content: _Boards, trial: Trial) -> Outcome:
        return playtest(content.boards[0].course.race, trial, content.seconds_per_roll)

    def skills(self, content: _Boards, words: Words) -> list[str]:
        first = content.boards[0]
        return first.track.skills(first.course, words)

    def keys(self, content: _Boards) -> list[AnswerKey]:
        """Returns a key that lists each word with its clue.

        A word with no clue is listed with the numbers of its squares.
        """
        rows = []
        for track, _, entries in content.boards:
            for entry in sorted(entries, key=lambda entry: entry.row.number):
                squares = ", ".join(str(at) for at, label in enumerate(track.labels, 1) if label == entry.answer.text)
                other = entry.clue if entry.clue.text else Cell(squares)
                rows.append(KeyRow("", other, entry.answer) if content.asks_clues else KeyRow("", entry.answer, other))
        return keys_with_rows(rows, self.title, content.mark)


def _rule(cells: Sequence[Cell], asks_clues: bool, topic: str) -> str:
    if topic:
        return "race-clues" if topic in ("sum", "facts") else f"race-{topic}"
    if all(cell.picture for cell in cells):
        return "race-pictures"
    if asks_clues:
        return "race-clues"
    return "race-pictures-and-words" if any(cell.picture for cell in cells) else "race-words"


def _label_length(cell: Cell) -> int:
    return 0 if is_pictured(cell) else len(cell.text)


def _short_enough(shown: Callable[[Entry], Cell], listed: EntryList, build: Build) -> EntryList:
    """Leaves out, with a warning, each entry that is too long for a square.

    If too few entries would be left, it raises an error about the longest.
    """
    kept = [entry for entry in listed.entries if _label_length(shown(entry)) <= LONGEST_LABEL]
    if len(kept) < min(FEWEST_WORDS, len(listed.entries)):
        entry = max(listed.entries, key=lambda each: _label_length(shown(each)))
        text = shown(entry).text
        message = f"{quoted(text)} has {len(text)} characters, and a square has room for {LONGEST_LABEL}"
        raise Unsuitable("left-out-words", message, entry.row.place, "shorten it")
    warn_of_left_out(listed, kept, f"needs more than {LONGEST_LABEL} characters on its square", "shorten it", build)
    return listed._replace(entries=kept)


def _most_squares(cells: Iterable[Cell]) -> int:
    length = max(map(_label_length, cells))
    return next(squares for most, squares in MOST_SQUARES_BY_LABEL_LENGTH.items() if length <= most)


def _centers(squares: int) -> dict[int, complex]:
    """Returns where the squares are likely to lie on any paper, so that ladders and slides can be kept tidy."""
    cells, _ = route(squares, "rows", USUAL_ROOM)
    return {number: cell.box.middle / cells[1].box.width for number, cell in enumerate(cells, 1)}


def _spread(cells: Sequence[Cell], count: int, stream: Stream) -> list[Cell]:
    """Returns `count` cells in shuffled rounds, so that all appear about equally often and none twice in a row."""
    spread: list[Cell] = []
    for _ in range(math.ceil(count / len(cells))):
        mixed = stream.shuffled(cells)
        spread += mixed[::-1] if spread and mixed[0] is spread[-1] else mixed
    return spread[:count]
