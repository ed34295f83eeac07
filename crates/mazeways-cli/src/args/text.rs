//! The flags that say how a text is to be read.

use mazeways::{Blocks, Encoding, Reader, Role};

use crate::failure::Outcome;

#[derive(Clone, Default, PartialEq, clap::Args)]
pub(crate) struct TextArgs {
    /// Symbols that are walls, in place of * # █ W, such as 1, '%X', 10,12 or True
    #[arg(long, value_name = "SYMBOLS", allow_hyphen_values = true)]
    wall: Vec<String>,
    /// Symbols that are open cells, in place of . and O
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
    /// What blocks of rows between empty lines are [default: mazes if each has a start and an exit]
    #[arg(long, value_name = "join|mazes")]
    blocks: Option<String>,
    /// Each cell is a number whose bits 1, 2, 4 and 8 are walls on these sides, such as NESW
    #[arg(long, value_name = "SIDES")]
    masks: Option<String>,
    /// The encoding of texts, such as gbk [default: utf-8]
    #[arg(long, value_name = "NAME")]
    encoding: Option<String>,
    /// Solve a picture pixel by pixel
    #[arg(long)]
    pixels: bool,
    /// Refuse an input that would be read with a guess, such as assumed ends
    #[arg(long)]
    strict: bool,
}

impl TextArgs {
    /// Whether a flag says that the input is a maze.
    pub(crate) fn describe_a_maze(&self) -> bool {
        *self != Self { strict: self.strict, encoding: self.encoding.clone(), ..Self::default() }
    }

    pub(crate) fn encoding(&self) -> Outcome<Encoding> {
        Ok(self.encoding.as_deref().map(str::parse).transpose()?.unwrap_or_default())
    }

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
        if let Some(blocks) = &self.blocks {
            reader = reader.blocks(blocks.parse::<Blocks>()?);
        }
        reader = self
            .masks
            .iter()
            .try_fold(reader.encoding(self.encoding()?), |reader, sides| reader.masks(sides))?;
        if self.pixels {
            reader = reader.pixels();
        }
        Ok(if self.strict { reader.strict() } else { reader })
    }
}
