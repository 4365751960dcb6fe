//! Jstris replays that the tests write themselves.

mod film;
mod forms;
mod refusals;
mod rules;
mod sprinter;
mod writer;
