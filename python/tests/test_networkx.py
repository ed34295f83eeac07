"""Holds the package to networkx, on small seeded mazes."""

import itertools
import math
from collections import Counter

import mazeways as mw
import networkx as nx
import numpy as np
import pytest

STEPS = {
    "4": [(-1, 0), (0, 1), (1, 0), (0, -1)],
    "8-cut": [(r, c) for r in (-1, 0, 1) for c in (-1, 0, 1) if r or c],
    "knight": [(r, c) for r in range(-2, 3) for c in range(-2, 3) if abs(r * c) == 2],
    "RD": [(0, 1), (1, 0)],
}
pytestmark = pytest.mark.filterwarnings("ignore::mazeways.Note")


def graph_of(walls, moves="4"):
    graph = nx.DiGraph()
    graph.add_nodes_from(map(tuple, np.argwhere(~walls).tolist()))
    for (row, col), (down, right) in itertools.product(list(graph), STEPS[moves]):
        if (row + down, col + right) in graph:
            graph.add_edge((row, col), (row + down, col + right))
    return graph


def scattered(seed, shape, share=0.2):
    """Walls, and two open cells."""
    random = np.random.default_rng(seed)
    walls = random.random(shape) < share
    start, end = (divmod(int(it), shape[1]) for it in random.permutation(walls.size)[:2])
    walls[start] = walls[end] = False
    return walls, start, end


@pytest.mark.parametrize("moves", STEPS)
@pytest.mark.parametrize("seed", range(15))
def test_paths(seed, moves):
    walls, start, end = scattered(seed, (3, 4) if moves == "8-cut" else (4, 5))
    wanted = list(nx.all_simple_paths(graph_of(walls, moves), start, end))
    maze = mw.Maze(walls, wall=True, start=start, exits=end, moves=moves)
    paths = maze.paths()
    listed = list(paths)
    assert sorted(listed) == sorted(wanted)
    assert paths.count() == paths.estimate().exact == len(wanted)
    assert paths.count(modulo=7) == len(wanted) % 7
    assert bool(paths) == bool(wanted)
    assert paths.count_by_length() == Counter(map(len, wanted))
    uses = Counter(cell for path in wanted for cell in path)
    assert {cell: n for cell, n in np.ndenumerate(paths.count_by_cell()) if n} == uses
    assert np.allclose(paths.shares() * len(wanted), paths.count_by_cell().astype(float))
    assert all(path in wanted for path in paths.sample(5, seed=seed))
    assert list(paths[2:5]) == listed[2:5]
    batched = [
        list(map(tuple, cells[first:last].tolist()))
        for cells, offsets in paths.batches(3)
        for first, last in itertools.pairwise(offsets)
    ]
    assert batched == listed
    if not wanted:
        assert maze.route() is None and maze.longest() is None
        return
    assert [paths[0], paths[len(listed) // 2], paths[-1]] == [
        listed[0],
        listed[len(listed) // 2],
        listed[-1],
    ]
    assert listed[-1] in paths and listed[-1][1:] not in paths
    assert maze.route() == min(listed, key=len)
    assert maze.longest() in wanted and len(maze.longest()) == max(map(len, wanted))
    least = min(map(len, wanted))
    for keywords, passes in [
        ({"shortest": True}, lambda path: len(path) == least),
        ({"length": least + 2}, lambda path: len(path) == least + 2),
        ({"max_length": least + 3}, lambda path: len(path) <= least + 3),
        ({"visit_all": True}, lambda path: len(path) == (~walls).sum()),
    ]:
        assert list(maze.paths(**keywords)) == list(filter(passes, listed))


@pytest.mark.parametrize("seed", range(10))
def test_checkpoints_and_cycles(seed):
    walls, start, end = scattered(seed, (4, 4), 0.1)
    graph = graph_of(walls)
    via = next(cell for cell in graph if cell not in (start, end))
    wanted = [path for path in nx.all_simple_paths(graph, start, end) if via in path]
    maze = mw.Maze(walls, wall=1, start=start, exits=end, via=via)
    assert sorted(maze.paths()) == sorted(wanted)
    cycles = [cycle for cycle in nx.simple_cycles(graph.to_undirected()) if start in cycle]
    assert mw.Maze(walls, wall=1, start=start, closed=True).paths().count() == len(cycles)


@pytest.mark.parametrize("seed", range(10))
def test_costs(seed):
    walls, start, end = scattered(seed, (9, 12))
    costs = np.where(walls, 0, np.random.default_rng(seed).integers(1, 10, walls.shape))
    graph = graph_of(walls)
    nx.set_edge_attributes(graph, {edge: int(costs[edge[1]]) for edge in graph.edges}, "weight")
    cheapest = dict(nx.all_pairs_dijkstra_path_length(graph))
    maze = mw.Maze(costs, cost="numbers", wall=0, start=start, exits=end, unit="moves")

    def length(one, other):
        return cheapest.get(one, {}).get(other, -1)

    cells = list(np.ndindex(walls.shape))
    assert maze.distances().ravel().tolist() == [length(cell, end) for cell in cells]
    assert maze.distances(from_start=True)[end] == length(start, end)
    pairs = [(start, cell) for cell in cells]
    assert maze.lengths(pairs).tolist() == [length(*pair) for pair in pairs]
    for pair, route in zip(pairs, maze.routes(pairs), strict=True):
        assert (-1 if route is None else nx.path_weight(graph, route, "weight")) == length(*pair)
        assert route is None or (route[0], route[-1], route.length) == (*pair, length(*pair))


def test_octile_lengths_are_floats():
    maze = mw.room((3, 5), moves=8, unit="octile")
    assert maze.distances().dtype == np.float64
    assert maze.distances()[0, 0] == maze.route().length == pytest.approx(2 + 2 * math.sqrt(2))


def test_tours():
    graph = graph_of(np.zeros((3, 4), bool), "knight")
    ways = nx.all_simple_paths(graph, (0, 0), set(graph) - {(0, 0)})
    wanted = sorted(way for way in ways if len(way) == 12)
    tours = mw.tours((3, 4))
    assert sorted(list(map(tuple, tour.tolist())) for tour in tours) == wanted
    assert tours.count() == len(wanted)
    assert list(map(tuple, mw.tour("3x4").tolist())) in wanted


@pytest.mark.parametrize("keywords", [{}, {"loops": 30}, {"walls": 30, "start": "random"}])
def test_dataset(keywords):
    data = mw.dataset(20, (7, 9), seed=3, **keywords)
    for number, maze in enumerate(mw.generate((7, 9), cases=20, seed=3, **keywords)):
        one = {name: array[number] for name, array in data.items()}
        graph = graph_of(maze.walls)
        assert (one["walls"] == maze.walls).all()
        assert (tuple(one["start"]), tuple(one["exit"])) == (maze.start, maze.exits[0])
        reached = {cell: n - 1 for cell, n in np.ndenumerate(one["distances"]) if n > 0}
        assert reached == nx.shortest_path_length(graph, maze.exits[0])
        assert sorted(maze.route()) == list(map(tuple, np.argwhere(one["route"]).tolist()))
        assert one["length"] == len(maze.route())
        degrees = Counter(degree for _, degree in graph.out_degree)
        assert (one["dead_ends"], one["junctions"]) == (degrees[1], degrees[3] + degrees[4])
