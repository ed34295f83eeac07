//! Tells the ways of writing a fence apart.

use super::{numbered, passages, posts, underscores};
use crate::error::Result;
use crate::read::alphabet::Alphabet;
use crate::read::cursor::Cursor;
use crate::read::reading::Draft;

pub(in crate::read) fn begins(cursor: Cursor, alphabet: &Alphabet) -> bool {
    posts::begins(cursor, alphabet)
        || passages::begins(cursor, alphabet)
        || underscores::begins(cursor, alphabet)
        || numbered::begins(cursor, alphabet)
}

pub(in crate::read) fn read(cursor: &mut Cursor, alphabet: &Alphabet) -> Result<Draft> {
    alphabet.terrain.require_none("a drawing with thin walls")?;
    if underscores::begins(*cursor, alphabet) {
        underscores::read(cursor, alphabet)
    } else if numbered::begins(*cursor, alphabet) {
        numbered::read(cursor)
    } else {
        posts::read(cursor, alphabet)
    }
}
