//! Runs the built command from a shell, as its users do.
#![cfg(unix)]

mod manual;
mod running;
mod shell;
mod tour;
