"""The groups of keywords, and the form in which the native module takes each."""

from collections.abc import Iterable, Mapping
from typing import Any, Literal, NamedTuple, TypeAlias, TypedDict

import numpy as np

from . import _arguments
from ._arguments import Cell, MoveList, Places, optional_text, optional_whole
from ._limits import LimitKeywords
from ._native import InputError

Symbol: TypeAlias = str | float | np.generic
Symbols: TypeAlias = Symbol | Iterable[Symbol]
Numbering: TypeAlias = tuple[bool, bool]


class NumberingKeywords(TypedDict, total=False):
    base: Literal[0, 1]
    xy: bool


class RuleKeywords(LimitKeywords, total=False):
    start: Places | None
    exits: Places | None
    via: Places | None
    in_order: bool
    closed: bool
    moves: MoveList | int | None
    order: MoveList | None
    unit: Literal["cells", "moves", "octile"] | None
    strict: bool


class ReadingKeywords(RuleKeywords, NumberingKeywords, total=False):
    wall: Symbols | None
    road: Symbols | None
    start_mark: Symbols | None
    exit_mark: Symbols | None
    cost: str | Mapping[Any, int] | None
    one_way: bool
    layout: str | None
    blocks: Literal["join", "mazes"] | None
    masks: str | None
    encoding: str | None
    pixels: bool


class _Filters(TypedDict, total=False):
    shortest: bool
    length: int | None
    max_length: int | None
    visit_all: bool


class FilterKeywords(LimitKeywords, _Filters, total=False):
    pass


class SpellingKeywords(LimitKeywords, NumberingKeywords, total=False):
    cell: str | None
    join: str | None
    with_start: bool
    mark: str | None


class DrawingKeywords(LimitKeywords, NumberingKeywords, total=False):
    plain: bool


class JudgingKeywords(SpellingKeywords, total=False):
    if_none: str


class RouteJudgingKeywords(JudgingKeywords, _Filters, total=False):
    pass


def numbering_of(keywords: Mapping[str, Any]) -> Numbering:
    return _arguments.whole("base", keywords.get("base", 0), 0, 1) == 1, bool(keywords.get("xy"))


class Rules(NamedTuple):
    starts: list[Cell | str]
    exits: list[Cell | str] | None
    via: list[Cell | str]
    in_order: bool
    closed: bool
    moves: str | None
    order: str | None
    unit: str | None
    strict: bool


def rules_of(keywords: Mapping[str, Any]) -> Rules:
    get = keywords.get
    starts = _arguments.places("start", get("start"))
    if not starts and get("start") is not None:
        raise InputError("start= names no cell")
    return Rules(
        starts,
        None if get("exits") is None else _arguments.places("exits", get("exits")),
        _arguments.places("via", get("via")),
        bool(get("in_order")),
        bool(get("closed")),
        _arguments.moves("moves", get("moves")),
        _arguments.moves("order", get("order")),
        optional_text("unit", get("unit")),
        bool(get("strict")),
    )


class Lettering(NamedTuple):
    wall: list[str]
    road: list[str]
    start_mark: list[str]
    exit_mark: list[str]
    cost: list[str]
    one_way: bool
    layout: str | None
    blocks: str | None
    masks: str | None
    encoding: str | None
    pixels: bool
    numbering: Numbering


def listed(symbols: Any) -> list[Any]:
    if isinstance(symbols, Iterable) and not isinstance(symbols, str):
        return list(symbols)
    return [] if symbols is None else [symbols]


def word(symbol: object) -> str:
    """A symbol as a file would hold it."""
    is_whole = isinstance(symbol, float | np.floating) and float(symbol).is_integer()
    return str(int(symbol)) if is_whole else str(symbol)  # type: ignore[call-overload]


def lettering_of(keywords: Mapping[str, Any]) -> Lettering:
    get = keywords.get
    cost = get("cost")
    if isinstance(cost, Mapping):
        cost = [f"{word(symbol)}={word(price)}" for symbol, price in cost.items()]
    elif cost is not None and not isinstance(cost, str):
        raise InputError(
            'cost= must be "numbers", or a dict from symbols to their costs\n'
            'help: give an array of costs as the maze itself, with cost="numbers"'
        )
    wall, road, start_mark, exit_mark = (
        [word(symbol) for symbol in listed(get(role))]
        for role in ("wall", "road", "start_mark", "exit_mark")
    )
    return Lettering(
        wall,
        road,
        start_mark,
        exit_mark,
        listed(cost),
        bool(get("one_way")),
        optional_text("layout", get("layout")),
        optional_text("blocks", get("blocks")),
        optional_text("masks", get("masks")),
        optional_text("encoding", get("encoding")),
        bool(get("pixels")),
        numbering_of(keywords),
    )


class Filter(NamedTuple):
    shortest: bool = False
    length: int | None = None
    max_length: int | None = None
    visit_all: bool = False


def filter_of(keywords: Mapping[str, Any]) -> Filter:
    return Filter(
        bool(keywords.get("shortest")),
        optional_whole("length", keywords.get("length")),
        optional_whole("max_length", keywords.get("max_length")),
        bool(keywords.get("visit_all")),
    )


class Wording(NamedTuple):
    style: str
    cell: str | None
    join: str | None
    with_start: bool
    mark: str | None
    numbering: Numbering


def wording_of(style: str, keywords: Mapping[str, Any]) -> Wording:
    mark = optional_text("mark", keywords.get("mark"))
    if mark is not None and len(mark) != 1:
        raise InputError("mark= must be one character")
    return Wording(
        optional_text("style", style) or "cells",
        optional_text("cell", keywords.get("cell")),
        optional_text("join", keywords.get("join")),
        bool(keywords.get("with_start")),
        mark,
        numbering_of(keywords),
    )
