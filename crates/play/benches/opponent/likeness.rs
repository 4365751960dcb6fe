//! The levels beside real players: the same coach judges the moves of both, under league rules.

use std::{collections::BTreeMap, error::Error};

use ferromino_engine::{AttackRules, Game, Piece};
use ferromino_formats::moves::MoveList;
use ferromino_play::Opponent;
use ferromino_robot::{Aim, Grade, Placement, Position, Reason, Robot, Visibility};
use serde_json::Value;

use crate::{
    attack,
    duel::{against_equal, levels, ratio},
    styles::record,
};

const PIECES: u32 = 1_000;
/// The upper ends of the groups of players, in pieces a second: halfway between levels 4 to 9.
const SPEEDS: [f64; 6] = [0.9, 1.12, 1.4, 1.77, 2.3, f64::MAX];

/// What the coach finds in the moves of one round or one player.
#[derive(Default)]
struct Findings {
    moves: f64,
    accuracy: f64,
    mistakes: f64,
    /// Mistakes that cover holes or the well, with a sound place a column or a turn away.
    column_off: f64,
    turn_off: f64,
}

impl Findings {
    fn add(&mut self, robot: &mut Robot, game: Game, played: Placement) {
        let graded = robot.grade(game, Visibility { aim: Aim::Attack, previews: 5 }, played);
        self.moves += 1.0;
        self.accuracy += f64::from(graded.accuracy());
        if graded.grade() < Grade::Mistake {
            return;
        }
        self.mistakes += 1.0;
        if let (Some(meant), Some(Reason::Holes { .. } | Reason::BlocksWell { .. })) =
            (graded.near_miss, graded.reason)
        {
            let outline = |piece: Piece| {
                let cells = piece.sorted_cells();
                cells.map(|(x, y)| (x - cells[0].0, y - cells[0].1))
            };
            let is_turned = outline(meant.piece) != outline(played.piece);
            *if is_turned { &mut self.turn_off } else { &mut self.column_off } += 1.0;
        }
    }
}

fn describe(all: &[Findings]) -> String {
    let mean = |scale: f64, of: fn(&Findings) -> f64| {
        let (mean, error) = ratio(all.iter().map(|it| (scale * of(it), it.moves)));
        format!("{mean:.1} ± {error:.1}")
    };
    format!(
        "accuracy {}, mistakes {} %, a column off {} %, a turn off {} %",
        mean(1.0, |it| it.accuracy),
        mean(100.0, |it| it.mistakes),
        mean(100.0, |it| it.column_off),
        mean(100.0, |it| it.turn_off),
    )
}

pub(crate) fn report_levels() {
    let mut robot = Robot::default();
    for level in levels().take(8) {
        let opponent = Opponent::of_level(level);
        let mut rounds = against_equal(opponent, AttackRules::Tetrio, PIECES);
        let findings = Vec::from_iter(rounds.iter().map(record).map(|record| {
            let mut findings = Findings::default();
            for index in 0..record.len() {
                findings.add(&mut robot, record.position(index), record.played(index).placement);
            }
            findings
        }));
        let (speed, (attack, error)) = (opponent.pieces_a_second(), attack::a_piece(&mut rounds));
        println!(
            "level {level}: {speed} a second, attack {attack:.2} ± {error:.2}, {}, {} rounds",
            describe(&findings),
            rounds.len()
        );
    }
}

/// Each line is a move for `ferromino-cli judge`, with its `player`, `game`, `pps` and `apm`.
/// Players count by their moves, and the errors are those between games.
pub(crate) fn report_people(text: &str) -> Result<(), Box<dyn Error>> {
    let (list, mut robot) = (MoveList::parse(text.as_bytes())?, Robot::default());
    let mut groups: [BTreeMap<_, (Findings, f64, f64)>; SPEEDS.len()] = Default::default();
    for (index, line) in text.lines().enumerate() {
        let line: Value = serde_json::from_str(line)?;
        let number = |key| line[key].as_f64().ok_or(format!("line {}: no {key}", index + 1));
        let (speed, attack) = (number("pps")?, number("apm")?);
        let Some(listed) = list.get(index) else { continue };
        let choices =
            Position::of(&listed.game, 5, 0).map(|it| it.choices_under(listed.game.rulebook()));
        let cells = listed.piece.map(Piece::sorted_cells);
        let same = choices.into_iter().flatten().filter(|it| Some(it.outcome().0) == cells);
        let Some(played) = same.min_by_key(|it| it.spin != listed.spin) else { continue };
        let group = &mut groups[SPEEDS.partition_point(|&most| most <= speed)];
        let game = group.entry((line["player"].to_string(), line["game"].to_string())).or_default();
        game.0.add(&mut robot, listed.game, played);
        (game.1, game.2) = (game.1 + speed, game.2 + attack / speed / 60.0);
    }
    for (level, group) in (4..).zip(groups).filter(|(_, group)| !group.is_empty()) {
        let mut players = Vec::from_iter(group.keys().map(|(player, _)| player.clone()));
        players.dedup();
        let (speed, _) = ratio(group.values().map(|it| (it.1, it.0.moves)));
        let (attack, _) = ratio(group.values().map(|it| (it.2, it.0.moves)));
        let findings = Vec::from_iter(group.into_values().map(|it| it.0));
        let moves: f64 = findings.iter().map(|it| it.moves).sum();
        println!(
            "near level {level}: {} players, {moves} moves, {speed:.2} a second, attack {attack:.2}, {}",
            players.len(),
            describe(&findings)
        );
    }
    Ok(())
}
