//! Stacking up for a combo, with the columns at the right wall left open.

use ferromino_engine::{Board, Rules, Size, Width};

use crate::{Aim, Budget, Placement, Position, Robot};

/// In a well of this many columns nearly every piece clears a line.
const WELL: u16 = 3;
/// The combo starts once this few rows are free, less the garbage that waits.
const HEADROOM: usize = 7;
/// With more rows of garbage than this, it digs first.
const MOST_GARBAGE: usize = 4;
const BUDGET: Budget = Budget::Nodes(600);

/// The one of `choices` that builds the stack on. `None` when it is time to clear lines.
///
/// The columns beside the well are played as a narrow board of their own. The rows that would
/// clear there are those that are ready for the combo.
pub(super) fn stack_beside(
    robot: &mut Robot,
    position: &Position,
    choices: &[Placement],
) -> Option<Placement> {
    let Position { board, rules, .. } = position;
    let top = board.stack_height() + position.waiting_garbage as usize;
    let is_full = top + HEADROOM >= rules.size.height.get().into();
    if is_full || position.streaks.clearing_pieces > 0 || board.garbage_rows() > MOST_GARBAGE {
        return None;
    }
    let size =
        Size { width: Width::new(rules.size.width.get().checked_sub(WELL)?).ok()?, ..rules.size };
    let text = board.to_text();
    let own_rows = &text[..text.len() - board.garbage_rows()];
    let beside = own_rows.iter().map(|row| &row[..size.width.get().into()]);
    let board = Board::from_text(size, beside.filter(|row| row.contains('.'))).ok()?;
    let narrow = Position {
        held: position.held,
        may_hold: position.may_hold,
        next: position.next.clone(),
        ..Position::new(Rules { size, ..*rules }, board, position.piece.shape)
    };
    let mut drops = narrow.choices();
    drops.retain(|it| narrow.dropped(it.piece, &[*it]).is_some());
    let plan = robot.plan(&narrow, &drops, Aim::Survive, BUDGET)?;
    position.dropped(plan.placements[0].piece, choices)
}
