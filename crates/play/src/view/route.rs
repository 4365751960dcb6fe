//! The keys that take a piece to a placement.

use ferromino_engine::{Board, Game, Key, RuleSet, Spin};
use ferromino_robot::{Movement, Placement, Position, Stroke, finesse, routes_under};
use serde::Serialize;
use ts_rs::TS;

/// The way to a placement, up to the drop that locks it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub(crate) struct RouteView {
    approach: Approach,
    keys: Vec<RouteKey>,
}

/// How a piece gets into its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
enum Approach {
    /// Straight down from above the stack.
    Drop,
    /// Sideways, under an overhang.
    Tuck,
    /// By a turn within the stack, whether or not the rules pay for that.
    Spin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
struct RouteKey {
    #[ts(type = "'left' | 'right' | 'cw' | 'ccw' | 'flip' | 'soft' | 'hold'")]
    key: &'static str,
    /// Until the piece stops.
    held: bool,
    /// In a row.
    times: usize,
}

impl RouteView {
    /// On `board` by the rules of `game`, starting with the hold key if it `holds`. `None` if no
    /// keys lead there.
    pub(crate) fn of(game: &Game, board: &Board, to: Placement, holds: bool) -> Option<RouteView> {
        let strokes = strokes_to(game, board, to)?;
        let is_soft = |stroke: &Stroke| key_of(*stroke) == Key::Soft;
        let in_the_stack = &strokes[strokes.iter().position(is_soft).unwrap_or(strokes.len())..];
        let turns = in_the_stack.iter().any(|&stroke| matches!(key_of(stroke), Key::Turn(_)));
        let approach = if turns || to.spin != Spin::None {
            Approach::Spin
        } else if in_the_stack.is_empty() {
            Approach::Drop
        } else {
            Approach::Tuck
        };
        let strokes =
            Vec::from_iter(holds.then_some(Stroke::Tap(Key::Hold)).into_iter().chain(strokes));
        let described = |run: &[Stroke]| RouteKey {
            key: key_of(run[0]).name(),
            held: matches!(run[0], Stroke::Hold(_)),
            times: run.len(),
        };
        Some(RouteView { approach, keys: strokes.chunk_by(|a, b| a == b).map(described).collect() })
    }

    /// To the best move of `game`, if that looks out of reach because it is no straight drop.
    pub(crate) fn if_hidden(game: &Game, to: Placement) -> Option<RouteView> {
        let holds = game.piece().is_some_and(|piece| piece.shape != to.piece.shape);
        RouteView::of(game, game.board(), to, holds).filter(|it| it.approach != Approach::Drop)
    }
}

/// The plainest way: without a soft drop if there is one, and then without a half turn.
fn strokes_to(game: &Game, board: &Board, to: Placement) -> Option<Vec<Stroke>> {
    let rules = game.rules();
    let start = Position::new(*rules, board.clone(), to.piece.shape).piece;
    let search = |half_turns| {
        let routes =
            routes_under(game.rulebook().spins, board, start, Movement::of(rules, half_turns));
        let route = routes.into_iter().find(|route| route.placement.outcome() == to.outcome());
        route.map(|route| route.strokes)
    };
    finesse(board, start, Movement::of(rules, false), to)
        .or_else(|| search(false))
        .or_else(|| search(rules.set != RuleSet::Classic))
}

fn key_of(stroke: Stroke) -> Key {
    let (Stroke::Tap(key) | Stroke::Hold(key)) = stroke;
    key
}
