//! Hindsight: the T-spin or all-clear that a move went on to be part of.

use ferromino_engine::{Board, Clear, Game, Piece, Shape, Spin};
use ferromino_robot::{Placement, Position, Reason};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    GameRecord,
    record::{Round, board_after},
};

/// How many pieces a player is taken to plan: those of a four-row all-clear.
const FORESIGHT: usize = 10;
/// An all-clear that is built from an empty board can be planned over eight rows.
const FORESIGHT_FROM_EMPTY: usize = 20;
/// Nearly any piece ends up in some spin's rows. One that is far from the slot was only meant for it
/// if the spin comes within this many.
const FORESIGHT_FOR_ROWS: usize = 4;

type Cell = (i8, i8);

/// A T-spin or an all-clear that the player made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[non_exhaustive]
pub struct Payoff {
    /// The move that made it.
    pub index: usize,
    /// What that cleared.
    pub clear: Clear,
}

impl Payoff {
    /// The one that the move at `index` built, whatever `reason` speaks against it.
    pub(super) fn of(
        record: &GameRecord,
        round: &Round,
        index: usize,
        reason: Option<Reason>,
    ) -> Option<Payoff> {
        let ahead = |pieces: usize| {
            let indices = index..round.moves.end.min(index + pieces);
            indices.map(|index| Payoff { index, clear: record.played(index).clear })
        };
        if let Some(all_clear) = ahead(FORESIGHT_FROM_EMPTY).find(|it| it.clear.all_clear) {
            let earliest = (all_clear.index + 1).saturating_sub(FORESIGHT_FROM_EMPTY);
            let mut starts = earliest.max(round.moves.start)..=index;
            if all_clear.index - index < FORESIGHT
                || starts.any(|start| record.position(start).board().is_empty())
            {
                return Some(all_clear);
            }
        }
        // Any piece could have filled those rows, and no spin is worth the game.
        if matches!(reason, Some(Reason::Spends { .. } | Reason::TopsOut)) {
            return None;
        }
        let mut spins = ahead(FORESIGHT).filter(|it| is_t_spin(it.clear));
        spins.find(|spin| spin.index == index || builds_spin(record, index, spin.index))
    }
}

/// Only a T's spin is ever full.
pub(super) fn is_t_spin(clear: Clear) -> bool {
    clear.spin == Spin::Full && clear.lines > 0
}

/// Whether the T-spin of move `spin` needs a cell of move `index`, and leaves no hole of that move's making.
fn builds_spin(record: &GameRecord, index: usize, spin: usize) -> bool {
    let (mut game, piece) = (record.position(index), record.played(index).placement.piece);
    let (mut cells, mut covered) = (piece.cells().to_vec(), newly_covered(game.board(), piece));
    for at in index..spin {
        let (placement, next) = (record.played(at).placement, record.position(at + 1));
        let left = board_after(&game, placement).garbage_rows();
        let risen = next.board().garbage_rows().saturating_sub(left) as i8;
        for followed in [&mut cells, &mut covered] {
            *followed = after_lock(followed, game.board(), placement.piece, risen);
        }
        game = next;
    }
    let t = record.played(spin).placement;
    // The roof of a triple's slot outlasts the spin, and is no hole by mistake.
    covered.retain(|&(x, y)| (x - t.piece.x).abs() > 1 || y < t.piece.y - 1);
    let after = board_after(&game, t);
    let mut covered = after_lock(&covered, game.board(), t.piece, 0).into_iter();
    if spin - index > FORESIGHT_FOR_ROWS {
        cells.retain(|&(x, _)| (x - t.piece.x).abs() <= 2);
    }
    !covered.any(|cell| is_hole(&after, cell)) && is_needed(&cells, &game, t)
}

/// Whether without `cells` the T would clear less, or could not spin into its place.
fn is_needed(cells: &[Cell], game: &Game, t: Placement) -> bool {
    let board = game.board();
    if cells.is_empty() || !cells.iter().all(|&cell| is_filled(board, cell)) {
        return false;
    }
    if cells.iter().any(|&(_, y)| completes(board, t.piece, y)) {
        return true;
    }
    let mut rows = board.to_text();
    for &(x, y) in cells {
        let (column, row) = (x as usize, rows.len() - 1 - y as usize);
        rows[row].replace_range(column..=column, ".");
    }
    let can_spin = |board: Board| {
        let choices = Position::new(*game.rules(), board, Shape::T).choices_under(game.rulebook());
        choices.iter().any(|choice| choice.outcome() == t.outcome())
    };
    let without = Board::from_text(board.size(), rows.iter().map(String::as_str));
    can_spin(board.clone()) && without.is_ok_and(|board| !can_spin(board))
}

/// The empty cells under a piece that were open to the sky.
fn newly_covered(board: &Board, piece: Piece) -> Vec<Cell> {
    let under = |(x, top): Cell| {
        let column = (0..top).rev().map(move |y| (x, y));
        column.take_while(|&cell| !is_filled(board, cell) && !piece.cells().contains(&cell))
    };
    piece.cells().into_iter().flat_map(under).filter(|&cell| !is_hole(board, cell)).collect()
}

/// Where cells are once `piece` has locked and garbage has `risen`. Those of cleared rows are gone.
fn after_lock(cells: &[Cell], board: &Board, piece: Piece, risen: i8) -> Vec<Cell> {
    let cleared_under = |y: i8| (0..y).filter(|&row| completes(board, piece, row)).count() as i8;
    let kept = cells.iter().filter(|&&(_, y)| !completes(board, piece, y));
    kept.map(|&(x, y)| (x, (y - cleared_under(y)).saturating_add(risen))).collect()
}

fn completes(board: &Board, piece: Piece, y: i8) -> bool {
    let mut row = (0..board.size().width.get() as i8).map(|x| (x, y));
    row.all(|cell| is_filled(board, cell) || piece.cells().contains(&cell))
}

fn is_hole(board: &Board, (x, y): Cell) -> bool {
    let mut above = y..board.stack_height() as i8;
    !is_filled(board, (x, y)) && above.any(|y| is_filled(board, (x, y)))
}

fn is_filled(board: &Board, (x, y): Cell) -> bool {
    board.rows().get(y as usize).is_some_and(|row| row >> x & 1 == 1)
}

#[cfg(test)]
mod tests {
    use ferromino_engine::{Facing, Handling, Rules};

    use super::*;
    use crate::{Mode, ModeOptions};

    /// A T-spin double's slot in columns 3 to 5, which lacks its roof.
    const OPEN_SLOT: [&str; 2] = ["GGG...GGGG", "GGGG.GGGGG"];
    const ROOF: Piece = Piece { shape: Shape::O, facing: Facing::North, x: 2, y: 2 };
    const T: Piece = Piece { shape: Shape::T, facing: Facing::South, x: 4, y: 1 };

    /// For each piece, the move that it pays off in. Every T spins.
    fn payoffs(rows: &[&str], pieces: &[Piece]) -> Vec<Option<usize>> {
        let (options, rules) = (ModeOptions::default(), Rules::default());
        let mut board = Board::from_text(rules.size, rows.iter().copied()).unwrap();
        let moves = pieces.iter().map(|&piece| {
            let game =
                Game::from_position(rules, Handling::default(), 0, board.clone(), &[piece.shape]);
            assert!(board.fits(piece) && !board.fits(piece.lower()), "{piece:?}");
            board.lock(piece);
            let spin = if piece.shape == Shape::T { Spin::Full } else { Spin::None };
            (game, Placement { piece, spin }, None)
        });
        let setup = options.setup(Mode::Zen, 0, 0);
        let record = GameRecord::of_moves(setup, options.player, moves).unwrap();
        let payoff = |index| Payoff::of(&record, &record.rounds()[0], index, None);
        (0..pieces.len()).map(|index| payoff(index).map(|it| it.index)).collect()
    }

    #[test]
    fn the_roof_of_a_slot_pays_off_and_a_piece_beside_it_does_not() {
        let beside = Piece { x: 7, ..ROOF };
        assert_eq!(payoffs(&OPEN_SLOT, &[ROOF, beside, T]), [Some(2), None, Some(2)]);
    }

    #[test]
    fn a_roof_under_which_no_t_spins_does_not() {
        assert_eq!(payoffs(&OPEN_SLOT, &[ROOF, Piece { x: 7, ..ROOF }]), [None, None]);
    }

    #[test]
    fn a_piece_in_the_spins_rows_pays_off_unless_its_hole_outlasts_the_spin() {
        let upright = Piece { shape: Shape::I, facing: Facing::East, x: 8, y: 2 };
        let rows = ["GGGG......", "GGG...GGG.", "GGGG.GGGG."];
        assert_eq!(payoffs(&rows, &[upright, T])[0], Some(1));

        let rows = ["GGGG......", "GGG...GG..", "GGGG.GGG..", "GGGGGGGGG."];
        let (over_a_hole, t) = (Piece { x: 8, y: 1, ..ROOF }, Piece { y: 2, ..T });
        assert_eq!(payoffs(&rows, &[over_a_hole, t])[0], Some(1), "the spin uncovers it");
        let rows = ["GGGG......", "GGG...GGG.", "GGGG.GGGG.", "GGGGGGGGG."];
        let hook = Piece { shape: Shape::L, facing: Facing::West, x: 9, y: 2 };
        assert_eq!(payoffs(&rows, &[hook, t])[0], None);
    }

    #[test]
    fn long_before_a_spin_only_its_slot_pays_off() {
        let upright = Piece { shape: Shape::I, facing: Facing::East, x: 8, y: 2 };
        let tower = [2, 4, 6, 8].map(|y| Piece { x: 7, y, ..ROOF });
        let pieces = [&[upright, ROOF], &tower[..], &[T]].concat();
        assert_eq!(payoffs(&["GGG...GGG.", "GGGG.GGGG."], &pieces)[..2], [None, Some(6)]);
    }

    #[test]
    fn a_slot_is_followed_through_a_clear_under_it() {
        let rows = ["GGG...GGG.", "GGGG.GGGG.", "GGGGGGGGG."];
        let (roof, upright) =
            (Piece { y: 3, ..ROOF }, Piece { shape: Shape::I, facing: Facing::East, x: 8, y: 2 });
        assert_eq!(payoffs(&rows, &[roof, upright, T])[0], Some(2));
    }

    #[test]
    fn every_piece_of_an_all_clear_pays_off() {
        let squares = [0, 2, 4, 6, 8].map(|x| Piece { x, y: 0, ..ROOF });
        assert_eq!(payoffs(&[], &squares), [Some(4); 5]);
    }
}
