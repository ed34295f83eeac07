//! `mazeways count`

use std::num::NonZeroU64;
use std::path::PathBuf;

use mazeways::{BigUint, Ends, Figure, Maze};

use super::numbers::{self, counted};
use crate::args::{FilterArgs, MazeArgs, NumberStyle, parse_positive};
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
            job.each_maze(file.as_deref(), &reader, |reading, job| {
                if job.prints {
                    flags.print(reading.maze(), job)?;
                }
                let paths = flags.filter.paths(reading.maze(), &job.budget);
                job.picture.add(|| Ok((Figure::shares(&paths)?, counted(paths.count()?, "path"))))
            })
        })
    }
}

impl Flags {
    fn print(&self, maze: &Maze, job: &mut Job) -> Outcome {
        let paths = self.filter.paths(maze, &job.budget);
        if self.by_cell {
            let counts = paths.count_by_cell()?;
            return numbers::write_grid(&mut job.out, maze.grid(), self.style, |cell| {
                Some(self.text(&counts[cell.row][cell.col]))
            });
        } else if !self.by_length {
            let count = self
                .modulo
                .map_or_else(|| paths.count(), |modulus| Ok(paths.count_modulo(modulus)?.into()))?;
            return Ok(job.out.line(self.text(&count))?);
        }
        let counts = paths.count_by_length()?;
        if self.style == NumberStyle::Json {
            let entries: Vec<String> = counts
                .iter()
                .map(|(length, count)| format!("\"{length}\":{}", self.text(count)))
                .collect();
            return Ok(job.out.line(format_args!("{{{}}}", entries.join(",")))?);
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
