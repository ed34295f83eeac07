//! `mazeways completions`

use std::io::{self, Write};

use clap::CommandFactory;

use crate::failure::Outcome;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  source <(mazeways completions bash)")]
pub(crate) struct Args {
    shell: clap_complete::Shell,
}

impl Args {
    pub(crate) fn run(self) -> Outcome {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut crate::Cli::command(), "mazeways", &mut script);
        Ok(io::stdout().write_all(&script)?)
    }
}
