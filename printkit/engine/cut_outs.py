"""Blocks that are cut out of their page."""

from dataclasses import dataclass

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

    def prepare(self, build: Build) -> tuple[str, ...]:
        return self.faces
