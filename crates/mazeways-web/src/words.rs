//! The library's messages, in parts, so that the page can show controls in place of flags.

use mazeways::{Error, GaveUp, Message, MessagePart};
use serde::Serialize;
use wasm_bindgen::JsValue;

use crate::values::to_js;

pub(crate) type Sentence = Vec<Part>;

#[derive(Serialize)]
#[serde(untagged)]
pub(crate) enum Part {
    Text(String),
    Setting { name: String, value: Option<String> },
}

pub(crate) fn sentence(text: impl ToString) -> Sentence {
    let owned = |part| match part {
        MessagePart::Text(text) => Part::Text(text.into()),
        MessagePart::Setting { name, value, .. } => {
            Part::Setting { name: name.into(), value: value.map(String::from) }
        }
    };
    Message::new(text.to_string()).parts().into_iter().map(owned).collect()
}

#[derive(Serialize)]
struct Failure {
    kind: &'static str,
    problem: Sentence,
    remedy: Sentence,
    /// The line and the column, from 1.
    position: Option<(usize, usize)>,
}

pub(crate) fn failure(error: Error) -> JsValue {
    let (kind, position) = match &error {
        Error::Input(fault) => ("refused", fault.position()),
        Error::GaveUp(
            GaveUp::Memory { .. } | GaveUp::OutOfReach { .. } | GaveUp::TooSlow { .. },
        ) => ("tooLarge", None),
        _ => ("refused", None),
    };
    let remedy = error.remedy().map(sentence).unwrap_or_default();
    let failure = Failure { kind, problem: sentence(error.problem()), remedy, position };
    to_js(failure).unwrap_or_default()
}
