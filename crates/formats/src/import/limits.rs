//! How much an import takes. Each limit lies well above what play produces.

pub(super) const MEGABYTE: usize = 1 << 20;

/// The size of a file.
pub const MAX_BYTES: usize = 64 * MEGABYTE;
/// The size of a gzipped file's content.
pub const MAX_UNPACKED_BYTES: usize = 64 * MEGABYTE;
/// The games in one file: its rounds times their players.
pub const MAX_GAMES: u32 = 1_000;
/// The key presses, releases and other events in one game.
pub const MAX_EVENTS: u32 = 500_000;
/// The length of one game.
pub const MAX_MINUTES: u32 = 180;
/// The pieces in one game. A film takes 2 KB for each lock, hold and rise of garbage.
pub const MAX_PIECES: u32 = 30_000;
/// The size of a Jstris replay's text, and of the JSON packed in it. An hour's play is about 50 KB.
pub const MAX_JSTRIS_BYTES: usize = 4 * MEGABYTE;
/// The times that garbage enters in one Jstris game.
pub const MAX_JSTRIS_RISES: u32 = 10_000;
/// The length of a file's games together.
pub const MAX_FILE_HOURS: u32 = 48;
/// The pieces of a file's games together.
pub const MAX_FILE_PIECES: u32 = 150_000;
