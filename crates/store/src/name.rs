//! The player's name.

use ferromino_play::Player;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Any text of up to [`Name::MAX_CHARS`] characters, kept as typed. Empty until the player gives one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(try_from = "String")]
pub struct Name(String);

impl Name {
    pub(crate) const MAX_CHARS: usize = Player::MAX_NAME_CHARS;

    /// As typed. It is never markup, a query or a formula.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl From<&Player> for Name {
    fn from(player: &Player) -> Name {
        Name(player.name().to_owned())
    }
}

impl TryFrom<String> for Name {
    type Error = String;

    fn try_from(text: String) -> Result<Name, String> {
        match text.chars().count() {
            ..=Name::MAX_CHARS => Ok(Name(text)),
            count => Err(format!("{count} characters, expected at most {}", Name::MAX_CHARS)),
        }
    }
}
