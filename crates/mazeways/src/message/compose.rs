//! Messages that are made of others, or of what no catalogue holds.

use super::catalogue::common;
use super::value::{Argument, Message};

/// What reads the same in every language, such as a number or the name of a file.
pub fn verbatim(text: impl ToString) -> Message {
    common::just(text.to_string())
}

/// The setting `name`, which is the command's flag without its dashes.
pub fn setting(name: &str, value: Option<&str>) -> Message {
    common::just(Argument::Setting(name.to_owned(), value.map(str::to_owned)))
}

/// `problem`, and on the next line any `remedy`.
pub fn with_help(problem: Message, remedy: Option<Message>) -> Message {
    match remedy {
        Some(remedy) => common::with_help(problem, remedy),
        None => problem,
    }
}

/// `items`, with `between` between each two.
pub fn joined(items: impl IntoIterator<Item = Message>, between: Message) -> Message {
    listed(items.into_iter().collect(), &between, &between)
}

/// `a, b and c`
pub fn all_of(items: impl IntoIterator<Item = Message>) -> Message {
    listed(items.into_iter().collect(), &common::comma(), &common::and())
}

/// `a, b or c`
pub fn any_of(items: impl IntoIterator<Item = Message>) -> Message {
    listed(items.into_iter().collect(), &common::comma(), &common::or())
}

fn listed(items: Vec<Message>, between: &Message, before_last: &Message) -> Message {
    let (count, mut all) = (items.len(), Vec::new());
    for (at, item) in items.into_iter().enumerate() {
        all.extend((at > 0).then(|| if at + 1 == count { before_last } else { between }.clone()));
        all.push(item);
    }
    common::just(Argument::Messages(all))
}
