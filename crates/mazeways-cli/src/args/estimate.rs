//! The flag that allows an answer past exact reach.

#[derive(Clone, Copy, clap::Args)]
pub(crate) struct EstimateArgs {
    /// Where the exact answer is out of reach, give a near one and say how near
    #[arg(long)]
    pub(crate) estimate: bool,
}
