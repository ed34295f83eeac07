//! `mazeways completions`

use std::io::{self, Write};

use crate::failure::Outcome;
use crate::usage::{described, tree};

#[derive(clap::Args)]
pub(crate) struct Args {
    shell: clap_complete::Shell,
}

impl Args {
    pub(crate) fn run(self) -> Outcome {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut described(tree(), &[]), "mazeways", &mut script);
        Ok(io::stdout().write_all(&script)?)
    }
}
