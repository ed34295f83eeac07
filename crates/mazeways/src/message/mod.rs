//! Every sentence for people, as a value that can be put into English or Chinese.

mod catalogue;
mod compose;
mod excerpt;
mod template;
mod value;

pub(crate) use catalogue::*;
pub use compose::{all_of, any_of, joined, setting, verbatim, with_help};
pub use excerpt::excerpt;
pub(crate) use excerpt::{EXCERPT_CHARS, printable};
pub use value::{Argument, Language, Message, MessagePart, Wording};
