"""One path that knows its maze."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, Self, Unpack

from . import _arguments, _native
from ._arguments import Cell
from ._limits import limits_of
from ._pickling import Reduced, reduced
from ._picture import Picture, for_notebook
from ._settings import DrawingKeywords, SpellingKeywords

if TYPE_CHECKING:
    from ._maze import Maze


class Route(list[Cell]):
    """A path: a list of `(row, col)`, with both ends. A notebook draws it on its maze."""

    maze: Maze
    length: float
    """In the maze's unit, as it was found: an int unless that is "octile"."""
    bound: float | None
    """From `longest`: no path is longer. If it is more than `length`, a longer one may exist."""

    def __init__(
        self,
        maze: Maze,
        cells: Iterable[Cell],
        length: float,
        kind: str = "path",
        bound: float | None = None,
    ) -> None:
        super().__init__(cells)
        self.maze, self.length, self.bound = maze, length, bound
        self._kind = kind
        self._found = hash(tuple(self))

    def spell(self, style: str = "cells", **keywords: Unpack[SpellingKeywords]) -> str:
        """The path as text, as `Maze.spell` gives it."""
        return self.maze.spell(self, style, **keywords)

    def draw(self, **keywords: Unpack[DrawingKeywords]) -> Picture:
        """The path on its maze."""
        cells = _arguments.cells("path", self)
        # A list can be changed, and is then no longer known to be the shortest or the longest.
        kind = self._kind if hash(tuple(cells)) == self._found else "path"
        limits = limits_of(keywords, DrawingKeywords)
        return Picture([_native.draw_path(self.maze._maze, cells, kind, limits)], keywords)

    def _repr_svg_(self) -> str | None:
        return for_notebook(self.draw, self.maze.shape[0] * self.maze.shape[1])

    def __reduce__(self) -> Reduced:
        facts = {"length": self.length, "kind": self._kind, "bound": self.bound}
        return reduced(self, maze=self.maze, cells=list(self), **facts)

    @classmethod
    def _restored(cls, **fields: Any) -> Self:
        return cls(**fields)
