//! Names all that the library has released. The test is that this file compiles, so a line here
//! may never change or go.

#![allow(dead_code, clippy::type_complexity, clippy::extra_unused_lifetimes)]

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::io::{Read, Write};
use std::num::NonZeroU64;
use std::ops::ControlFlow;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;
use std::{error, io};

use mazeways::*;

/// The auto traits of a type that may hold a watcher.
trait Movable: Send + Sync + Unpin {}
impl<T: Send + Sync + Unpin> Movable for T {}

/// All the auto traits.
trait Plain: Movable + UnwindSafe + RefUnwindSafe {}
impl<T: Movable + UnwindSafe + RefUnwindSafe> Plain for T {}

macro_rules! implement {
    ($type:ty $(, $more:ty)* => $($bounds:tt)+) => {{
        fn holds<T: $($bounds)+>() {}
        holds::<$type>();
        $(holds::<$more>();)*
    }};
}

fn traits() {
    implement!(Board, Grid => Clone + Debug + Eq + Plain);
    implement!(Budget, Judge => Clone + Debug + Default + Movable);
    implement!(Cell => Copy + Debug + Default + Display + Eq + From<(usize, usize)> + Hash + Ord + Plain);
    implement!(Coordinates, Ends, Moves, Notation, Style, Unit => Copy + Debug + Default + Eq + Plain);
    implement!(DistanceField, Figure, Inspection, Reading => Clone + Debug + Plain);
    implement!(Drawing, Reader, Spelling => Clone + Debug + Default + Plain);
    implement!(Error => From<GaveUp> + From<InputError> + From<io::Error> + error::Error + Movable);
    implement!(Format, Length, Progress => Copy + Debug + Display + Eq + Plain);
    implement!(GaveUp, InputError => Clone + Eq + error::Error + Plain);
    implement!(Generator, Paths, Question, Tours, Verdict => Clone + Debug + Movable);
    implement!(Listing => Movable);
    implement!(Maze => Clone + Debug + Eq + FromStr<Err = Error> + Plain);
    implement!(NoTour => Copy + Eq + error::Error + Plain);
    implement!(Role => Copy + Debug + Eq + Plain);
    implement!(Tour => Clone + Debug + Iterator<Item = Cell> + Movable);
}

fn functions<'a>() {
    let _: fn(usize, usize) -> Result<Board> = Board::new;
    let _: fn(&Grid) -> Board = Board::from_grid;
    let _: fn(&Board) -> usize = Board::rows;
    let _: fn(&Board) -> usize = Board::cols;
    let _: fn(&Board, &str) -> Option<Cell> = Board::square;
    let _: fn(&Board) -> Tours<'_> = Board::tours;

    let _: fn() -> Budget = Budget::new;
    let _: fn(Budget, u64) -> Budget = Budget::memory;

    let _: fn(usize, usize) -> Cell = Cell::new;

    let _: fn(Coordinates, bool) -> Coordinates = Coordinates::one_based;
    let _: fn(Coordinates, bool) -> Coordinates = Coordinates::column_first;
    let _: fn(Coordinates, Cell) -> (usize, usize) = Coordinates::pair;
    let _: fn(Coordinates, usize, usize) -> Option<Cell> = Coordinates::cell;
    let _: fn(Coordinates, Cell) -> String = Coordinates::name;

    let _: fn(&DistanceField, Cell) -> Option<Length> = DistanceField::at;

    let _: fn(Coordinates) -> Drawing = Drawing::new;
    let _: fn(&mut Drawing, Figure) -> bool = Drawing::push;
    let _: fn(&Drawing, &mut dyn Write) -> Result<()> = Drawing::write_svg;
    let _: fn(&Drawing, &mut dyn Write) -> Result<()> = Drawing::write_png;
    let _: fn(&Drawing, &mut dyn Write, usize, bool) -> Result<()> = Drawing::write_terminal;

    let _: fn(&Maze, &[Cell]) -> Result<Figure> = Figure::path;
    let _: fn(&Paths) -> Result<Figure> = Figure::shares;
    let _: fn(&Maze, &[Cell], &Budget) -> Result<Figure> = Figure::distances;
    let _: fn(&Inspection) -> Result<Figure> = Figure::inspection;
    let _: fn(&Maze) -> Result<Figure> = Figure::maze;
    let _: fn(&Board) -> Result<Figure> = Figure::board;
    let _: fn(Figure, &str) -> Figure = Figure::caption;

    let _: fn(usize, usize) -> Generator = Generator::perfect;
    let _: fn(usize, usize, Option<f64>) -> Generator = Generator::braided;
    let _: fn(usize, usize, Option<f64>) -> Generator = Generator::scatter;
    let _: fn(Generator) -> Generator = Generator::fenced;
    let _: fn(Generator, BigUint) -> Generator = Generator::min_paths;
    let _: fn(Generator, BigUint) -> Generator = Generator::max_paths;
    let _: fn(Generator, &Budget) -> Generator = Generator::budget;

    let _: fn(usize, usize) -> Result<Grid> = Grid::open;
    let _: fn(Grid, Moves) -> Grid = Grid::with_moves;
    let _: fn(&mut Grid, Cell, Cell) -> Result<()> = Grid::add_fence;
    let _: fn(&Grid) -> usize = Grid::rows;
    let _: fn(&Grid) -> usize = Grid::cols;
    let _: fn(&Grid) -> Moves = Grid::moves;
    let _: fn(&Grid, Cell) -> bool = Grid::is_open;

    let _: fn(&InputError) -> Option<(usize, usize)> = InputError::position;

    let _: fn(&Inspection<'a>) -> Option<Length> = Inspection::shortest;
    let _: fn(&Inspection<'a>) -> bool = Inspection::is_unique;
    let _: for<'s> fn(&'s Inspection<'a>) -> &'s [Cell] = Inspection::must_cross;
    let _: fn(&Inspection<'a>) -> Option<[Cell; 3]> = Inspection::fork;

    let _: fn() -> Judge = Judge::new;
    let _: fn(Judge, &Spelling) -> Judge = Judge::spelling;
    let _: fn(Judge, &str) -> Judge = Judge::if_none;
    let _: fn(Judge) -> Judge = Judge::any_order;
    let _: fn(Judge, BigUint) -> Judge = Judge::skip;
    let _: fn(Judge, u64) -> Judge = Judge::limit;
    let _: fn(Judge, NonZeroU64) -> Judge = Judge::modulo;
    let _: fn(Judge, &Budget) -> Judge = Judge::budget;
    let _: fn(&Judge, &[Question<'a>], &mut dyn Read) -> Result<Verdict<'a>> = Judge::check;

    let _: fn(Length) -> usize = Length::cells;
    let _: fn(Length) -> f64 = Length::value;

    let _: fn(Listing<'a>, u64) -> Listing<'a> = Listing::limit;
    let _: for<'s> fn(&'s mut Listing<'a>) -> Result<Option<&'s [Cell]>> = Listing::next_path;
    let _: fn(Listing<'a>, &mut dyn Write, &Spelling) -> Result<u64> = Listing::write;

    let _: fn(&Maze, &Budget) -> Result<Option<Vec<Cell>>> = Maze::longest_route;
    let _: fn(Grid) -> Maze = Maze::corner_to_corner;
    let _: fn(Maze, Unit) -> Maze = Maze::with_unit;
    let _: fn(&Maze) -> &Grid = Maze::grid;
    let _: fn(&Maze) -> Cell = Maze::start;
    let _: fn(&Maze) -> &[Cell] = Maze::exits;
    let _: fn(&Maze) -> Unit = Maze::unit;
    let _: for<'s> fn(&'s Maze, &Budget) -> Result<Inspection<'s>> = Maze::inspect;
    let _: fn(&Maze) -> Paths<'_> = Maze::paths;
    let _: fn(&Maze, &[Cell], &Budget) -> Result<Vec<Option<Length>>> = Maze::distances;
    let _: fn(&Maze, &Budget) -> Result<DistanceField> = Maze::distance_field;
    let _: fn(&Maze, &Budget) -> Result<Option<Vec<Cell>>> = Maze::route;
    let _: fn(&Maze, &[(Cell, Cell)], &Budget) -> Result<Vec<Option<Length>>> =
        Maze::distances_between;

    let _: fn(Moves, &str) -> Result<Moves> = Moves::in_order;

    let _: fn(Notation, &mut dyn Write, &Maze) -> Result<()> = Notation::write;

    let _: fn(&Paths<'a>) -> Result<BigUint> = Paths::count;
    let _: fn(&Paths<'a>, NonZeroU64) -> Result<u64> = Paths::count_modulo;
    let _: fn(&Paths<'a>) -> Result<Vec<(Length, BigUint)>> = Paths::count_by_length;
    let _: fn(&Paths<'a>) -> Result<Vec<Vec<BigUint>>> = Paths::count_by_cell;
    let _: fn(&Paths<'a>) -> Listing<'a> = Paths::list;
    let _: fn(&Paths<'a>, &BigUint) -> Result<Listing<'a>> = Paths::list_after;
    let _: fn(Paths<'a>, &Budget) -> Paths<'a> = Paths::budget;
    let _: fn(Paths<'a>) -> Paths<'a> = Paths::shortest;
    let _: fn(Paths<'a>, usize) -> Paths<'a> = Paths::length;
    let _: fn(Paths<'a>, usize) -> Paths<'a> = Paths::max_length;
    let _: fn(Paths<'a>) -> Paths<'a> = Paths::visit_all;

    let _: fn() -> Reader = Reader::new;
    let _: fn(Reader, Role, &str) -> Result<Reader> = Reader::symbol;
    let _: fn(Reader, &str) -> Result<Reader> = Reader::layout;
    let _: fn(Reader, Coordinates) -> Reader = Reader::coordinates;
    let _: fn(Reader, Moves) -> Reader = Reader::moves;
    let _: fn(Reader, Unit) -> Reader = Reader::unit;
    let _: fn(Reader, Ends) -> Reader = Reader::ends;
    let _: fn(Reader) -> Reader = Reader::border_exits;
    let _: fn(&Reader, &[u8]) -> Result<Vec<Cell>> = Reader::read_cells;
    let _: fn(&Reader, &[u8], &Grid) -> Result<Vec<(Cell, Cell)>> = Reader::read_scenario;

    let _: fn(&Reading) -> &Maze = Reading::maze;
    let _: fn(Reading) -> Maze = Reading::into_maze;
    let _: fn(&Reading) -> &[Cell] = Reading::starts;
    let _: fn(&Reading) -> Format = Reading::format;
    let _: fn(&Reading) -> &[String] = Reading::notes;

    let _: fn(Role) -> &'static str = Role::name;

    let _: fn(Style) -> Spelling = Spelling::new;
    let _: fn(Spelling, Coordinates) -> Spelling = Spelling::coordinates;
    let _: fn(Spelling, &str) -> Result<Spelling> = Spelling::cell;
    let _: fn(Spelling, &str) -> Spelling = Spelling::join;
    let _: fn(Spelling) -> Spelling = Spelling::with_start;
    let _: fn(&Spelling, &mut dyn Write, &Grid, &[Cell]) -> Result<()> = Spelling::write_path;

    let _: fn(Tour, &mut dyn Write, &Spelling) -> Result<()> = Tour::write;

    let _: fn(&Tours<'a>) -> Result<BigUint> = Tours::count;
    let _: fn(Tours<'a>, Cell) -> Tours<'a> = Tours::starting_at;
    let _: fn(Tours<'a>) -> Tours<'a> = Tours::closed;
    let _: fn(Tours<'a>, &Budget) -> Tours<'a> = Tours::budget;
    let _: fn(&Tours<'a>) -> Result<Result<Tour, NoTour>> = Tours::find;

    let _: fn(&Verdict<'a>) -> bool = Verdict::is_right;
    let _: for<'s> fn(&'s Verdict<'a>) -> Option<&'s str> = Verdict::reason;
    let _: for<'s> fn(&'s Verdict<'a>) -> &'s [String] = Verdict::likely_orders;
    let _: fn(&Verdict<'a>) -> Result<Figure> = Verdict::figure;
}

fn generic_functions(
    cells: impl IntoIterator<Item = Cell> + Copy,
    is_open: impl FnMut(Cell) -> bool,
    watcher: impl Fn(Progress) -> ControlFlow<()> + Send + Sync + 'static,
) -> Result<()> {
    let _: Budget = Budget::new().watch(watcher);
    let _: Figure = Figure::tour(&Board::new(1, 1)?, cells)?;
    let _: Maze = Maze::new(Grid::from_fn(1, 1, is_open)?, Cell::default(), cells)?;
    let _: Reader = Reader::new().starts(cells).exits(cells);
    Ok(())
}

fn iterators(maze: &Maze, board: &Board, reader: &Reader, reading: &Reading) -> Result<()> {
    fn movable<T>(_: impl Iterator<Item = T> + Movable) {}
    fn plain<T>(_: impl Iterator<Item = T> + Plain) {}

    // These three outlive the value that they come from.
    let samples = maze.paths().sample(0u64, 0u64)?;
    let tours = board.tours().list()?;
    let mazes = Generator::perfect(1, 1).mazes(0u64)?;
    movable::<Result<Vec<Cell>>>(samples);
    movable::<Result<Tour>>(tours);
    movable::<Result<Maze>>(mazes);
    plain::<Cell>(maze.grid().neighbours(maze.start()));
    plain::<Cell>(maze.inspect(&Budget::new())?.unused());
    plain::<Result<Reading>>(reader.read(&[]));
    plain::<(&str, Role)>(reading.symbols());
    let (_, boards): (Vec<String>, _) = reader.read_boards(&[]);
    plain::<Result<(Board, Cell)>>(boards);
    Ok(())
}

const CONSTANTS: (Cell, [Moves; 4]) =
    (Cell::new(0, 0), [Moves::FOUR, Moves::EIGHT, Moves::EIGHT_CUT, Moves::KNIGHT]);

fn variants<'a>() {
    let _ = [Ends::OneStart, Ends::ManyStarts, Ends::ExitsOnly, Ends::StartOnly, Ends::Neither];
    let _ = [Format::Symbols, Format::List, Format::Fence, Format::MovingAi, Format::Picture];
    let _ = [
        NoTour::TooNarrow,
        NoTour::TooSmall,
        NoTour::StartColour,
        NoTour::ColourCount,
        NoTour::InnerLine,
        NoTour::SideOfFour,
        NoTour::ExceptionalStart,
        NoTour::StartOnHole,
        NoTour::Exhausted,
    ];
    let _ = [Notation::Stars, Notation::Letters, Notation::Hashes, Notation::Fence, Notation::Json];
    let _ = [Role::Wall, Role::Road, Role::Start, Role::Exit];
    let _ = [Style::Cells, Style::Arrows, Style::Moves, Style::Board, Style::Chess, Style::Json];
    let _ = [Unit::Cells, Unit::Moves, Unit::Octile];
    let _: [fn(Paths<'a>) -> Question<'a>; 4] =
        [Question::Paths, Question::Count, Question::CountByLength, Question::CountByCell];
    let _: [fn(&'a Maze) -> Question<'a>; 3] =
        [Question::Route, Question::LongestRoute, Question::DistanceField];
    let _: [fn(Tours<'a>) -> Question<'a>; 3] =
        [Question::Tour, Question::Tours, Question::TourCount];
    let _: fn(&'a Maze, &'a [Cell]) -> Question<'a> = Question::Distances;
    let _: fn(&'a Maze, &'a [(Cell, Cell)]) -> Question<'a> = Question::DistancesBetween;
    let _: fn(InputError) -> Error = Error::Input;
    let _: fn(String) -> Error = Error::Invalid;
    let _: fn(GaveUp) -> Error = Error::GaveUp;
    let _: fn(io::Error) -> Error = Error::Io;
    let _: fn(Progress) -> GaveUp = GaveUp::Stopped;
}

fn fields(progress: Progress, gave_up: GaveUp) {
    let _ = Cell { row: 0usize, col: 0usize };
    let _: (&'static str, u64, Option<u64>) = (progress.what, progress.done, progress.total);
    let _: [u64; 2] = match gave_up {
        GaveUp::Memory { needed, limit, .. } => [needed, limit],
        GaveUp::NoSuchMaze { tries, .. } => [tries; 2],
        _ => [0; 2],
    };
}
