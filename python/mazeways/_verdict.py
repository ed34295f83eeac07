"""Verdicts, and answers in the form that the judge reads."""

import decimal
import numbers
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Self, Unpack

import numpy as np

from . import _arguments, _native
from ._limits import limits_of
from ._native import InputError
from ._pickling import Reduced, reduced
from ._picture import Picture, for_notebook
from ._settings import DrawingKeywords, Wording, wording_of


@dataclass(frozen=True, repr=False)
class Verdict:
    """Whether an answer is right. It is true if so, and a notebook draws it."""

    right: bool
    reason: str | None
    """The first fault of a wrong answer, or the place where it cannot be read."""
    hints: tuple[str, ...]
    """Settings under which it would be right, and bugs that would give it."""
    outcome: str
    """`"right"`, `"wrong"`, or `"unreadable"` if a part of the answer is not understood."""
    _verdict: _native.Verdict | None = field(default=None, compare=False)
    _cells: int = field(default=0, compare=False)

    def draw(self, **keywords: Unpack[DrawingKeywords]) -> Picture:
        """The answer with its first bad step marked, or the path that is missing."""
        if self._verdict is None:
            raise InputError("a verdict that was pickled has no picture")
        return Picture([self._verdict.draw(limits_of(keywords, DrawingKeywords))], keywords)

    def __bool__(self) -> bool:
        return self.right

    def __str__(self) -> str:
        lines = [f"{self.outcome}: {self.reason}", *(f"help: {hint}" for hint in self.hints)]
        return "right" if self.right else "\n".join(lines)

    def __repr__(self) -> str:
        return f"<Verdict: {str(self).splitlines()[0]}>"

    def _repr_svg_(self) -> str | None:
        return for_notebook(self.draw, self._cells)

    def __reduce__(self) -> Reduced:
        return reduced(
            self, right=self.right, reason=self.reason, hints=self.hints, outcome=self.outcome
        )

    @classmethod
    def _restored(cls, **fields: Any) -> Self:
        # The first pickles have no outcome.
        fields.setdefault("outcome", "right" if fields["right"] else "wrong")
        return cls(**fields)


def verdict_of(verdict: _native.Verdict, shape: tuple[int, int]) -> Verdict:
    reason, hints = verdict.reason(), tuple(verdict.hints())
    return Verdict(reason is None, reason, hints, verdict.outcome(), verdict, shape[0] * shape[1])


class Claim(NamedTuple):
    question: str
    wording: Wording
    if_none: str
    any_order: bool
    skip: int
    limit: int
    modulo: int | None


def claim_of(
    question: str,
    keywords: Mapping[str, Any],
    *,
    any_order: bool = False,
    skip: int = 0,
    limit: int | None = None,
    modulo: int | None = None,
) -> Claim:
    return Claim(
        question,
        wording_of("cells", keywords),
        _arguments.optional_text("if_none", keywords.get("if_none")) or "",
        bool(any_order),
        _arguments.whole("skip", skip, most=None),
        _arguments.MOST if limit is None else _arguments.whole("limit", limit),
        _arguments.optional_whole("modulo", modulo, 1),
    )


def one_answer(answer: object) -> bytes:
    """A program's output as it is, and a Python value as JSON."""
    if isinstance(answer, str | bytes | bytearray | memoryview):
        return _arguments.encoded(answer)
    return b"" if answer is None else _arguments.encoded(_json(answer))


def many_answers(answers: Any) -> bytes:
    """The same, with a line for each item."""
    if answers is None or isinstance(answers, str | bytes | bytearray | memoryview):
        return one_answer(answers)
    return b"".join(one_answer(answer).rstrip(b"\n") + b"\n" for answer in answers)


def _json(value: object, depth: int = 0) -> str:
    if depth > 3:
        raise InputError("the answer is nested too deeply")
    if isinstance(value, np.ndarray | np.generic):
        value = value.tolist()
    if isinstance(value, numbers.Integral):
        # `str` refuses integers of over 4,300 digits.
        return str(decimal.Decimal(int(value)))
    if isinstance(value, str):
        return f'"{value}"'
    if isinstance(value, Mapping):
        items = (f'"{key}":{_json(item, depth + 1)}' for key, item in value.items())
        return "{" + ",".join(items) + "}"
    if isinstance(value, Iterable):
        return "[" + ",".join(_json(item, depth + 1) for item in value) + "]"
    return "null" if value is None else str(value)
