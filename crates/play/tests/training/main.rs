//! Courses, played by their keys and read from their views, and what training remembers of them.

mod calendar;
mod cards;
mod lessons;
mod openers;
mod own_openers;
mod puzzles;
mod trainee;
