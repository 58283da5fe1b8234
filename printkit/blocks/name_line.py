from dataclasses import dataclass

from printkit.block.base import Block
from printkit.block.build import Build
from printkit.core.frame import Frame
from printkit.core.problems import counted
from printkit.draw.name_lines import name_lines
from printkit.draw.pen import Area, Pen
from printkit.spec.fields import field

MOST_LABELS = 12


@dataclass(frozen=True)
class NameLine(Block[str]):
    """Name and Date, each with a line to write on. With `--names`, the pupil's name is printed there."""

    labels: tuple[str, ...] = field(
        (), "What stands before each line. Default: Name and Date.", main=True, is_text=True
    )
    widths: tuple[float, ...] = field((), "A share for each line. Default: double for the first.", low=0.01, high=1000)

    def check(self) -> None:
        count = len(self.labels) or 2
        if count > MOST_LABELS:
            message = f"{count:,} labels are past the limit of {MOST_LABELS}"
            raise self.mistake("labels", message, "put the others in a second 'name-line'")
        if self.widths and len(self.widths) != count:
            message = f"'widths' has {counted(len(self.widths), 'number')} for {counted(count, 'label')}"
            raise self.mistake("widths", message, "give one width for each label")

    def prepare(self, build: Build) -> str:
        return build.pupil

    def lay_out(self, pupil: str, area: Area, pen: Pen) -> list[Frame]:
        return [name_lines(self.labels, self.widths, pupil, area.width, pen)]
