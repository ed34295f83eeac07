"""Times the installed package beside other Python libraries, and asserts that their answers agree.

A figure is the least CPU time of five runs, from a NumPy array to the answer. A peer that needs a
graph gets it built beforehand, except for Graphillion, where the order of its edges is the work.
"""

import resource
import time
from collections.abc import Callable, Mapping
from typing import Any

import dijkstra3d
import igraph
import mazeways as mw
import numpy as np
import numpy.typing as npt
import pyastar2d
import rustworkx
import scipy.sparse
import tcod.path
from graphillion import GraphSet

Array = npt.NDArray[Any]
SIDE = 1024


def timed(work: Callable[[], Any], runs: int = 5) -> tuple[float, Any]:
    best, answer = float("inf"), None
    for _ in range(runs):
        del answer
        began = time.process_time()
        answer = work()
        best = min(best, time.process_time() - began)
    return best, answer


def compare(
    title: str, ways: Mapping[str, Callable[[], Any]], essence: Callable[[str, Any], object]
) -> None:
    """The first way is ours. `essence` makes answers comparable."""
    times, answers = {}, []
    for name, work in ways.items():
        times[name], answer = timed(work)
        answers.append(essence(name, answer))
    assert all(answer == answers[0] for answer in answers), title
    ours, *others = times.values()
    figures = ", ".join(f"{name} {seconds * 1000:.3g} ms" for name, seconds in times.items())
    print(f"| {title} | {figures} | {min(others) / ours:.1f} times |", flush=True)


def corners(grid: Array, **keywords: Any) -> mw.Maze:
    return mw.Maze(grid, start=(0, 0), exits=(len(grid) - 1, len(grid) - 1), **keywords)


def edges(walls: Array) -> Array:
    """Pairs of open cells that touch, by their numbers in reading order."""
    number = np.arange(walls.size).reshape(walls.shape)
    across = np.stack([number[:, :-1], number[:, 1:]], -1).reshape(-1, 2)
    down = np.stack([number[:-1], number[1:]], -1).reshape(-1, 2)
    pairs = np.concatenate([across, down])
    return np.unique(pairs[~walls.ravel()[pairs].any(axis=1)], axis=0)


def distance_field() -> None:
    walls = mw.generate(SIDE, walls=30, seed=1).walls
    pairs = edges(walls)
    both = np.concatenate([pairs, pairs[:, ::-1]]).T
    graph = scipy.sparse.csr_array((np.ones(both.shape[1]), both), (walls.size, walls.size))

    def by_tcod() -> Any:
        field = tcod.path.maxarray(walls.shape, np.int32)
        field[-1, -1] = 0
        return tcod.path.dijkstra2d(field, ~walls, 1, None, out=field)

    ways = {
        "mazeways": lambda: corners(walls, wall=True, unit="moves").distances(),
        "tcod": by_tcod,
        "SciPy": lambda: scipy.sparse.csgraph.dijkstra(graph, indices=walls.size - 1),
    }
    compare(
        "distance field, 1024x1024, 30% walls",
        ways,
        lambda _, field: np.where(field > walls.size, -1, field).ravel().tolist(),
    )


def cheapest_route() -> None:
    costs = np.random.default_rng(1).integers(1, 10, (SIDE, SIDE))
    floats, end = costs.astype(np.float32), (SIDE - 1, SIDE - 1)
    ways = {
        "mazeways": lambda: corners(costs, cost="numbers").route(),
        "pyastar2d": lambda: pyastar2d.astar_path(floats, (0, 0), end),
        "dijkstra3d": lambda: dijkstra3d.dijkstra(floats, (0, 0), end, connectivity=4),
    }
    compare(
        "cheapest route, 1024x1024, costs 1 to 9",
        ways,
        lambda _, route: costs[tuple(np.array(route)[:, :2].T)].sum(),
    )


def all_paths() -> None:
    walls = np.zeros((5, 5), bool)
    pairs = [tuple(pair) for pair in edges(walls).tolist()]
    for_rustworkx, for_igraph = rustworkx.PyGraph(), igraph.Graph(pairs)
    for_rustworkx.extend_from_edge_list(pairs)
    ways = {
        "mazeways": lambda: list(corners(walls, wall=True).paths()),
        "rustworkx": lambda: rustworkx.all_simple_paths(for_rustworkx, 0, 24),
        "igraph": lambda: for_igraph.get_all_simple_paths(0, 24),
    }

    def numbered(name: str, paths: Any) -> object:
        if name == "mazeways":
            paths = ([5 * row + col for row, col in path] for path in paths)
        return sorted(map(list, paths))

    compare("all 8,512 paths of 5x5, as lists", ways, numbered)


def count() -> None:
    walls = np.zeros((10, 10), bool)
    pairs = [tuple(pair) for pair in (edges(walls) + 1).tolist()]

    def by_graphillion() -> Any:
        # Row by row. Breadth-first order takes four times as long, and the others exhaust memory.
        GraphSet.set_universe(pairs, "as-is")
        return GraphSet.paths(1, 100).len()

    ways = {
        "mazeways": lambda: corners(walls, wall=True).paths().count(),
        "Graphillion": by_graphillion,
    }
    compare("count of the open 10x10", ways, lambda _, paths: paths)


def dataset() -> None:
    before, began = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss, time.perf_counter()
    seconds, data = timed(lambda: mw.dataset(100_000, 21, seed=1), 1)
    clock = time.perf_counter() - began
    grown = (resource.getrusage(resource.RUSAGE_SELF).ru_maxrss - before) / 1024
    assert (data["route"].sum(axis=(1, 2)) == data["distances"][:, 0, 0]).all()
    held = sum(array.nbytes for array in data.values()) / 2**20
    print(
        f"| `dataset` of 100,000 mazes of 21x21 | {seconds:.2f} s, {clock:.2f} s by the clock | "
        f"{grown:.0f} MiB for arrays of {held:.0f} MiB |"
    )


if __name__ == "__main__":
    # First, while the peak of memory is its own.
    dataset()
    distance_field()
    cheapest_route()
    all_paths()
    count()
