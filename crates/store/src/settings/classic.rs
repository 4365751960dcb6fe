//! The settings of Classic: its cartridge, the player's hands, and what is shown.

use ferromino_engine::{Bounded, Cartridge};
use ferromino_play::{ClassicHands, TapHz};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Settings;

/// In thousands of points.
pub(super) type PaceTarget = Bounded<50, 2_000>;

const USUAL_TAP_HZ: TapHz = TapHz::of::<12>();

/// How the player takes a piece sideways.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub(super) enum ShiftStyle {
    Das,
    Tap,
}

/// Something beside or on Classic's board that can be hidden.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub(super) enum ClassicExtra {
    Burn,
    Drought,
    Transition,
    Pace,
    TapRate,
    DasMeter,
    Colours,
}

impl Settings {
    /// Those that the player has chosen, or else those of their last games.
    pub fn classic_hands(&self) -> ClassicHands {
        self.classic_hands_given(self.classic_measured_hz)
    }

    /// The same for a game in which the player tapped at this rate, if at all.
    pub fn classic_hands_given(&self, measured: Option<TapHz>) -> ClassicHands {
        let tap_hz = match self.classic_style {
            None => measured,
            Some(ShiftStyle::Das) => None,
            Some(ShiftStyle::Tap) => Some(self.classic_tap_hz.unwrap_or(USUAL_TAP_HZ)),
        };
        ClassicHands::new(tap_hz, self.classic_reaction_ms.unwrap_or(ClassicHands::DAS.reaction_ms))
    }

    pub(super) fn cartridge(&self) -> Cartridge {
        let mut cartridge = Cartridge::default();
        cartridge.region = self.classic_region.unwrap_or_default();
        cartridge.has_level_39 = self.classic_level_39.unwrap_or(cartridge.has_level_39);
        cartridge.starts_before = self.classic_start;
        cartridge
    }
}
