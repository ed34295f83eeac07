//! Programs with the usual bugs, each of which must get its own cause, and no cause without evidence.

use std::io::Cursor;
use std::ops::ControlFlow;

use mazeways::{BigUint, Budget, Cause, Cell, Grid, Judge, Maze, Question, Spelling, Style};

use crate::judging::{cases, written};
use crate::plain::{Plain, Rule};

type Listing = Vec<Vec<Cell>>;

/// `None` if the answer is right, or would be under another setting.
fn causes(question: Question, answer: &str) -> Option<Vec<Cause>> {
    let verdict = Judge::new().check_and_hint(&[question], &mut Cursor::new(answer)).unwrap();
    (!verdict.is_right() && verdict.hint().is_none()).then(|| verdict.causes().to_vec())
}

fn never_unmarking(plain: &Plain, marks_exits: bool) -> Listing {
    fn go(plain: &Plain, path: Vec<Cell>, seen: &mut Vec<Cell>, marks_exits: bool) -> Listing {
        let here = path[path.len() - 1];
        if plain.exits.contains(&here) {
            seen.extend(marks_exits.then_some(here));
            return vec![path];
        }
        seen.push(here);
        let mut found = Vec::new();
        for next in plain.neighbours(here) {
            if !seen.contains(&next) {
                found.extend(go(plain, [&path[..], &[next]].concat(), seen, marks_exits));
            }
        }
        found
    }
    go(plain, vec![plain.start], &mut Vec::new(), marks_exits)
}

fn name(&(down, right): &(isize, isize)) -> String {
    let mut words = vec![if down < 0 { "up" } else { "down" }; down.unsigned_abs()];
    words.extend(vec![if right < 0 { "left" } else { "right" }; right.unsigned_abs()]);
    words.join("-")
}

fn without(plain: &Plain, moves: &[String]) -> Listing {
    let mut plain = plain.clone();
    plain.steps.retain(|step| !moves.contains(&name(step)));
    plain.paths()
}

fn shortest(paths: &Listing) -> Listing {
    let least = paths.iter().map(Vec::len).min();
    paths.iter().filter(|path| Some(path.len()) == least).cloned().collect()
}

/// Whether a program with `cause` prints `answer` or, if it only counts, as many paths.
fn explains(cause: &Cause, plain: &Plain, answer: &Listing, counts: bool) -> bool {
    let gives = |paths: Listing| {
        paths.len() == answer.len() && (counts || paths.iter().all(|path| answer.contains(path)))
    };
    let paths = plain.paths();
    match cause {
        Cause::TooFew { given, total, are_first, .. } => {
            (*given as usize, total, *are_first)
                == (answer.len(), &paths.len().into(), paths.starts_with(answer))
        }
        // Its order of moves may be any, so only the number of its paths is known.
        Cause::NeverUnmarked => {
            [false, true].iter().any(|&marks| never_unmarking(plain, marks).len() == answer.len())
        }
        Cause::NeverTried(moves) => gives(without(plain, moves)),
        Cause::OnlyShortest => gives(shortest(&paths)),
        _ => false,
    }
}

#[test]
fn each_bug_of_a_search_is_named_and_no_other() {
    let mut named = [0; 6];
    for (mut random, plain, paths) in cases(900).filter(|case| case.2.len() > 2) {
        let maze = plain.maze();
        let forgotten = vec![name(&plain.steps[random.within(0..=plain.steps.len() - 1)])];
        let programs = [
            (never_unmarking(&plain, false), Some(Cause::NeverUnmarked)),
            (never_unmarking(&plain, true), Some(Cause::NeverUnmarked)),
            (without(&plain, &forgotten), Some(Cause::NeverTried(forgotten))),
            (shortest(&paths), Some(Cause::OnlyShortest)),
            (paths[..random.within(1..=paths.len() - 1)].to_vec(), None),
            (paths.iter().filter(|_| random.percent(60)).cloned().collect(), None),
        ];
        for (at, (answer, bug)) in programs.iter().enumerate() {
            if answer.is_empty() {
                continue;
            }
            let text = written(answer, maze.grid(), &Spelling::default());
            let listed = causes(Question::Paths(maze.paths()), &text);
            let counted = causes(Question::Count(maze.paths()), &answer.len().to_string());
            for (found, counts) in [(listed, false), (counted, true)] {
                let Some(found) = found else { continue };
                let context = format!("{plain:?}\n{text}{found:?}");
                assert!(bug.as_ref().is_none_or(|bug| found.contains(bug)), "{bug:?} {context}");
                assert!(counts || matches!(found[0], Cause::TooFew { .. }), "{context}");
                assert!(found.iter().all(|it| explains(it, &plain, answer, counts)), "{context}");
                named[at] += 1;
            }
        }
    }
    assert!(named.iter().all(|&times| times > 50), "{named:?}");
}

#[test]
fn a_reversed_path_is_named_in_every_style_that_shows_it() {
    let mut named = 0;
    for (_, plain, paths) in cases(300).filter(|case| case.1.rule == Rule::Four) {
        let maze = plain.maze();
        let Some(mut route) = shortest(&paths).pop().filter(|route| route.len() > 3) else {
            continue;
        };
        route.reverse();
        let one_a_line = Spelling::default().with_start().join("\n");
        let styles = [Style::Arrows, Style::Moves, Style::Words, Style::Json, Style::Board];
        for spelling in styles.map(Spelling::new).into_iter().chain([one_a_line]) {
            let text = written(std::slice::from_ref(&route), maze.grid(), &spelling);
            if let Some(found) = causes(Question::Route(&maze), &text) {
                assert_eq!(found, [Cause::Reversed], "{plain:?}\n{text}");
                named += 1;
            }
        }
    }
    assert!(named > 100, "{named}");
    let maze: Maze = "s..\n**.\n..e".parse().unwrap();
    assert_eq!(causes(Question::Route(&maze), "DDRR"), Some(vec![Cause::Reversed]));
    assert_eq!(causes(Question::Route(&maze), "DRDR"), Some(vec![]));
}

/// Counts the paths that go right and down in an open room, in some arithmetic.
fn lattice<T: Copy>(side: usize, one: T, add: fn(T, T) -> T) -> T {
    let mut row = vec![one; side];
    for _ in 1..side {
        (1..side).for_each(|col| row[col] = add(row[col], row[col - 1]));
    }
    row[side - 1]
}

#[test]
fn overflow_and_rounding_are_named() {
    for side in 20..60 {
        let maze = Maze::corner_to_corner(Grid::open(side, side).unwrap());
        let exact = lattice(side, 1u128, |a, b| a + b);
        let said = |answer: String| {
            let found = causes(Question::Count(maze.paths().shortest()), &answer)?;
            Some(found.iter().map(Cause::to_string).collect::<String>())
        };
        let double = lattice(side, 1f64, |a, b| a + b);
        for (answer, word) in [
            (lattice(side, 1, i32::wrapping_add).to_string(), "32-bit"),
            (lattice(side, 1, u32::wrapping_add).to_string(), "32-bit"),
            (lattice(side, 1, i64::wrapping_add).to_string(), "64-bit"),
            (lattice(side, 1, u64::wrapping_add).to_string(), "64-bit"),
            (format!("{double:.0}"), "rounded"),
            (format!("{double}"), "rounded"),
            (format!("{double:.5e}"), "rounded"),
        ] {
            let is_right = answer == exact.to_string();
            assert!(is_right || said(answer.clone()).unwrap().contains(word), "{side} {answer}");
        }
        assert_eq!(said((exact / 3).to_string()).unwrap(), "");
        assert_eq!(said((exact as u32 ^ 1).to_string()).unwrap(), "");
    }
}

#[test]
fn a_forgotten_direction_is_found_in_a_count_too_large_to_list() {
    let maze = Maze::corner_to_corner(Grid::open(9, 9).unwrap());
    let found = causes(Question::Count(maze.paths()), &BigUint::from(9u8).pow(8).to_string());
    assert_eq!(found.unwrap(), ["up", "left"].map(|name| Cause::NeverTried(vec![name.into()])));
}

#[test]
fn the_verdict_stands_if_the_search_for_a_cause_gives_up() {
    let maze = Maze::corner_to_corner(Grid::open(40, 40).unwrap());
    let first = maze.paths().list().next_path().unwrap().unwrap().to_vec();
    let answer = written(&[first], maze.grid(), &Spelling::default());
    let stop = Budget::new().watch(|progress| match progress.what.to_string().as_str() {
        "lines judged" => ControlFlow::Continue(()),
        _ => ControlFlow::Break(()),
    });
    for budget in [Budget::new(), stop] {
        let questions = [Question::Paths(maze.paths())];
        let verdict = Judge::new()
            .budget(&budget)
            .check_and_hint(&questions, &mut Cursor::new(&answer))
            .unwrap();
        assert!(verdict.reason().unwrap().contains("missing"));
        assert!(!verdict.causes().iter().any(|cause| matches!(cause, Cause::TooFew { .. })));
    }
}
