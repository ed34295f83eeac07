//! The lines above figures that show no paths of a maze. [`Caption`](crate::Caption) has those.

use crate::caption::counted;
use crate::message::captions;
use crate::{BigUint, Cell, Coordinates, Length, Message, NoTour, Report, Tours};

/// The lengths from the nearest of some `starts`, or else to the exits.
pub fn distances(starts: Option<&[Cell]>, coordinates: Coordinates) -> Message {
    match starts {
        None => captions::to_exits(),
        Some(&[start]) => captions::from_start(coordinates.name(start)),
        Some(_) => captions::from_starts(),
    }
}

/// `query 3: 12`
pub fn query(number: u64, length: Option<Length>) -> Message {
    captions::query(number, length.map_or("-1".into(), |length| length.to_string()))
}

/// `seed 1`, or with the number of one of several mazes `seed 1, case 3`.
pub fn generated(seed: u64, case: Option<u64>) -> Message {
    case.map_or_else(|| captions::seed(seed), |case| captions::seed_and_case(seed, case))
}

/// [`Report::caption`], in any language.
pub fn report(report: &Report) -> Message {
    report.summary()
}

/// `a knight's tour of 5x5 from (0,0)`, or with its `number` in a listing `tour 3 of 5x5`.
pub fn tour(number: Option<u64>, tours: &Tours, coordinates: Coordinates) -> Message {
    let board = &board(tours, coordinates);
    number.map_or_else(|| captions::tour(board), |number| captions::listed_tour(number, board))
}

/// `304 tours of 5x5 from (0,0)`
pub fn tour_count(count: &BigUint, tours: &Tours, coordinates: Coordinates) -> Message {
    captions::tour_count(counted(count, captions::tours), board(tours, coordinates))
}

/// `no tour of 4x4 from (0,0):` and the `reason`.
pub fn no_tour(reason: NoTour, tours: &Tours, coordinates: Coordinates) -> Message {
    let say = if tours.closed { captions::no_closed_tour } else { captions::no_tour };
    say(board(tours, coordinates), reason.message())
}

/// The board, and the ends that are set.
fn board(tours: &Tours, coordinates: Coordinates) -> Message {
    let [start, end] = [tours.start, tours.end].map(|end| end.map(|end| coordinates.name(end)));
    let board = captions::board(tours.board.rows(), tours.board.cols());
    end.into_iter().fold(start.into_iter().fold(board, captions::board_from), captions::board_to)
}
