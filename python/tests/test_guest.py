"""Limits, threads, Ctrl-C and fork. Each work would last for minutes if it were not stopped."""

import io
import itertools
import multiprocessing
import signal
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import mazeways as mw
import pytest


class Sink(io.RawIOBase):
    def write(self, data):
        return len(data)


LONG = {
    "count": lambda **limits: mw.room(19).paths().count(memory="8G", **limits),
    "count on one thread": lambda **limits: mw.room(19)
    .paths(threads=1)
    .count(memory="8G", **limits),
    "listing": lambda **limits: sum(map(len, mw.room(9).paths(**limits))),
    "batches": lambda **limits: sum(map(len, mw.room(9).paths().batches(**limits))),
    "writing": lambda **limits: mw.room(9).paths().write(Sink(), **limits),
    "tours": lambda **limits: sum(map(len, mw.tours(8, **limits))),
    "routes": lambda **limits: mw.generate(1501, walls=30, seed=1).routes(
        [(0, 0, 1500, 1500)] * 20_000, memory="8G", **limits
    ),
}


@pytest.mark.parametrize("work", LONG)
def test_timeout(work):
    with pytest.raises(mw.GaveUp, match="timeout="):
        LONG[work](timeout=0.2)


@pytest.mark.parametrize("work", [*LONG, "estimate"])
def test_ctrl_c(work):
    """Another thread sends it, so the GIL must be free too."""
    timer = threading.Timer(0.3, signal.raise_signal, [signal.SIGINT])
    with pytest.raises(KeyboardInterrupt):
        timer.start()
        LONG.get(work, lambda: mw.room(100).paths().estimate(error=1))()
    timer.join()


def test_progress_can_stop_the_work():
    seen = []

    def watch(progress):
        seen.append(progress)
        if len(seen) == 2:
            raise LookupError

    with pytest.raises(LookupError):
        LONG["count"](progress=watch)
    assert len(seen) == 2 and seen[0].what and seen[0].done <= seen[1].done


def test_progress_on_stderr(capsys):
    with pytest.raises(mw.GaveUp):
        LONG["writing"](progress=True, timeout=2)
    assert "paths" in capsys.readouterr().err


def test_memory():
    for work in [
        lambda: mw.room(16).paths().count(memory="1M"),
        lambda: mw.room(2000).distances(memory="1M"),
        lambda: mw.room(3).paths().sample(10**12),
        lambda: mw.dataset(10**12, 21),
        lambda: mw.tour(90_000, memory="1G"),
        lambda: next(mw.room(9).paths().batches(10**9, memory="1M")),
    ]:
        with pytest.raises(mw.GaveUp):
            work()
    with pytest.raises(mw.GaveUp, match=r"estimate\(\)"):
        mw.room(100).paths().count()


def test_paths_answer_again_after_giving_up():
    paths = mw.room(13).paths()
    with pytest.raises(mw.GaveUp):
        paths.count(timeout=1e-4)
    assert paths.count() == count_room(13)


def test_threads_share_paths_and_an_iterator():
    paths = mw.room(5).paths()
    listing = iter(paths)
    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(lambda _: paths.count(), range(20))) == {8512}
        parts = pool.map(lambda _: list(listing), range(4))
        assert sorted(itertools.chain(*parts)) == sorted(paths)


def count_room(side):
    return mw.room(side).paths().count()


@pytest.mark.skipif(sys.platform != "linux", reason="fork")
@pytest.mark.filterwarnings("ignore::DeprecationWarning")
def test_fork():
    wanted = count_room(13)
    with multiprocessing.get_context("fork").Pool(2) as pool:
        assert pool.map_async(count_room, [13, 13]).get(120) == [wanted] * 2
