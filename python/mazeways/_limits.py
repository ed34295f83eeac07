"""Limits on time, memory and threads, and reports of progress."""

import sys
import time
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, TypedDict
from unicodedata import east_asian_width

from . import _arguments
from . import _words as say
from ._native import InputError, parse_bytes

_QUIET_SECONDS = 1.0


class Progress(NamedTuple):
    """How far some work has come. A function given as `progress=` gets ten of these a second."""

    what: str
    """What is counted, such as "paths listed"."""
    done: int
    total: int | None
    seconds_left: float | None
    """A rough figure, reckoned from steps."""


class LimitKeywords(TypedDict, total=False):
    timeout: float | None
    memory: int | str | None
    threads: int | None
    progress: bool | Callable[[Progress], object] | None


class Reporter:
    """Hands progress to `take`, or else keeps one line of stderr up to date once the work lasts."""

    def __init__(self, take: Callable[[Progress], object] | None) -> None:
        self._take, self._began, self._width = take, time.monotonic(), 0

    def report(self, line: str, facts: tuple[str, int, int | None, float | None]) -> None:
        if self._take is not None:
            self._take(Progress(*facts))
        elif time.monotonic() - self._began >= _QUIET_SECONDS:
            self._write(line if facts[3] is None else say.time_left(line, facts[3]))

    def close(self) -> None:
        if self._width:
            self._write("")

    def _write(self, line: str) -> None:
        width = sum(1 + (east_asian_width(letter) in "WF") for letter in line)
        print(line + " " * (self._width - width), end="\r", file=sys.stderr, flush=True)
        self._width = width


class Limits(NamedTuple):
    timeout: float | None = None
    memory: int | None = None
    threads: int | None = None
    reporter: Reporter | None = None


NO_LIMITS = Limits()


def limits_of(keywords: Mapping[str, Any], *others: Any) -> Limits:
    """The limits among `keywords`. The rest of those must be in the TypedDicts `others`."""
    if not keywords:
        return NO_LIMITS
    _arguments.allow(keywords, LimitKeywords, *others)
    memory, progress = keywords.get("memory"), keywords.get("progress")
    timeout = _arguments.optional_real("timeout", keywords.get("timeout"))
    if timeout is not None and not timeout > 0:
        raise InputError(say.no_time())
    if isinstance(memory, str):
        memory = parse_bytes(memory)
    return Limits(
        None if timeout is None else float(min(timeout, sys.float_info.max)),
        _arguments.optional_whole("memory", memory, 1),
        _arguments.optional_whole("threads", keywords.get("threads"), 1),
        Reporter(progress) if callable(progress) else Reporter(None) if progress else None,
    )


class Limited:
    """Holds limits for each question that is put to it."""

    def __init__(self, keywords: Mapping[str, Any], *others: Any) -> None:
        limits_of(keywords, *others)
        self._usual = {
            key: it for key, it in keywords.items() if key in LimitKeywords.__annotations__
        }

    def _limits(self, keywords: Mapping[str, Any], *others: Any) -> Limits:
        return limits_of({**self._usual, **keywords}, *others)

    def _with_limits(self, settings: Mapping[str, Any]) -> dict[str, Any]:
        """For a pickle, which cannot hold a function."""
        return {**settings, **{key: it for key, it in self._usual.items() if not callable(it)}}
