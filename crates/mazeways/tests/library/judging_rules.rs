//! The judge under costs, one-way moves, free ends, cycles, checkpoints and filters.

use mazeways::{Board, Cell, Grid, Judge, Maze, Moves, Paths, Question, Spelling, Style, Unit};

use crate::judging::{said, written};
use crate::plain::{End, Plain};
use crate::random::Random;

#[derive(Clone, Copy, Debug)]
enum Filter {
    Nothing,
    Shortest,
    Length(usize),
    MaxLength(usize),
    VisitAll,
}

#[derive(Debug)]
pub(crate) struct Case {
    pub(crate) plain: Plain,
    filter: Filter,
    /// Those that pass the filter.
    pub(crate) paths: Vec<Vec<Cell>>,
}

impl Case {
    pub(crate) fn filter<'a>(&self, maze: &'a Maze) -> Paths<'a> {
        match self.filter {
            Filter::Nothing => maze.paths(),
            Filter::Shortest => maze.paths().shortest(),
            Filter::Length(length) => maze.paths().length(length),
            Filter::MaxLength(length) => maze.paths().max_length(length),
            Filter::VisitAll => maze.paths().visit_all(),
        }
    }
}

/// Mazes with few paths. Octile lengths, which many questions refuse, come without costs or filters.
pub(crate) fn cases(seeds: u64) -> impl Iterator<Item = Case> {
    (0..seeds).map(Random::new).filter_map(|mut random| {
        let plain = random.ruled();
        let mut paths = plain.first_paths(41, false);
        let is_octile = plain.unit == Unit::Octile;
        if paths.len() > 40 || is_octile && !plain.costs.is_empty() {
            return None;
        }
        let lengths: Vec<usize> = paths.iter().map(|path| plain.length(path) as usize).collect();
        let some = lengths.get(lengths.len() / 2).copied().unwrap_or(3);
        let filter = match random.within(0..=7) {
            _ if is_octile => Filter::Nothing,
            0 => Filter::Shortest,
            1 => Filter::Length(some),
            2 => Filter::MaxLength(some),
            3 => Filter::VisitAll,
            _ => Filter::Nothing,
        };
        paths.retain(|path| match filter {
            Filter::Nothing => true,
            Filter::Shortest => Some(&(plain.length(path) as usize)) == lengths.iter().min(),
            Filter::Length(length) => plain.length(path) as usize == length,
            Filter::MaxLength(length) => plain.length(path) as usize <= length,
            Filter::VisitAll => path.len() == plain.open.concat().iter().filter(|&&it| it).count(),
        });
        Some(Case { plain, filter, paths })
    })
}

fn in_full(paths: &[Vec<Cell>], maze: &Maze) -> String {
    written(paths, maze.grid(), &Spelling::new(Style::Arrows))
}

#[test]
fn a_listing_with_a_path_removed_added_or_moved_is_wrong() {
    for case in cases(900).filter(|case| case.paths.len() > 1) {
        let (maze, at) = (case.plain.maze(), case.paths.len() / 2);
        let (mut fewer, mut more, mut moved) =
            (case.paths.clone(), case.paths.clone(), case.paths.clone());
        fewer.remove(at);
        more.insert(at, case.paths[at].clone());
        moved.swap(at - 1, at);
        let questions = [Question::Paths(case.filter(&maze))];
        for (paths, word) in [(&fewer, "missing"), (&more, "twice"), (&moved, "out of order")] {
            let reason = said(&Judge::new(), &questions, in_full(paths, &maze));
            assert!(reason.contains(word), "{case:?}\n{reason}");
        }
        assert_eq!(said(&Judge::new().any_order(), &questions, in_full(&moved, &maze)), "right");
    }
}

#[test]
fn a_path_of_looser_rules_is_right_just_if_it_keeps_these() {
    let mut wrong = 0;
    for case in cases(700) {
        let (plain, maze) = (&case.plain, case.plain.maze());
        let lengths = || case.paths.iter().map(|path| plain.length(path));
        let (least, most) = (lengths().fold(f64::MAX, f64::min), lengths().fold(0.0, f64::max));
        let looser = [
            Plain { arrows: Default::default(), ..plain.clone() },
            Plain { steps: plain.rule.steps(), ..plain.clone() },
            Plain { via: Vec::new(), ..plain.clone() },
            Plain { in_order: false, ..plain.clone() },
            Plain { end: End::Anywhere, via: Vec::new(), ..plain.clone() },
        ];
        for path in looser.iter().flat_map(|plain| plain.first_paths(4, false)) {
            let text = in_full(std::slice::from_ref(&path), &maze);
            let is_right = |question| said(&Judge::new(), &[question], &text) == "right";
            let is_path = case.paths.contains(&path);
            let is_of = |length: f64| is_path && (plain.length(&path) - length).abs() < 1e-6;
            let paths = case.filter(&maze);
            assert_eq!(is_right(Question::AnyOf(paths.clone())), is_path, "{case:?}\n{text}");
            assert_eq!(
                is_right(Question::ShortestOf(paths.clone())),
                is_of(least),
                "{case:?}\n{text}"
            );
            if plain.unit != Unit::Octile {
                assert_eq!(is_right(Question::LongestOf(paths)), is_of(most), "{case:?}\n{text}");
            }
            wrong += usize::from(!is_path);
        }
    }
    assert!(wrong > 1000);
}

#[test]
fn a_reason_names_the_rule() {
    let grid = Grid::open(3, 3).unwrap();
    let room = Maze::corner_to_corner(grid.clone());
    let (mut arrowed, mut priced) = (grid.clone(), grid.clone());
    arrowed.set_arrow(Cell::new(0, 1), 'v').unwrap();
    priced.set_cost(Cell::new(0, 2), 9).unwrap();
    let downhill = Maze::corner_to_corner(grid.with_moves(Moves::only("RD").unwrap()));
    let stops = [Cell::new(1, 1), Cell::new(0, 1)];
    for (maze, answer, reason) in [
        (Maze::corner_to_corner(arrowed), "RRDD", "the arrow on (0,1) points down"),
        (Maze::corner_to_corner(priced), "RRDD", "its length is 13, and the shortest is 5"),
        (downhill, "(1,0)(1,1)(0,1)", "U is not one of the allowed moves, RD"),
        (room.clone().via(stops).unwrap(), "RRDD", "misses the checkpoint (1,1)"),
        (
            room.clone().via_in_order(stops).unwrap(),
            "RDRD",
            "checkpoint 2 at (0,1) is out of order",
        ),
        (room.clone().closed(), "RDLU", "right"),
        (room.clone().closed(), "(0,1)\n(1,1)\n(1,0)\n(0,0)", "right"),
        (room.clone().closed(), "RD", "the cycle is not closed"),
        (room.clone().closed(), "RL", "three cells or more"),
        (room.clone().with_any_end(), "(0,0)", "never leaves its start"),
        (room.with_any_start(), "RD", "moves must follow the cell that they begin at"),
    ] {
        let said = said(&Judge::new(), &[Question::Route(&maze)], answer);
        assert!(said.contains(reason), "{said}");
    }
}

#[test]
fn tours_are_held_to_their_end_and_their_order() {
    let board = Board::new(3, 4).unwrap();
    let text = |tours: &mazeways::Tours| {
        let mut text = Vec::new();
        for tour in tours.list().unwrap() {
            tour.unwrap().write(&mut text, &Spelling::default()).unwrap();
        }
        text
    };
    let order = Moves::KNIGHT.in_order("UUL,ULL,DLL,DDL,DDR,DRR,URR,UUR").unwrap();
    let (usual, other) = (board.tours(), board.tours().move_order(order));
    let questions = [Question::Tours(other.clone())];
    assert_eq!(said(&Judge::new(), &questions, text(&other)), "right");
    assert!(said(&Judge::new(), &questions, text(&usual)).contains("out of order"));
    let ending = usual.clone().ending_at(Cell::new(0, 0));
    assert_eq!(said(&Judge::new(), &[Question::Tours(ending.clone())], text(&ending)), "right");
    assert!(
        said(&Judge::new(), &[Question::Tours(ending)], text(&usual)).contains("the end is (0,0)")
    );
}
