"""The one form in which objects are pickled. Pickles name `restore`, so it may never move."""

import importlib
import sys
from typing import Any

import numpy as np

from ._native import InputError

VERSION = 1

Reduced = tuple[Any, ...]

# A tour that was pickled under NumPy 2 names these modules, which NumPy 1 has in `numpy.core`.
# A pickle names `restore` before them, so this runs in time.
if np.__version__.startswith("1."):
    for _name in ("multiarray", "numeric"):
        sys.modules.setdefault(
            f"numpy._core.{_name}", importlib.import_module(f"numpy.core.{_name}")
        )


def reduced(thing: object, **fields: object) -> Reduced:
    """For `__reduce__`. The class's `_restored` will get the fields."""
    return restore, (VERSION, type(thing), fields)


def restore(version: int, kind: Any, fields: dict[str, object]) -> object:
    if version != VERSION:
        raise InputError(
            f"this pickle has version {version}, and this mazeways reads version {VERSION}\n"
            "help: upgrade mazeways"
        )
    return kind._restored(**fields)
