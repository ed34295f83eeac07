"""Equality, pickles, pictures and verdicts."""

import copy
import pickle
from pathlib import Path
from xml.etree import ElementTree

import mazeways as mw
import numpy as np
import pytest
from mazeways import _pickling

STARS = "s..\n*..\n..e"


def objects():
    """Those of version_1.pickle. Add to the end only."""
    maze = mw.Maze(STARS)
    costs = mw.Maze([[1, 9], [0, 2]], cost="numbers", wall=0, start=(0, 0), exits=(1, 1))
    return [
        maze,
        costs,
        mw.Maze(STARS, moves=8, unit="octile", via=[(1, 1), (0, 2)], in_order=True),
        mw.Maze(STARS, start=[(0, 1), (2, 0)]),
        mw.room(3, start="any", exits="any", order="DLRU"),
        mw.room(3, closed=True),
        mw.generate(4, fence=True, seed=1),
        maze.paths(max_length=5, timeout=9),
        maze.route(),
        maze.paths().estimate(),
        maze.check_route("DDRR"),
        maze.inspect(),
        mw.tours((3, 4), start="any"),
        mw.tour((3, 4)),
    ]


def assert_same(one, other):
    assert type(one) is type(other)
    assert np.array_equal(one, other) if isinstance(one, mw.Tour) else one == other


def test_pickles_and_copies():
    for thing in objects():
        for protocol in range(2, pickle.HIGHEST_PROTOCOL + 1):
            assert_same(pickle.loads(pickle.dumps(thing, protocol)), thing)
        assert_same(copy.deepcopy(thing), thing)
        assert "0x" not in repr(thing)


def test_stored_pickles_keep_opening():
    stored = pickle.loads((Path(__file__).parent / "version_1.pickle").read_bytes())
    assert len(stored) == 14
    for old, new in zip(stored, objects(), strict=False):
        # The wording of a reason may improve.
        assert_same(*((old.right, new.right) if isinstance(old, mw.Verdict) else (old, new)))
    assert stored[7].count() == 3 and stored[8].spell("moves") == "RRDD"
    assert "must cross  " in repr(stored[11]) and "wall" in stored[10].reason


def test_a_later_pickle_is_refused(monkeypatch):
    with monkeypatch.context() as later:
        later.setattr(_pickling, "VERSION", 2)
        stored = pickle.dumps(mw.Maze(STARS))
    with pytest.raises(mw.InputError, match="version 2"):
        pickle.loads(stored)


def test_equal_mazes_hash_alike():
    mazes = objects()[:7]
    assert len({*mazes, *objects()[:7], mw.Maze("S..\n#..\n..E")}) == 7
    assert mw.Maze(STARS) != mw.Maze(STARS, order="DLRU")


def test_notebooks_draw(tmp_path):
    maze = mw.Maze(STARS)
    pictures = [maze.paths().draw(), maze.draw_distances(), maze.inspect().draw()]
    pictures.append(maze.draw(*maze.paths(), plain=True))
    for thing in [maze, maze.route(), mw.tour(5), maze.check_route("<b>DD"), *pictures]:
        svg = thing._repr_svg_()
        if svg is not None or not isinstance(thing, mw.Verdict):
            assert ElementTree.fromstring(svg).tag.endswith("svg")
    assert "<svg" in maze.check_route("DDRR")._repr_svg_()
    assert mw.room(600)._repr_svg_() is None
    maze.draw().save(tmp_path / "maze.png")
    assert (tmp_path / "maze.png").read_bytes().startswith(b"\x89PNG")
    with pytest.raises(mw.InputError, match="svg or .png"):
        maze.draw().save(tmp_path / "maze.gif")
    assert not (tmp_path / "maze.gif").exists()


def test_verdicts_take_the_packages_own_answers():
    maze = mw.Maze(STARS)
    paths, tours = maze.paths(), mw.tours((3, 4))
    assert maze.check_route(maze.route()) and maze.check_route(np.array(maze.route()))
    assert maze.check_route(maze.longest(), longest=True)
    assert not maze.check_route(maze.longest())
    assert paths.check(paths) and paths.check(list(paths)[::-1], any_order=True)
    assert not paths.check(list(paths)[::-1]) and not paths.check(paths[:3])
    assert paths.check_count(4) and not paths.check_count(5)
    assert paths.check_count(paths.count_by_length(), by_length=True)
    assert paths.check_count(paths.count_by_cell(), by_cell=True)
    assert maze.check_distances(maze.distances())
    assert not maze.check_distances(maze.distances() + 1)
    pairs = [[0, 0, 2, 2], [0, 0, 1, 0]]
    assert maze.check_lengths(maze.lengths(pairs), pairs) and not maze.check_lengths([5, 2], pairs)
    assert tours.check_tour(tours.find()) and not tours.check_tour(tours.find()[:-1])
    assert tours.check(tours) and tours.check_count(tours.count())
    assert "wall" in maze.check_route("DDRR").reason


def test_what_is_not_exact_says_so():
    room = mw.room(22)
    with pytest.warns(mw.Note):
        shares = room.paths().shares(estimate=True)
    assert shares[0, 0] == pytest.approx(1) and np.allclose(shares, shares.T, atol=0.15)
    with pytest.warns(mw.Note):
        drawn = room.paths().sample(2, estimate=True, seed=1)
    assert len(drawn) == 2 and all(path in room.paths() for path in drawn)
    longest = mw.room(40).longest(estimate=True)
    assert longest.length == longest.bound == 1599
    with pytest.warns(mw.Note, match="nearest"):
        assert mw.Maze("S.#E").route(nearest=True) == [(0, 0), (0, 1)]
    with pytest.warns(mw.Note, match="colour"):
        assert mw.tour(5, start=(0, 1)) is None
