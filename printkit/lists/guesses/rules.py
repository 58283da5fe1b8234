"""Lists all guesses as named rules, in order. docs/lists.md has the same tables, and a test compares them."""

from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

from printkit.lists.guesses import cards, columns, delimiters, lines, numbering, side_by_side, signs, top_rows
from printkit.lists.read.typed import ListText
from printkit.lists.table import Reading, Row, Table

Guess = TypeVar("Guess")


class Rule(NamedTuple, Generic[Guess]):
    name: str
    guess: Guess
    # This sentence describes the rule in docs/lists.md.
    manual: str


# Each rule in turn tidies the lines of typed text.
LINE_RULES: tuple[Rule[Callable[[ListText], str]], ...] = (
    Rule("chat", lines.without_chat_marks, "A chat's code fence and its `**bold**` marks are removed."),
    Rule("heading lines", lines.without_heading_lines, "A line that starts with `# ` or `//` is left out."),
    Rule("numbered lines", numbering.without_line_markers, "Bullets, numbers and a list's introduction are left out."),
)
# The first rule that returns rows decides how the text is split.
SPLIT_RULES: tuple[Rule[Callable[[ListText], list[Row] | None]], ...] = (
    Rule("Markdown table", lines.markdown_table, "A Markdown table has its own columns."),
    Rule("glossary", lines.glossary, "A line that starts with `: ` defines the line above it."),
    Rule("cards", cards.split_into_cards, "A sign such as `;;` that stands between whole cards ends each row."),
    Rule("your separator", lines.split_at_given_separator, "A separator that you set is used."),
    Rule("equations", signs.split_equations, "In a drill or a jigsaw, lines such as `7 + 8 = 15` are split in two."),
    Rule("columns", delimiters.split_at_delimiter, "Tabs, semicolons or commas that split most lines make columns."),
    Rule("sign", signs.split_at_sign, "A sign that stands once on nearly every line, such as ` - `, splits it."),
    Rule("word and sentence", lines.word_and_sentence, "In `otter It swims`, the first word is split from the rest."),
    Rule("whole lines", lines.unsplit, "Otherwise, each line is one entry."),
)
# Each rule in turn is applied to the table, whatever kind of file it came from.
TABLE_RULES: tuple[Rule[Callable[[Table, Reading], Table]], ...] = (
    Rule("side by side", side_by_side.spread_if_sure, "Entries on one line, or below B, I, N, G, O, get a row each."),
    Rule("title", top_rows.without_title, "A title such as `Week 3` at the top is left out."),
    Rule("header", top_rows.with_header, "A row of usual headings, or of words above numbers, names the columns."),
    Rule("heading rows", top_rows.without_heading_rows, "A row such as `Week 2` or `Verbs:` within it is left out."),
    Rule("row numbers", numbering.without_number_column, "A column that only numbers the rows is left out."),
    Rule("numbered cells", numbering.without_cell_markers, "Bullets and numbers in the first column are left out."),
)
# The first rule that returns columns decides which column has the words, and which has the clues.
COLUMN_RULES: tuple[Rule[Callable[[Table, list[int]], columns.Columns | None]], ...] = (
    Rule("headings", columns.by_headings, "Headings such as Word, Meaning, Question, Answer, Front and Back decide."),
    Rule("one list", columns.one_list, "Of columns headed such as Week 1 and Week 2, the first is used alone."),
    Rule(
        "maths",
        columns.by_maths,
        "Where most rows have a sum or a formula, the first column asks and the second answers.",
    ),
    Rule("first two", columns.first_two, "The first column has the words, unless the second is much shorter."),
)
