"""The examples in the manual and the docstrings run, and all that is public has a docstring."""

import doctest
import inspect
import re

import mazeways as mw


def test_pages(root, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS)
    results = []
    for page in [*root.glob("*.md"), *root.glob("docs/**/*.md")]:
        blocks = re.findall(r"```pycon\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)
        test = doctest.DocTestParser().get_doctest("\n".join(blocks), {}, page.name, str(page), 0)
        results.append(runner.run(test))
    assert any(result.attempted for result in results)
    assert not any(result.failed for result in results)


def test_docstrings():
    failed, tried = doctest.testmod(mw)
    assert tried and not failed
    for name in mw.__all__:
        thing = getattr(mw, name)
        members = vars(thing).items() if inspect.isclass(thing) else []
        methods = [it for key, it in members if inspect.isfunction(it) and not key.startswith("_")]
        assert all(it.__doc__ for it in [thing, *methods]), name
