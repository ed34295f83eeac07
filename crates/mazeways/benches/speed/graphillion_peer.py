"""Counts the corner-to-corner paths of the maze on standard input with Graphillion.

Prints the fastest edge order, its milliseconds and the count; nothing if no order
finishes within the limits.
"""

import multiprocessing
import resource
import sys
import time
from multiprocessing.connection import Connection

from graphillion import GraphSet

ORDERS = ["as-is", "greedy", "bfs", "dfs"]
SECONDS = 10
BYTES = 8 << 30


def count(rows: list[str], order: str, answer: Connection) -> None:
    resource.setrlimit(resource.RLIMIT_AS, (BYTES, BYTES))
    cells = [(r, c) for r, row in enumerate(rows) for c, s in enumerate(row) if s == "."]
    is_open = set(cells)
    sides = [((r, c), n) for r, c in cells for n in ((r, c + 1), (r + 1, c))]
    began = time.perf_counter()
    GraphSet.set_universe([side for side in sides if side[1] in is_open], order)
    paths = GraphSet.paths(cells[0], cells[-1]).len()
    answer.send((time.perf_counter() - began, order, paths))


def main() -> None:
    rows = sys.stdin.read().split()
    answers = []
    for order in ORDERS:
        received, sent = multiprocessing.Pipe(duplex=False)
        fork = multiprocessing.get_context("fork")
        worker = fork.Process(target=count, args=(rows, order, sent))
        worker.start()
        worker.join(SECONDS)
        worker.kill()
        if received.poll():
            answers.append(received.recv())
    if answers:
        seconds, order, paths = min(answers)
        print(order, f"{seconds * 1000:.1f}", paths)


main()
