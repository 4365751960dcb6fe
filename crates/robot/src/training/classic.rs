//! Teaching Classic's network by self-play, at every speed and with hands of every rate.

use ferromino_engine::{Cartridge, Shape};

use super::{Lesson, learner::Example, practise, random::Random};
use crate::{
    classic::{
        features::{Speed, describe},
        hands::Pace,
        judge::{Judge, LINES_SEEN, Move, Stage, odds_after},
        matrix::Matrix,
    },
    evaluator::network::Network,
};

/// The speed changes after this many, and the board stays, as at a transition.
const PIECES_A_SPEED: usize = 80;
/// Each as likely: frames a tap, from 30 taps a second down to 7, and half frames a row.
const TAPS: [f32; 12] = [2.0, 2.0, 2.0, 2.0, 2.5, 3.0, 4.0, 5.0, 5.0, 5.0, 6.0, 8.0];
const GRAVITIES: [u32; 12] = [1, 1, 2, 2, 2, 4, 4, 4, 6, 6, 6, 10];
/// A reaction of 300 ms.
const REACTION_FRAMES: u32 = 18;
/// The placements that are followed by the preview.
const CANDIDATES: usize = 5;
/// The chance of a placement other than the best, so that worse boards are seen too.
const EXPLORATION: f32 = 0.03;
/// Targets are means over the shapes, so even a lost game's error is worth most of its size.
const MOST_ERROR: f32 = 30.0;

/// As [`teach`](super::teach), for the network that plays Classic. The lesson's depth and nodes are not used.
pub fn teach_classic(
    weights: Option<&[u8]>,
    lesson: Lesson,
    report: &mut dyn FnMut(f32, f32),
) -> Vec<u8> {
    let mut game = (Matrix::default(), Shape::T);
    let play = |network: &Network, random: &mut Random| play(network, &mut game, random);
    practise(weights, lesson, (lesson.pieces, MOST_ERROR), play, report)
}

/// Plays on from a board and the shape that was placed last.
///
/// A board's target is the mean, over the shapes that may come, of the best placement. To that is
/// added what the preview gained for the one shape that did come.
fn play(
    network: &Network,
    (matrix, last): &mut (Matrix, Shape),
    random: &mut Random,
) -> Vec<Example> {
    let pace = Pace::new(TAPS[random.below(TAPS.len())], GRAVITIES[random.below(GRAVITIES.len())]);
    let mut judge = Judge::new(network, &Cartridge::default().rulebook(), [pace; LINES_SEEN]);
    let mut examples = Vec::new();
    let deal = |last, random: &mut Random| Shape::ALL[random.weighted(&odds_after(last))];
    let mut shape = deal(*last, random);
    for _ in 0..PIECES_A_SPEED {
        let (stage, next) = (Stage { matrix: *matrix, lines: 0 }, deal(shape, random));
        let reach = judge.reach(&stage, shape);
        let moves = judge.best_moves(&stage, shape, &reach, CANDIDATES);
        let mut target = 0.0;
        for (other, odds) in Shape::ALL.into_iter().zip(odds_after(*last)) {
            let known = if other == shape { moves.first() } else { None };
            target += odds * known.map_or_else(|| judge.best(&stage, other), |best| best.worth);
        }
        let mut chosen = moves.first();
        if chosen.is_some() && random.fraction() < chance_to_adjust(matrix, &pace) {
            let worths = Vec::from_iter(moves.iter().map(|it| judge.followed_by(it, next)));
            let best =
                (0..moves.len()).max_by(|&a, &b| worths[a].total_cmp(&worths[b])).unwrap_or(0);
            (target, chosen) = (target + worths[best] - worths[0], moves.get(best));
        }
        examples
            .push(Example::described(target, |it| describe(matrix, *last, Speed::of(&pace), it)));
        if chosen.is_some() && random.fraction() < EXPLORATION {
            chosen = moves.get(random.below(moves.len()));
        }
        let Some(Move { after, .. }) = chosen else {
            *matrix = Matrix::default();
            break;
        };
        (*matrix, *last, shape) = (after.matrix, shape, next);
    }
    examples
}

/// Stands in for the search of waiting places: five taps after the reaction reach anywhere.
fn chance_to_adjust(matrix: &Matrix, pace: &Pace) -> f32 {
    let rows = 21u32.saturating_sub(matrix.height() + pace.fallen(REACTION_FRAMES));
    rows as f32 / pace.rows_a_tap / 5.0
}
