//! Values on their way to and from JavaScript. A cell is its index in reading order.

use js_sys::Uint32Array;
use mazeways::{Cell, Coordinates, Error, Grid, Message, Result};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_wasm_bindgen::{Serializer, preserve};
use wasm_bindgen::{JsCast, JsValue};

use crate::catalogue as say;

/// A typed array, which crosses as it is.
#[derive(Serialize, Deserialize)]
#[serde(transparent, bound = "T: JsCast")]
pub(crate) struct Array<T: JsCast>(#[serde(with = "preserve")] pub(crate) T);

/// How a text numbers cells.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Numbering {
    from_one: bool,
    column_first: bool,
}

impl Numbering {
    pub(crate) fn get(self) -> Coordinates {
        Coordinates::default().one_based(self.from_one).column_first(self.column_first)
    }
}

pub(crate) fn from_js<T: DeserializeOwned>(value: JsValue) -> Result<T> {
    serde_wasm_bindgen::from_value(value).or_else(|error| unknown(&error.to_string()))
}

pub(crate) fn to_js(value: impl Serialize) -> Result<JsValue> {
    let serializer = Serializer::new().serialize_missing_as_null(true);
    value.serialize(&serializer).or_else(|error| unknown(&error.to_string()))
}

pub(crate) fn invalid<T>(problem: Message) -> Result<T> {
    Err(Error::Invalid(problem))
}

pub(crate) fn unknown<T>(name: &str) -> Result<T> {
    invalid(say::not_understood(name))
}

pub(crate) fn index(grid: &Grid, cell: Cell) -> u32 {
    (cell.row * grid.cols() + cell.col) as u32
}

pub(crate) fn cell(grid: &Grid, index: u32) -> Cell {
    Cell::new(index as usize / grid.cols(), index as usize % grid.cols())
}

pub(crate) fn every_cell(grid: &Grid) -> impl Iterator<Item = Cell> + use<> {
    let cols = grid.cols();
    (0..grid.rows()).flat_map(move |row| (0..cols).map(move |col| Cell::new(row, col)))
}

pub(crate) fn indices(grid: &Grid, cells: &[Cell]) -> Vec<u32> {
    cells.iter().map(|&cell| index(grid, cell)).collect()
}

pub(crate) fn cells(grid: &Grid, indices: &[u32]) -> Vec<Cell> {
    indices.iter().map(|&index| cell(grid, index)).collect()
}

pub(crate) fn path_array(grid: &Grid, path: &[Cell]) -> Array<Uint32Array> {
    Array(indices(grid, path)[..].into())
}
