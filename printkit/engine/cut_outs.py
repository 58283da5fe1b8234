"""Blocks that are cut out of their page."""

from dataclasses import dataclass

from printkit.data.pictures import NamedPicture
from printkit.engine.block import Block
from printkit.engine.build import Build


@dataclass(frozen=True)
class CutOut(Block):
    @property
    def is_true_size(self) -> bool:
        return True


@dataclass(frozen=True)
class DieOrSpinner(CutOut):
    faces: tuple[str, ...] = ()

    def prepare(self, build: Build) -> dict[str, NamedPicture]:
        return build.label_pictures(self.faces, self.place("faces"))
