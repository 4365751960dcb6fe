//! What tells the tactics apart on the board.

use ferromino_engine::{AttackRules, Shape, Spin};
use ferromino_play::{
    GameRecord, Match, Opponent, RecordedMove, Recording, RobotLevel, SeatId, Tactic,
};
use ferromino_robot::{Aim, Opening, Position};

use crate::duel::{against_equal, ratio};

const SKILLS: [RobotLevel; 3] =
    [RobotLevel::of::<3>(), RobotLevel::of::<5>(), RobotLevel::of::<8>()];
const PIECES: u32 = 2_000;
/// A first bag, less the piece that may stay in hold.
const OPENER_PIECES: usize = 6;

pub(crate) fn report() {
    for skill in SKILLS {
        let usual = Opponent::of_level(skill);
        for &tactic in Tactic::ALL {
            let opponent = Opponent::new(usual.speed, usual.skill, tactic);
            let rounds = against_equal(opponent, AttackRules::Modern, PIECES);
            let records = Vec::from_iter(rounds.iter().map(record));
            let fours =
                percent(&records, |it| (if it.clear.lines == 4 { 4 } else { 0 }, it.clear.lines));
            let combos = percent(&records, |RecordedMove { clear, .. }| {
                (if clear.combo >= 3 { clear.lines } else { 0 }, clear.lines)
            });
            let spins = percent(&records, |RecordedMove { clear, placement, .. }| {
                let is_spun = clear.spin == Spin::Full && clear.lines > 0;
                (is_spun.into(), (placement.piece.shape == Shape::T).into())
            });
            println!(
                "skill {skill}, {}: lines in fours {fours}, Ts spun in {spins}, lines from a combo's fourth clear on {combos}, {} of {} rounds from the book",
                tactic.name(),
                records.iter().filter(|record| opens_by_the_book(record)).count(),
                records.len(),
            );
        }
    }
}

/// `count` gives what a move adds to the part and to the whole.
fn percent(records: &[GameRecord], count: fn(RecordedMove) -> (u8, u8)) -> String {
    let (share, error) = ratio(records.iter().map(|record| {
        let counts = (0..record.len()).map(|index| count(record.played(index)));
        counts.fold((0.0, 0.0), |sum, it| (sum.0 + f64::from(it.0), sum.1 + f64::from(it.1)))
    }));
    format!("{:.0} ± {:.0} %", 100.0 * share, 100.0 * error)
}

/// The first seat's.
pub(crate) fn record(game: &Match) -> GameRecord {
    let recording = Recording::from_bytes(&game.replay().to_bytes()).expect("it was just played");
    recording.record(SeatId::FIRST).expect("there is a first seat")
}

fn opens_by_the_book(record: &GameRecord) -> bool {
    (0..OPENER_PIECES).all(|index| {
        let played = record.played(index).placement;
        Position::of(&record.position(index), 5, 0).is_some_and(|position| {
            Opening::of_move(Opening::standard(), &position, Aim::Attack, played).is_some()
        })
    })
}
