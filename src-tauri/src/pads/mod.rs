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
        for pad in listen(gilrs, &emit) {
            emit(PadEvent::Unplugged { pad });
        }
        thread::sleep(Duration::from_secs(1));
    }
}

/// Until gilrs must be started afresh. Returns the pads that were in use then.
fn listen(mut gilrs: Gilrs, emit: impl Fn(PadEvent)) -> Vec<usize> {
    let mut pads: HashMap<_, Controls> = HashMap::new();
    while let Some(event) = (0..MOST_EMPTY_WAITS).find_map(|_| gilrs.next_event_blocking(None)) {
        let pad = usize::from(event.id);
        let untouched = || Controls::of(pad);
        let events = match event.event {
            EventType::ButtonChanged(Button::Unknown, value, code) => {
                pads.entry(pad).or_insert_with(untouched).unknown_button(code.into_u32(), value)
            }
            EventType::ButtonChanged(button, value, _) => {
                pads.entry(pad).or_insert_with(untouched).button(button, value)
            }
            EventType::AxisChanged(axis, value, _) => {
                pads.entry(pad).or_insert_with(untouched).axis(axis, value)
            }
            // One that was never touched is no reason to pause.
            EventType::Disconnected => {
                Vec::from_iter(pads.remove(&pad).map(|_| PadEvent::Unplugged { pad }))
            }
            _ => Vec::new(),
        };
        for event in events {
            emit(event);
        }
    }
    pads.into_keys().collect()
}
