//! One file per command.

mod check;
mod combine;
mod completions;
mod count;
mod distance;
mod generate;
mod inspect;
mod numbers;
mod pairs;
mod paths;
mod route;
mod sample;
mod tour;

use crate::failure::Outcome;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Print every path, one a line, in move order
    Paths(paths::Args),
    /// Print how many paths there are, exactly
    Count(count::Args),
    /// Print a count from its parts, which `count --part` has made
    Combine(combine::Args),
    /// Print paths drawn uniformly at random
    Sample(sample::Args),
    /// Print the first shortest path in move order, or a longest path
    Route(route::Args),
    /// Print the shortest length from each start to the nearest exit, or -1
    Distance(distance::Args),
    /// Print a knight's tour: a route over every square of a board, once each
    Tour(tour::Args),
    /// Print how a maze was read, and what kind of maze it is
    Inspect(inspect::Args),
    /// Print whether an answer is right, and where it goes wrong
    Check(check::Args),
    /// Print a seeded maze
    Generate(generate::Args),
    /// Print shell completions
    Completions(completions::Args),
}

impl Command {
    pub(crate) fn run(self) -> Outcome {
        match self {
            Self::Paths(args) => args.run(),
            Self::Count(args) => args.run(),
            Self::Combine(args) => args.run(),
            Self::Sample(args) => args.run(),
            Self::Route(args) => args.run(),
            Self::Distance(args) => args.run(),
            Self::Tour(args) => args.run(),
            Self::Inspect(args) => args.run(),
            Self::Check(args) => args.run(),
            Self::Generate(args) => args.run(),
            Self::Completions(args) => args.run(),
        }
    }
}
