//! Textbook programs for the three classroom tasks, with a switch for each mistake that beginners
//! make. The mistake `""` is none.

use std::collections::VecDeque;

use mazeways::front::exam::{Ending, Run};

/// A program ends early only by failing.
type Ran<T = ()> = Result<T, Ending>;
type Place = (i32, i32);

const CRASH: Ending = Ending::Signal(11);
/// About what Python manages in two seconds.
const MOST_STEPS: usize = 700_000;
const FOUR: [Place; 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];
const KNIGHT: [Place; 8] = [(-2, 1), (-1, 2), (1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1)];

pub(crate) const PATH_BUGS: [&str; 20] = [
    "never unmarks",
    "start unmarked",
    "exit stays marked",
    "no up",
    "no left",
    "other order",
    "first path only",
    "exit in the corner",
    "walks through the exit",
    "ignores walls",
    "no last column",
    "negative index wraps",
    "swaps row and column",
    "one digit",
    "room for 50 rows",
    "room for 99 columns",
    "room for 1000 cells",
    "room for 1000 paths",
    "hangs without a path",
    "skips an exit beside the start",
];
pub(crate) const DISTANCE_BUGS: [&str; 16] = [
    "keeps marks",
    "swaps row and column",
    "none is 0",
    "counts moves",
    "uses a stack",
    "no up",
    "no left",
    "diagonals",
    "no last row",
    "no first column",
    "negative index wraps",
    "one digit",
    "queue of 64",
    "infinity is 50",
    "stops at the first -1",
    "exit in the corner",
];
pub(crate) const TOUR_BUGS: [&str; 12] = [
    "never unmarks",
    "start unmarked",
    "a square early",
    "a square late",
    "starts in the corner",
    "swaps row and column",
    "counts from 1",
    "a wrong jump",
    "six jumps",
    "room for 5 rows",
    "prints a failed search",
    "prints backwards",
];

fn run(program: impl FnOnce(&mut String) -> Ran + Send) -> Run {
    let mut output = String::new();
    let ending = std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().stack_size(64 << 20);
        thread.spawn_scoped(scope, || program(&mut output)).unwrap().join().unwrap()
    });
    Run {
        ending: ending.err().unwrap_or(Ending::Exit(0)),
        output: output.into(),
        errors: "".into(),
    }
}

/// The state of a backtracking search.
struct Search<'a> {
    bug: &'a str,
    side: i32,
    grid: Vec<&'a [u8]>,
    moves: Vec<Place>,
    seen: Vec<bool>,
    path: Vec<Place>,
    found: usize,
    steps: usize,
    out: &'a mut String,
}

impl<'a> Search<'a> {
    fn new(bug: &'a str, side: i32, moves: Vec<Place>, out: &'a mut String) -> Self {
        let (seen, (grid, path, found, steps)) = (vec![false; 10_000], Default::default());
        Self { bug, side, grid, moves, seen, path, found, steps, out }
    }

    fn enter(&mut self, place: Place) -> Ran {
        self.seen[(100 * place.0 + place.1) as usize] =
            self.steps > 0 || self.bug != "start unmarked";
        self.path.push(place);
        self.steps += 1;
        if self.steps > MOST_STEPS { Err(Ending::Timeout(2.0)) } else { Ok(()) }
    }

    fn leave(&mut self, unmarks: bool) {
        let (row, col) = self.path.pop().unwrap();
        self.seen[(100 * row + col) as usize] &= !unmarks;
    }

    fn is_free(&self, (row, col): Place) -> bool {
        row >= 0
            && row < self.side
            && col >= 0
            && col < self.side
            && !self.seen[(100 * row + col) as usize]
    }

    fn print(&mut self, first: usize) {
        for &(row, col) in &self.path[first..] {
            *self.out += &match self.bug {
                "one digit" => format!("({},{})", row % 10, col % 10),
                "swaps row and column" if first > 0 => format!("({col},{row})"),
                "counts from 1" => format!("({},{})", row + 1, col + 1),
                _ => format!("({row},{col})"),
            };
        }
        self.out.push('\n');
        self.found += 1;
    }

    fn paths(&mut self, (row, col): Place) -> Ran {
        self.enter((row, col))?;
        let (bug, last) = (self.bug, self.side - 1);
        let is_exit = match bug {
            "exit in the corner" => (row, col) == (last, last),
            _ => self.grid[row as usize][col as usize] == b'e',
        };
        match bug {
            "room for 1000 cells" if self.path.len() > 1000 => return Err(CRASH),
            "room for 1000 paths" if self.found > 1000 => return Err(CRASH),
            "first path only" if self.found > 0 => {}
            "skips an exit beside the start" if self.path.len() == 2 => {}
            "walks through the exit"
                if self.path.iter().any(|it| self.grid[it.0 as usize][it.1 as usize] == b'e') =>
            {
                self.print(1)
            }
            _ if is_exit => self.print(1),
            _ => {}
        }
        for way in 0..if is_exit && bug != "walks through the exit" { 0 } else { self.moves.len() }
        {
            let mut next = (row + self.moves[way].0, col + self.moves[way].1);
            if next.1 < 0 && bug == "negative index wraps" {
                next.1 = last;
            }
            if self.is_free(next)
                && (self.grid[next.0 as usize][next.1 as usize] != b'*' || bug == "ignores walls")
                && (next.1 < last || bug != "no last column")
            {
                self.paths(next)?;
            }
        }
        self.leave(!(bug == "never unmarks" || is_exit && bug == "exit stays marked"));
        Ok(())
    }

    fn tour(&mut self, (row, col): Place) -> Ran<bool> {
        self.enter((row, col))?;
        let extra =
            i32::from(self.bug == "a square late") - i32::from(self.bug == "a square early");
        if self.path.len() as i32 == self.side * self.side + extra {
            return Ok(true);
        }
        for way in 0..self.moves.len() {
            let next = (row + self.moves[way].0, col + self.moves[way].1);
            if self.is_free(next) && self.tour(next)? {
                return Ok(true);
            }
        }
        self.leave(self.bug != "never unmarks");
        Ok(false)
    }
}

fn four_moves(bug: &str) -> Vec<Place> {
    match bug {
        "no up" => FOUR[1..].into(),
        "no left" => FOUR[..3].into(),
        "other order" => FOUR.into_iter().rev().collect(),
        "diagonals" => [FOUR, [(1, 1), (1, -1), (-1, 1), (-1, -1)]].concat(),
        _ => FOUR.into(),
    }
}

fn numbers(text: &str) -> Vec<i32> {
    text.split(|it: char| !it.is_ascii_digit()).filter_map(|it| it.parse().ok()).collect()
}

pub(crate) fn paths(bug: &str, input: &str) -> Run {
    run(|out| {
        let mut search = Search::new(bug, numbers(input)[0], four_moves(bug), out);
        search.grid = input.lines().skip(1).map(str::as_bytes).collect();
        match (bug, search.side) {
            ("room for 50 rows", 51..) | ("room for 99 columns", 100..) => return Err(CRASH),
            _ => search.paths((0, 0))?,
        }
        let hangs = bug == "hangs without a path" && search.found == 0;
        if hangs { Err(Ending::Timeout(2.0)) } else { Ok(()) }
    })
}

pub(crate) fn distance(bug: &str, input: &str) -> Run {
    run(|out| {
        let grid = Vec::from_iter(input.split_whitespace().take(144));
        let mut far = [0; 144];
        for start in numbers(input).chunks(2) {
            let start = match bug {
                "swaps row and column" => (start[1], start[0]),
                "one digit" => (start[0] % 10, start[1] % 10),
                _ => (start[0], start[1]),
            };
            if bug != "keeps marks" {
                far = [0; 144];
            }
            let index = |(row, col): Place| (12 * row + col) as usize;
            let (mut queue, mut pushed, mut length) = (VecDeque::from([start]), 1, -1);
            far[index(start)] = i32::from(bug != "counts moves") + 1;
            while let Some(cell) =
                if bug == "uses a stack" { queue.pop_back() } else { queue.pop_front() }
            {
                if if bug == "exit in the corner" {
                    cell == (11, 11)
                } else {
                    grid[index(cell)] == "E"
                } {
                    length = far[index(cell)] - 1;
                    break;
                }
                for (down, right) in four_moves(bug) {
                    let wrapped =
                        |at| if at < 0 && bug == "negative index wraps" { 11 } else { at };
                    let next = (wrapped(cell.0 + down), wrapped(cell.1 + right));
                    let rows = 0..12 - i32::from(bug == "no last row");
                    let cols = i32::from(bug == "no first column")..12;
                    if rows.contains(&next.0)
                        && cols.contains(&next.1)
                        && far[index(next)] == 0
                        && grid[index(next)] != "W"
                    {
                        far[index(next)] = far[index(cell)] + 1;
                        queue.push_back(next);
                        pushed += 1;
                    }
                }
            }
            *out += &match (bug, length) {
                ("queue of 64", _) if pushed > 64 => return Err(CRASH),
                ("none is 0", -1) => "0 ".into(),
                ("infinity is 50", 50..) => "-1 ".into(),
                _ => format!("{length} "),
            };
            if length < 0 && bug == "stops at the first -1" {
                break;
            }
        }
        Ok(())
    })
}

/// The program tries the jumps from the one with this `number` on, clockwise or, from 8, the other way.
pub(crate) fn tour(bug: &str, number: usize, input: &str) -> Run {
    run(|out| {
        let (&[side, row, col], mut moves) = (&numbers(input)[..], KNIGHT.to_vec()) else {
            return Err(CRASH);
        };
        moves.rotate_left(number % 8);
        match bug {
            "a wrong jump" => moves[1] = (-1, 1),
            "six jumps" => moves.truncate(6),
            "room for 5 rows" if side > 5 => return Err(CRASH),
            _ if number >= 8 => moves.reverse(),
            _ => {}
        }
        let start = match bug {
            "starts in the corner" => (0, 0),
            "swaps row and column" => (col, row),
            _ => (row, col),
        };
        let mut search = Search::new(bug, side, moves, out);
        if !search.tour(start)? && bug == "prints a failed search" {
            search.path.push(start);
        }
        if bug == "prints backwards" {
            search.path.reverse();
        }
        search.print(0);
        Ok(())
    })
}
