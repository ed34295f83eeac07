"""The one form in which objects are pickled. Pickles name `restore`, so it may never move."""

from typing import Any

from ._native import InputError

VERSION = 1

Reduced = tuple[Any, ...]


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
