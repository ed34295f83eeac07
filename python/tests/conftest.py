import os
import subprocess
import sysconfig
from pathlib import Path

import pytest

# The package and the command follow the locale, and the tests match English words.
os.environ.pop("LC_ALL", None)
os.environ["LC_MESSAGES"] = "C"


@pytest.fixture(scope="session")
def root():
    return Path(__file__).parents[2]


@pytest.fixture(scope="session")
def script():
    """The `mazeways` that the wheel installed."""
    return Path(sysconfig.get_path("scripts")) / "mazeways"


@pytest.fixture(scope="session")
def command(script):
    """Gives what the command prints."""

    def run(line, text=""):
        words = [script, *line.split()]
        return subprocess.run(words, input=text, capture_output=True, text=True, check=True).stdout

    return run
