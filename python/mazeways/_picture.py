"""Pictures of mazes and answers."""

import os
import shutil
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from . import _native
from . import _words as say
from ._arguments import optional_text
from ._limits import limits_of
from ._native import GaveUp, InputError
from ._notes import warn
from ._settings import DrawingKeywords, numbering_of

# A larger picture would slow a notebook down.
_MOST_CELLS_UNASKED = 250_000


class Picture:
    """What a `draw` method gives. A notebook shows it, and `print` draws it in characters.

    Every `draw` takes `title="Week 3"` for a line above the sheet, `plain=True` to leave out
    captions, axes and legend, `base=1` to number rows, columns and steps from 1, `first_step=1` to
    do so for steps alone, and `xy=True` to name the column first. A Chinese title needs SVG.
    """

    def __init__(self, figures: list[_native.Figure], keywords: Mapping[str, Any]) -> None:
        self._figures = figures
        self._keywords = keywords

    def svg(self) -> str:
        """The picture as an SVG document."""
        return self._render("svg").decode()

    def png(self) -> bytes:
        """The bytes of a PNG file."""
        return self._render("png")

    def save(self, file: str | os.PathLike[str]) -> None:
        """Writes the picture to a file whose name ends in .svg or .png."""
        path = Path(file)
        path.write_bytes(self._render(path.suffix.lower().removeprefix(".")))

    def __str__(self) -> str:
        columns = shutil.get_terminal_size((240, 0)).columns
        return self._render((columns, False)).decode().rstrip("\n")

    def __repr__(self) -> str:
        return say.picture()

    def _repr_svg_(self) -> str:
        return self.svg()

    def _render(self, medium: str | tuple[int, bool]) -> bytes:
        keywords = self._keywords
        limits = limits_of(keywords, DrawingKeywords)
        plain, title = bool(keywords.get("plain")), optional_text("title", keywords.get("title"))
        numbering = numbering_of(keywords)
        data, drawn = _native.render(self._figures, medium, plain, title or "", numbering, limits)
        if drawn < len(self._figures):
            warn(say.picture_is_full(drawn, len(self._figures)))
        return data


def for_notebook(draw: Callable[[], Picture], cells: int) -> str | None:
    """For `_repr_svg_`, which gives None where the notebook should show the `repr`."""
    try:
        return draw().svg() if cells <= _MOST_CELLS_UNASKED else None
    except (InputError, GaveUp):
        return None
