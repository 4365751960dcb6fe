//! Reviews of games that a scripted player plays with real keys.

mod authors;
mod lost_rounds;
mod openers;
mod player;
mod robots_line;
mod slips;
mod sprints;
mod strictness;
