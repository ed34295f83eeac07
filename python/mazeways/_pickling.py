"""The one form in which objects are pickled. Pickles name `restore`, so it may never move."""

import importlib
import sys
from typing import Any

import numpy as np

from . import _words as say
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
    """For `__reduce__`. The class will get the fields, or its `_restored` if it has one."""
    return restore, (VERSION, type(thing), fields)


def restore(version: int, kind: Any, fields: dict[str, object]) -> object:
    if version != VERSION:
        raise InputError(say.later_pickle(version, VERSION))
    return getattr(kind, "_restored", kind)(**fields)
