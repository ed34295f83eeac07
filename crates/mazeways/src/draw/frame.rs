//! What stands around the figures of a sheet: captions, numbers and the legend.

use crate::{Language, Message};

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Frame {
    /// The number of the first row, column and step.
    pub(super) base: usize,
    /// Whether all of it is left out.
    pub(super) is_plain: bool,
    pub(super) language: Language,
}

impl Frame {
    pub(super) fn words(self, message: &Message) -> String {
        message.in_language(self.language).to_string()
    }
}
