//! `mazeways count`

use std::num::NonZeroU64;
use std::path::PathBuf;

use mazeways::{BigUint, Ends, Maze};

use super::table;
use crate::args::{FilterArgs, MazeArgs, NumberStyle};
use crate::failure::Outcome;
use crate::input::Input;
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
    /// Print lines of LENGTH COUNT
    #[arg(long, conflicts_with = "by_cell")]
    by_length: bool,
    /// Print a grid of how many paths use each cell
    #[arg(long)]
    by_cell: bool,
    /// Print counts modulo M
    #[arg(long, value_name = "M")]
    modulo: Option<NonZeroU64>,
    /// How the answer is written
    #[arg(long, value_enum, default_value_t)]
    style: NumberStyle,
    #[command(flatten)]
    filter: FilterArgs,
    #[command(flatten)]
    maze: MazeArgs,
    #[command(flatten)]
    job: JobArgs,
}

impl Args {
    pub(crate) fn run(self) -> Outcome {
        let reader = self.maze.reader(Ends::OneStart)?;
        self.job.run(ADVICE, |job| {
            Input::load(self.file.as_deref())?
                .mazes(&reader)
                .try_for_each(|reading| self.answer(reading?.maze(), job))
        })
    }

    fn answer(&self, maze: &Maze, job: &mut Job) -> Outcome {
        let paths = self.filter.paths(maze, &job.budget);
        if self.by_cell {
            let counts = paths.count_by_cell()?;
            return table::write_grid(&mut job.out, maze.grid(), self.style, |cell| {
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
        table::big(
            self.modulo.map(|modulus| count % modulus.get()).as_ref().unwrap_or(count),
            self.style,
        )
    }
}
