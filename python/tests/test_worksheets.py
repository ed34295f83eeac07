"""Lengths and moves of generated mazes, titles, and the first step."""

import mazeways as mw
import pytest


def test_a_generated_maze_keeps_its_moves_and_its_length():
    maze = mw.generate(8, moves="knight", length=9, paths=(2, 5), seed=1)
    assert len(maze.route()) == 9
    assert 2 <= maze.paths().count() <= 5
    assert mw.dataset(3, 8, moves="RD", seed=1)["length"].tolist() == [15, 15, 15]


def test_a_length_that_cannot_be_met_names_its_keyword():
    with pytest.raises(mw.InputError, match="length=17 or length=19"):
        mw.generate(9, length=18, seed=1)
    with pytest.raises(mw.InputError, match="length= must be"):
        mw.generate(9, length=(1, 2, 3), seed=1)


def test_a_title_stays_text():
    picture = mw.Maze("s.\n*e").draw(title="第 3 周 <1>", plain=True)
    assert "第 3 周 &lt;1&gt;</text>" in picture.svg()
    assert str(picture).startswith("第 3 周 <1>\n")
    with pytest.raises(mw.InputError, match="svg"):
        picture.png()


def test_steps_are_numbered_apart_from_cells():
    maze = mw.Maze("s.\n*e")
    board = maze.route().spell("board", first_step=1)
    assert board == "1 2\n. 3"
    assert maze.route().spell("board", base=1, first_step=0) == "0 1\n. 2"
    assert maze.check_route(board, first_step=1).right
    assert not maze.check_route(board, first_step=0).right
