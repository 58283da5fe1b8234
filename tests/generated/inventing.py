"""Invents a valid layout from a seed. Each text is made of words that occur nowhere else in it."""

import json
import random
import re

PAPERS = ("a4", "a4", "letter", "letter", "a3", "a5", "legal", "tabloid")
COLORS = ("red", "orange", "yellow", "green", "blue", "purple", "pink", "brown", "gray", "white", "#ffcc00")
SYMBOLS = ("die-1", "die-6", "wall-3", "wall-5", "tree", "water", "flag", "star", "tick", "pawn")
EFFECTS = ("miss-turn", "roll-again", "wait-for-rescue", "restart", "repeat-move")
FOREIGN = ("Żółć", "Καλημέρα", "утро", "🐸", "Q&A", "x<y", "3 × 4", "صباح", "בוקר")
# None of them joins another in a ligature. A word starts with z and ends with k, so none is part of another.
LETTERS = "abcdeghmnopsu"
WORD = re.compile(f"z[{LETTERS}]{{3,}}k")
# These need sheets of their own, and are nested only now and then, for the error.
ON_THEIR_OWN = (
    "cards",
    "cards",
    "cards",
    "cards",
    "bingo",
    "calibration",
    "calling-cards",
    "memory",
    "dominoes",
    "loop-cards",
    "jigsaw",
    "tuck-box",
)
LEAVES = (
    *("lines", "name-line", "spacer", "board", "shape", "maze", "sudoku", "picture-sheet", "math", "picture-of"),
    *("text", "text", "text", "table", "checklist", "figure", "image", "track", "move", "playtest", "fields"),
    *("score-pad", "score-boxes", "pieces", "die", "spinner", "entry", "tiles", "tile-picture", "answers", "the-board"),
    *("word-search", "crossword", "matching", "quiz", "word-race", "contents", "tracing", "drill"),
    *("spelling-practice", "scramble", "missing-letters", "alphabetical-order", "spelling-test", "read-out-list"),
)
DEEPEST = 3


class Invention:
    """`text` is the layout, `choices` are for printkit.build, and each of `words` must be in the PDF."""

    def __init__(self, seed):
        self.random = random.Random(seed)
        self.words, self.kinds = [], set()
        # The words that may be printed at a slant.
        self.slanted = set()
        layout = {"printkit": 1, "seed": seed, "sections": self._some(self._section, 1, 2)}
        layout |= self._maybe(margin=self._mm(6, 20))
        # What these blocks show is in a section of its own, so that it is always there.
        if self.kinds & {"move", "playtest"}:
            layout["sections"].append({"blocks": [{"track": 12}]})
        if "calling-cards" in self.kinds:
            layout["sections"].append({"blocks": [{"bingo": {"data": list("abcdefghi"), "cards": 1}}]})
        if "read-out-list" in self.kinds:
            layout["sections"].append({"blocks": [{"spelling-test": self._a_word_list(0)}]})
        if "picture-of" in self.kinds:
            deck = {"data": ["a", "b"], "front": [{"text": "${1}"}], "back": [{"figure": "star"}]}
            layout["sections"].append({"name": "pictured", "optional": True, "blocks": [{"cards": deck}]})
        if "answers" in self.kinds:
            layout["sections"].append({"blocks": [{"tiles": {"grid": "6x6"}}]})
        self.choices = {"size": self._one(*PAPERS)} | self._maybe(
            ink=self._one("gray", "outline"), duplex=self._one("short", "manual", "fold")
        )
        # Chance alone seldom picks a box, and gives it paper that is large enough.
        if seed % 20 == 3:
            self.kinds.add("tuck-box")
            layout["sections"].append({"blocks": [{"tuck-box": self._a_tuck_box(0)}]})
        self.text = json.dumps(layout, ensure_ascii=False, indent=1)

    def _one(self, *choices):
        return self.random.choice(choices)

    def _between(self, least, most):
        return self.random.randint(least, most)

    def _chance(self, share):
        return self.random.random() < share

    def _some(self, make, least, most):
        return [make() for _ in range(self._between(least, most))]

    def _mm(self, least, most):
        return f"{self.random.uniform(least, most):.1f}mm"

    def _maybe(self, **options):
        """Some of the options. One that has words is given as a function, so that they count only if it is taken."""
        taken = {key.replace("_", "-"): value for key, value in options.items() if self._chance(0.35)}
        return {key: value() if callable(value) else value for key, value in taken.items()}

    def _word(self, longer_by=0):
        number, base = len(self.words), len(LETTERS)
        letters = [LETTERS[number // base**place % base] for place in range(3)]
        self.words.append("".join(["z", *letters, *self.random.choices(LETTERS, k=longer_by), "k"]))
        return self.words[-1]

    def _phrase(self, most=4):
        def part():
            if self._chance(0.01):
                return self._word(self._between(10, 110))
            word = self._word(self._between(0, 4))
            others = (f"**{word}**", f"*{word}*", f"{word} :{self._one(*SYMBOLS)}:", f"{word} {self._one(*FOREIGN)}")
            return self._one(*others) if self._chance(0.2) else word

        return " ".join(self._some(part, 1, most))

    def _label(self):
        return self._one(self._word, self._word, lambda: self._between(1, 99), lambda: f":{self._one(*SYMBOLS)}:")()

    def _colors(self):
        return self.random.sample(COLORS, self._between(1, 3))

    def _section(self):
        options = self._maybe(
            orientation=self._one("portrait", "landscape"), text_size=f"{self._between(8, 14)}pt", spread=True
        )
        return {"blocks": self._some(lambda: self._block(0), 1, 3), "repeat": self._one(1, 1, 1, 1, 2), **options}

    def _block(self, depth):
        if self._chance(0.2 if depth == 0 else 0.005):
            kind = self._one(*ON_THEIR_OWN)
        elif depth < DEEPEST and self._chance(0.35 if depth == 0 else 0.2):
            kind = self._one("row", "row", "column", "column", "layers")
        else:
            kind = self._one(*LEAVES)
        self.kinds.add(kind)
        return {kind: getattr(self, f"_a_{kind.replace('-', '_')}")(depth)}

    def _a_the_board(self, depth):
        return self._maybe(goals={players: self._between(3, 6) for players in (2, 3)})

    def _a_sudoku(self, depth):
        side = self._one(4, 6, 9)
        options = self._maybe(title=self._word, level=self._one("medium", "hard"), symbols=list("ABCDEFGHI")[:side])
        return {"grid": side, "count": self._between(1, 5 if depth == 0 else 1), **options}

    def _a_maze(self, depth):
        return self._maybe(title=self._word, level=self._one("medium", "hard"), shape="circle", count=2)

    def _a_row(self, depth):
        blocks = self._some(lambda: self._block(depth + 1), 1, 3 if depth == 0 else 2)
        widths = [self._between(2, 3) for _ in blocks]
        return {"blocks": blocks} | self._maybe(widths=widths, gap=self._mm(0, 8), align=self._one("middle", "bottom"))

    def _a_column(self, depth):
        options = self._maybe(gap=self._mm(0, 8), panel=self._one(*COLORS), padding=self._mm(0, 6))
        return {"blocks": self._some(lambda: self._block(depth + 1), 1, 2), **options}

    def _a_layers(self, depth):
        """Side by side on one background, since only the author can say whether layers may cover each other."""
        layers = [{"blocks": [{"shape": {"fill": self._one(*COLORS, "black")}}]}]
        for at in self.random.sample(("left", "right"), self._between(1, 2)):
            options = self._maybe(turn=180)
            layers.append({"at": at, "width": "48%", "blocks": [self._block(depth + 1)], **options})
        return layers

    def _a_shape(self, depth):
        form = self._one({}, {"kind": "ellipse"}, {"kind": "polygon", "points": self._between(3, 8)})
        look = self._maybe(fill=self._one(*COLORS), stroke=self._one(*COLORS), weight=self._mm(0.2, 3), dash=True)
        return form | look | self._maybe(size=self._mm(5, 50))

    def _a_board(self, depth):
        columns, rows = self._between(2, 4), self._between(1, 4)
        keys = ["a", "b", *self.random.choices("ab._??", k=columns * rows - 2)]
        legend = {
            key: {"label": self._label()} | self._maybe(color=self._one(*COLORS, "black"), join=True) for key in "ab"
        }
        return {
            "map": [" ".join(keys[start : start + columns]) for start in range(0, len(keys), columns)],
            "legend": legend,
            "deal": {"a": keys.count("?")},
        } | self._maybe(cell="hex", size=self._mm(15, 25), coordinates=True, outline=False)

    def _a_cards(self, depth):
        cards = {"data": self._some(lambda: {"Word": self._word()}, 1, 4)}
        cards["front"] = [{"text": "$Word"}, self._block(depth + 1)]
        cards |= self._maybe(back=lambda: self._some(lambda: self._block(depth + 1), 1, 2))
        cards["size"] = self._one("poker", "index", "90x120mm", "110x110mm", "120x160mm")
        colors = self._maybe(color=self._one(*COLORS), back_color=self._one(*COLORS))
        return cards | colors | self._maybe(copies=2, padding=self._mm(1, 8), bleed=self._mm(0, 3))

    def _a_bingo(self, depth):
        make = self._one(self._word, lambda: [self._word(), self._word()])
        options = self._maybe(title=self._word, free=True, per_page=self._one(1, 2, 4, 6), color=self._one(*COLORS))
        return {"data": self._some(make, 12, 26), "header": "no", "cards": self._between(1, 4), **options}

    def _a_calling_cards(self, depth):
        return {}

    def _a_word_list(self, depth, has_clues=True):
        rows = self._some(
            lambda: [self._word(self._between(0, 3)), self._phrase()] if has_clues else self._word(), 3, 6
        )
        return {"data": rows, "header": "no", "word": 1}

    def _a_word_search(self, depth):
        options = self._maybe(title=self._word, level=self._one("medium", "hard"))
        return self._a_word_list(depth, has_clues=False) | options

    def _a_crossword(self, depth):
        return self._a_word_list(depth, has_clues=False) | self._maybe(title=self._word)

    def _a_quiz(self, depth):
        # Every invented word must be printed, and a written quiz prints its answers only in the word bank of `easy`.
        kind, level = self._one(("write", "easy"), ("choice", "easy"), ("choice", "hard"))
        listed = self._a_word_list(depth)
        listed["data"].append([self._word(), self._phrase()])
        return listed | {"kind": kind, "level": level} | self._maybe(title=self._word, ask=self._one("word", "both"))

    def _a_drill(self, depth):
        if self._one(True, False):
            # Only the box of `easy` prints the answers, and every invented word must be printed.
            return self._a_word_list(depth) | {"level": "easy"} | self._maybe(title=self._word)
        facts = self._one("add:1000", "times:7", "times:12..99 by 12..99", "time:15 divide:3", "percent fractions:6")
        return {"data": {"facts": facts}, "take": self._between(1, 8)} | self._maybe(title=self._word)

    def _a_word_race(self, depth):
        return self._a_word_list(depth, has_clues=False) | {"minutes": self._between(2, 4)}

    _a_matching = _a_memory = _a_dominoes = _a_loop_cards = _a_word_list

    def _a_jigsaw(self, depth):
        # Every invented word must be printed, so the list fills a shape exactly.
        before = len(self.words)
        rows = [[self._word(), self._phrase(3)] for _ in range(self._one(3, 4, 6))]
        self.slanted.update(self.words[before:])
        return {"data": rows, "header": "no", "word": 1} | self._maybe(title=self._word, level="easy")

    def _a_scramble(self, depth):
        """The hard level would not print the words."""
        return self._a_word_list(depth, has_clues=False) | self._maybe(title=self._word, level="easy")

    _a_missing_letters = _a_alphabetical_order = _a_spelling_practice = _a_scramble

    def _a_tracing(self, depth):
        looks = self._maybe(title=self._word, trace="outline", height=self._one("6mm", "20mm"))
        return self._a_word_list(depth, has_clues=False) | looks

    def _a_spelling_test(self, depth):
        return {"data": ["one", "two", "three"], **self._maybe(title=self._word, level="easy")}

    def _a_read_out_list(self, depth):
        return {}

    def _a_contents(self, depth):
        return self._some(
            lambda: {"section": "section-1", "name": self._phrase()} | self._maybe(text=self._phrase), 1, 3
        )

    def _a_tuck_box(self, depth):
        faces = self._maybe(
            front=lambda: [{"text": f"# {self._word()}"}, self._block(depth + 1)],
            back=lambda: [{"text": self._phrase(12)}],
            sides=lambda: [{"text": self._word()}],
            bottom=lambda: [{"text": self._word()}],
        )
        size = self._one("poker", "bridge", "44x67mm", "50x50mm")
        return {"size": size, "depth": self._mm(4, 25), **faces} | self._maybe(color=self._one(*COLORS))

    def _a_calibration(self, depth):
        return {"front": self._phrase(), "back": self._phrase()}

    def _a_text(self, depth):
        def paragraph():
            start = self._one("", "", "", "# ", "## ", "### ", "- ", "1. ", "- a\n  - ")
            return start + self._phrase(3 if "#" in start else 40 if depth == 0 else 8)

        options = self._maybe(size=f"{self._between(7, 18)}pt", align=self._one("left", "center", "right"))
        return {"text": "\n\n".join(self._some(paragraph, 1, 12 if depth == 0 else 2)), **options}

    def _a_table(self, depth):
        columns = range(self._between(1, 3))

        def row():
            return [self._phrase(2) for _ in columns]

        widths = [self._between(1, 3) for _ in columns]
        options = self._maybe(header=row, widths=widths, row_height=self._mm(0, 15), align=self._one("center", "right"))
        options |= self._maybe(named_rows=True, stripes=self._one(*COLORS), borders=self._one("none", "rows"))
        rows = self._some(row, 1, 35 if depth == 0 else 3)
        if self._chance(0.35):
            rows += [[{"text": self._phrase(), "across": len(columns), "down": 2, "color": self._one(*COLORS)}], []]
        return {"rows": rows, **options}

    def _a_picture_sheet(self, depth):
        return ", ".join(["cat", self._word(), "apples"])

    def _a_checklist(self, depth):
        return self._some(self._phrase, 1, 35 if depth == 0 else 3)

    def _a_figure(self, depth):
        symbols = self._some(lambda: self._one(*SYMBOLS), 1, 4)
        return {"symbols": symbols} | self._maybe(size=self._mm(3, 40), caption=self._phrase)

    def _a_image(self, depth):
        return {"file": "flag.png"} | self._maybe(size=self._mm(5, 70))

    def _a_track(self, depth):
        squares = self._between(10, 60 if depth == 0 else 16)
        low, high, special = sorted(self.random.sample(range(2, squares), 3))
        return {"squares": squares} | self._maybe(
            start=0,
            shape="spiral",
            finish=self._one("exact", "bounce"),
            occupied="swap",
            jumps=self._one({low: high}, {high: low}),
            special=[{"at": special, "effect": self._one(*EFFECTS)}],
            labels=lambda: self._some(self._label, 1, 4),
            legend=False,
        )

    def _a_move(self, depth):
        return {"square": self._between(1, 8), "roll": self._between(1, 6)} | self._maybe(other=9, caption=self._phrase)

    def _a_playtest(self, depth):
        # A game of one is solved and not simulated, which is quicker.
        return {"players": 1} | self._maybe(color=self._one(*COLORS))

    def _a_fields(self, depth):
        return {"labels": self._some(self._label, 2, 6)} | self._maybe(
            captions=lambda: [self._word()], grid="3x2", size=self._mm(18, 35), gap=self._mm(0, 5), colors=self._colors
        )

    def _a_score_pad(self, depth):
        options = self._maybe(names=lambda: self._some(self._word, 1, 2), copies=self._between(1, 3))

        def row():
            name = {self._one("name", "name", "total", "heading"): self._word()}
            return name | self._maybe(hint=self._phrase, symbols=self._one(*SYMBOLS))

        rows = {"rows": self._some(row, 1, 5)} if self._chance(0.5) else {"rounds": self._between(1, 8)}
        return {"players": self._between(2, 4), **rows, **options} | self._maybe(color=self._one(*COLORS))

    def _a_score_boxes(self, depth):
        return self._between(1, 8)

    def _a_lines(self, depth):
        count = self._between(1, 30 if depth == 0 else 3)
        return self._maybe(count=count, style="dashed", spacing=self._mm(4, 20))

    def _a_name_line(self, depth):
        return self._maybe(labels=lambda: self._some(self._word, 1, 4))

    def _a_math(self, depth):
        latex = self._one("x^2", r"\frac{1}{2}", r"\sqrt{a^2 + b^2} = c", r"\frac{1}")
        return {"latex": latex} | self._maybe(align=self._one("left", "right"))

    def _a_picture_of(self, depth):
        options = self._maybe(side="back", width=self._mm(10, 60), caption=self._phrase)
        return {"section": "pictured", "row": self._between(1, 2)} | options

    def _a_spacer(self, depth):
        return self._maybe(height=self._mm(0, 30))

    def _a_pieces(self, depth):
        return {"labels": self._some(self._label, 1, 4)} | self._maybe(
            shape=self._one("square", "hexagon", "pawn"),
            size=self._mm(14, 35),
            colors=self._colors,
            copies=self._between(1, 20 if depth == 0 else 2),
        )

    def _a_die(self, depth):
        size = self._mm(14, 35 if depth == 0 else 20)
        return {"size": size} | self._maybe(faces=lambda: self._some(self._label, 1, 6))

    def _a_spinner(self, depth):
        before = len(self.words)
        options = self._maybe(faces=lambda: self._some(self._label, 2, 10), colors=self._colors)
        self.slanted.update(self.words[before:])
        return {"size": self._mm(40, 110 if depth == 0 else 55), **options}

    def _a_entry(self, depth):
        words = self._one(lambda: " ".join(self._some(self._word, 1, 5)), self._word, lambda: "🐸", lambda: "flag.png")
        return {"text": words()} | self._maybe(size=f"{self._between(10, 60)}pt")

    def _a_tiles(self, depth):
        grid = f"{self._between(6, 8)}x{self._between(6, 8)}"
        return {"grid": grid} | self._maybe(size=self._mm(48, 70), show_code=False)

    def _a_tile_picture(self, depth):
        columns = self._between(1, 4)
        rows = self._some(lambda: " ".join(self.random.choices("bwg~ft", k=columns)), 1, 3)
        options = self._maybe(walls=["0,0 1,0"], dotted=["0,0 0,1"], enclosed=True, mark="A", size=self._mm(5, 20))
        return {"rows": rows} | options | self._maybe(caption=self._phrase)

    def _a_answers(self, depth):
        return self._maybe(size=self._mm(30, 90))
