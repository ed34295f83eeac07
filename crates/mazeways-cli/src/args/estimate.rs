//! The flags that allow an answer past exact reach.

use mazeways::{Estimator, Paths};

#[derive(Clone, Copy, clap::Args)]
pub(crate) struct EstimateArgs {
    /// Where the exact answer is out of reach, give a near one and say how near
    #[arg(long)]
    pub(crate) estimate: bool,
}

#[derive(Clone, Copy, clap::Args)]
pub(crate) struct ErrorArgs {
    /// How near an estimate should be: half the width of its 95% interval [default: 25]
    #[arg(long, value_name = "PERCENT", requires = "estimate", value_parser = parse_percent)]
    error: Option<f64>,
}

impl ErrorArgs {
    pub(crate) fn estimator<'a>(self, paths: &Paths<'a>, seed: u64) -> Estimator<'a> {
        self.error.into_iter().fold(paths.estimator().seed(seed), Estimator::error)
    }
}

fn parse_percent(text: &str) -> Result<f64, &'static str> {
    text.strip_suffix('%').unwrap_or(text).parse().map_err(|_| "expected a percentage, such as 10")
}
