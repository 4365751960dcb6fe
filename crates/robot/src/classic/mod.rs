//! Classic with a person's hands: a search in frames, for a piece that is steered before its preview
//! has been seen. `docs/classic.md` explains the method.

pub(crate) mod features;
pub(crate) mod hands;
pub(crate) mod judge;
mod keys;
pub(crate) mod matrix;
mod reach;

use std::sync::LazyLock;

use ferromino_engine::{Game, Piece, Shape, Spin};

use crate::{Placement, evaluator::network::Network};
use hands::{ClassicHands, Pace};
use judge::{Judge, Move, Stage, odds_after};
use matrix::{Matrix, Spot};
use reach::{Flight, Reach, Route, Tap};

/// The placements that are followed by each shape that may be next.
const CANDIDATES: usize = 12;
/// Of those still in reach when the choice is made, the ones that are followed by two pieces; and
/// for each, the placements of the first of the two.
const FINALISTS: (usize, usize) = (3, 2);
/// One that is further behind the best is no finalist.
const CLOSE: f32 = 1.0;
/// Later than any piece can stay in the air.
const NEVER: u32 = 10_000;

static NETWORK: LazyLock<Network> =
    LazyLock::new(|| Network::from_bytes(include_bytes!("../../weights/classic.bin")));

/// The keys for a piece, and where they take it.
pub(crate) struct Steering {
    /// In order of time.
    pub(crate) changes: Vec<keys::Change>,
    /// The piece is not pushed down before this frame has been read: that of its last key, or that of
    /// the reaction, since sooner would show a choice not yet made.
    pub(crate) settled: u32,
    pub(crate) placement: Placement,
}

/// A placement, with its worth for each shape that may be next.
struct Candidate {
    first: Move,
    worths: [f32; 7],
}

/// When the shifts of the piece in play can come.
struct Timing {
    /// Of its first burst.
    pace: Pace,
    /// Of any later one, which starts with a press.
    fresh: Pace,
    /// The frame of the first shift.
    ready: u32,
    /// Whether that comes from the charge of the piece before.
    is_carried: bool,
}

impl Timing {
    fn of(game: &Game, hands: ClassicHands, is_new: bool) -> Option<Timing> {
        let console = game.rulebook().console();
        let first_fall = console.frame_at(game.next_deadline()?) - console.frame_at(game.now());
        let steady =
            Pace { first_fall: first_fall.min(NEVER.into()) as u32, ..paces(game, hands)[0] };
        let is_tapped = hands.tap_hz.is_some();
        let fresh = if is_tapped { steady } else { steady.uncharged(console) };
        let ((delay, period), charge) = (console.repeat(), game.repeat_charge()?);
        let is_carried = !is_tapped && is_new && charge >= delay - period;
        let (pace, ready) = if is_carried { (steady, (delay - charge).max(1)) } else { (fresh, 1) };
        Some(Timing { pace, fresh, ready: ready.into(), is_carried })
    }
}

/// Those of the choices that these hands can take a new piece to, if there are any.
pub(crate) fn within_reach(
    game: &Game,
    hands: ClassicHands,
    choices: &[Placement],
) -> Option<Vec<Placement>> {
    let (piece, Timing { pace, ready, .. }) = (game.piece()?, Timing::of(game, hands, true)?);
    let reach = Reach::new(&Matrix::of(game.board()), piece.shape, Spot::of(piece)?, pace);
    let mut routes = Vec::new();
    reach.routes_from(Flight { ready, ..reach.start()? }, &mut routes);
    let is_reached =
        |it: &Placement| routes.iter().any(|route| Some(route.to) == Spot::of(it.piece));
    Some(Vec::from_iter(choices.iter().copied().filter(is_reached))).filter(|it| !it.is_empty())
}

/// For the piece in play of a Classic game, in which no key is down. `None` if it overlaps the stack.
/// With `is_new` it has just spawned, so a direction may have been down before.
pub(crate) fn steer(
    game: &Game,
    hands: ClassicHands,
    has_preview: bool,
    is_new: bool,
) -> Option<Steering> {
    let (piece, console) = (game.piece()?, game.rulebook().console());
    let (shape, paces) = (piece.shape, paces(game, hands));
    let Timing { pace, fresh, ready, is_carried } = Timing::of(game, hands, is_new)?;
    let is_tapped = hands.tap_hz.is_some();
    let stage = Stage { matrix: Matrix::of(game.board()), lines: 0 };
    let reach = Reach::new(&stage.matrix, shape, Spot::of(piece)?, pace);
    let adjusting = Reach::new(&stage.matrix, shape, Spot::of(piece)?, fresh);
    let start = Flight { ready, ..reach.start()? };

    let mut judge = Judge::new(&NETWORK, game.rulebook(), paces);
    let (next, reaction) = (game.upcoming().next()?, hands.reaction_frames(console));
    let is_seen_at_once = has_preview && is_tapped && reaction == 0;
    let mut routes = Vec::new();
    reach.routes_from(start, &mut routes);
    let moves = judge.best_of(&stage, shape, &routes, CANDIDATES);
    let candidate = |first: Move| {
        let may_come = |it| !is_seen_at_once || it == next;
        let worths =
            Shape::ALL.map(|it| if may_come(it) { judge.followed_by(&first, it) } else { 0.0 });
        Candidate { first, worths }
    };
    let candidates = Vec::from_iter(moves.into_iter().map(candidate));
    let mean = |worths: &[f32; 7]| {
        worths.iter().zip(odds_after(shape)).map(|(it, odds)| it * odds).sum::<f32>()
    };

    // Either the whole way is chosen blind, or the piece waits somewhere for the preview.
    let mut best = candidates.iter().map(|it| mean(&it.worths)).reduce(f32::max)?;
    let mut wait = None;
    reach.bursts(start, |burst, flight| {
        if !has_preview || flight.last > reaction {
            return;
        }
        let flight = Flight { ready: flight.ready.max(reaction + 1), ..flight };
        adjusting.routes_from(flight, &mut routes);
        let mut worths = [f32::MIN; 7];
        for candidate in
            candidates.iter().filter(|it| routes.iter().any(|to| to.to == it.first.route.to))
        {
            worths = std::array::from_fn(|next| worths[next].max(candidate.worths[next]));
        }
        if mean(&worths) > best || (is_seen_at_once && wait.is_none()) {
            (best, wait) = (mean(&worths), Some((burst, flight)));
        }
    });
    let steering = |bursts: &[Vec<Tap>], chosen: u32, to: Spot| {
        let changes =
            if is_tapped { keys::tapped(bursts) } else { keys::held(bursts, is_carried, console) };
        let settled = changes.last().map_or(chosen, |&(frame, ..)| frame.max(chosen));
        Steering {
            changes,
            settled,
            placement: Placement { piece: to.piece(shape), spin: Spin::None },
        }
    };
    let Some((burst, flight)) = wait else {
        let moves = candidates.iter().map(|it| (it.first, mean(&it.worths))).collect();
        let further = |first: &Move| {
            mean(&Shape::ALL.map(|next| judge.followed_further(first, next, FINALISTS.1)))
        };
        let route = finalist(moves, further)?.route;
        return Some(steering(&route.bursts(&pace, start), 0, route.to));
    };

    adjusting.routes_from(flight, &mut routes);
    let in_reach = |candidate: &Candidate| {
        let route = *routes.iter().find(|it| it.to == candidate.first.route.to)?;
        Some((Move { route, ..candidate.first }, candidate.worths[next as usize]))
    };
    let further = |first: &Move| judge.followed_further(first, next, FINALISTS.1);
    let route = finalist(candidates.iter().filter_map(in_reach).collect(), further)?.route;
    let [adjustment, tuck] = route.bursts(&fresh, flight);
    Some(steering(
        &[burst.taps(&pace, start.ready).collect(), adjustment, tuck],
        reaction,
        route.to,
    ))
}

/// Whether `played` is worth as much as the placement that these hands would have steered to. So a
/// player is not blamed for a preview that came too late to act on.
pub(crate) fn is_as_good(
    game: &Game,
    hands: ClassicHands,
    has_preview: bool,
    played: Piece,
) -> bool {
    let stage = Stage { matrix: Matrix::of(game.board()), lines: 0 };
    let mut judge = Judge::new(&NETWORK, game.rulebook(), paces(game, hands));
    let mut worth = |piece: Piece| {
        let first = judge.play(&stage, piece.shape, Route::to(Spot::of(piece)?));
        Some(judge.followed_by(&first, game.upcoming().next()?))
    };
    let steered = steer(game, hands, has_preview, true).and_then(|it| worth(it.placement.piece));
    steered.zip(worth(played)).is_some_and(|(steered, played)| played >= steered)
}

/// The best of some moves, each with its worth. Close ones are told apart by their worth a piece `further`.
fn finalist(mut moves: Vec<(Move, f32)>, mut further: impl FnMut(&Move) -> f32) -> Option<Move> {
    moves.sort_by(|a, b| b.1.total_cmp(&a.1));
    let best = moves.first()?.1;
    moves.retain(|&(_, worth)| worth >= best - CLOSE);
    moves.truncate(FINALISTS.0);
    if moves.len() > 1 {
        for (first, worth) in &mut moves {
            *worth = further(first);
        }
    }
    moves.into_iter().max_by(|a, b| a.1.total_cmp(&b.1)).map(|(first, _)| first)
}

/// By the lines cleared from now on.
fn paces(game: &Game, hands: ClassicHands) -> [Pace; judge::LINES_SEEN] {
    let (rules, console) = (game.rules(), game.rulebook().console());
    std::array::from_fn(|lines| {
        let level = match rules.level_rises {
            true => console.level_at(rules.start_level, game.tally().lines + lines as u32),
            false => game.level(),
        };
        let half_frames = if rules.gravity { console.half_frames_a_row(level) } else { NEVER };
        Pace::new(hands.frames_a_tap(console), half_frames)
    })
}
