"""The `mazeways` command."""

import signal
import sys

from ._native import command


def main() -> int:
    """Runs the command on this process's arguments, and returns its exit code."""
    # Python's handler would only set a flag, which the command never looks at.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    return command(sys.executable, sys.argv[1:])


if __name__ == "__main__":
    sys.exit(main())
