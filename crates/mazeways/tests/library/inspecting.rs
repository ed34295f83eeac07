use mazeways::{Budget, Cell};

use crate::random::Random;

#[test]
fn inspection_agrees_with_the_listed_paths() {
    let mut forks = 0;
    for seed in 0..3000 {
        let plain = Random::new(seed).small();
        let (maze, paths) = (plain.maze(), plain.paths());
        let found = maze.inspect(&Budget::new()).unwrap();
        assert_eq!(found.is_unique(), paths.len() == 1, "seed {seed}");
        assert_eq!(found.shortest().map(|length| length.cells()), paths.iter().map(Vec::len).min());

        let inner = paths.first().and_then(|path| path.get(1..path.len() - 1)).unwrap_or_default();
        let on_all =
            inner.iter().copied().filter(|cell| paths.iter().all(|path| path.contains(cell)));
        assert_eq!(found.must_cross(), on_all.collect::<Vec<_>>(), "seed {seed}");
        let on_none =
            |cell: &Cell| plain.is_open(*cell) && paths.iter().all(|path| !path.contains(cell));
        assert!(found.unused().eq(plain.cells().into_iter().filter(on_none)), "seed {seed}");

        assert_eq!(found.fork().is_some(), paths.len() > 1, "seed {seed}");
        if let Some([fork, one, other]) = found.fork() {
            let parting =
                (1..).find(|&at| paths.iter().any(|path| path[at] != paths[0][at])).unwrap();
            let is_taken = |next| paths.iter().any(|path| path[parting] == next);
            assert!(
                paths[0][parting - 1] == fork && one != other && is_taken(one) && is_taken(other)
            );
            forks += 1;
        }
    }
    assert!(forks > 500);
}
