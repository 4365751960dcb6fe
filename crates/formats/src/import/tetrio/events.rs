//! A game's list of events: its keys, and the garbage that opponents sent.

use std::hash::Hasher;

use ferromino_engine::{Direction, Key, Turn};
use fnv::FnvHasher;
use serde::Deserialize;
use serde_json::value::RawValue;

use super::json::{self, Capped};
use crate::import::{
    error::SkipReason,
    limits::{MAX_EVENTS, MAX_MINUTES},
};

pub(super) const FRAMES_A_MINUTE: u32 = 3600;
/// The most opponents that one attack goes to.
const MAX_TARGETS: usize = 100;

/// An event as the file has it.
#[derive(Deserialize)]
pub(super) struct RawEvent<'a> {
    frame: f64,
    #[serde(rename = "type")]
    kind: Kind,
    #[serde(borrow)]
    data: Option<&'a RawValue>,
}

pub(super) type RawEvents<'a> = Capped<RawEvent<'a>, { MAX_EVENTS as usize }>;

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Kind {
    Keydown,
    Keyup,
    /// An "in-game event": a message from the server.
    Ige,
    /// Version 15's way to name the opponents under attack.
    Targets,
    /// The whole state, which in old files has the options.
    Full,
    End,
    #[serde(other)]
    Other,
}

/// The data of the first event of a kind.
pub(super) fn first<'a>(events: &[RawEvent<'a>], kind: Kind) -> Option<&'a RawValue> {
    events.iter().find(|event| event.kind == kind)?.data
}

/// The events that play a game, in the file's order, which is not always that of their subframes.
pub(super) struct Events {
    pub(super) list: Vec<Event>,
    /// The frame of the `end` event.
    pub(super) end: u32,
}

pub(super) struct Event {
    pub(super) frame: u32,
    pub(super) action: Action,
}

pub(super) enum Action {
    Key(KeyEvent),
    /// Garbage is on its way.
    Interaction(Packet),
    /// The packet with this id has arrived.
    Confirm(u32),
    Target(Vec<Opponent>),
}

#[derive(Clone, Copy)]
pub(super) struct KeyEvent {
    /// `None` for one such as chat, which still splits its frame.
    pub(super) key: Option<Key>,
    pub(super) pressed: bool,
    /// How far into the frame, from 0 to 1.
    pub(super) subframe: f64,
    /// It has been held since the countdown.
    pub(super) hoisted: bool,
}

/// A hash of a game's id, which is a number or a string.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Opponent(u64);

impl Opponent {
    pub(super) fn named(id: &str) -> Opponent {
        let mut hasher = FnvHasher::default();
        hasher.write(id.as_bytes());
        Opponent(hasher.finish())
    }
}

/// One attack by an opponent.
#[derive(Clone, Copy)]
pub(super) struct Packet {
    pub(super) id: u32,
    pub(super) rows: u32,
    pub(super) sender: Opponent,
    /// The number of our last attack that the sender had seen.
    pub(super) acknowledged: Option<u32>,
    /// The hole, in the versions in which the sender chose it.
    pub(super) column: Option<u8>,
}

#[derive(Deserialize)]
struct RawKey<'a> {
    key: KeyName,
    #[serde(borrow)]
    subframe: Option<&'a RawValue>,
    hoisted: Option<bool>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum KeyName {
    MoveLeft,
    MoveRight,
    SoftDrop,
    HardDrop,
    #[serde(rename = "rotateCW")]
    RotateCw,
    #[serde(rename = "rotateCCW")]
    RotateCcw,
    Rotate180,
    Hold,
    #[serde(other)]
    Other,
}

/// Before version 19 one of these wraps another, which has members that 19 keeps in its `data`.
#[derive(Deserialize)]
struct Message<'a> {
    #[serde(rename = "type")]
    kind: Option<MessageKind>,
    #[serde(borrow)]
    data: Option<&'a RawValue>,
    cid: Option<u32>,
    gameid: Option<&'a RawValue>,
    sender_id: Option<&'a RawValue>,
    targets: Option<&'a RawValue>,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
enum MessageKind {
    Ige,
    Interaction,
    InteractionConfirm,
    Target,
    Garbage,
    #[serde(other)]
    Other,
}

#[derive(Deserialize)]
struct RawGarbage {
    amt: f64,
    ackiid: Option<u32>,
    column: Option<u8>,
    size: Option<f64>,
}

impl Events {
    /// Reads up to the `end` event. Without one, the game ends at its last event.
    pub(super) fn parse(raw: &[RawEvent]) -> Result<Events, SkipReason> {
        let mut events = Events { list: Vec::with_capacity(raw.len()), end: 0 };
        for event in raw {
            if event.frame > f64::from(MAX_MINUTES * FRAMES_A_MINUTE) {
                return Err(SkipReason::TOO_LONG);
            }
            let frame = event.frame as u32;
            let data = event.data.unwrap_or(RawValue::NULL);
            let action = match event.kind {
                Kind::Keydown => Some(key(data, true)?),
                Kind::Keyup => Some(key(data, false)?),
                Kind::Ige => message(data)?,
                Kind::Targets => json::parse(data, "a target").ok().and_then(old_targets),
                Kind::Full | Kind::Other => continue,
                Kind::End => {
                    events.end = events.end.max(frame);
                    break;
                }
            };
            events.end = events.end.max(frame);
            events.list.extend(action.map(|action| Event { frame, action }));
        }
        Ok(events)
    }

    pub(super) fn packets(&self) -> impl Iterator<Item = &Packet> {
        self.list.iter().filter_map(|event| match &event.action {
            Action::Interaction(packet) => Some(packet),
            _ => None,
        })
    }

    /// Stored games are told apart by this, so it never changes.
    pub(super) fn fingerprint(&self, seed: f64, player: &str) -> u64 {
        let mut hasher = FnvHasher::default();
        hasher.write(&seed.to_le_bytes());
        hasher.write(player.as_bytes());
        for event in &self.list {
            if let Action::Key(KeyEvent { key: Some(key), pressed, subframe, .. }) = event.action {
                hasher.write(&event.frame.to_le_bytes());
                // In hundredths, so that a tool that rounds the file's numbers changes nothing.
                hasher.write(&[key.index(), pressed.into(), (subframe * 100.0).round() as u8]);
            }
        }
        hasher.finish()
    }
}

fn key(data: &RawValue, pressed: bool) -> Result<Action, SkipReason> {
    let raw: RawKey = json::parse(data, "a key press")?;
    let subframe = raw.subframe.map_or(Some(0.0), json::number);
    let subframe = subframe.ok_or_else(|| json::unreadable("the time of a key press"))?;
    let key = match raw.key {
        KeyName::MoveLeft => Some(Key::Shift(Direction::Left)),
        KeyName::MoveRight => Some(Key::Shift(Direction::Right)),
        KeyName::SoftDrop => Some(Key::Soft),
        KeyName::HardDrop => Some(Key::Hard),
        KeyName::RotateCw => Some(Key::Turn(Turn::Cw)),
        KeyName::RotateCcw => Some(Key::Turn(Turn::Ccw)),
        KeyName::Rotate180 => Some(Key::Turn(Turn::Flip)),
        KeyName::Hold => Some(Key::Hold),
        KeyName::Other => None,
    };
    Ok(Action::Key(KeyEvent { key, pressed, subframe, hoisted: raw.hoisted == Some(true) }))
}

fn message(data: &RawValue) -> Result<Option<Action>, SkipReason> {
    const WHAT: &str = "an opponent's attack";
    let mut outer: Message = json::parse(data, WHAT)?;
    if let (Some(MessageKind::Ige) | None, Some(wrapped)) = (outer.kind, outer.data) {
        outer = json::parse(wrapped, WHAT)?;
    }
    let data = outer.data.unwrap_or(RawValue::NULL);
    match outer.kind {
        Some(MessageKind::Interaction | MessageKind::InteractionConfirm) => {}
        Some(MessageKind::Target) => {
            let inner = || json::parse::<Message>(data, WHAT).ok()?.targets;
            return Ok(outer.targets.or_else(inner).and_then(targets));
        }
        _ => return Ok(None),
    }
    let inner: Message = json::parse(data, WHAT)?;
    if inner.kind != Some(MessageKind::Garbage) {
        return Ok(None);
    }
    let id = outer.cid.or(inner.cid).unwrap_or(0);
    if outer.kind == Some(MessageKind::InteractionConfirm) {
        return Ok(Some(Action::Confirm(id)));
    }
    let garbage: RawGarbage = json::parse(data, WHAT)?;
    if garbage.size.is_some_and(|size| size > 1.0) {
        return Err(SkipReason::UnsupportedRules("garbage holes wider than one cell".into()));
    }
    let sender = inner.gameid.or(outer.gameid).or(outer.sender_id);
    Ok(Some(Action::Interaction(Packet {
        id,
        rows: garbage.amt as u32,
        sender: sender.map(json::word).map(Opponent::named).unwrap_or_default(),
        acknowledged: garbage.ackiid,
        column: garbage.column,
    })))
}

fn old_targets(message: Message) -> Option<Action> {
    targets(message.data?)
}

fn targets(list: &RawValue) -> Option<Action> {
    let ids = serde_json::from_str::<Capped<&RawValue, MAX_TARGETS>>(list.get()).ok()?.0?;
    Some(Action::Target(ids.into_iter().map(json::word).map(Opponent::named).collect()))
}
