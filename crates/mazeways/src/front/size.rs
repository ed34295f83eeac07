//! A size as people type it.

use crate::error::{Result, invalid};
use crate::message::grids;

/// The rows and columns of a size such as `5x6`, or `8` for a square.
pub fn parse_size(text: &str) -> Result<(usize, usize)> {
    let (rows, cols) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    match (rows.trim().parse(), cols.trim().parse()) {
        (Ok(rows), Ok(cols)) => Ok((rows, cols)),
        _ => invalid(grids::no_size()),
    }
}
