//! Runs the built command from a shell, as its users do.
#![cfg(unix)]

mod advice;
mod check;
mod count;
mod draw;
mod exam;
mod generate;
mod language;
mod manual;
mod route;
mod running;
mod shell;
mod tour;
