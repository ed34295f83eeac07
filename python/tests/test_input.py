"""Arrays, texts and files, good and bad."""

import io
import itertools
import re

import mazeways as mw
import numpy as np
import pytest

WALLS = np.array([[0, 0, 0, 1], [1, 0, 0, 0], [0, 0, 1, 0]])
ENDS = {"start": (0, 0), "exits": (2, 3)}
TEXT = "S..#\n#...\n..#E"


@pytest.mark.parametrize(
    "grid",
    [
        *(WALLS.astype(kind) for kind in ["?", "u1", "i1", ">i4", "u8", "f2", "f8", "O", "U", "S"]),
        np.asfortranarray(WALLS),
        np.repeat(WALLS, 2, axis=1)[:, ::2],
        WALLS[::-1].copy()[::-1],
        WALLS.T.copy().T,
        WALLS.tolist(),
        tuple(map(tuple, WALLS)),
        ["0001", "1000", "0010"],
    ],
)
def test_any_array(grid):
    assert mw.Maze(grid, wall=1, **ENDS) == mw.Maze(grid, road=0, **ENDS) == mw.Maze(TEXT)


def test_costs_in_any_order():
    costs = np.arange(1, 13).reshape(3, 4) * (1 - WALLS)
    wanted = mw.Maze(str(costs.tolist()), cost="numbers", wall=0, **ENDS)
    for grid in (costs, np.asfortranarray(costs), costs.astype(">f4"), costs.T.copy().T):
        assert mw.Maze(grid, cost="numbers", wall=0, **ENDS) == wanted
    endless = np.where(WALLS, np.inf, costs)
    assert mw.Maze(endless, cost="numbers", wall=np.inf, **ENDS) == wanted


def test_marks_in_an_array():
    grid = WALLS.copy()
    grid[0, 0], grid[2, 3] = 2, 3
    assert mw.Maze(grid, wall=1, start_mark=2, exit_mark=3) == mw.Maze(TEXT)
    assert mw.Maze([list(row) for row in TEXT.split()]) == mw.Maze(TEXT.split()) == mw.Maze(TEXT)


def test_a_maze_keeps_no_array():
    grid = WALLS.copy()
    maze = mw.Maze(grid, wall=1, **ENDS)
    grid[:] = 1
    maze.walls[:] = True
    assert (maze.walls == WALLS).all()


def test_files(root, tmp_path):
    file = tmp_path / "maze.txt"
    for encoding in ("utf-8", "utf-8-sig", "utf-16"):
        file.write_bytes(TEXT.replace("\n", "\r\n").encode(encoding))
        assert mw.read(file) == mw.read(str(file)) == mw.Maze(TEXT)
    assert mw.read_all(io.StringIO(f"3 4\n{TEXT}\n" * 2)) == [mw.Maze(TEXT)] * 2
    assert mw.read(root / "examples/classroom.txt").lengths().tolist() == [-1, 9, 10]
    with pytest.raises(FileNotFoundError):
        mw.read(tmp_path / "missing.txt")


@pytest.mark.filterwarnings("ignore::mazeways.Note")
def test_pictures_and_pairs(root, command):
    picture = root / "examples/picture.png"
    assert mw.read(picture).paths().count() == int(command(f"count {picture}"))
    pairs = mw.Maze(TEXT).read_pairs(io.StringIO("1 1 3 4\n"), base=1)
    assert pairs.tolist() == [[0, 0, 2, 3]]


def test_notes_are_warnings_at_the_callers_line():
    with pytest.warns(mw.Note, match="start=") as notes:
        mw.Maze(WALLS, wall=1, exits=(2, 3))
    assert notes[0].filename == __file__
    with pytest.raises(mw.InputError):
        mw.Maze(WALLS, wall=1, strict=True)


@pytest.mark.parametrize(
    ("source", "keywords", "cause"),
    [
        (WALLS, {}, "wall="),
        (WALLS.tolist(), {}, "wall="),
        (np.full((2, 2), np.nan), {"wall": 1}, "NaN"),
        (np.zeros((2, 2, 3)), {"wall": 1}, "shape"),
        (np.zeros((0, 2)), {"wall": 1}, "no cells"),
        (np.zeros((2, 2), complex), {"wall": 1}, "complex"),
        (np.broadcast_to(0, (1 << 15, 1 << 15)), {"wall": 1}, "limit"),
        (np.ma.masked_equal(WALLS, 1), {"wall": 1}, "masked"),
        ([[0, 1], [0]], {"wall": 1}, "differ"),
        ([[1, 1.5]], {"cost": "numbers"}, r"\(0, 1\) costs 1.5"),
        ([[1, -1]], {"cost": "numbers"}, "costs -1"),
        ([[1, 2**32 + 1]], {"cost": "numbers"}, "costs 4294967297"),
        (WALLS, {"wall": 1, "start": (9, 9)}, "outside"),
        (WALLS, {"wall": 1, "start": (-1, 0)}, "outside"),
        (TEXT, {"moves": "sideways"}, "unknown move"),
        (TEXT, {"memory": "much"}, "memory="),
        ("S.?\n..E", {}, "line 1"),
        ("maze.txt", {}, "mazeways.read"),
        ("", {}, "empty"),
    ],
)
def test_refusals_name_their_cause(source, keywords, cause):
    with pytest.raises(mw.InputError, match=cause) as refusal:
        mw.Maze(source, **keywords)
    assert not re.search(r"--\w", str(refusal.value))


def test_a_mistyped_keyword_is_not_ignored():
    with pytest.raises(TypeError, match="max_length"):
        mw.Maze(TEXT).paths(maxlength=3)
    with pytest.raises(TypeError, match="exits"):
        mw.Maze(TEXT, to=(1, 1))


ODD = [
    None,
    -1,
    0,
    2**31,
    2**63,
    2**64 - 1,
    10**30,
    1e300,
    np.nan,
    "",
    "\0",
    "é\ud800",
    b"\xff",
    [],
]
ODD += [(), (0,), (2**47, 2**47), (0, 0), [(0, 0), (2, 3)], [(9, 9)], [[0, 0, 2**47, 0]], {}, True]
MAZE = mw.Maze(TEXT)
LIMITS = "timeout memory threads progress"
RULES = "start exits via in_order closed moves order unit strict"
SPELLING = "cell join with_start mark base xy"
CALLS = [
    (mw.Maze, [TEXT], f"{RULES} wall road start_mark exit_mark cost layout blocks pixels {LIMITS}"),
    (mw.Maze, [TEXT.encode()], "masks encoding"),
    (lambda *it, **more: mw.Maze(*it, **{"wall": 1, **more}), [WALLS], f"{RULES} wall cost"),
    (lambda *it, **more: mw.room(*it, **more).route(), [3], RULES),
    (lambda **more: MAZE.paths(**more).count(), [], f"length max_length {LIMITS}"),
    (lambda **more: list(MAZE.paths(**more)), [], f"length max_length {LIMITS}"),
    (MAZE.paths().count, [], "modulo"),
    (MAZE.paths().estimate, [], "error seed"),
    (lambda *it, **more: MAZE.paths(memory="9M").sample(*it, **more), [2], "seed estimate error"),
    (lambda *it, **more: list(MAZE.paths().batches(*it, **more)), [2], "skip limit"),
    (MAZE.paths().__getitem__, [0], ""),
    (MAZE.paths().__contains__, [0], ""),
    (MAZE.paths().check, [""], f"skip limit if_none {SPELLING}"),
    (MAZE.paths().check_count, [3], "modulo by_cell by_length"),
    (MAZE.longest, [], "seed estimate length"),
    (MAZE.lengths, [None], ""),
    (MAZE.routes, [[]], ""),
    (MAZE.check_route, ["R"], "longest any length"),
    (MAZE.check_distances, [""], ""),
    (MAZE.check_lengths, ["", None], ""),
    *(
        (MAZE.spell, [MAZE.route(), style], SPELLING)
        for style in ["cells", "moves", "board", "maze"]
    ),
    (MAZE.text, ["json"], ""),
    (lambda *it, **more: MAZE.draw(*it, **more).svg(), [MAZE.route()], "plain base"),
    (lambda *it, **more: mw.tour(*it, memory="9M", **more), [5], "start end closed order"),
    (mw.tours(5).check_tour, [""], ""),
    (lambda *it, **more: mw.generate(*it, memory="9M", timeout=1, **more), [5], "cases seed kind"),
    (lambda **more: mw.generate(5, timeout=1, **more), [], "loops walls paths start exit"),
    (lambda *it: mw.dataset(*it, memory="9M"), [2, 5], ""),
]


@pytest.mark.filterwarnings("ignore::mazeways.Note")
@pytest.mark.parametrize(("call", "arguments", "keywords"), CALLS)
def test_no_argument_panics(call, arguments, keywords):
    """A panic is no Exception, and would pass through."""
    refused = 0
    for place, odd in itertools.product([*range(len(arguments)), *keywords.split()], ODD):
        changed = [odd if index == place else it for index, it in enumerate(arguments)]
        try:
            call(*changed, **({place: odd} if isinstance(place, str) else {}))
        except (TypeError, ValueError, IndexError, OverflowError, mw.GaveUp) as error:
            refused += 1
            assert str(error)
    assert refused or call.__name__ in ("__contains__", "check_distances", "check_tour")


@pytest.mark.filterwarnings("ignore::mazeways.Note")
def test_a_road_alone_masks_and_an_encoding() -> None:
    assert mw.Maze([[7, 3], [7, 9], [7, 7]], road=7).walls.tolist() == [[0, 1], [0, 1], [0, 0]]
    rooms = mw.Maze([[13, 5, 3], [9, 3, 10], [14, 12, 6]], masks="NESW", start=(0, 0), exits=(2, 0))
    assert rooms.paths().count() == 1
    text = "O W O\nO O E\n起点 (1,1)\n"
    assert mw.Maze(text.encode("gbk"), encoding="gbk").start == (1, 1)
    assert mw.Maze(text, encoding="gbk").start == (1, 1)
