//! The flags that say how a text is to be read.

use mazeways::{Reader, Role};

use crate::failure::Outcome;

#[derive(Clone, Default, PartialEq, clap::Args)]
pub(crate) struct TextArgs {
    /// Symbols that are walls, such as 1, 0 or '%X'
    #[arg(long, value_name = "SYMBOLS", allow_hyphen_values = true)]
    wall: Vec<String>,
    /// Symbols that are open cells
    #[arg(long, value_name = "SYMBOLS", allow_hyphen_values = true)]
    road: Vec<String>,
    /// The symbol of the start, in place of S and A
    #[arg(long, value_name = "SYMBOL", allow_hyphen_values = true)]
    start_mark: Vec<String>,
    /// The symbol of an exit, in place of E, B and G
    #[arg(long, value_name = "SYMBOL", allow_hyphen_values = true)]
    exit_mark: Vec<String>,
    /// What the input holds, in order: cases size rows cols start exit grid n walls starts _
    #[arg(long, value_name = "WORDS")]
    layout: Option<String>,
    /// Solve a picture pixel by pixel
    #[arg(long)]
    pixels: bool,
    /// Refuse an input that would be read with a guess, such as assumed ends
    #[arg(long)]
    strict: bool,
}

impl TextArgs {
    pub(crate) fn reader(&self) -> Outcome<Reader> {
        let mut reader =
            self.layout.iter().try_fold(Reader::new(), |reader, words| reader.layout(words))?;
        for (role, named) in [
            (Role::Wall, &self.wall),
            (Role::Road, &self.road),
            (Role::Start, &self.start_mark),
            (Role::Exit, &self.exit_mark),
        ] {
            reader =
                named.iter().try_fold(reader, |reader, symbols| reader.symbol(role, symbols))?;
        }
        if self.pixels {
            reader = reader.pixels();
        }
        Ok(if self.strict { reader.strict() } else { reader })
    }
}
