//! The settings of reading.

use std::panic::{RefUnwindSafe, UnwindSafe};

use super::alphabet::{Alphabet, Role};
use super::layout::Layout;
use super::naming::Names;
use super::parts::Blocks;
use super::place::Place;
use super::terrain;
use crate::budget::Budget;
use crate::error::{Result, invalid};
use crate::grid::{Cell, Coordinates, Moves, Unit};
use crate::message::excerpt;
use crate::text::{Encoding, narrowed};

/// Which ends a question needs. Those it does not need are neither demanded nor noted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ends {
    /// One start and any number of exits, as for paths.
    #[default]
    OneStart,
    /// Any number of starts and exits, as for distances.
    ManyStarts,
    /// Exits or, failing those, [starts](crate::Reading::field_starts), as for a distance field.
    ExitsOnly,
    /// One start, as for a knight's board.
    StartOnly,
    /// The grid alone.
    Neither,
}

impl Ends {
    pub(super) fn has_start(self) -> bool {
        !matches!(self, Self::ExitsOnly | Self::Neither)
    }

    pub(super) fn has_exit(self) -> bool {
        !matches!(self, Self::StartOnly | Self::Neither)
    }
}

/// Reads mazes, with the choices that an input cannot make for itself.
///
/// A [stored](crate::Notation::Stored) maze keeps its own rules, except for those that are set
/// here. It is refused together with symbols, costs, arrows or a layout.
///
/// ```
/// use mazeways::{Cell, Reader, Role};
///
/// let reader = Reader::new().symbol(Role::Wall, "1")?.exits([Cell::new(0, 2)]);
/// for reading in reader.read(b"0 1 0\n0 0 0\n") {
///     assert_eq!(reading?.maze().exits(), [Cell::new(0, 2)]);
/// }
/// # Ok::<(), mazeways::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Reader {
    pub(super) names: Names,
    /// With the names taken as whole words.
    pub(super) alphabet: Alphabet,
    pub(super) blocks: Option<Blocks>,
    pub(super) coordinates: Coordinates,
    pub(super) moves: Option<Moves>,
    pub(super) order: Option<String>,
    pub(super) unit: Option<Unit>,
    pub(super) ends: Ends,
    pub(super) starts: Vec<Place>,
    pub(super) exits: Vec<Place>,
    pub(super) border_exits: bool,
    pub(super) any_start: bool,
    pub(super) any_end: bool,
    pub(super) is_closed: bool,
    pub(super) checkpoints: Vec<Place>,
    pub(super) in_order: bool,
    pub(super) layout: Option<Layout>,
    pub(super) encoding: Encoding,
    pub(super) strict: bool,
    pub(super) pixels: bool,
    pub(super) budget: Option<Budget>,
}

impl Reader {
    /// A reader of the usual symbols, for four-way paths from one start.
    pub fn new() -> Self {
        Self::default()
    }

    /// Gives `role` to `symbols`: a number like `-1`, a word like `True`, several characters like
    /// `%X`, or a list of such with commas. They replace the usual symbols of that role. If
    /// numbers are named as road and nothing as wall, every other number is a wall.
    pub fn symbol(mut self, role: Role, symbols: &str) -> Result<Self> {
        self.alphabet = self.alphabet.with_named(self.names.add(role, &narrowed(symbols))?);
        self.without_priced_walls()
    }

    /// Gives cells costs. With `numbers`, each cell holds its own: packed digits, or separated whole
    /// numbers up to 10^9. A list such as `T=3,~=5` makes those symbols road at those costs. All
    /// other cells cost 1.
    ///
    /// ```
    /// use mazeways::{Cell, Reader};
    ///
    /// for reading in Reader::new().cost("numbers")?.read(b"131\n151\n421\n") {
    ///     assert_eq!(reading?.maze().grid().cost(Cell::new(1, 1)), 5);
    /// }
    /// # Ok::<(), mazeways::Error>(())
    /// ```
    pub fn cost(mut self, costs: &str) -> Result<Self> {
        self.alphabet.terrain.add_costs(&narrowed(costs))?;
        self.without_priced_walls()
    }

    fn without_priced_walls(self) -> Result<Self> {
        let is_wall = |symbol: &&str| self.alphabet.named_exactly(symbol) == Some(Role::Wall);
        if let Some(symbol) = self.alphabet.terrain.priced_symbols().find(is_wall) {
            return invalid(format!("`{}` cannot both be a wall and have a cost", excerpt(symbol)));
        }
        Ok(self)
    }

    /// Reads each cell as a number, decimal or one hexadecimal digit, whose bits 1, 2, 4 and 8 are
    /// thin walls on the `sides` given, such as `NESW`.
    pub fn masks(mut self, sides: &str) -> Result<Self> {
        self.alphabet.terrain.masks = terrain::sides(sides);
        if self.alphabet.terrain.masks.is_none() {
            let help = "help: give the sides of the bits 1, 2, 4 and 8, as in --masks NESW";
            return invalid(format!("`{}` are not the four sides\n{help}", excerpt(sides)));
        }
        Ok(self)
    }

    /// Sets the encoding of texts.
    #[must_use]
    pub fn encoding(self, encoding: Encoding) -> Self {
        Self { encoding, ..self }
    }

    /// Reads `^`, `>`, `v` and `<` as road that can be left only in that direction.
    #[must_use]
    pub fn one_way(mut self) -> Self {
        self.alphabet.terrain.has_arrows = true;
        self
    }

    /// Says what blocks of rows between empty lines are. Otherwise they are mazes if each has its
    /// own start and exit. If not, blocks of one size are refused, and others are joined.
    #[must_use]
    pub fn blocks(self, blocks: Blocks) -> Self {
        Self { blocks: Some(blocks), ..self }
    }

    /// Says what the input holds, in order, such as `rows cols grid start exit`. The other words are
    /// `cases`, `size`, `n` and then `walls`, `starts` (to the end) and `_` (a number to ignore).
    pub fn layout(self, words: &str) -> Result<Self> {
        Ok(Self { layout: Some(Layout::parse(words)?), ..self })
    }

    /// Sets how cells are numbered in the input and in messages.
    #[must_use]
    pub fn coordinates(self, coordinates: Coordinates) -> Self {
        Self { coordinates, ..self }
    }

    /// Sets the moves of the mazes.
    #[must_use]
    pub fn moves(self, moves: Moves) -> Self {
        Self { moves: Some(moves), ..self }
    }

    /// Sets the order of the moves, as [`Moves::in_order`] does, whether they are this reader's or
    /// a stored maze's. An order that turns out not to fit a maze's moves fails its reading.
    pub fn order(self, order: &str) -> Result<Self> {
        let may_fit =
            self.moves.is_none() && Moves::ALL.iter().any(|moves| moves.in_order(order).is_ok());
        if !may_fit {
            self.moves.unwrap_or_default().in_order(order)?;
        }
        Ok(Self { order: Some(order.to_owned()), ..self })
    }

    /// Limits the time and the memory of reading, which has no limits otherwise. The memory counts
    /// the maze that is being built and a decoded picture, but not the input.
    #[must_use]
    pub fn budget(self, budget: &Budget) -> Self {
        Self { budget: Some(budget.clone()), ..self }
    }

    /// Sets what the lengths of the mazes count.
    #[must_use]
    pub fn unit(self, unit: Unit) -> Self {
        Self { unit: Some(unit), ..self }
    }

    /// Refuses an input that would be read with a guess, such as assumed ends.
    #[must_use]
    pub fn strict(self) -> Self {
        Self { strict: true, ..self }
    }

    /// Makes each pixel of a picture a cell.
    #[must_use]
    pub fn pixels(self) -> Self {
        Self { pixels: true, ..self }
    }

    /// Keeps the symbol of each cell of a symbol grid, so that the maze can be written back as it
    /// was. This takes four bytes a cell.
    #[must_use]
    pub fn keep_symbols(mut self) -> Self {
        self.alphabet.is_kept = true;
        self
    }

    /// Sets which ends are needed.
    #[must_use]
    pub fn ends(self, ends: Ends) -> Self {
        Self { ends, ..self }
    }

    /// Adds starts, which replace those of the input.
    #[must_use]
    pub fn starts(mut self, starts: impl IntoIterator<Item = Cell>) -> Self {
        self.starts.extend(starts.into_iter().map(Place::Cell));
        self
    }

    /// Adds exits, which replace those of the input.
    #[must_use]
    pub fn exits(mut self, exits: impl IntoIterator<Item = Cell>) -> Self {
        self.exits.extend(exits.into_iter().map(Place::Cell));
        self
    }

    /// Makes every open border cell but the starts an exit, in place of those of the input.
    #[must_use]
    pub fn border_exits(self) -> Self {
        Self { border_exits: true, ..self }
    }

    /// Makes the mazes [closed](crate::Maze::closed), so that their exits are road.
    #[must_use]
    pub fn closed(self) -> Self {
        Self { is_closed: true, ..self }
    }

    /// Adds [checkpoints](crate::Maze::via), which replace those of a stored maze.
    #[must_use]
    pub fn via(mut self, checkpoints: impl IntoIterator<Item = Cell>) -> Self {
        self.checkpoints.extend(checkpoints.into_iter().map(Place::Cell));
        self
    }

    /// Wants the checkpoints in the order given. A maze without any fails its reading.
    #[must_use]
    pub fn in_order(self) -> Self {
        Self { in_order: true, ..self }
    }
}

// A reader only calls the watcher, and has no state that a panic could leave half changed.
impl UnwindSafe for Reader {}
impl RefUnwindSafe for Reader {}
