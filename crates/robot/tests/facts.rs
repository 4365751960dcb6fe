//! Every reason that the coach gives is true of the two boards, by a reading of its own, and its
//! marks lie where it says.

use std::{collections::HashSet, mem::discriminant};

use ferromino_engine::{AttackRules, Board, Clear, Game, Rules, Shape, Spin, Streaks};
use ferromino_robot::{
    Aim, Grade, GradedMove, HANDLING, Placement, Position, Reason, Robot, RobotLevel, Strictness,
    Style, Visibility,
};

const SEEING: Visibility = Visibility { aim: Aim::Attack, previews: 5 };

fn is_filled(board: &Board, (x, y): (i8, i8)) -> bool {
    board.rows()[y as usize] >> x & 1 == 1
}

fn heights(board: &Board) -> Vec<i8> {
    (0..10).map(|x| (0..40).rfind(|&y| is_filled(board, (x, y))).map_or(0, |y| y + 1)).collect()
}

fn roughness(board: &Board) -> i8 {
    heights(board).windows(2).map(|pair| (pair[0] - pair[1]).abs()).sum()
}

fn depth(board: &Board, column: usize) -> i8 {
    let heights = [vec![i8::MAX], heights(board), vec![i8::MAX]].concat();
    heights[column - 1].min(heights[column + 1]) - heights[column]
}

/// A move, played out.
struct After {
    board: Board,
    clear: Clear,
    /// The cells that were open, and now are not.
    covered: Vec<(i8, i8)>,
}

impl After {
    fn of(game: &Game, before: &Board, mut streaks: Streaks, placement: Placement) -> After {
        let (mut board, cells) = (before.clone(), placement.piece.cells());
        let lines = board.lock(placement.piece);
        let clear = game.rulebook().record(&mut streaks, lines, placement.spin, board.is_empty());
        let is_full = |y| (0..10).all(|x| is_filled(before, (x, y)) || cells.contains(&(x, y)));
        let is_covered = |&(x, y): &(i8, i8)| {
            !cells.contains(&(x, y))
                && cells.iter().any(|cell| cell.0 == x && cell.1 > y && !is_full(cell.1))
        };
        let open = (0..10).zip(heights(before)).flat_map(|(x, top)| (top..40).map(move |y| (x, y)));
        After { board, clear, covered: open.filter(is_covered).collect() }
    }

    fn places(&self, game: &Game, shape: Shape) -> Vec<After> {
        let position = Position::new(*game.rules(), self.board.clone(), shape);
        let choices = position.choices_under(game.rulebook()).into_iter();
        choices.map(|choice| After::of(game, &self.board, Streaks::default(), choice)).collect()
    }

    fn spin_lines(&self, game: &Game) -> u8 {
        let spins = self.places(game, Shape::T).into_iter().map(|after| after.clear);
        spins.filter(|clear| clear.spin == Spin::Full).map(|clear| clear.lines).max().unwrap_or(0)
    }
}

fn holds(reason: Reason, game: &Game, graded: &GradedMove) -> bool {
    let (before, marks) = (game.board(), &graded.marks);
    let [played, better] =
        [graded.played, graded.best[0]].map(|it| After::of(game, before, game.streaks(), it));
    let is_over = |placement: Placement, column: usize| {
        placement.piece.cells().iter().any(|&(x, _)| x as usize + 1 == column)
    };
    let are_in = |column| marks.iter().filter(|&&(x, _)| x as usize + 1 == column).count();
    let is_plain = |clear: Clear| (1..4).contains(&clear.lines) && clear.spin == Spin::None;
    match reason {
        Reason::TopsOut => played.board.stack_height() > 20,
        Reason::BlocksWell { column } => {
            depth(before, column) >= 3 && are_in(column) >= 3 && *marks == played.covered
        }
        Reason::Holes { count, column, better: fewer, .. } => {
            (played.covered.len(), better.covered.len()) == (count as usize, fewer as usize)
                && fewer < count
                && *marks == played.covered
                && marks[0].0 as usize + 1 == column
        }
        Reason::MissesClear { clear } => clear == better.clear && clear != played.clear,
        Reason::Buries { column } => {
            is_over(graded.played, column)
                && !is_over(graded.best[0], column)
                && are_in(column) == 1
                && !is_filled(before, marks[0])
                && marks[0].1 < heights(before)[column - 1]
        }
        Reason::NoSpinSlot { lines } => {
            better.spin_lines(game) == lines
                && played.spin_lines(game) < lines
                && marks.iter().filter(|&&cell| !is_filled(before, cell)).count() == 4
        }
        Reason::EndsBackToBack => {
            game.streaks().difficult_clears > 0 && is_plain(played.clear) && better.clear.lines == 0
        }
        Reason::SmallClear { lines } => {
            is_plain(played.clear) && (played.clear.lines, better.clear.lines) == (lines, 0)
        }
        Reason::NoPlaceFor { shape } => {
            let fits =
                |after: &After| after.places(game, shape).iter().any(|it| it.covered.is_empty());
            fits(&better) && !fits(&played)
        }
        Reason::DeepGap { column } => {
            let depths = [&played.board, &better.board].map(|board| depth(board, column));
            depths[0] >= 3 && depths[1] < 3 && are_in(column) == depths[0] as usize
        }
        Reason::Spends { shape } => {
            graded.played.piece.shape == shape
                && played.clear.lines == 0
                && graded.best[0].piece.shape != shape
        }
        Reason::MissesLater { clear, pieces } => {
            let mut board = before.clone();
            let lines = graded.best[..pieces].iter().map(|it| board.lock(it.piece));
            pieces <= 3 && Vec::from_iter(lines).last() == Some(&clear.lines)
        }
        Reason::Higher { rows } => {
            played.board.stack_height() == better.board.stack_height() + rows as usize
        }
        Reason::Rougher => roughness(&played.board) >= roughness(&better.board) + 2,
        Reason::Awkward => false,
    }
}

#[test]
fn each_flag_on_careless_moves_states_a_fact() {
    let (mut robot, mut kinds) = (Robot::default(), HashSet::new());
    for (seed, &rules) in (1..).zip(AttackRules::ALL) {
        let mut game = Game::new(Rules::default(), HANDLING, seed).with_attack_rules(rules);
        for piece in 0..150 {
            game.receive_garbage(if piece % 16 == 15 { 4 } else { 0 });
            let Some(position) = Position::of(&game, 5, 0) else { break };
            // Most moves make holes, and the other reasons need those that do not.
            let (clean, holed): (Vec<_>, Vec<_>) =
                position.choices_under(game.rulebook()).into_iter().partition(|&choice| {
                    After::of(&game, game.board(), game.streaks(), choice).covered.is_empty()
                });
            let choices = if piece % 5 == 0 || clean.is_empty() { holed } else { clean };
            let played = choices[7 * piece % choices.len()];
            let graded = robot.grade(game.clone(), SEEING, played).at(Strictness::Expert);
            assert_eq!(graded.reason.is_some(), graded.grade() > Grade::Good);
            if let Some(reason) = graded.reason {
                let board = game.board().to_text().join("\n");
                assert!(holds(reason, &game, &graded), "{graded:?}\n{board}");
                kinds.insert(discriminant(&reason));
            }
            let style = Style::of_level(RobotLevel::of::<7>());
            for press in robot.play(game.clone(), SEEING, style, piece as u64, 0).presses {
                game.input(press.at, press.key, press.pressed);
            }
        }
    }
    assert!(kinds.len() >= 13, "{}", kinds.len());
}
