//! Runs the built command from a shell, as its users do.
#![cfg(unix)]

mod count;
mod manual;
mod running;
mod shell;
mod tour;
