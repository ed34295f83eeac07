"""Notes, as warnings that point at the caller's line."""

import sys
import warnings
from types import FrameType
from typing import TypeVar

T = TypeVar("T")


class Note(UserWarning):
    """Something was assumed or left out, or an answer is not exact."""


def warn(note: str | None) -> None:
    if note is None:
        return
    level = 1
    frame: FrameType | None = sys._getframe()
    while frame is not None and frame.f_globals.get("__package__") == __package__:
        level, frame = level + 1, frame.f_back
    warnings.warn(note, Note, stacklevel=level)


def noted(answer: tuple[T, str | None]) -> T:
    warn(answer[1])
    return answer[0]
