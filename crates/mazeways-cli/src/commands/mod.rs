//! One file per command. Their help is in `catalogue/`.

mod check;
mod combine;
mod completions;
mod count;
mod distance;
mod draw;
mod exam;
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
    Paths(paths::Args),
    Count(count::Args),
    Combine(combine::Args),
    Sample(sample::Args),
    Route(route::Args),
    Distance(distance::Args),
    Tour(tour::Args),
    Inspect(inspect::Args),
    Check(check::Args),
    Stress(exam::stress::Args),
    Tests(exam::tests::Args),
    Grade(exam::grade::Args),
    Generate(generate::Args),
    Draw(draw::Args),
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
            Self::Stress(args) => args.run(),
            Self::Tests(args) => args.run(),
            Self::Grade(args) => args.run(),
            Self::Generate(args) => args.run(),
            Self::Draw(args) => args.run(),
            Self::Completions(args) => args.run(),
        }
    }
}
