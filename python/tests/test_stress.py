"""`stress` on functions that return, print, raise and hang."""

import pickle
import sys
from pathlib import Path

import mazeways as mw
import pytest

SMALL = {"seed": 1, "cases": 8, "size": (2, 4)}


def paths(text, unmarks=True):
    rows, path, seen, found = text.split()[1:], [], set(), []

    def search(row, col):
        if not (0 <= row < len(rows) > col >= 0) or rows[row][col] == "*" or (row, col) in seen:
            return
        path.append((row, col))
        seen.add((row, col))
        if rows[row][col] == "e":
            found.append(list(path))
        else:
            for down, right in ((-1, 0), (0, 1), (1, 0), (0, -1)):
                search(row + down, col + right)
        path.pop()
        if unmarks:
            seen.remove((row, col))

    search(0, 0)
    return found


def test_a_textbook_function_passes_without_raising_the_recursion_limit():
    with pytest.warns(mw.Note, match="recursion limit"):
        found = mw.stress("paths", paths, seed=1, cases=20)
    assert found and (str(found), found.input) == ("right", None)


def test_a_bug_is_shrunk_and_shown():
    found = mw.stress("paths", lambda text: paths(text, unmarks=False), **SMALL)
    assert (found.right, found.outcome, found.input) == (False, "wrong", "2\nse\n..\n")
    assert "never unmarks" in found.reason and found.input in str(found)
    assert "<svg" in found._repr_html_()
    assert pickle.loads(pickle.dumps(found)) == found
    stored = pickle.loads((Path(__file__).parent / "version_1_finding.pickle").read_bytes())
    assert (stored.input, stored.output) == (found.input, found.output)
    assert "never unmarks" in str(stored)


def test_a_function_may_read_and_print():
    def main():
        side = input()
        print(len(paths(side + "\n" + sys.stdin.read())))
        sys.exit(0)

    streams = sys.stdin, sys.stdout, input
    assert mw.stress("count", main, **SMALL)
    assert streams == (sys.stdin, sys.stdout, input)


def test_each_way_to_fail():
    def hang(text):
        while True:
            try:
                len(text)
            except Exception:
                continue

    def flood(_):
        while True:
            print("<b>" * 1000)

    assert "ZeroDivisionError" in mw.stress("paths", lambda _: 1 // 0, **SMALL).reason
    assert mw.stress("paths", hang, time_limit=0.05, **SMALL).outcome == "timeout"
    found = mw.stress("paths", flood, **SMALL)
    assert found.outcome == "too-much-output" and "<b>" not in found._repr_html_()


def test_ctrl_c_is_no_crash():
    def interrupted(_):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        mw.stress("paths", interrupted, **SMALL)


def test_other_tasks():
    def count(text):
        return mw.Maze(text, wall=1, moves="RD", start=(0, 0), exits=(2, 2)).paths().count()

    def tour(text):
        side, row, col = map(int, text.split())
        return mw.tour(side, start=(row, col))

    with pytest.warns(mw.Note):
        assert mw.stress("count", count, form="numbers", moves="RD", size=3, cases=8)
        assert not mw.stress("count", count, form="numbers", size=3, seed=1)
        assert mw.stress("tour", tour, size=(4, 5))
        assert mw.stress("distance", lambda text: mw.Maze(text).lengths(), seed=1, cases=8)
    with pytest.raises(TypeError, match="longest"):
        mw.stress("paths", paths, longest=True)
    with pytest.raises(mw.InputError, match="hard=True"):
        mw.stress("tour", tour, size=9)
