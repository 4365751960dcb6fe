//! Garbage on its way in and out: crossing on the network, waiting, cancelling, and its holes.

use std::collections::{HashMap, VecDeque};

use super::{
    events::{Opponent, Packet},
    random::Random,
    rules::GarbageRules,
};
use crate::import::error::SkipReason;

/// The most packets that may wait at once.
const MAX_WAITING: usize = 500;
/// The most rows that may enter after one lock: more than any board holds.
const MAX_ENTERING: usize = 200;

struct Waiting {
    id: u32,
    rows: u32,
    column: Option<u8>,
    /// The frame from which it may enter: infinite until its arrival is confirmed.
    ready_at: f64,
}

/// An attack of ours that its target may not have seen yet.
struct Sent {
    number: u32,
    rows: u32,
}

pub(super) struct Garbage {
    rules: GarbageRules,
    holes: Holes,
    /// Oldest first.
    queue: VecDeque<Waiting>,
    /// The holes of the rows that have entered but not yet risen.
    rising: VecDeque<u8>,
    /// The frame from which the next of those may rise.
    gate: f64,
    /// The latest frame that has been played to its end.
    finished_frame: u32,
    /// `None` in a game with one opponent, who need not be told from others.
    targets: Option<Vec<Opponent>>,
    in_flight: HashMap<Opponent, VecDeque<Sent>>,
    attacks_sent: u32,
    pub(super) rows_sent: u32,
}

impl Garbage {
    pub(super) fn new(rules: GarbageRules, seed: f64, width: u8, many_opponents: bool) -> Garbage {
        Garbage {
            rules,
            holes: Holes { random: Random::new(seed), width, column: None, is_new: false },
            queue: VecDeque::new(),
            rising: VecDeque::new(),
            gate: 0.0,
            finished_frame: 0,
            targets: many_opponents.then(Vec::new),
            in_flight: HashMap::new(),
            attacks_sent: 0,
            rows_sent: 0,
        }
    }

    pub(super) fn waiting(&self) -> u32 {
        let packets = self.queue.iter().map(|packet| packet.rows);
        packets.fold(self.rising.len() as u32, u32::saturating_add)
    }

    pub(super) fn target(&mut self, opponents: &[Opponent]) {
        if let Some(targets) = &mut self.targets {
            opponents.clone_into(targets);
        }
    }

    pub(super) fn receive(&mut self, packet: Packet) -> Result<(), SkipReason> {
        let mut rows = packet.rows;
        let sender = if self.targets.is_some() { packet.sender } else { Opponent::default() };
        if self.rules.crossing_cancels
            && let Some(acknowledged) = packet.acknowledged
            && let Some(in_flight) = self.in_flight.get_mut(&sender)
        {
            while let Some(sent) = in_flight.front_mut() {
                if sent.number > acknowledged {
                    cancel_out(&mut sent.rows, &mut rows);
                    if sent.rows > 0 {
                        break;
                    }
                }
                in_flight.pop_front();
            }
        }
        let column = if self.rules.sender_chooses_hole { packet.column } else { None };
        if column.is_some_and(|column| column >= self.holes.width) {
            return Err(SkipReason::Damaged("a hole in the garbage is off the board".into()));
        }
        if rows > 0 {
            self.queue.push_back(Waiting { id: packet.id, rows, column, ready_at: f64::INFINITY });
        }
        if self.queue.len() > MAX_WAITING {
            return Err(too_much(format!("{MAX_WAITING} attacks waiting")));
        }
        Ok(())
    }

    pub(super) fn confirm(&mut self, id: u32, frame: u32) {
        if let Some(packet) = self.queue.iter_mut().find(|packet| packet.id == id) {
            // Packets become ready only at the end of a frame.
            packet.ready_at = f64::from(frame) + self.rules.travel.max(1.0);
        }
    }

    /// Cancels what is waiting and sends the rest. `pieces` includes the one that attacks.
    pub(super) fn attack(&mut self, rows: u32, pieces: u32) {
        let is_opener = pieces <= self.rules.opener_pieces && self.waiting() >= self.rows_sent;
        let rest = self.cancel(rows);
        if is_opener {
            self.cancel(rows);
        }
        if rest == 0 {
            return;
        }
        self.rows_sent = self.rows_sent.saturating_add(rest);
        for &target in self.targets.as_deref().unwrap_or(&[Opponent::default()]) {
            self.attacks_sent += 1;
            let sent = Sent { number: self.attacks_sent, rows: rest };
            self.in_flight.entry(target).or_default().push_back(sent);
        }
    }

    /// Returns the rows that found nothing to cancel.
    fn cancel(&mut self, mut rows: u32) -> u32 {
        let rising = self.rising.len().min(rows as usize);
        self.rising.drain(..rising);
        rows -= rising as u32;
        while let Some(packet) = self.queue.front_mut() {
            cancel_out(&mut packet.rows, &mut rows);
            if packet.rows > 0 {
                break;
            }
            self.queue.pop_front();
            if self.rules.cancelling_draws {
                self.holes.end_packet(self.rules.messiness_change);
            }
        }
        rows
    }

    /// After a lock that cleared nothing. Gives the holes of the rows that rise at once.
    pub(super) fn enter(&mut self, frame: u32) -> Result<Vec<u8>, SkipReason> {
        let GarbageRules { cap, cap_max, messiness_inner, messiness_change, .. } = self.rules;
        let cap = cap.value.min(cap_max) as usize;
        let now = f64::from(self.finished_frame);
        let mut entering = Vec::new();
        for packet in self.queue.iter_mut().filter(|packet| packet.ready_at <= now) {
            let rows = (cap - entering.len()).min(packet.rows as usize);
            if entering.len() + rows > MAX_ENTERING {
                return Err(too_much(format!("{MAX_ENTERING} rows of garbage entering")));
            }
            for _ in 0..rows {
                entering.push(packet.column.unwrap_or_else(|| self.holes.next(messiness_inner)));
            }
            packet.rows -= rows as u32;
            if packet.rows == 0 {
                self.holes.end_packet(messiness_change);
            }
        }
        self.queue.retain(|packet| packet.rows > 0);
        if self.rules.continuous {
            self.rising.extend(entering.drain(..));
            if !self.rising.is_empty() {
                self.gate = self.gate.max(f64::from(frame) + self.rules.rise_delay);
            }
        }
        Ok(entering)
    }

    /// After a lock that cleared lines.
    pub(super) fn hold_back(&mut self, frame: u32) {
        self.gate = self.gate.max(f64::from(frame) + self.rules.clear_delay);
    }

    /// Ends a frame. Gives the hole of a row that rises now.
    pub(super) fn finish_frame(&mut self, frame: u32) -> Option<u8> {
        self.finished_frame = frame;
        self.rules.cap.grow(frame);
        if f64::from(frame) < self.gate {
            return None;
        }
        let hole = self.rising.pop_front()?;
        self.gate = f64::from(frame) + self.rules.rise_delay;
        Some(hole)
    }
}

fn cancel_out(ours: &mut u32, theirs: &mut u32) {
    let rows = (*ours).min(*theirs);
    *ours -= rows;
    *theirs -= rows;
}

fn too_much(what: String) -> SkipReason {
    SkipReason::UnsupportedRules(format!("more than {what} at once"))
}

/// The columns of the holes. Every draw counts, even at a chance of 0 or 1.
struct Holes {
    random: Random,
    width: u8,
    column: Option<u8>,
    /// The column has been chosen since the last row.
    is_new: bool,
}

impl Holes {
    fn next(&mut self, messiness: f64) -> u8 {
        let column = match self.column {
            Some(column) if self.random.draw() >= messiness || self.is_new => column,
            _ => self.choose(),
        };
        self.is_new = false;
        column
    }

    fn end_packet(&mut self, messiness: f64) {
        if self.random.draw() < messiness {
            self.choose();
        }
    }

    fn choose(&mut self) -> u8 {
        self.is_new = true;
        *self.column.insert(self.random.below(self.width.into()) as u8)
    }
}

#[cfg(test)]
mod tests {
    use super::{super::rules::Rules, *};

    fn garbage(options: &str, many_opponents: bool) -> Garbage {
        Garbage::new(Rules::with(options).garbage, 1.0, 10, many_opponents)
    }

    fn packet(id: u32, rows: u32, acknowledged: u32) -> Packet {
        let acknowledged = Some(acknowledged);
        Packet { id, rows, sender: Opponent::default(), acknowledged, column: None }
    }

    #[test]
    fn attacks_that_cross_cancel_unless_they_pass_through() {
        for (passthrough, seen, waiting) in
            [("zero", 0, 1), ("zero", 1, 3), ("zero", 2, 6), ("limited", 0, 6)]
        {
            let mut garbage = garbage(&format!(r#""passthrough": "{passthrough}""#), false);
            garbage.attack(2, 20);
            garbage.attack(3, 21);
            garbage.receive(packet(1, 6, seen)).unwrap();
            assert_eq!(garbage.waiting(), waiting, "{passthrough} {seen}");
        }
    }

    #[test]
    fn an_attack_crosses_only_those_of_its_target() {
        let mut garbage = garbage(r#""passthrough": "zero""#, true);
        let target = Opponent::named("7");
        garbage.target(&[target]);
        garbage.attack(2, 20);
        garbage.receive(packet(1, 3, 0)).unwrap();
        assert_eq!(garbage.waiting(), 3);
        garbage.receive(Packet { sender: target, ..packet(2, 3, 0) }).unwrap();
        assert_eq!(garbage.waiting(), 4);
    }

    #[test]
    fn an_opener_cancels_double_but_sends_no_more() {
        for (waiting, pieces, left, sent) in [(10, 14, 2, 0), (10, 15, 6, 0), (1, 14, 0, 3)] {
            let mut garbage = garbage(r#""openerphase": 14"#, false);
            garbage.receive(packet(1, waiting, 0)).unwrap();
            garbage.attack(4, pieces);
            assert_eq!((garbage.waiting(), garbage.rows_sent), (left, sent));
        }
    }

    #[test]
    fn cancelling_a_packet_moves_the_hole_since_version_19() {
        // Seed 1 draws 0.00001 and then 0.13.
        for (version, hole) in [(18, 0), (19, 1)] {
            let mut garbage = garbage(&format!(r#""version": {version}"#), false);
            garbage.receive(packet(1, 1, 0)).unwrap();
            garbage.receive(packet(2, 1, 0)).unwrap();
            garbage.confirm(2, 0);
            garbage.attack(1, 20);
            garbage.finish_frame(20);
            assert_eq!(garbage.enter(20), Ok(vec![hole]));
        }
    }
}
