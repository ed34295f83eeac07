//! Routes: one where cells have costs, and many on one map.

use mazeways::{Budget, Cell, Grid, Maze, Moves, Unit};
use pathfinding::prelude::{astar, dijkstra};

use crate::random::Random;
use crate::timing::time;

/// The prices of a straight move and of a diagonal in the peer's octile search.
const PRICES: [u64; 2] = [543_339_720, 768_398_401];

pub(crate) fn run() {
    for (work, most, moves) in [
        ("1 route, 700x700, costs to 9", 9, Moves::FOUR),
        ("1 route, 700x700, costs to 10^9", 1_000_000_000, Moves::FOUR),
        ("1 route, 700x700, costs to 9, octile", 9, Moves::EIGHT),
    ] {
        let maze = with_costs(Grid::open(700, 700).unwrap().with_moves(moves), most);
        let peer = Peer::of(&maze);
        let ours = || peer.weight(&maze.route(&Budget::new()).unwrap().unwrap());
        let expected = ours();
        let ends = (maze.start(), maze.exits()[0]);
        time(work, "mazeways", &expected, ours);
        time(work, "pathfinding, Dijkstra", &Some(expected), || peer.dijkstra(ends));
        time(work, "pathfinding, A*", &Some(expected), || peer.astar(ends));
    }
    let scattered = Random::new(1).scatter(512, 512, 10).maze().grid().clone();
    let octile = Maze::corner_to_corner(scattered.clone().with_moves(Moves::EIGHT));
    many("1,000 routes, 512x512, 10% walls, costs to 9", &with_costs(scattered, 9));
    many("1,000 routes, 512x512, 10% walls, octile", &octile.with_unit(Unit::Octile));
    many("1,000 routes, 511x511, perfect", &Random::new(1).braided(511, 0).maze());
}

fn with_costs(mut grid: Grid, most: usize) -> Maze {
    let mut random = Random::new(3);
    for at in 0..grid.rows() * grid.cols() {
        let cell = Cell::new(at / grid.cols(), at % grid.cols());
        grid.set_cost(cell, random.within(1..=most) as u32).unwrap();
    }
    let unit = if grid.moves() == Moves::EIGHT { Unit::Octile } else { Unit::Moves };
    Maze::corner_to_corner(grid).with_unit(unit)
}

/// The peer's Dijkstra is left out: between random cells its A* is the faster.
fn many(work: &str, maze: &Maze) {
    let (grid, peer) = (maze.grid(), Peer::of(maze));
    let mut random = Random::new(2);
    let cells = std::iter::repeat_with(|| random.cell(grid.rows(), grid.cols()));
    let open: Vec<Cell> = cells.filter(|&cell| grid.is_open(cell)).take(2000).collect();
    let pairs: Vec<(Cell, Cell)> = open.chunks(2).map(|pair| (pair[0], pair[1])).collect();
    let ours = || -> Vec<_> {
        let routes = maze.routes_between(&pairs, &Budget::new()).unwrap();
        routes.map(|route| Some(peer.weight(&route.unwrap()?))).collect()
    };
    let expected = ours();
    time(work, "mazeways", &expected, ours);
    time(work, "pathfinding, A*", &expected, || {
        pairs.iter().map(|&pair| peer.astar(pair)).collect()
    });
}

/// A maze as the peer is quickest with it: numbered cells, whose moves are listed beforehand.
struct Peer<'a> {
    grid: &'a Grid,
    prices: [u64; 2],
    moves: Vec<(u32, u64)>,
    /// Where the moves of each cell begin.
    firsts: Vec<usize>,
}

impl<'a> Peer<'a> {
    fn of(maze: &'a Maze) -> Self {
        let grid = maze.grid();
        let prices = if maze.unit() == Unit::Octile { PRICES } else { [1, 2] };
        let mut peer = Self { grid, prices, moves: Vec::new(), firsts: vec![0] };
        for number in 0..(grid.rows() * grid.cols()) as u32 {
            let from = peer.cell(number);
            for to in grid.neighbours(from) {
                peer.moves.push((peer.number(to), peer.weight(&[from, to])));
            }
            peer.firsts.push(peer.moves.len());
        }
        peer
    }

    fn cell(&self, number: u32) -> Cell {
        let cols = self.grid.cols() as u32;
        Cell::new((number / cols) as usize, (number % cols) as usize)
    }

    fn number(&self, cell: Cell) -> u32 {
        (cell.row * self.grid.cols() + cell.col) as u32
    }

    fn weight(&self, route: &[Cell]) -> u64 {
        let price = |a: Cell, b: Cell| self.prices[usize::from(a.row != b.row && a.col != b.col)];
        route
            .windows(2)
            .map(|step| price(step[0], step[1]) * u64::from(self.grid.cost(step[1])))
            .sum()
    }

    fn moves_from(&self, number: u32) -> impl Iterator<Item = (u32, u64)> {
        self.moves[self.firsts[number as usize]..self.firsts[number as usize + 1]].iter().copied()
    }

    fn dijkstra(&self, (start, goal): (Cell, Cell)) -> Option<u64> {
        let goal = self.number(goal);
        Some(dijkstra(&self.number(start), |&at| self.moves_from(at), |&at| at == goal)?.1)
    }

    fn astar(&self, (start, goal): (Cell, Cell)) -> Option<u64> {
        let bound = |&number: &u32| {
            let cell = self.cell(number);
            let rows = cell.row.abs_diff(goal.row) as u64;
            let cols = cell.col.abs_diff(goal.col) as u64;
            rows.abs_diff(cols) * self.prices[0] + rows.min(cols) * self.prices[1]
        };
        let goal = self.number(goal);
        Some(astar(&self.number(start), |&at| self.moves_from(at), bound, |&at| at == goal)?.1)
    }
}
