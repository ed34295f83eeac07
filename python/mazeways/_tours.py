"""Knight's tours."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any, Self, Unpack

import numpy as np
import numpy.typing as npt

from . import _arguments, _native
from . import _words as say
from ._arguments import Cell, MoveList, Place, Size
from ._limits import Limited, LimitKeywords, limits_of
from ._maze import Maze
from ._native import InputError
from ._notes import warn
from ._pickling import Reduced, reduced
from ._picture import Picture, for_notebook
from ._settings import DrawingKeywords, JudgingKeywords, SpellingKeywords, numbering_of, wording_of
from ._verdict import Claim, Verdict, claim_of, verdict_of


class TourKeywords(LimitKeywords, total=False):
    start: Place | None
    end: Place
    closed: bool
    order: MoveList | None


class Tour(np.ndarray[Any, np.dtype[np.int64]]):
    """A knight's tour: an array with a row and a column for each step. A notebook draws it.

    Slices, copies and results of arithmetic do not know the board, and are just arrays.
    """

    _tours: Tours | None = None

    def spell(self, style: str = "cells", **keywords: Unpack[SpellingKeywords]) -> str:
        """The tour as the command prints it. The styles and keywords are those of `Maze.spell`."""
        limits = limits_of(keywords, SpellingKeywords)
        return self._board()._tours.spell(self._squares(), wording_of(style, keywords), limits)

    def draw(self, **keywords: Unpack[DrawingKeywords]) -> Picture:
        """The tour on its board."""
        limits, numbering = limits_of(keywords, DrawingKeywords), numbering_of(keywords)
        return Picture([self._board()._tours.draw(self._squares(), numbering, limits)], keywords)

    def __array_wrap__(self, array: Any, context: Any = None, return_scalar: bool = False) -> Any:
        plain = array.view(np.ndarray)
        return plain[()] if plain.ndim == 0 else plain

    def __contains__(self, value: Any) -> bool:
        # NumPy would find a square wherever just its row or its column is.
        if self.ndim == 2 and np.shape(value) == self.shape[1:]:
            return bool((self == value).all(axis=1).any())
        return super().__contains__(value)

    def __repr__(self) -> str:
        return repr(self.view(np.ndarray))

    def _repr_svg_(self) -> str | None:
        return for_notebook(self.draw, self.size // 2)

    def __reduce__(self) -> Reduced:
        return reduced(self, squares=self.view(np.ndarray), tours=self._tours)

    @classmethod
    def _restored(cls, squares: npt.NDArray[np.int64], tours: Tours | None) -> Self:
        made = squares.view(cls)
        made._tours = tours
        return made

    def _board(self) -> Tours:
        if self._tours is None:
            raise InputError(say.tour_without_board())
        return self._tours

    def _squares(self) -> list[Cell]:
        return _arguments.cells("tour", self.tolist())


class Tours(Limited):
    """The knight's tours of a board, from `tours`.

    Iterating gives them in the order of the textbook search; a closed one comes in each direction.
    """

    def __init__(self, board: Size | Maze, keywords: Mapping[str, Any]) -> None:
        super().__init__(keywords, TourKeywords)
        self._board = board if isinstance(board, Maze) else _arguments.size(board)
        start = keywords.get("start")
        if start is None:
            start = (board.start or "any") if isinstance(board, Maze) else (0, 0)
        closed = bool(keywords.get("closed"))
        order = _arguments.moves("order", keywords.get("order"))
        self._tours = _native.Tours(
            self._board._maze if isinstance(self._board, Maze) else self._board,
            _arguments.place("start", start),
            _arguments.place("end", keywords.get("end", "any")),
            closed,
            order,
        )
        first, last = (square or "any" for square in self._tours.ends())
        self._settings = {"start": first, "end": last, "closed": closed, "order": order}

    def find(self, **limits: Unpack[LimitKeywords]) -> Tour | None:
        """Any one of them, or None. On a rectangle it is built in linear time, at any size."""
        squares = self._tours.find(self._limits(limits))
        return None if squares is None else Tour._restored(squares, self)

    def why_none(self, **limits: Unpack[LimitKeywords]) -> str | None:
        """Why there is no tour; None if there is one."""
        return self._tours.why_none(self._limits(limits))

    def count(self, *, modulo: int | None = None, **limits: Unpack[LimitKeywords]) -> int:
        """How many there are. A closed tour counts once, whichever way it is walked."""
        modulo = _arguments.optional_whole("modulo", modulo, 1)
        return self._tours.count(modulo, self._limits(limits))

    def check_tour(self, answer: object, **keywords: Unpack[JudgingKeywords]) -> Verdict:
        """Judges one tour: a text in any style, a board of step numbers, or its squares."""
        return self._judge(claim_of("tour", answer, keywords), keywords)

    def check(
        self,
        answer: object,
        *,
        any_order: bool = False,
        limit: int | None = None,
        **keywords: Unpack[JudgingKeywords],
    ) -> Verdict:
        """Judges a listing of all tours, or of the first `limit`."""
        claim = claim_of("tours", answer, keywords, many=True, any_order=any_order, limit=limit)
        return self._judge(claim, keywords)

    def check_count(
        self, answer: object, *, modulo: int | None = None, **keywords: Unpack[JudgingKeywords]
    ) -> Verdict:
        """Judges a count."""
        return self._judge(claim_of("count", answer, keywords, modulo=modulo), keywords)

    def __iter__(self) -> Iterator[Tour]:
        return map(lambda it: Tour._restored(it, self), self._tours.list(self._limits({})))

    def __bool__(self) -> bool:
        return self.why_none() is None

    def __contains__(self, tour: Any) -> bool:
        try:
            squares = _arguments.cells("tour", tour)
        except (InputError, TypeError):
            return False
        # The judge lets a tour leave out its start or return to it, and reads none as "no tour".
        if not squares or self._settings["start"] not in ("any", squares[0]):
            return False
        return len(set(squares)) == len(squares) and self.check_tour(squares).right

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Tours):
            return NotImplemented
        return (self._board, self._settings) == (other._board, other._settings)

    def __hash__(self) -> int:
        return hash((self._board, *self._settings.values()))

    def __repr__(self) -> str:
        given = (f", {name}={value!r}" for name, value in self._settings.items() if value)
        return f"tours({self._board!r}{''.join(given)})"

    def __reduce__(self) -> Reduced:
        return reduced(self, board=self._board, keywords=self._with_limits(self._settings))

    def _judge(self, claim: Claim, keywords: Mapping[str, Any]) -> Verdict:
        limits = self._limits(keywords, JudgingKeywords)
        shape = self._board.shape if isinstance(self._board, Maze) else self._board
        return verdict_of(_native.check_tours(self._tours, claim, limits), shape)


def tours(board: Size | Maze, **keywords: Unpack[TourKeywords]) -> Tours:
    """The knight's tours of `8` or `(5, 6)`, or of a Maze whose walls are holes.

        start    a square, such as (0, 0) or "b1", or "any"; the default is (0, 0), or the maze's
        end      the last square; the default is "any"
        closed   True if the tour must end a move away from its start
        order    the order in which listing tries the moves

    Limits that are given here hold for each question to these tours.
    """
    return Tours(board, keywords)


def tour(
    board: Size | Maze, *, first: bool = False, **keywords: Unpack[TourKeywords]
) -> Tour | None:
    """One of `tours`; with `first=True` the one that the textbook search finds.

    If there is none it gives None, and a Note says why.
    """
    if keywords.get("order") is not None and not first:
        raise InputError(say.order_without_first())
    every = Tours(board, keywords)
    found = next(iter(every), None) if first else every.find()
    if found is None:
        warn(every.why_none())
    return found
