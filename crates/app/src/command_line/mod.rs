//! What `ferromino` and `ferromino-cli` share: reading their input, and refusing it.

mod flags;
mod reading;
mod refusal;

pub use flags::GameFlags;
pub use reading::{read, read_footage, read_replay};
pub use refusal::{parse_args, parse_args_from, parse_seed, printable, refuse};
