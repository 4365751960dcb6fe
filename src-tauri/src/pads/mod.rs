//! The thread that listens to gamepads. The page treats their controls as it does keys.

mod controls;

use std::collections::HashMap;

use gilrs::{EventType, GilrsBuilder};

use controls::{Controls, PadEvent};

/// Returns at once if the system has no way to read pads, and otherwise never.
pub(crate) fn run(emit: impl Fn(PadEvent)) {
    let Ok(mut gilrs) = GilrsBuilder::new().with_force_feedback(false).build() else { return };
    let mut pads: HashMap<_, Controls> = HashMap::new();
    loop {
        let Some(event) = gilrs.next_event_blocking(None) else { continue };
        let events = match event.event {
            EventType::ButtonChanged(button, value, _) => {
                pads.entry(event.id).or_default().button(button, value)
            }
            EventType::AxisChanged(axis, value, _) => {
                pads.entry(event.id).or_default().axis(axis, value)
            }
            // One that was never touched is no reason to pause.
            EventType::Disconnected => {
                Vec::from_iter(pads.remove(&event.id).map(|_| PadEvent::Unplugged))
            }
            _ => Vec::new(),
        };
        events.into_iter().for_each(&emit);
    }
}
