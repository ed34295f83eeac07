//! `mazeways count`

use std::num::NonZeroU64;
use std::path::PathBuf;

use mazeways::{BigUint, Caption, Ends, Figure, Maze, Paths, Prepared};

use super::numbers;
use crate::args::{FilterArgs, MazeArgs, NumberStyle, note_silence, parse_positive};
use crate::failure::Outcome;
use crate::job::{Job, JobArgs};

const EXAMPLES: &str = "\
Examples:
  printf '3\\ns..\\n...\\n..e\\n' | mazeways count
  mazeways count maze.txt --by-length --max-length 30";

pub(super) const ADVICE: &str = ", or keep fewer paths: --shortest works at any size. \
    Wide open spaces are the cost, not the size of the maze";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The maze or mazes; standard input if absent or -
    file: Option<PathBuf>,
    #[command(flatten)]
    flags: Flags,
}

// `check count` takes these too.
#[derive(clap::Args)]
pub(super) struct Flags {
    /// Lines of LENGTH COUNT
    #[arg(long, conflicts_with = "by_cell")]
    pub(super) by_length: bool,
    /// A grid of how many paths use each cell
    #[arg(long)]
    pub(super) by_cell: bool,
    /// Counts modulo M
    #[arg(long, value_name = "M", value_parser = parse_positive)]
    pub(super) modulo: Option<NonZeroU64>,
    /// How the answer is written
    #[arg(long, value_enum, default_value_t)]
    pub(super) style: NumberStyle,
    #[command(flatten)]
    pub(super) filter: FilterArgs,
    #[command(flatten)]
    pub(super) maze: MazeArgs,
    #[command(flatten)]
    pub(super) job: JobArgs,
}

impl Args {
    pub(crate) fn run(self) -> Outcome {
        let Self { file, flags } = self;
        let reader = flags.maze.reader(Ends::OneStart)?;
        flags.job.run(ADVICE, flags.maze.coordinates.get(), |job| {
            job.each_maze(flags.maze.input(file.as_deref(), job)?, &reader, |reading, job| {
                flags.answer(reading.maze(), job)
            })
        })
    }
}

impl Flags {
    fn answer(&self, maze: &Maze, job: &mut Job) -> Outcome {
        self.filter.note(maze, job);
        let paths = self.filter.paths(maze, &job.budget);
        let mut prepared = paths.prepare();
        // The number does not wait for the figure, whose tables cost many times as much.
        if job.prints {
            self.print(maze, &paths, &mut prepared, job)?;
        }
        job.picture.add(|| {
            let figure = Figure::prepared_shares(&mut prepared)?;
            Ok((figure, Caption::Count(&prepared.count()?).on(maze)))
        })
    }

    fn print(&self, maze: &Maze, paths: &Paths, prepared: &mut Prepared, job: &mut Job) -> Outcome {
        if self.by_length {
            return self.print_by_length(paths, job);
        } else if self.by_cell {
            let counts = prepared.count_by_cell()?;
            return numbers::write_grid(&mut job.out, maze.grid(), self.style, None, |cell| {
                Some(self.text(&counts[cell.row][cell.col]))
            });
        }
        let count = match self.modulo {
            Some(modulus) => paths.count_modulo(modulus)?.into(),
            None => prepared.count()?,
        };
        Ok(job.out.line(self.text(&count))?)
    }

    fn print_by_length(&self, paths: &Paths, job: &mut Job) -> Outcome {
        let counts = paths.count_by_length()?;
        if self.style == NumberStyle::Json {
            let entries: Vec<String> = counts
                .iter()
                .map(|(length, count)| format!("\"{length}\":{}", self.text(count)))
                .collect();
            return Ok(job.out.line(format_args!("{{{}}}", entries.join(",")))?);
        }
        if counts.is_empty() {
            note_silence(
                &job.picture.heading,
                "there is no path, so no table is printed for it; --style json prints one line for each maze",
            );
        }
        job.out.part();
        Ok(counts.iter().try_for_each(|(length, count)| {
            job.out.line(format_args!("{length} {}", self.text(count)))
        })?)
    }

    fn text(&self, count: &BigUint) -> String {
        numbers::big(
            self.modulo.map(|modulus| count % modulus.get()).as_ref().unwrap_or(count),
            self.style,
        )
    }
}
