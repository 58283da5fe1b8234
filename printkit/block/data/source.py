"""Declares the keys with which a block names its table or its list, and says how to read it."""

from dataclasses import dataclass
from typing import get_args

from printkit.block.base import BlockPart
from printkit.block.build import Build
from printkit.block.data.fetching import Request, fetch, usual_reading, with_settings_of
from printkit.block.data.maths import stacks_fractions, with_maths
from printkit.block.data.taking import Amount, taken
from printkit.core.hints import Flag, Variants, Wording
from printkit.core.problems import Place, did_you_mean, mistake, quoted, suggest
from printkit.lists.reading import Data
from printkit.lists.select.entries import EntryList
from printkit.lists.select.named_columns import NO_CHOICE, NO_COLUMN, Wanted
from printkit.lists.table import Reading, Table
from printkit.spec.fields import field
from printkit.spec.list_settings import TAKE, FractionSetting, ListSettings, PictureSetting, Take, TakeOption
from printkit.spec.placeholders import fold


@dataclass(frozen=True)
class DataSource(BlockPart, ListSettings):
    """A block uses this part to get a table. Only a layout with such a block accepts `--data`."""

    data: Data | None = field(None, "A CSV, TSV, TXT, XLSX, ODS or DOCX file, a list of rows, or a part of a list.")
    pictures: PictureSetting = field(
        "none", "Whether each word gets a picture from the library: `none`, `auto`, or the list's language."
    )
    fractions: FractionSetting = field("typed", "Whether a typed fraction such as `3/4` prints `stacked`.")
    take: Take = field(0, "How many entries are used. Default: `auto`, a whole list, or as many facts as suit.")

    def take_setting(self, build: Build) -> int:
        """Returns the key `take` if it is written, and else the layout's list option of that name. `auto` is 0."""
        if self.take or self.value_node("take") or not isinstance(build.layout.options.get("take"), TakeOption):
            return self.take
        count: int = TAKE.parse(build.placeholders["take"])
        return count

    def taken(self, listed: EntryList, build: Build, usual: int = 0) -> EntryList:
        """Returns as many entries as `take` asks for. Call it after leaving out those that the block cannot use.

        `usual` is how many facts of a large range suit the block.
        """
        return taken(listed, Amount(self.take_setting(build), usual), build)

    def picture_setting(self, build: Build) -> str:
        """Returns the key `pictures` if it is written, and else the layout's list option of that name."""
        option = build.placeholders.get("pictures", "") if build.layout.list_options else ""
        return option if option in get_args(PictureSetting) and not self.value_node("pictures") else self.pictures

    def picture_choice(self, build: Build) -> str:
        """Returns the layout's list option `picture-column`, which is a column's name or number, `auto` or `none`."""
        return fold(build.placeholders.get("picture-column", "auto")) if build.layout.list_options else "auto"

    def reading(self, build: Build) -> Reading:
        return with_settings_of(self, usual_reading(build, self.place()))

    def given_data(self, build: Build) -> Data | None:
        """Returns the data to read: the block's own, unless it has none or the user's list replaces it."""
        lists = build.lists
        refers_to_named_list = bool(self.data and self.data.choice and self.data.choice.list)
        if not self.data or (lists.first and lists.replaces_all and not refers_to_named_list):
            return lists.first
        return self.data

    def table(self, wanted: Wanted, build: Build) -> tuple[Table, Build]:
        """Returns the table, and a `Build` that also looks for pictures in the folder of the table's file."""
        if not (data := self.given_data(build)):
            give = Variants(Wording("use ", Flag("data", "FILE")), page=Wording("tick ", Flag("data")))
            raise self.mistake("", f"'{self.kind}' needs a table", Wording("add the key 'data', or ", give))
        wanted = wanted.with_columns([self.picture_choice(build)])
        table, build = fetch(data, Request(self.reading(build), wanted, fewest_facts=self.fewest_facts(build)), build)
        stacks = self.fractions == "stacked" if self.value_node("fractions") else stacks_fractions(build)
        return with_maths(table, stacks, build), build

    def fewest_facts(self, build: Build) -> int:
        """Returns how many facts the block needs from a large range, if the usual sample may be too small for it."""
        # Some may be lost for having the same value as others.
        return 2 * self.take_setting(build)

    def is_from_file(self, table: Table) -> bool:
        """Says whether the table comes from a file of its own, and is not written in a layout."""
        place = table.rows[0].place
        return not place.via and place.file not in ("", self.place().file)

    def place_of(self, table: Table) -> Place:
        """Returns where to report what is wrong with the table as a whole."""
        return Place(table.rows[0].place.file) if self.is_from_file(table) else self.place("data")

    def chosen_column(self, choice: str, table: Table, key: str, is_needed: bool = False) -> int | None:
        """Returns the index of the column whose name or number is `choice`, or None for `auto` and `none`.

        An error for an unknown column is reported at `key`, and suggests `none` unless the column `is_needed`.
        """
        if fold(choice) in (*NO_CHOICE, NO_COLUMN):
            return None
        if (index := table.columns().get(fold(choice))) is None:
            place = self.place_of(table) if self.is_from_file(table) else self.place(key)
            known = table.names or table.columns()
            hint = suggest(choice, known, "columns")
            if not is_needed and not did_you_mean(choice, known):
                hint += f"; for no column, write '{NO_COLUMN}'"
            raise mistake(f"there is no column {quoted(choice)}; {table.how_it_was_read}", place, hint)
        return index
