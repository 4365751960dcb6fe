//! The thread that listens to gamepads. The page treats their controls as it does keys.

mod controls;

use std::{collections::HashMap, thread, time::Duration};

use gilrs::{Button, EventType, Gilrs, GilrsBuilder};

use controls::{Controls, PadEvent};

/// On Linux, gilrs can miss that a pad has gone, and from then on never blocks.
const MOST_EMPTY_WAITS: u32 = 1_000;

/// Returns only if the system has no way to read pads.
pub(crate) fn run(emit: impl Fn(PadEvent)) {
    while let Ok(gilrs) = GilrsBuilder::new().with_force_feedback(false).build() {
        if listen(gilrs, &emit) {
            emit(PadEvent::Unplugged);
        }
        thread::sleep(Duration::from_secs(1));
    }
}

/// Until gilrs must be started afresh. Returns whether a pad was in use then.
fn listen(mut gilrs: Gilrs, emit: impl Fn(PadEvent)) -> bool {
    let mut pads: HashMap<_, Controls> = HashMap::new();
    while let Some(event) = (0..MOST_EMPTY_WAITS).find_map(|_| gilrs.next_event_blocking(None)) {
        let events = match event.event {
            EventType::ButtonChanged(Button::Unknown, value, code) => {
                pads.entry(event.id).or_default().unknown_button(code.into_u32(), value)
            }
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
        for event in events {
            emit(event);
        }
    }
    !pads.is_empty()
}
