use mazeways::{Budget, Cell, Grid, Length};

use crate::plain::Rule;
use crate::random::Random;

#[test]
fn distances_match_a_plain_queue_search() {
    for seed in 0..300 {
        let rule =
            [Rule::Four, Rule::Four, Rule::Eight, Rule::EightCut, Rule::Knight][seed as usize % 5];
        let plain = Random::new(seed).varied(1..=90, rule, seed as usize % 45);
        let (maze, expected) = (plain.maze(), plain.distances().concat());
        let asked = maze.distances(&plain.cells(), &Budget::new()).unwrap();
        assert!(
            asked.iter().map(|l| l.map(Length::cells)).eq(expected.iter().copied()),
            "seed {seed}"
        );
        let field = maze.distance_field(&Budget::new()).unwrap();
        assert!(plain.cells().into_iter().map(|cell| field.at(cell)).eq(asked), "seed {seed}");
    }
}

#[test]
fn a_search_that_stops_early_answers_repeated_starts() {
    let plain = Random::new(1).braided(71, 3);
    let starts = [Cell::new(60, 60), Cell::new(1, 1), Cell::new(70, 70), Cell::new(60, 60)];
    let lengths = plain.maze().distances(&starts, &Budget::new()).unwrap();
    let expected = starts.map(|start| plain.distances()[start.row][start.col]);
    assert!(lengths.into_iter().map(|length| length.map(Length::cells)).eq(expected));
}

#[test]
fn the_route_is_the_first_shortest_path() {
    for seed in 0..2000 {
        let plain = Random::new(seed).small();
        let expected = plain.paths().into_iter().min_by_key(Vec::len);
        assert_eq!(plain.maze().route(&Budget::new()).unwrap(), expected, "seed {seed}");
    }
}

#[test]
fn a_start_outside_is_an_error() {
    let maze = Random::new(1).scatter(20, 20, 10).maze();
    assert!(maze.distances(&[Cell::new(20, 0)], &Budget::new()).is_err());
}

#[test]
fn a_field_from_several_starts_has_the_least_length_of_any_pair() {
    let mut compared = 0;
    for seed in 0..300 {
        let mut random = Random::new(seed);
        let (maze, budget) = (random.ruled().maze(), Budget::new());
        let (rows, cols) = (maze.grid().rows(), maze.grid().cols());
        let starts =
            [(); 3].map(|()| Cell::new(random.within(0..=rows - 1), random.within(0..=cols - 1)));
        let Ok(field) = maze.distance_field_from(&starts, &budget) else { continue };
        for cell in (0..rows * cols).map(|at| Cell::new(at / cols, at % cols)) {
            let lengths = maze.distances_between(&starts.map(|start| (start, cell)), &budget);
            let least =
                lengths.unwrap().into_iter().flatten().map(|it| it.value()).reduce(f64::min);
            assert_eq!(field.at(cell).map(|it| it.value()), least, "seed {seed}, {cell}");
        }
        compared += 1;
    }
    assert!(compared > 30);
}

#[test]
fn a_field_is_from_the_starts_only_without_an_exit() {
    let reader = mazeways::Reader::new().ends(mazeways::Ends::ExitsOnly);
    let read = |text: &str| reader.read(text.as_bytes()).next().unwrap().unwrap();
    assert_eq!(
        mazeways::front::field_starts(&read("S.\n#S")),
        Some(&[Cell::new(0, 0), Cell::new(1, 1)][..])
    );
    assert_eq!(mazeways::front::field_starts(&read("S.\n#E")), None);
    assert_eq!(mazeways::front::field_starts(&read("..\n#.")), None);
}

#[test]
fn whole_lengths_and_costs_in_bulk_agree_with_those_of_single_cells() {
    for seed in 0..300 {
        let maze = Random::new(seed).ruled().maze();
        let (grid, budget) = (maze.grid(), Budget::new());
        let cells = || {
            (0..grid.rows() * grid.cols()).map(|at| Cell::new(at / grid.cols(), at % grid.cols()))
        };
        let fields = [maze.distance_field(&budget), maze.distance_field_from_start(&budget)];
        for field in fields.into_iter().flatten() {
            let whole = |cell| field.at(cell).map_or(Some(-1), |it| Some(it.whole()? as i64));
            assert_eq!(field.whole_lengths(), cells().map(whole).collect());
        }
        let mut copy = Grid::open(grid.rows(), grid.cols()).unwrap();
        copy.set_costs(cells().map(|cell| grid.cost(cell)).collect()).unwrap();
        assert!(cells().all(|cell| copy.cost(cell) == grid.cost(cell)));
        assert!(copy.set_costs(Vec::new()).is_err());
        assert!(copy.set_costs(cells().map(|_| u32::MAX).collect()).is_err());
    }
}
