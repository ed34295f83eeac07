"""Calls somebody's function as if it were a program: with an input, an output and a time limit."""

import builtins
import contextlib
import ctypes
import inspect
import io
import sys
import threading
import time
import traceback
from collections.abc import Callable, Iterator

_POLL_SECONDS = 0.02
# The limit is on processor time, which a busy machine cannot use up. This is for one that sleeps.
_PATIENCE = 5


class _Stopped(BaseException):
    """No `except Exception` of the function's own catches it."""


class _Output(io.BytesIO):
    most = 0

    def write(self, data: object) -> int:
        if self.tell() > self.most:
            raise _Stopped
        return super().write(data)  # type: ignore[arg-type]

    def close(self) -> None:
        """What was written is still wanted."""


def call(
    solve: Callable[..., object],
    spell: Callable[[object], bytes],
    seconds: float,
    text: str,
    most: int,
) -> tuple[bytes, str, float | None]:
    """What `solve` returns or else prints, any traceback, and the `seconds` if it was stopped."""
    output, arguments = _Output(), [text] * _takes_argument(solve)
    output.most = most
    with _streams(text, output):
        try:
            answer = _within(seconds, lambda: _spelled(solve(*arguments), spell))
        except _Stopped:
            return output.getvalue(), "", seconds
        except (Exception, SystemExit) as error:
            if not isinstance(error, SystemExit) or error.code:
                return output.getvalue(), _traceback(error), None
            answer = None
    return output.getvalue() if answer is None else answer, "", None


def _spelled(value: object, spell: Callable[[object], bytes]) -> bytes | None:
    """A search that prints often returns whether it found something, which is no answer."""
    return None if value is None or isinstance(value, bool) else spell(value)


def _takes_argument(solve: Callable[..., object]) -> bool:
    try:
        return bool(inspect.signature(solve).parameters)
    except ValueError:
        return True


def _traceback(error: BaseException) -> str:
    frames = [it for it in traceback.extract_tb(error.__traceback__) if it.filename != __file__]
    lines = [*traceback.format_list(frames), *traceback.format_exception_only(error)]
    return "".join(lines).encode(errors="replace").decode()


@contextlib.contextmanager
def _streams(text: str, output: _Output) -> Iterator[None]:
    def read_line(_prompt: object = "", /) -> str:
        if line := sys.stdin.readline():
            return line.removesuffix("\n")
        raise EOFError

    # A notebook has an `input` of its own, which asks the user.
    saved = sys.stdin, sys.stdout, builtins.input
    sys.stdin = io.TextIOWrapper(io.BytesIO(text.encode()), "utf-8")
    sys.stdout = io.TextIOWrapper(output, "utf-8", newline="\n", write_through=True)
    builtins.input = read_line
    try:
        yield
    finally:
        sys.stdin, sys.stdout, builtins.input = saved


def _within(seconds: float, work: Callable[[], bytes | None]) -> bytes | None:
    """A signal would reach only the main thread, and not on Windows, so a thread keeps watch."""
    caller, done = ctypes.c_ulong(threading.get_ident()), threading.Event()
    used, began = time.process_time(), time.monotonic()

    def watch() -> None:
        while not done.wait(_POLL_SECONDS):
            if max(time.process_time() - used, (time.monotonic() - began) / _PATIENCE) > seconds:
                ctypes.pythonapi.PyThreadState_SetAsyncExc(caller, ctypes.py_object(_Stopped))

    watcher = threading.Thread(target=watch, daemon=True)
    try:
        try:
            watcher.start()
            return work()
        finally:
            done.set()
    finally:
        # The exception may have struck between the work and the line above.
        done.set()
        watcher.join()
