//! `--draw`: gathers the figures of a command, and saves them once.

use std::io;
use std::path::{Path, PathBuf};

use anstream::{AutoStream, ColorChoice};
use mazeways::front::{joined, verbatim};
use mazeways::{Drawing, Figure, Message};

use crate::failure::{Outcome, say};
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

    pub(crate) fn parse(text: &str) -> Result<Self, &'static str> {
        match Path::new(text).extension() {
            _ if text == "-" => Ok(Self::Terminal),
            Some(ending) if ending.eq_ignore_ascii_case("svg") => Ok(Self::Svg(text.into())),
            Some(ending) if ending.eq_ignore_ascii_case("png") => Ok(Self::Png(text.into())),
            _ => Err("expected a file that ends in .svg or .png, or - for the terminal"),
        }
    }
}

pub(crate) struct Picture {
    /// `None` if no picture is asked for, or it has been saved.
    target: Option<(Medium, Output)>,
    drawing: Drawing,
    figures: usize,
    /// Begins each caption.
    pub(crate) heading: String,
}

impl Picture {
    pub(crate) fn open(medium: Option<&Medium>, drawing: Drawing) -> Outcome<Self> {
        let target = match medium {
            Some(file @ (Medium::Svg(path) | Medium::Png(path))) => {
                Some((file.clone(), Output::open(Some(path))?))
            }
            Some(Medium::Terminal) => Some((Medium::Terminal, Output::open(None)?)),
            None => None,
        };
        Ok(Self { target, drawing, figures: 0, heading: String::new() })
    }

    pub(crate) fn has_room(&self) -> bool {
        self.target.is_some()
    }

    /// Adds a figure with its caption, which are made only if they are wanted.
    pub(crate) fn add(
        &mut self,
        make: impl FnOnce() -> mazeways::Result<(Figure, Message)>,
    ) -> Outcome {
        if !self.has_room() {
            return Ok(());
        }
        let (figure, caption) = make()?;
        if self
            .drawing
            .push(figure.caption(joined([verbatim(&self.heading), caption], verbatim(""))))
        {
            self.figures += 1;
            return Ok(());
        }
        // The text may go on for ever, so a full sheet does not wait for it.
        self.save()?;
        say(format_args!("note: the picture has room for just the first {}", self.figures));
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
