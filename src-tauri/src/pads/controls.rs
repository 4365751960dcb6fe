//! A pad's buttons, triggers and sticks, all as named controls that are down or up.

use std::collections::HashSet;

use gilrs::{Axis, Button};
use serde::Serialize;
use ts_rs::TS;

/// A control goes down past the first and up under the second, so that a trembling finger presses it once.
const THRESHOLDS: (f32, f32) = (0.6, 0.35);

/// The payload of the `pad` event. `pad` tells a pad from the others that are plugged in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[ts(export)]
pub(crate) enum PadEvent {
    Changed { pad: usize, control: String, pressed: bool },
    Unplugged { pad: usize },
}

/// Those of one pad that are down.
pub(super) struct Controls {
    pad: usize,
    down: HashSet<String>,
}

impl Controls {
    pub(super) fn of(pad: usize) -> Controls {
        Controls { pad, down: HashSet::new() }
    }

    pub(super) fn button(&mut self, button: Button, value: f32) -> Vec<PadEvent> {
        let control = match button {
            Button::South => "South",
            Button::East => "East",
            Button::North => "North",
            Button::West => "West",
            Button::C => "ButtonC",
            Button::Z => "ButtonZ",
            // gilrs calls the bumpers triggers, and the triggers second triggers.
            Button::LeftTrigger => "LeftBumper",
            Button::RightTrigger => "RightBumper",
            Button::LeftTrigger2 => "LeftTrigger",
            Button::RightTrigger2 => "RightTrigger",
            Button::Select => "Select",
            Button::Start => "Start",
            Button::LeftThumb => "LeftStickPress",
            Button::RightThumb => "RightStickPress",
            Button::DPadUp => "DPadUp",
            Button::DPadDown => "DPadDown",
            Button::DPadLeft => "DPadLeft",
            Button::DPadRight => "DPadRight",
            Button::Mode | Button::Unknown => return Vec::new(),
        };
        Vec::from_iter(self.set(control, value))
    }

    /// For a pad that gilrs has no mapping for. `code` is the system's.
    pub(super) fn unknown_button(&mut self, code: u32, value: f32) -> Vec<PadEvent> {
        Vec::from_iter(self.set(&format!("Button{}", code & 0xFFFF), value))
    }

    /// A release comes before a press.
    pub(super) fn axis(&mut self, axis: Axis, value: f32) -> Vec<PadEvent> {
        let (low, high) = match axis {
            Axis::LeftStickX => ("LeftStickLeft", "LeftStickRight"),
            Axis::LeftStickY => ("LeftStickDown", "LeftStickUp"),
            Axis::RightStickX => ("RightStickLeft", "RightStickRight"),
            Axis::RightStickY => ("RightStickDown", "RightStickUp"),
            // A pad that gilrs has no mapping for may give its triggers as these, resting at −1.
            Axis::LeftZ => return self.button(Button::LeftTrigger2, value),
            Axis::RightZ => return self.button(Button::RightTrigger2, value),
            // The default filters turn a D-pad's axes into buttons.
            Axis::DPadX | Axis::DPadY | Axis::Unknown => return Vec::new(),
        };
        let (away, toward) = if value < 0.0 { (high, low) } else { (low, high) };
        self.set(away, 0.0).into_iter().chain(self.set(toward, value.abs())).collect()
    }

    fn set(&mut self, control: &str, value: f32) -> Option<PadEvent> {
        let pressed = value > THRESHOLDS.0;
        let has_changed = if pressed {
            self.down.insert(control.to_owned())
        } else {
            value < THRESHOLDS.1 && self.down.remove(control)
        };
        has_changed.then(|| PadEvent::Changed {
            pad: self.pad,
            control: control.to_owned(),
            pressed,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn changed(control: &str, pressed: bool) -> PadEvent {
        PadEvent::Changed { pad: 3, control: control.to_owned(), pressed }
    }

    #[test]
    fn a_trembling_trigger_is_pressed_once() {
        let mut pad = Controls::of(3);
        let events = [0.2, 0.59, 0.61, 0.55, 0.7, 0.4, 0.62, 0.3, 0.5]
            .map(|value| pad.button(Button::RightTrigger2, value));
        assert_eq!(
            events.concat(),
            [changed("RightTrigger", true), changed("RightTrigger", false)]
        );
    }

    #[test]
    fn a_stick_flicked_across_lets_one_side_go_before_it_presses_the_other() {
        let mut pad = Controls::of(3);
        assert_eq!(pad.axis(Axis::LeftStickX, 1.0), [changed("LeftStickRight", true)]);
        assert_eq!(
            pad.axis(Axis::LeftStickX, -1.0),
            [changed("LeftStickRight", false), changed("LeftStickLeft", true)]
        );
    }
}
