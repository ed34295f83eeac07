//! The settings that would make a wrong answer right, as data and as a sentence.

use crate::message::{causes, displays_message, joined, setting, verbatim};
use crate::{Message, Unit};

/// The fewest changes of settings under which a wrong answer is right.
///
/// It displays with the command's flags, as in `it would be right with --base 1`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub(super) alternatives: Vec<Vec<Setting>>,
    pub(super) is_for_answer_alone: bool,
}

/// A setting, with the value that it would need.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Setting {
    /// For [`Coordinates::column_first`](crate::Coordinates::column_first).
    ColumnFirst(bool),
    /// For [`Coordinates::one_based`](crate::Coordinates::one_based).
    OneBased(bool),
    /// For [`Maze::with_unit`](crate::Maze::with_unit).
    Unit(Unit),
    /// For [`Moves::in_order`](crate::Moves::in_order).
    Order(String),
    /// [`Judge::any_order`](crate::Judge::any_order).
    AnyOrder,
}

impl Hint {
    /// Each of these lists makes the answer right, if all its settings are made.
    pub fn alternatives(&self) -> &[Vec<Setting>] {
        &self.alternatives
    }

    /// Whether the input must keep its numbering of cells while that of the answer changes.
    pub fn is_for_answer_alone(&self) -> bool {
        self.is_for_answer_alone
    }

    /// The hint as a sentence.
    pub fn message(&self) -> Message {
        let ways = joined(self.alternatives.iter().map(|all| phrase(all)), causes::or_else());
        if self.is_for_answer_alone { causes::right_alone(ways) } else { causes::right_if(ways) }
    }

    /// The same for one output of a program. Several orders of moves may fit that, and the others
    /// fail on the next input, so none is named.
    pub(crate) fn message_for_program(&self) -> Message {
        let (mut hint, is_order) = (self.clone(), |it: &Setting| matches!(it, Setting::Order(_)));
        hint.alternatives.retain(|all| !all.iter().any(is_order));
        if !hint.alternatives.is_empty() {
            return hint.message();
        }
        let others = self.alternatives.iter().take(1).flatten().filter(|it| !is_order(it));
        match &Vec::from_iter(others.cloned())[..] {
            [] => causes::other_order(),
            others => causes::other_order_if(phrase(others)),
        }
    }
}

displays_message!(Hint);

fn phrase(settings: &[Setting]) -> Message {
    let flags = settings.iter().filter_map(|it| match it {
        Setting::ColumnFirst(yes) => yes.then(|| setting("xy", None)),
        Setting::OneBased(yes) => Some(setting("base", Some(if *yes { "1" } else { "0" }))),
        Setting::Unit(unit) => Some(setting("unit", Some(&unit.to_string()))),
        Setting::Order(order) => Some(setting("order", Some(order))),
        Setting::AnyOrder => Some(setting("any-order", None)),
    });
    match settings {
        [Setting::ColumnFirst(false)] => causes::without_xy(),
        [Setting::ColumnFirst(false), ..] => causes::with_but_xy(joined(flags, verbatim(" "))),
        _ => causes::with(joined(flags, verbatim(" "))),
    }
}
