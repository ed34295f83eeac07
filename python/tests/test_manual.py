"""The examples in the manual and the docstrings run, and all that is public has a docstring."""

import doctest
import inspect
import re

import mazeways as mw
import pytest


@pytest.mark.parametrize("page", ["docs/python.md", "README.md", "README.zh-CN.md"])
def test_pages(page, root, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    blocks = re.findall(r"```pycon\n(.*?)```", (root / page).read_text(encoding="utf-8"), re.DOTALL)
    test = doctest.DocTestParser().get_doctest("\n".join(blocks), {}, page, page, 0)
    failed, tried = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test)
    assert tried and not failed


def test_docstrings():
    failed, tried = doctest.testmod(mw)
    assert tried and not failed
    for name in mw.__all__:
        thing = getattr(mw, name)
        members = vars(thing).items() if inspect.isclass(thing) else []
        methods = [it for key, it in members if inspect.isfunction(it) and not key.startswith("_")]
        assert all(it.__doc__ for it in [thing, *methods]), name
