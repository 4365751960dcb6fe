//! How the game looks and sounds.

use ferromino_engine::Bounded;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Percent;

/// The size of all but the boards, in percent of that which follows from the window's.
pub(super) type Scale = Bounded<80, 130>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub(super) struct Look {
    theme: Theme,
    palette: Palette,
    /// Whether each shape has a pattern of its own.
    patterns: bool,
    #[ts(type = "number")]
    scale: Scale,
    full_screen: bool,
    language: LookLanguage,
}

/// The colours of all but the pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Theme {
    /// Light on dark, the default.
    Dark,
    /// Dark on light.
    Light,
    /// The strongest contrast, on black.
    Contrast,
}

/// How a cell is shaded, if not softly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub(super) enum Skin {
    Flat,
    Ingot,
    Bead,
}

/// The last two are named for the colours that they do not rely on telling apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
enum Palette {
    Standard,
    RedGreen,
    BlueYellow,
}

/// It is released, and so cannot grow. The real languages are in the setting `language`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
enum LookLanguage {
    English,
    /// English with longer, accented words, which shows what a translation would miss or cut off.
    Pseudo,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub(super) struct Motion {
    /// `None` follows the system.
    reduced: Option<bool>,
    trail: bool,
    flash: bool,
    sweep: bool,
    nudge: bool,
    danger: bool,
    celebration: bool,
}

/// How loud the game is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Sound {
    /// In percent.
    #[ts(type = "number")]
    pub effects: Percent,
    /// In percent.
    #[ts(type = "number")]
    pub music: Percent,
    /// Silences both, and keeps their volumes.
    pub muted: bool,
}

/// What a new player is shown until they have used it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Lesson {
    /// Left or right.
    Move,
    /// Either way.
    Turn,
    /// The soft drop.
    Soft,
    /// The hard drop.
    Hard,
    /// The hold key.
    Hold,
    /// The pause key.
    Pause,
}

impl Default for Look {
    fn default() -> Look {
        Look {
            theme: Theme::Dark,
            palette: Palette::Standard,
            patterns: false,
            scale: Scale::of::<100>(),
            full_screen: false,
            language: LookLanguage::English,
        }
    }
}

impl Default for Motion {
    fn default() -> Motion {
        Motion {
            reduced: None,
            trail: true,
            flash: true,
            sweep: true,
            nudge: true,
            danger: true,
            celebration: true,
        }
    }
}

impl Default for Sound {
    fn default() -> Sound {
        Sound { effects: Percent::of::<80>(), music: Percent::of::<50>(), muted: false }
    }
}
