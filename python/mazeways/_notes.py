"""Notes, as warnings that point at the caller's line."""

import sys
import warnings
from types import FrameType


class Note(UserWarning):
    """Something was assumed or left out, an answer is not exact, or there is none."""


def warn(note: str | None) -> None:
    if note is None:
        return
    level = 1
    frame: FrameType | None = sys._getframe()
    while frame is not None and frame.f_globals.get("__package__") == __package__:
        level, frame = level + 1, frame.f_back
    warnings.warn(note, Note, stacklevel=level)
