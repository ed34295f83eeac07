"""The command that the wheel holds, and the package's agreement with it."""

import contextlib
import io
import json
import os
import signal
import subprocess
import sys

import mazeways as mw
import numpy as np
import pytest


@pytest.mark.parametrize(
    ("flags", "keywords"),
    [
        ("", {}),
        ("--kind uniform", {"kind": "uniform"}),
        ("--loops 20", {"loops": 20}),
        ("--walls 25 --from random --to 3,4", {"walls": 25, "start": "random", "exit": (3, 4)}),
        ("--paths 10..20", {"paths": (10, 20)}),
        ("--paths ..20", {"paths": (None, 20)}),
        ("--paths 1..50", {"paths": (1, 50)}),
        ("--length 41..49", {"length": (41, 49)}),
        ("--paths 0", {"paths": 0}),
        ("--as fence", {"fence": True}),
    ],
)
def test_generated_mazes(command, flags, keywords):
    printed = command(f"generate 11 --seed 5 {flags}")
    assert mw.generate(11, seed=5, **keywords) == mw.Maze(printed)


def test_samples_styles_and_pictures(command, tmp_path):
    maze = mw.generate(15, loops=20, seed=4)
    paths, text = maze.paths(), str(maze)
    printed = command("sample --seed 9 --limit 4 --style json", text)
    drawn = [list(map(list, path)) for path in paths.sample(4, seed=9)]
    assert drawn == [json.loads(line) for line in printed.splitlines()]
    for style in ["cells", "arrows", "moves", "compass", "words", "chess", "board", "maze"]:
        written = io.StringIO()
        assert paths.write(written, style, skip=2, limit=3) == 3
        assert written.getvalue() == command(f"paths --style {style} --skip 2 --limit 3", text)
    assert maze.route().spell(base=1, xy=True) + "\n" == command("route --base 1 --xy", text)
    for verb, picture in [("count", paths.draw()), ("route", maze.route().draw())]:
        command(f"{verb} --draw {tmp_path / 'it.svg'}", text)
        assert picture.svg() == (tmp_path / "it.svg").read_text(encoding="utf-8")


def test_parts(command):
    paths = mw.room(12).paths()
    printed = command("count --open 12 --part 1/2")
    assert mw.combine([paths.count_part(2, 2), printed]) == paths.count()
    with pytest.raises(mw.InputError, match="part 2 of 2 is missing"):
        mw.combine(printed)


def test_estimates_and_tours(command):
    estimate = mw.room(24).paths().estimate(seed=3)
    assert estimate.exact is None and estimate.low < estimate.log10 < estimate.high
    assert f"{estimate}\n" == command("count --open 24 --estimate --seed 3")
    assert mw.tour(12, closed=True).spell("chess") + "\n" == command(
        "tour 12 --closed --style chess"
    )
    first = mw.tour(5, start=(2, 2), first=True)
    assert np.array_equal(first, json.loads(command("tour 5 --from 2,2 --first --style json")))


def test_exit_codes(script):
    for words, code in [("--version", 0), ("nonsense", 2), ("count --open 100", 3)]:
        assert subprocess.run([script, *words.split()], capture_output=True).returncode == code
    version = subprocess.check_output([sys.executable, "-m", "mazeways", "--version"], text=True)
    assert version == f"mazeways {mw.__version__}\n"


@pytest.mark.skipif(sys.platform == "win32", reason="signals")
def test_ends_at_ctrl_c_or_a_closed_pipe(script):
    for stop, code in [
        (lambda running: running.send_signal(signal.SIGINT), 130),
        (lambda running: running.stdout.close(), 0),
    ]:
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        with subprocess.Popen([script, "paths", "--open", "9"], **pipes) as running:
            running.stdout.readline()
            stop(running)
            assert b"Traceback" not in running.communicate(timeout=60)[1]
        assert running.returncode in (code, -signal.SIGINT if code else 0)


def test_does_not_wait_for_numpy():
    code = "import sys, mazeways.__main__; assert 'numpy' not in sys.modules"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no pty")
@pytest.mark.parametrize("line", ["route --open 9 --draw -", "paths --open 4 --style arrows"])
def test_a_terminal_gets_the_text_of_a_pipe(script, command, line):
    screen, terminal = os.openpty()
    plain = {**os.environ, "NO_COLOR": "1"}
    with subprocess.Popen([script, *line.split()], stdout=terminal, env=plain) as child:
        os.close(terminal)
        shown = b""
        # Linux ends a terminal with an error.
        with contextlib.suppress(OSError), open(screen, "rb", buffering=0) as stream:
            while chunk := stream.read(4096):
                shown += chunk
    assert child.returncode == 0 and shown.decode().replace("\r\n", "\n") == command(line)
