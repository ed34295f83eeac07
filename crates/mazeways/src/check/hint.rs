//! The settings that would make a wrong answer right, as data and as a sentence.

use std::fmt;

use crate::Unit;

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
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let phrases: Vec<String> = self.alternatives.iter().map(|all| phrase(all)).collect();
        let scope =
            if self.is_for_answer_alone { ", if that held for the answer alone" } else { "" };
        write!(f, "it would be right {}{scope}", phrases.join(", or "))
    }
}

fn phrase(settings: &[Setting]) -> String {
    let added: Vec<String> = settings.iter().filter_map(flag).collect();
    match (added.join(" ").as_str(), settings.contains(&Setting::ColumnFirst(false))) {
        ("", _) => "without --xy".into(),
        (added, true) => format!("with {added} and without --xy"),
        (added, false) => format!("with {added}"),
    }
}

/// `None` for the setting that is made by leaving a flag out.
fn flag(setting: &Setting) -> Option<String> {
    Some(match setting {
        Setting::ColumnFirst(false) => return None,
        Setting::ColumnFirst(true) => "--xy".into(),
        Setting::OneBased(yes) => format!("--base {}", u8::from(*yes)),
        Setting::Unit(unit) => format!("--unit {unit}"),
        Setting::Order(order) => format!("--order {order}"),
        Setting::AnyOrder => "--any-order".into(),
    })
}
