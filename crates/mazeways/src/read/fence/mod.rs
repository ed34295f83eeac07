//! Fences: rooms with thin walls between them.

mod drawing;
mod passages;
mod posts;
pub(super) mod sides;
mod strokes;
mod underscores;
mod walls;

use super::{Cursor, Draft, say};
use crate::Result;

pub(super) fn begins(cursor: Cursor) -> bool {
    let kinds = [posts::begins, passages::begins, underscores::begins, sides::begins];
    kinds.iter().any(|begins| begins(cursor))
}

pub(super) fn read(cursor: &mut Cursor) -> Result<Draft> {
    cursor.alphabet.terrain.require_none(say::a_fence)?;
    if underscores::begins(*cursor) {
        underscores::read(cursor)
    } else if sides::begins(*cursor) {
        sides::read(cursor)
    } else {
        posts::read(cursor)
    }
}
