"""A maze, how it is read, and the questions that have one answer."""

import os
from collections.abc import Iterable, Mapping
from typing import Any, Self, Unpack

import numpy as np
import numpy.typing as npt

from . import _arguments, _arrays, _native
from . import _words as say
from ._arguments import Cell, CellLike, Size
from ._basis import MazeBasis
from ._files import File, contents
from ._limits import NO_LIMITS, LimitKeywords, limits_of
from ._native import InputError
from ._notes import warn
from ._paths import Paths
from ._pickling import Reduced, reduced
from ._picture import Picture, for_notebook
from ._report import Report, report_of
from ._route import Route
from ._settings import (
    NO_FILTER,
    DrawingKeywords,
    FilterKeywords,
    JudgingKeywords,
    NumberingKeywords,
    ReadingKeywords,
    RouteJudgingKeywords,
    RuleKeywords,
    filter_of,
    numbering_of,
    rules_of,
)
from ._verdict import Verdict, claim_of


class Maze(MazeBasis):
    """A grid with its ends and rules. It cannot be changed, and a notebook draws it.

    `source` is a text in any form that the command reads, the bytes of a picture, an array or a
    nested list, or a Maze that is to have other rules. `read` takes a file.

    The rules:

        start       a cell, a chess square, or "any"; several cells for `lengths`
        exits       a cell or several, "border" or "any"
        via         checkpoints, which a path must use; with in_order=True in that order
        closed      True for cycles through the start, in place of paths to an exit
        moves       4, 8, "8-cut", "knight", or a list: "RD", ["R", "D"] or [(0, 1), (1, 0)]
        order       the order in which moves are tried, such as "DLRU", or a list as for `moves`
        unit        what a length counts: "cells", "moves" or "octile"

    How symbols are read. An array of numbers needs `wall`, `road`, `cost` or `masks`:

        wall, road, start_mark, exit_mark
                    a symbol or number, or several. They replace the usual symbols of their role;
                    with `road` alone, every other number is a wall
        cost        "numbers" if each cell holds its cost, or a dict such as {"T": 3}
        one_way     True if ^ > v < can be left only in that direction
        masks       "NESW" if the bits 1, 2, 4 and 8 of each number are walls on these sides
        encoding    that of bytes or a file, such as "gbk"
        layout, blocks, pixels
                    as the command's flags
        strict      True to make each guess an error, in place of a Note
        base, xy    how a text numbers cells. A tuple is always (row, col), from 0
    """

    __slots__ = ()

    def __init__(
        self, source: "str | bytes | npt.ArrayLike | Maze", **keywords: Unpack[ReadingKeywords]
    ) -> None:
        self._maze = _announced(_native_maze(source, keywords))

    def paths(self, **keywords: Unpack[FilterKeywords]) -> Paths:
        """The paths that pass every filter, to list, count, index or sample.

            shortest=True     of the least length
            length=N          of that length
            max_length=N      of at most that length
            visit_all=True    over every open cell

        Limits that are given here hold for each question to these paths.
        """
        return Paths(self, keywords)

    def route(self, *, nearest: bool = False, **keywords: Unpack[FilterKeywords]) -> Route | None:
        """The first of the shortest paths that pass the filters, or None. With costs, a cheapest.

        If there is none, a Note says why, and `nearest=True` gives a route to the cell nearest to
        an exit.
        """
        limits, kept = limits_of(keywords, FilterKeywords), filter_of(keywords)
        if nearest and kept != NO_FILTER:
            raise InputError(say.nearest_with_filter())
        if not nearest:
            found = _native.route(self._maze, kept, False, limits)
            return found and Route(self, *found, "shortest")
        found = _native.nearest_route(self._maze, limits)
        if found is None or found[0][-1] in self.exits:
            return found and Route(self, *found, "shortest")
        warn(say.ends_nearest(found[0][-1]))
        return Route(self, *found, "nearest")

    def longest(
        self, *, estimate: bool = False, seed: int = 0, **keywords: Unpack[FilterKeywords]
    ) -> Route | None:
        """A longest path that passes the filters, or None.

        Past exact reach, `estimate=True` gives a long one with a proved `bound`, and a Note unless
        the two meet. With `timeout=` it goes on improving until then.
        """
        limits, kept = limits_of(keywords, FilterKeywords), filter_of(keywords)
        if not estimate:
            found = _native.route(self._maze, kept, True, limits)
            return found and Route(self, *found, "longest", found[1])
        long = _native.long_route(self._maze, kept, _arguments.whole("seed", seed), limits)
        if long is None:
            return None
        path, bound, is_exact = long
        return Route(self, *path, "longest" if is_exact else "path", bound)

    def distances(
        self, *, from_start: bool = False, **limits: Unpack[LimitKeywords]
    ) -> npt.NDArray[Any]:
        """Each cell's length to the nearest exit, or `from_start`; -1 where there is no path.

        A maze without an exit (`exits=[]`) is measured from its starts too. Of several starts, the
        nearest counts. Arrays of lengths are int64, and float64 in the octile unit.
        """
        lengths = _native.distances(self._maze, bool(from_start), limits_of(limits))
        return lengths.reshape(self.shape)

    def lengths(
        self, pairs: npt.ArrayLike | None = None, **limits: Unpack[LimitKeywords]
    ) -> npt.NDArray[Any]:
        """The least length for each row of `pairs`, or -1.

        A row is a start's row and column, and then a goal's. Without pairs, the lengths are from
        each of `starts` to its nearest exit.
        """
        rows = None if pairs is None else _arguments.pairs(pairs)
        return _native.lengths(self._maze, rows, limits_of(limits))

    def routes(self, pairs: npt.ArrayLike, **limits: Unpack[LimitKeywords]) -> list[Route | None]:
        """A shortest path for each row of `pairs`, or None."""
        found = _native.routes(self._maze, _arguments.pairs(pairs), limits_of(limits))
        return [route and Route(self, *route, "pair") for route in found]

    def read_pairs(
        self, file: File, *, scenario: bool = False, **numbering: Unpack[NumberingKeywords]
    ) -> npt.NDArray[np.int64]:
        """The pairs of a file of `R C R C` lines, or of a Moving AI `scenario`, for `lengths`."""
        _arguments.allow(numbering, NumberingKeywords)
        data, order = contents(file), numbering_of(numbering)
        return _native.read_pairs(self._maze, data, bool(scenario), order, NO_LIMITS).reshape(-1, 4)

    def inspect(self, **keywords: Unpack[FilterKeywords]) -> Report:
        """How the maze was read, and what kind of maze it is. It takes a few seconds at most."""
        limits = limits_of(keywords, FilterKeywords)
        return report_of(_native.inspect(self._maze, filter_of(keywords), limits))

    def check_route(
        self,
        answer: object,
        *,
        longest: bool = False,
        any: bool = False,
        **keywords: Unpack[RouteJudgingKeywords],
    ) -> Verdict:
        """Judges a shortest path, a `longest` one or `any`: a text in any style, or its cells."""
        if longest and any:
            raise InputError(say.exclusive("longest", "any"))
        limits = limits_of(keywords, RouteJudgingKeywords)
        claim = claim_of("longest" if longest else "any" if any else "shortest", answer, keywords)
        return self._judge(claim, limits, filter_of(keywords))

    def check_distances(
        self, answer: object, *, from_start: bool = False, **keywords: Unpack[JudgingKeywords]
    ) -> Verdict:
        """Judges an answer to `distances`."""
        limits = limits_of(keywords, JudgingKeywords)
        return self._judge(claim_of("field", answer, keywords), limits, from_start=bool(from_start))

    def check_lengths(
        self,
        answer: object,
        pairs: npt.ArrayLike | None = None,
        **keywords: Unpack[JudgingKeywords],
    ) -> Verdict:
        """Judges an answer to `lengths`."""
        rows = None if pairs is None else _arguments.pairs(pairs)
        claim = claim_of("distances", answer, keywords, many=isinstance(answer, Iterable))
        return self._judge(claim, limits_of(keywords, JudgingKeywords), pairs=rows)

    def draw(self, *paths: Iterable[CellLike], **keywords: Unpack[DrawingKeywords]) -> Picture:
        """The maze, or each of up to 36 paths on it."""
        limits = limits_of(keywords, DrawingKeywords)
        drawn = (_arguments.cells("path", path) for path in paths)
        figures = [_native.draw_path(self._maze, cells, "path", limits) for cells in drawn]
        return Picture(figures or [_native.draw_maze(self._maze, limits)], keywords)

    def draw_distances(
        self, *, from_start: bool = False, **keywords: Unpack[DrawingKeywords]
    ) -> Picture:
        """The maze, with each cell shaded by its length."""
        limits, numbering = limits_of(keywords, DrawingKeywords), numbering_of(keywords)
        figure = _native.draw_distances(self._maze, bool(from_start), numbering, limits)
        return Picture([figure], keywords)

    def _repr_svg_(self) -> str | None:
        return for_notebook(self.draw, self.shape[0] * self.shape[1])

    def __reduce__(self) -> Reduced:
        several = self.starts if len(self.starts) > 1 and self.start else None
        return reduced(self, stored=self.text("stored"), starts=several)

    @classmethod
    def _restored(cls, stored: str, starts: list[Cell] | None) -> Self:
        return cls._of(_native_maze(stored, {"start": starts}))

    @classmethod
    def _of(cls, maze: _native.Maze) -> Self:
        made = cls.__new__(cls)
        made._maze = maze
        return made


def read(file: File, **keywords: Unpack[ReadingKeywords]) -> Maze:
    """The maze of a text file or a picture, given by its name or open. Keywords are `Maze`'s."""
    return Maze(contents(file), **keywords)


def read_all(file: File, **keywords: Unpack[ReadingKeywords]) -> list[Maze]:
    """All the mazes of a file. For a text, give `io.StringIO(text)`."""
    mazes = _read(contents(file), _arguments.MOST, keywords)
    return [Maze._of(_announced(maze)) for maze in mazes]


def room(size: Size, **keywords: Unpack[RuleKeywords]) -> Maze:
    """An empty room of `8` or `(8, 12)`, with its ends in the corners. It takes `Maze`'s rules."""
    limits = limits_of(keywords, RuleKeywords)
    return Maze._of(_announced(_native.room(_arguments.size(size), rules_of(keywords), limits)))


def _announced(maze: _native.Maze) -> _native.Maze:
    for note in maze.notes():
        warn(note)
    return maze


def _read(data: bytes, most: int, keywords: Mapping[str, Any]) -> list[_native.Maze]:
    limits = limits_of(keywords, ReadingKeywords)
    return _native.read(data, most, rules_of(keywords), limits)


def _native_maze(source: object, keywords: Mapping[str, Any]) -> _native.Maze:
    if isinstance(source, Maze):
        limits = limits_of(keywords, RuleKeywords)
        return _native.adopt(source._maze, rules_of(keywords), limits)
    if isinstance(source, os.PathLike) or _names_a_file(source):
        raise InputError(say.name_of_a_file())
    if not isinstance(source, str | bytes | bytearray):
        limits = limits_of(keywords, ReadingKeywords)
        grid, keywords = _arrays.convert(source, keywords)
        if not isinstance(grid, str):
            return _native.read_array(*grid, rules_of(keywords), limits)
        source = grid
    if isinstance(source, str) and "encoding" in keywords:
        keywords = {**keywords, "encoding": None}
    first, *others = _read(_arguments.encoded(source), 2, keywords)
    if others:
        raise InputError(say.several_mazes())
    return first


def _names_a_file(source: object) -> bool:
    endings = (".txt", ".csv", ".json", ".map", ".maz")
    pictures = (".png", ".jpg", ".jpeg", ".gif", ".bmp", ".pgm", ".ppm", ".pbm")
    is_line = isinstance(source, str) and "\n" not in source
    return is_line and str(source).lower().endswith(endings + pictures)
