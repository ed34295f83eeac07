//! A limit on time decides whether there is an answer, never which.

use crate::{Budget, Error, Grid, Maze, Moves, Paths, Result};

/// Every verb that has an exact engine, with its answer as text.
fn answers(paths: &Paths) -> [Result<String>; 5] {
    let samples = || paths.sample(1, 3)?.collect::<Result<Vec<_>>>();
    [
        paths.count().map(|count| count.to_string()),
        paths.count_by_cell().map(|counts| format!("{counts:?}")),
        paths.count_by_length().map(|counts| format!("{counts:?}")),
        samples().map(|samples| format!("{samples:?}")),
        // Where the tables are refused, a search may prove another path the longest.
        paths.longest_route().map(|route| format!("{:?}", route.map(|route| route.len()))),
    ]
}

fn is_too_large(answer: &Result<String>) -> bool {
    matches!(answer, Err(Error::GaveUp(why)) if why.is_too_large())
}

#[test]
fn a_limit_refuses_or_changes_nothing() -> Result<()> {
    let room = Maze::corner_to_corner(Grid::open(7, 7)?);
    let kings = Maze::corner_to_corner(Grid::open(4, 4)?.with_moves(Moves::EIGHT));
    for paths in [room.paths(), room.paths().max_length(17), kings.paths()] {
        let unlimited = answers(&paths).map(Result::unwrap);
        let within = |time| answers(&paths.clone().budget(&Budget::new().within(time)));
        assert!(within(1e3)[..4].iter().all(is_too_large));
        assert_eq!(within(1e9).map(Result::unwrap), unlimited);
        for time in [1e5, 3e5, 1e6, 3e6, 1e7] {
            for (answer, expected) in within(time).into_iter().zip(&unlimited) {
                assert!(is_too_large(&answer) || answer? == *expected);
            }
        }
    }
    Ok(())
}

#[test]
fn work_that_fits_the_memory_is_refused_for_its_time() -> Result<()> {
    let room = Maze::corner_to_corner(Grid::open(20, 20)?);
    let paths = room.paths().budget(&Budget::new().memory(u64::MAX).within(1e7));
    assert!(answers(&paths)[..4].iter().all(is_too_large));
    Ok(())
}
