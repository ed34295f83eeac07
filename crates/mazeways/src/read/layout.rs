//! Judge inputs, described as a list of what they hold.

use super::alphabet::Alphabet;
use super::cells::{self, Written};
use super::cursor::{self, Cursor, is_separator};
use super::header::{require_agreement, require_size};
use super::reading::{Draft, Format};
use super::{form, title};
use crate::error::{Result, invalid};
use crate::grid::{Bits, Cell, Coordinates, Grid};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Word {
    Cases,
    Size,
    Rows,
    Cols,
    Start,
    Exit,
    Grid,
    N,
    Walls,
    Starts,
    Ignored,
}

const WORDS: [(&str, Word); 11] = [
    ("cases", Word::Cases),
    ("size", Word::Size),
    ("rows", Word::Rows),
    ("cols", Word::Cols),
    ("start", Word::Start),
    ("exit", Word::Exit),
    ("grid", Word::Grid),
    ("n", Word::N),
    ("walls", Word::Walls),
    ("starts", Word::Starts),
    ("_", Word::Ignored),
];

#[derive(Clone, Debug)]
pub(super) struct Layout {
    /// The words up to `cases`, which are read once.
    opening: Vec<Word>,
    each_maze: Vec<Word>,
}

/// What has been read of one maze. A cell may come before the size.
#[derive(Default)]
struct Found {
    rows: Option<usize>,
    cols: Option<usize>,
    walls: usize,
    draft: Option<Draft>,
    starts: Vec<Written>,
    exits: Vec<Written>,
}

impl Layout {
    pub(super) fn parse(text: &str) -> Result<Self> {
        let mut words = Vec::new();
        for name in cursor::words(text) {
            let Some(&(_, word)) = WORDS.iter().find(|(known, _)| known.eq_ignore_ascii_case(name))
            else {
                let known = WORDS.map(|(known, _)| known).join(" ");
                return invalid(format!(
                    "`{}` is no word of a layout\nhelp: the words are: {known}",
                    name.escape_debug()
                ));
            };
            words.push(word);
        }
        let times = |words: &[Word], word| words.iter().filter(|&&other| other == word).count();
        let before = |word| words.iter().position(|&other| other == word).map(|at| &words[..at]);
        let sides = |words: &[Word]| {
            [Word::Rows, Word::Cols].map(|side| times(words, side) + times(words, Word::Size))
        };
        let rules = [
            (
                times(&words, Word::Grid) + times(&words, Word::Walls) == 1,
                "one `grid` or one `walls`",
            ),
            (matches!(sides(&words), [0, 0] | [1, 1]), "either `size`, or `rows` and `cols`, once"),
            (times(&words, Word::N) == times(&words, Word::Walls), "`n` and `walls` together"),
            (
                before(Word::Walls)
                    .is_none_or(|words| times(words, Word::N) == 1 && sides(words) == [1, 1]),
                "the size and `n` before `walls`",
            ),
            (
                times(&words, Word::Cases) <= 1
                    && before(Word::Cases)
                        .is_none_or(|words| times(words, Word::Ignored) == words.len()),
                "`cases` first",
            ),
            (
                before(Word::Starts).is_none_or(|earlier| {
                    earlier.len() + 1 == words.len() && times(earlier, Word::Cases) == 0
                }),
                "`starts` last, and no `cases` with it",
            ),
        ];
        if let Some((_, rule)) = rules.iter().find(|(holds, _)| !holds) {
            return invalid(format!(
                "the layout needs {rule}\nhelp: write, for example, --layout 'rows cols grid start exit'"
            ));
        }
        if words.windows(2).filter(|pair| pair == &[Word::Start, Word::Exit]).count() > 1 {
            return invalid(
                "`start exit` is repeated, which could mean pairs, or all starts to all exits\n\
                 help: put pairs in a file of their own, and give distance --pairs FILE",
            );
        }
        let each_maze = words.split_off(before(Word::Cases).map_or(0, |words| words.len() + 1));
        Ok(Self { opening: words, each_maze })
    }

    /// Reads what precedes the mazes, and returns how many there are if the input says so.
    pub(super) fn open(
        &self,
        cursor: &mut Cursor,
        notes: &mut Vec<String>,
    ) -> Result<Option<usize>> {
        match self.opening.iter().chain(&self.each_maze).next() {
            Some(Word::Grid) => {}
            _ => title::skip_words(cursor, notes),
        }
        let Some((_, ignored)) = self.opening.split_last() else { return Ok(None) };
        ignored.iter().try_for_each(|_| ignore(cursor))?;
        cursor.at_end();
        let here = *cursor;
        match cursor.number("the number of cases")? {
            0 => Err(here.fault_here("there are no cases", "give at least one maze")),
            cases => Ok(Some(cases)),
        }
    }

    pub(super) fn read(
        &self,
        cursor: &mut Cursor,
        alphabet: &Alphabet,
        coordinates: Coordinates,
    ) -> Result<Draft> {
        let (begin, mut found) = (*cursor, Found::default());
        for &word in &self.each_maze {
            found.take(word, cursor, alphabet, coordinates)?;
        }
        let mut draft = found.draft.expect("a layout has a grid or walls");
        require_agreement(begin, found.rows.zip(found.cols), &draft)?;
        let size = draft.grid.size();
        let cell = |cell: &Written| cell.inside(begin, coordinates, size);
        if !found.starts.is_empty() {
            let start = |start: &Written| Ok((cell(start)?, Some(start.at)));
            draft.starts = found.starts.iter().map(start).collect::<Result<_>>()?;
        }
        if !found.exits.is_empty() {
            draft.exits = found.exits.iter().map(cell).collect::<Result<_>>()?;
        }
        Ok(draft)
    }
}

impl Found {
    fn take(
        &mut self,
        word: Word,
        cursor: &mut Cursor,
        alphabet: &Alphabet,
        coordinates: Coordinates,
    ) -> Result<()> {
        let (here, size) = (*cursor, self.rows.zip(self.cols));
        match word {
            Word::Size => {
                self.rows = Some(cursor.number("the size")?);
                self.cols = self.rows;
            }
            Word::Rows => self.rows = Some(cursor.number("the number of rows")?),
            Word::Cols => self.cols = Some(cursor.number("the number of columns")?),
            Word::N => self.walls = cursor.number("the number of walls")?,
            Word::Start => self.starts.push(cells::pair(cursor)?),
            Word::Exit => self.exits.push(cells::pair(cursor)?),
            Word::Starts => {
                while !cursor.at_end() || self.starts.is_empty() {
                    cursor.meter.hold(size_of::<Written>())?;
                    self.take(Word::Start, cursor, alphabet, coordinates)?;
                }
            }
            Word::Grid => {
                // Spaces after the last number are no row.
                let mut after = *cursor;
                let inside_line =
                    cursor.at > 0 && !cursor.text[..cursor.at].ends_with(['\n', '\r']);
                after.skip_while(|letter| is_separator(letter) && !matches!(letter, '\n' | '\r'));
                if inside_line {
                    *cursor = after;
                }
                self.draft = Some(form::grid(cursor, size, alphabet)?);
            }
            Word::Walls => {
                alphabet.terrain.require_none("a list of walls")?;
                let (rows, cols) = size.expect("a layout has the size before walls");
                cursor.meter.afford(rows * cols / 8)?;
                let mut open = Bits::filled(rows * cols, true);
                for _ in 0..self.walls {
                    let Cell { row, col } =
                        cells::pair(cursor)?.inside(here, coordinates, (rows, cols))?;
                    open.set(row * cols + col, false);
                }
                self.draft = Some(Draft::new(Grid::from_bits(cols, open), Format::Symbols));
            }
            Word::Ignored | Word::Cases => ignore(cursor)?,
        }
        match (size, self.rows.zip(self.cols)) {
            (None, Some(size)) => {
                require_size(here, here.rest().trim_start_matches(is_separator), size)
            }
            _ => Ok(()),
        }
    }
}

/// Moves past a number, which may have a sign and a fraction.
fn ignore(cursor: &mut Cursor) -> Result<()> {
    cursor.at_end();
    cursor.eat(&['-', '+']);
    match cursor.skip_while(|letter| letter.is_ascii_digit() || letter == '.') {
        "" => {
            Err(cursor.fault_here("expected a number to ignore", "check the `_` words of --layout"))
        }
        _ => Ok(()),
    }
}
