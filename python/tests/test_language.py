"""English and Chinese, and advice that works when it is pasted."""

import ast
import contextlib
import inspect
import io
import os
import pickle
import re
import string
import subprocess
import sys
import time
import typing
from pathlib import Path

import mazeways as mw
import numpy as np
import pytest
from mazeways import _making, _settings, _tours, _words

STARS = "s..\n*..\n..e"
HAN = re.compile("[一-鿿]")
ENGLISH = re.compile(r"\b(the|is|are|of|and|with|give|not|to|for|it|that|help)\b")


@contextlib.contextmanager
def chinese():
    mw.set_language("zh")
    try:
        yield
    finally:
        mw.set_language("en")


def assert_chinese(text):
    assert HAN.search(text) and not ENGLISH.search(text) and "--" not in text, text


def refusal(work, *arguments, **keywords):
    with pytest.raises((mw.InputError, mw.GaveUp, TypeError, IndexError)) as raised:
        work(*arguments, **keywords)
    return str(raised.value)


def test_the_catalogue_is_complete():
    def holes(text):
        return {part[1:] for part in string.Formatter().parse(text) if part[1] is not None}

    entries = {name: it for name, it in vars(_words).items() if isinstance(it, _words.Words)}
    sources = [file.read_text(encoding="utf-8") for file in Path(mw.__file__).parent.glob("*.py")]
    assert set(entries) == set(re.findall(r"\bsay\.(\w+)", "".join(sources))) - {"Both", "shown"}
    for name, (english, twin) in entries.items():
        assert holes(english) == holes(twin) and english.count("\n") == twin.count("\n"), name
        assert_chinese(twin)
    for node in (node for source in sources for node in ast.walk(ast.parse(source))):
        is_note = isinstance(node, ast.Call) and getattr(node.func, "id", "") == "warn"
        # That of a missing attribute is Python's own.
        if (is_note or isinstance(node, ast.Raise)) and "AttributeError" not in ast.unparse(node):
            texts = (it.value for it in ast.walk(node) if isinstance(it, ast.Constant))
            assert not any(" " in str(text) for text in texts), ast.unparse(node)


def test_every_setting_of_the_library_is_real_python(root):
    library = (root / "crates/mazeways/src").rglob("*.rs")
    code = "".join(it.read_text(encoding="utf-8") for it in library if it.name != "template.rs")
    flags = set(re.findall(r'(?:\{--|\b(?:setting|flag)\(")([a-z][a-z-]*)', code))
    own = (root / "crates/mazeways-python/src/catalogue.rs").read_text(encoding="utf-8")
    table = dict(re.findall(r'^    \("(.*)", "(.*)"\),$', own, re.MULTILINE))
    assert len(flags) > 40 and flags <= table.keys()

    calls = {name: getattr(mw, name) for name in mw.__all__}
    for kind in (mw.Maze, mw.Paths):
        calls |= dict(inspect.getmembers(kind, inspect.isfunction))
    types = {}
    for call in filter(inspect.isfunction, calls.values()):
        types |= call.__annotations__
    for module in (_settings, _making, _tours):
        for name, group in vars(module).items():
            types |= typing.get_type_hints(group) if name.endswith("Keywords") else {}
    for written in table.values():
        if keyword := re.fullmatch(r"(\w+)=(.*)", written):
            assert (types[keyword[1]] is bool) == (keyword[2] == "True"), written
        else:
            assert set(re.findall(r"(\w+)\(", written)) <= calls.keys(), written


@pytest.mark.filterwarnings("ignore::mazeways.Note")
@pytest.mark.parametrize("language", [contextlib.nullcontext, chinese])
@pytest.mark.parametrize(
    ("source", "keywords", "advice"),
    [
        ("0 0\n1 0", {}, 'wall="1"'),
        ("s..", {}, 'exits="border"'),
        ("S>.\n..E", {}, "one_way=True"),
        ("S.\n.壁\n.E".encode("gbk"), {"wall": "壁"}, 'encoding="gbk"'),
        ("S..\n..E\nstart: (2,1)", {"base": 1}, 'start="1,1"'),
        ("S.E\n..E\nexit: (1,0)", {}, 'exits=["0,2", "1,2"]'),
    ],
)
def test_advice_can_be_pasted(language, source, keywords, advice):
    with language():
        assert advice in refusal(mw.Maze, source, **keywords)
    assert mw.Maze(source, **keywords, **eval(f"dict({advice})")).route()


def test_a_hint_can_be_pasted_and_advice_fits_the_question():
    maze, answer = mw.Maze("s..\n**e"), "(2,1)(3,1)(3,2)"
    advice = re.search("with (.*)", maze.check_route(answer).hints[0])[1]
    assert "," in advice and maze.check_route(answer, **eval(f"dict({advice})"))
    assert "exits=(row, col)" in refusal(mw.Maze, "s..")
    assert "exit=(row, col)" in refusal(mw.generate, 5, exit="far")
    assert "end= is not" in refusal(mw.tours, 5, end=(9, 9))
    assert 'set_language("zh")' in refusal(mw.set_language, "fr")
    assert "`--xy`" in refusal(mw.Maze, STARS, moves="--xy")


@pytest.mark.parametrize(
    "work",
    [
        lambda: mw.Maze("s?\n.e"),
        lambda: mw.Maze(np.zeros((2, 2))),
        lambda: mw.Maze(STARS, goal=(1, 1)),
        lambda: mw.Maze(STARS).paths().estimate(error="small"),
        lambda: mw.Maze(STARS, memory="much"),
        lambda: mw.Maze(STARS, exits=[]),
        lambda: mw.Maze(STARS, start=[(0, 0), (0, 1)]).route(),
        lambda: mw.Maze(STARS).paths()[4],
        lambda: mw.Maze(STARS).route().spell("loud"),
        lambda: mw.Maze(STARS).draw().save("maze.gif"),
        lambda: mw.generate(5, kind="round"),
        lambda: mw.tours(5, start="z9"),
        lambda: mw.combine([]),
        lambda: mw.room(2000).distances(memory="1M"),
        lambda: sum(map(len, mw.room(9).paths(timeout=0.05))),
    ],
)
def test_errors(work):
    assert not HAN.search(refusal(work))
    with chinese():
        assert_chinese(refusal(work))


SHUT = mw.Maze("S.#E")


@pytest.mark.parametrize(
    ("work", "english"),
    [
        (lambda: mw.Maze("..\n.E"), "no start is marked"),
        (lambda: mw.tour(4), "too small"),
        (lambda: SHUT.route(nearest=True), "nearest"),
        (lambda: mw.Maze("S.E\n#.#", via=(1, 1)).route(), r"checkpoint \(1,1\) is in a dead end"),
        (lambda: mw.Maze("S.E\n#.#", via=(1, 1)).inspect(), "dead end"),
        (lambda: mw.Maze(STARS).longest(length=4), "filters"),
        (lambda: SHUT.longest(estimate=True), "no path"),
        (lambda: SHUT.paths().count(), "no path"),
        (lambda: SHUT.paths().sample(), "no path"),
        (lambda: list(SHUT.paths()), "no path"),
        (lambda: SHUT.paths().write(io.StringIO()), "no path"),
    ],
)
def test_notes(work, english):
    with pytest.warns(mw.Note, match=english) as notes:
        work()
    assert [note.filename for note in notes] == [__file__]
    with chinese(), pytest.warns(mw.Note) as notes:
        work()
    assert_chinese(str(notes[0].message))


def test_asking_whether_there_is_a_path_gives_no_note():
    assert not SHUT.paths() and not list(mw.Maze(STARS).paths()[4:])


def test_a_slow_search_says_why():
    via = [(1, 38), (38, 1), (20, 20), (2, 2), (37, 37), (10, 35), (35, 10)]
    with pytest.raises(mw.Note, match="may take very long"):
        # The warning is an error here, and ends the search. The pauses make it slow on any machine.
        mw.room(40, via=via, in_order=True).route(timeout=60, progress=lambda _: time.sleep(1))


def test_progress(capsys):
    seen = []
    with chinese():
        refusal(lambda: sum(map(len, mw.room(9).paths(progress=seen.append, timeout=0.4))))
        refusal(lambda: sum(map(len, mw.room(9).paths(progress=True, timeout=1.4))))
    assert_chinese(seen[-1].what)
    assert_chinese(capsys.readouterr().err)


def test_objects_follow_the_language_and_their_pickles_do_not():
    def made():
        maze = mw.Maze(STARS)
        verdict = maze.check_route("(1,2)(1,3)(2,3)(3,3)")
        return [verdict, maze.inspect(), maze.paths().estimate(), maze.route()]

    things = made()
    verdict, stored, pictures = (
        things[0],
        pickle.dumps(things),
        [things[0].draw(), things[3].draw()],
    )
    english, png = str(verdict), pictures[0].png()
    with chinese():
        assert made() == things and pickle.dumps(made()) == stored
        sample = (Path(__file__).parent / "version_1_two_languages.pickle").read_bytes()
        for judged, report, *_ in (things, pickle.loads(stored), pickle.loads(sample)):
            assert judged.outcome == "wrong" and str(judged).startswith("wrong: ")
            assert "base=1" in judged.hints[0] and report.symbols["*"] == "wall"
            for text in (str(judged), judged.reason, *judged.hints, repr(report)):
                assert_chinese(text)
        for picture in [*pictures, mw.Maze(STARS).draw(things[3]), mw.tour(5).draw()]:
            assert_chinese(" ".join(re.findall(">([^<]*)</text>", picture.svg())))
        assert pictures[0].png() == png
    assert str(verdict) == english and not HAN.search(english + pictures[0].svg())


def test_an_answer_in_another_encoding():
    paths, text = mw.Maze("S.E").paths(), "(0,1)到(0,2)\n"
    for answer in (text.encode("gbk"), [text.encode("gbk")], text, [text]):
        assert paths.check(answer, cell="({r},{c})", join="到", encoding="gbk")
    assert not paths.check(text.encode("gbk"), cell="({r},{c})", join="到")


@pytest.mark.parametrize(
    ("locale", "is_chinese"),
    [
        ({"LANG": "zh_CN.UTF-8"}, True),
        ({"LC_ALL": "", "LC_MESSAGES": "zh_TW", "LANG": "en_GB"}, True),
        ({"LC_ALL": "C", "LANG": "zh_CN.UTF-8"}, False),
    ],
)
def test_the_locale_decides_at_first(locale, is_chinese):
    others = {key: it for key, it in os.environ.items() if not key.startswith(("LC_", "LANG"))}
    program = [sys.executable, "-Xutf8", "-c", "import mazeways; mazeways.set_language('fr')"]
    ran = subprocess.run(program, env=others | locale, capture_output=True, encoding="utf-8")
    assert "InputError" in ran.stderr and bool(HAN.search(ran.stderr)) == is_chinese
