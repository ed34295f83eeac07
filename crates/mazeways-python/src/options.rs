//! The package's keywords as the library's option structs.

use mazeways::front::{FilterOptions, SpellingOptions};
use mazeways::{Coordinates, Result};
use pyo3::prelude::*;
use serde::de::DeserializeOwned;

use crate::errors::InputError;

/// Reads an option struct from the JSON of `_settings.options`, whose values have been checked.
pub(crate) fn parsed<T: DeserializeOwned>(json: &Bound<PyAny>) -> PyResult<T> {
    serde_json::from_str(json.extract()?).map_err(|fault| InputError::new_err(fault.to_string()))
}

/// How a text numbers cells: whether from 1, and whether the column comes first. Then whether
/// steps are numbered from 1, if that is set apart.
#[derive(Clone, Copy, FromPyObject)]
pub(crate) struct Numbering(bool, bool, Option<bool>);

impl Numbering {
    pub(crate) fn get(self) -> Coordinates {
        let cells = Coordinates::default().one_based(self.0).column_first(self.1);
        self.2.into_iter().fold(cells, Coordinates::steps_from_one)
    }
}

/// It is no JSON, since even the quickest question has one.
#[derive(Clone, Copy, Default, PartialEq, FromPyObject)]
pub(crate) struct Filter(bool, Option<usize>, Option<usize>, bool);

impl Filter {
    pub(crate) fn get(self) -> FilterOptions {
        let Self(shortest, length, max_length, visit_all) = self;
        FilterOptions { shortest, length, max_length, visit_all }
    }
}

/// The style stands apart, so that the library refuses an unknown one in the user's language.
#[derive(FromPyObject)]
pub(crate) struct Wording(
    pub(crate) String,
    #[pyo3(from_py_with = parsed)] pub(crate) SpellingOptions,
    pub(crate) Numbering,
);

impl Wording {
    pub(crate) fn get(&self) -> Result<mazeways::Spelling> {
        SpellingOptions { style: self.0.parse()?, ..self.1.clone() }.spelling(self.2.get())
    }
}
