//! TETR.IO's replays. Each is written by the tests, with its expectations worked out from the rules.

mod files;
mod mutations;
mod refusals;
mod rules;
mod writer;
