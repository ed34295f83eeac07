//! `mazeways combine`

use std::path::PathBuf;

use mazeways::Part;

use super::numbers;
use crate::args::NumberStyle;
use crate::failure::Outcome;
use crate::input::Input;
use crate::language::worded;
use crate::output::Output;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[arg(value_name = "FILE", default_value = "-")]
    files: Vec<PathBuf>,
    #[arg(id = "numbers", long = "style", value_name = "STYLE", value_enum, default_value_t)]
    style: NumberStyle,
}

impl Args {
    pub(crate) fn run(self) -> Outcome {
        let inputs = self.files.iter().map(|file| Input::load(Some(file)));
        let inputs = inputs.collect::<Outcome<Vec<_>>>()?;
        let names = Vec::from_iter(inputs.iter().map(|input| worded(&input.name)));
        let count =
            Part::combine(names.iter().zip(&inputs).map(|(name, it)| (&**name, &*it.bytes)))?;
        let mut out = Output::open(None)?;
        out.line(numbers::big(&count, self.style))?;
        Ok(out.lock().close(true)?)
    }
}
