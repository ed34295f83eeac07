//! `--draw`: gathers the figures of a command, and saves them once.

use std::io;
use std::path::{Path, PathBuf};

use anstream::{AutoStream, ColorChoice};
use mazeways::{Drawing, Error, Figure, Message};

use crate::catalogue::{errors, notes};
use crate::failure::Outcome;
use crate::language::{headed, note};
use crate::output::Output;

/// The width of a drawing that goes to a pipe or a file: enough for 100 cells in full.
const PIPE_COLUMNS: usize = 240;

#[derive(Clone)]
pub(crate) enum Medium {
    Svg(PathBuf),
    Png(PathBuf),
    Terminal,
}

impl Medium {
    pub(crate) fn file(&self) -> Option<&Path> {
        match self {
            Self::Svg(path) | Self::Png(path) => Some(path),
            Self::Terminal => None,
        }
    }

    pub(crate) fn parse(text: &str) -> mazeways::Result<Self> {
        match Path::new(text).extension() {
            _ if text == "-" => Ok(Self::Terminal),
            Some(ending) if ending.eq_ignore_ascii_case("svg") => Ok(Self::Svg(text.into())),
            Some(ending) if ending.eq_ignore_ascii_case("png") => Ok(Self::Png(text.into())),
            _ => Err(Error::Invalid(errors::expected_picture())),
        }
    }
}

pub(crate) struct Picture {
    /// `None` if no picture is asked for, or it has been saved.
    target: Option<(Medium, Output)>,
    drawing: Drawing,
    figures: usize,
    /// The number of the maze at hand, if it is one of several. It begins each caption.
    pub(crate) maze: Option<usize>,
}

impl Picture {
    pub(crate) fn open(medium: Option<&Medium>, drawing: Drawing) -> Outcome<Self> {
        let out = medium.map(|medium| Output::open(medium.file())).transpose()?;
        let target = medium.cloned().zip(out);
        Ok(Self { target, drawing, figures: 0, maze: None })
    }

    pub(crate) fn has_room(&self) -> bool {
        self.target.is_some()
    }

    /// Adds a figure with its caption, which are made only if they are wanted.
    pub(crate) fn add(
        &mut self,
        make: impl FnOnce() -> mazeways::Result<(Figure, Message)>,
    ) -> Outcome {
        if self.has_room() { self.push(make()?) } else { Ok(()) }
    }

    fn push(&mut self, (figure, caption): (Figure, Message)) -> Outcome {
        if self.drawing.push(figure.caption(headed(self.maze, caption))) {
            self.figures += 1;
            return Ok(());
        }
        // The text may go on for ever, so a full sheet does not wait for it.
        self.save()?;
        note(notes::picture_full(self.figures));
        Ok(())
    }

    pub(crate) fn save(&mut self) -> Outcome {
        let Some((medium, mut out)) = self.target.take() else { return Ok(()) };
        match medium {
            Medium::Svg(_) => self.drawing.write_svg(&mut out)?,
            Medium::Png(_) => self.drawing.write_png(&mut out)?,
            Medium::Terminal => {
                let width = terminal_size::terminal_size_of(io::stdout());
                let columns = width.map_or(PIPE_COLUMNS, |(width, _)| width.0.into());
                let colour = AutoStream::choice(&io::stdout()) != ColorChoice::Never;
                self.drawing.write_terminal(&mut out, columns, colour)?
            }
        }
        Ok(out.lock().close(true)?)
    }
}
