//! Asks the pinned questions as WebAssembly. `run.mjs` loads this module and prints its report.

#[path = "../../../crates/mazeways/tests/pins/corpus/mod.rs"]
mod corpus;

use std::ffi::{CString, c_char};

/// How the answers differ from the pinned ones; the empty string if they do not.
#[expect(unsafe_code, reason = "an export needs its plain name, which no other symbol has")]
#[unsafe(no_mangle)]
pub extern "C" fn pin_differences() -> *const c_char {
    let report = [corpus::PATHS, corpus::MAZES, corpus::TOURS].map(|group| group.differences());
    CString::new(report.concat()).expect("labels hold no NUL").into_raw()
}
