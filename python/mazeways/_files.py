"""Reads and writes whole, though a file may give or take only a part at a time."""

import errno
import io
import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO, Any, TypeAlias

from . import _words as say
from ._arguments import encoded
from ._native import InputError

File: TypeAlias = str | os.PathLike[str] | IO[str] | IO[bytes]

_MOST_BYTES = 1 << 30


@contextmanager
def opened(file: File, mode: str) -> Iterator[IO[Any]]:
    if isinstance(file, str | os.PathLike):
        with open(file, mode) as stream:
            yield stream
    elif hasattr(file, "read" if mode == "rb" else "write"):
        yield file
    else:
        raise TypeError(say.not_a_file(type(file).__name__))


def contents(file: File) -> bytes:
    data = bytearray()
    with opened(file, "rb") as stream:
        while chunk := stream.read(1 << 22):
            data += encoded(chunk)
            if len(data) > _MOST_BYTES:
                raise InputError(say.file_too_large())
    if chunk is None:
        raise BlockingIOError(errno.EAGAIN, say.file_unfinished())
    return bytes(data)


def write_all(stream: IO[Any], lines: bytes) -> None:
    is_text = isinstance(stream, io.TextIOBase) or hasattr(stream, "encoding")
    rest: str | bytes | memoryview = lines.decode() if is_text else lines
    while rest:
        taken: object = stream.write(rest)
        # A raw file that gives no count took nothing. Other writers just do not count.
        if type(taken) is not int:
            taken = 0 if isinstance(stream, io.RawIOBase) else len(rest)
        if taken <= 0:
            raise BlockingIOError(errno.EAGAIN, say.file_full())
        rest = (rest if isinstance(rest, str) else memoryview(rest))[taken:]
