//! `mazeways combine`

use std::path::PathBuf;

use mazeways::Part;

use super::numbers;
use crate::args::NumberStyle;
use crate::failure::Outcome;
use crate::input::Input;
use crate::output::Output;

const EXAMPLES: &str = "\
Examples:
  mazeways count maze.txt --part 1/2 -o 1.json
  mazeways count maze.txt --part 2/2 -o 2.json
  mazeways combine 1.json 2.json";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The lines of `count --part`, in any order; standard input if absent or -
    #[arg(value_name = "FILE", default_value = "-", hide_default_value = true)]
    files: Vec<PathBuf>,
    /// How the answer is written
    #[arg(long, value_enum, default_value_t)]
    style: NumberStyle,
}

impl Args {
    pub(crate) fn run(self) -> Outcome {
        let inputs = self.files.iter().map(|file| Input::load(Some(file)));
        let inputs = inputs.collect::<Outcome<Vec<_>>>()?;
        let count = Part::combine(inputs.iter().map(|input| (&*input.name, &*input.bytes)))?;
        let mut out = Output::open(None)?;
        out.line(numbers::big(&count, self.style))?;
        Ok(out.lock().close(true)?)
    }
}
