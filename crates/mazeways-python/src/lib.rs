//! `mazeways._native`, the private module under the Python package.
//!
//! The package checks arguments and holds the documentation. This module converts, and runs the
//! library's work in a [`job::Job`]. `python/mazeways/_native.pyi` has its types.

mod cells;
mod command;
mod errors;
mod field;
mod generate;
mod grid;
mod job;
mod judge;
mod listing;
mod machine;
mod maze;
mod pairs;
mod paths;
mod picture;
mod pool;
mod reading;
mod report;
mod routes;
mod spelling;
mod tours;
mod turns;
mod watch;
mod words;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::command::command;
    #[pymodule_export]
    use crate::errors::{GaveUp, InputError};
    #[pymodule_export]
    use crate::field::distances;
    #[pymodule_export]
    use crate::generate::{dataset, generate};
    #[pymodule_export]
    use crate::grid::{parse_size, read_array, walls};
    #[pymodule_export]
    use crate::judge::{Verdict, check_lengths, check_paths, check_tours};
    #[pymodule_export]
    use crate::listing::Listing;
    #[pymodule_export]
    use crate::machine::parse_bytes;
    #[pymodule_export]
    use crate::maze::Maze;
    #[pymodule_export]
    use crate::pairs::{lengths, read_pairs, routes};
    #[pymodule_export]
    use crate::paths::{Paths, combine};
    #[pymodule_export]
    use crate::picture::{Figure, draw_distances, draw_maze, draw_path, render};
    #[pymodule_export]
    use crate::reading::{adopt, read, room};
    #[pymodule_export]
    use crate::report::inspect;
    #[pymodule_export]
    use crate::routes::{long_route, longest_route, nearest_route, route};
    #[pymodule_export]
    use crate::spelling::{spell_path, write_paths};
    #[pymodule_export]
    use crate::tours::{TourListing, Tours};

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
