"""Limits on time, memory and threads, and reports of progress."""

import sys
import time
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, TypedDict

from . import _arguments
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
    """Hands progress to a function of the caller's."""

    def __init__(self, take: Callable[[Progress], object]) -> None:
        self._take = take

    def report(self, what: str, done: int, total: int | None, seconds_left: float | None) -> None:
        self._take(Progress(what, done, total, seconds_left))

    def close(self) -> None:
        pass


class _Line(Reporter):
    """Keeps one line of stderr up to date, once the work has lasted."""

    def __init__(self) -> None:
        super().__init__(self._show)
        self._began = time.monotonic()
        self._width = 0

    def _show(self, progress: Progress) -> None:
        if time.monotonic() - self._began >= _QUIET_SECONDS:
            total = "" if progress.total is None else f" of {progress.total:,}"
            left = progress.seconds_left
            wait = "" if left is None else f", about {left:,.0f} s left"
            self._write(f"{progress.done:,}{total} {progress.what}{wait}")

    def close(self) -> None:
        if self._width:
            self._write("")

    def _write(self, line: str) -> None:
        print(line.ljust(self._width), end="\r", file=sys.stderr, flush=True)
        self._width = len(line)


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
    timeout, memory, progress = map(keywords.get, ("timeout", "memory", "progress"))
    if timeout is not None and not timeout > 0:
        raise InputError("timeout= must be more than 0 seconds")
    if isinstance(memory, str):
        memory = parse_bytes(memory)
    return Limits(
        None if timeout is None else float(min(timeout, sys.float_info.max)),
        _arguments.optional_whole("memory", memory, 1),
        _arguments.optional_whole("threads", keywords.get("threads"), 1),
        Reporter(progress) if callable(progress) else _Line() if progress else None,
    )
