//! Names that version 0.1 exported. They keep working, and nothing else in the crate uses them.

use crate::PlayerConfig;

/// The old name of [`PlayerConfig`].
#[deprecated(note = "renamed to `PlayerConfig`")]
pub type Tuning = PlayerConfig;
