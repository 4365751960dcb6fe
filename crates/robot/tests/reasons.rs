//! Each of the coach's reasons, on a board where it is plain to see.

use std::{collections::HashSet, mem::discriminant};

use ferromino_engine::{Board, Clear, Game, Key, Rules, Shape, Spin, Turn};
use ferromino_robot::{Aim, HANDLING, Position, Reason, Robot, Visibility};

#[derive(Clone, Copy)]
struct Case {
    /// Top row first. `#` marks where the first piece is played.
    board: &'static [&'static str],
    /// The piece in play, and then the previews.
    pieces: &'static str,
    aim: Aim,
    hold: bool,
    /// Whether the last clear was a quad.
    back_to_back: bool,
    reason: Reason,
}

const USUAL: Case = Case {
    board: &[],
    pieces: "",
    aim: Aim::Attack,
    hold: false,
    back_to_back: false,
    reason: Reason::Awkward,
};

const QUAD: Clear =
    Clear { lines: 4, spin: Spin::None, combo: 0, back_to_back: 0, all_clear: false };

#[rustfmt::skip]
const CASES: &[Case] = &[
    // The O stands where the next piece spawns.
    Case {
        board: &[
            "....##....",
            "....##....",
            "...GGGG...", "...GGGG...", "...GGGG...", "...GGGG...", "...GGGG...",
            "...GGGG...", "...GGGG...", "...GGGG...", "...GGGG...", "...GGGG...",
            "...GGGG...", "...GGGG...", "...GGGG...", "...GGGG...", "...GGGG...",
            "...GGGG...", "...GGGG...", "...GGGG...", "...GGGG...",
        ],
        pieces: "OO", reason: Reason::TopsOut, ..USUAL
    },
    Case {
        board: &[
            "........##",
            "........##",
            "GGGGGGGGG.",
            "GGGGGGGGG.",
            "GGGGGGGGG.",
            "GGGGGGGGG.",
        ],
        pieces: "OISZ", reason: Reason::BlocksWell { column: 10 }, ..USUAL
    },
    // The I bridges a gap two wide.
    Case {
        board: &[
            "..####....",
            "GGG..GG...",
        ],
        pieces: "IOL", aim: Aim::Survive,
        reason: Reason::Holes { count: 2, column: 4, columns: 2, better: 0 }, ..USUAL
    },
    // The T would have emptied the board.
    Case {
        board: &[
            ".#........",
            "###.......",
            "GGG...GGGG",
            "GGGG.GGGGG",
        ],
        pieces: "TLO",
        reason: Reason::MissesClear { clear: Clear { lines: 2, all_clear: true, ..QUAD } }, ..USUAL
    },
    // The O could have gone on the right, away from the next hole to dig.
    Case {
        board: &[
            "..##......",
            "..##......",
            "GGGGG.....",
            "GG.GGGGGGG",
            "GGGGGGG.GG",
        ],
        pieces: "OJL", aim: Aim::Dig, reason: Reason::Buries { column: 3 }, ..USUAL
    },
    // One column to the left, the L would roof the slot for the T that comes next.
    Case {
        board: &[
            "........#.",
            "......###.",
            "GGG...GGGG",
            "GGGG.GGGGG",
        ],
        pieces: "LTOI", reason: Reason::NoSpinSlot { lines: 2 }, ..USUAL
    },
    Case {
        board: &[
            "........#.",
            "........#.",
            "GGGGGGGG##",
            "GGGGGGGGG.",
            "GGGGGGGGG.",
            "GGGGGGGGG.",
        ],
        pieces: "LIOS", back_to_back: true, reason: Reason::EndsBackToBack, ..USUAL
    },
    // The same single, with no back-to-back to lose, and the I for a quad comes next.
    Case {
        board: &[
            "........#.",
            "........#.",
            "GGGGGGGG##",
            "GGGGGGGGG.",
            "GGGGGGGGG.",
            "GGGGGGGGG.",
        ],
        pieces: "LIOS", aim: Aim::Points, reason: Reason::SmallClear { lines: 1 }, ..USUAL
    },
    // The L takes away the only step that an S could lie on.
    Case {
        board: &[
            ".#........",
            ".#........",
            ".##.......",
            "GGG.......",
        ],
        pieces: "LS", aim: Aim::Survive, reason: Reason::NoPlaceFor { shape: Shape::S }, ..USUAL
    },
    Case {
        board: &[
            ".#........",
            ".#........",
            ".#........",
            ".#........",
        ],
        pieces: "IO", aim: Aim::Survive, reason: Reason::DeepGap { column: 1 }, ..USUAL
    },
    // The T could have waited in hold for a spin.
    Case {
        board: &[
            "..#.......",
            ".###......",
            "GGGGGG....",
            "GGGGGGGGG.",
        ],
        pieces: "TOLJ", hold: true, reason: Reason::Spends { shape: Shape::T }, ..USUAL
    },
    // With the O in the gap on the left, the I would clear four lines.
    Case {
        board: &[
            "...##.....",
            "...##.....",
            "..GGGGGGG.",
            "..GGGGGGG.",
            "GGGGGGGGG.",
            "GGGGGGGGG.",
            "GGGGGGGG.G",
        ],
        pieces: "OIL", reason: Reason::MissesLater { clear: QUAD, pieces: 2 }, ..USUAL
    },
    // The I could have lain flat.
    Case {
        board: &[
            "....#.....",
            "....#.....",
            "....#.....",
            "....#.....",
        ],
        pieces: "IO", aim: Aim::Survive, reason: Reason::Higher { rows: 3 }, ..USUAL
    },
    // Against the wall the O would make one step, and here it makes two.
    Case {
        board: &[
            "......##..",
            "GGGGG.##..",
            "GG.GGGGGGG",
            "GGGGGGG.GG",
        ],
        pieces: "OJL", aim: Aim::Dig, reason: Reason::Rougher, ..USUAL
    },
    // One column to the left is as high and as rough, and the pieces to come just fit it better.
    Case {
        board: &[
            ".....#....",
            "...###....",
            "GGGGGGGG..",
            "GGGGGGGGG.",
            "GGGGGGGGG.",
            "GGGGGGGGG.",
        ],
        pieces: "LIOS", aim: Aim::Points, reason: Reason::Awkward, ..USUAL
    },
];

/// A game in which a quad was cleared, and then a piece that cleared nothing.
fn after_a_quad(rules: Rules) -> Game {
    let board = Board::from_text(rules.size, ["GGGGG.GGGG"; 5]).unwrap();
    let mut game = Game::from_position(rules, HANDLING, 0, board, &[Shape::I]);
    for key in [Key::Turn(Turn::Cw), Key::Hard, Key::Hard] {
        game.input(0, key, true);
        game.input(0, key, false);
    }
    assert_eq!(game.streaks().difficult_clears, 1);
    game
}

impl Case {
    fn game(&self) -> Game {
        let rules = Rules { hold: self.hold, ..Rules::default() };
        let start =
            if self.back_to_back { after_a_quad(rules) } else { Game::new(rules, HANDLING, 0) };
        let rows: Vec<_> = self.board.iter().map(|row| row.replace('#', ".")).collect();
        start.rearranged(HANDLING, |arrangement| {
            arrangement.board =
                Board::from_text(rules.size, rows.iter().map(String::as_str)).unwrap();
            arrangement.queue = Some(Shape::from_letters(self.pieces).unwrap());
        })
    }

    fn is_marked(&self, (x, y): (i8, i8)) -> bool {
        self.board
            .iter()
            .rev()
            .nth(y as usize)
            .is_some_and(|row| row.as_bytes()[x as usize] == b'#')
    }

    fn reason_given(&self) -> Option<Reason> {
        let game = self.game();
        let choices = Position::of(&game, 0, 0).unwrap().choices();
        let played = choices
            .into_iter()
            .find(|choice| choice.piece.cells().into_iter().all(|cell| self.is_marked(cell)))
            .expect("the piece can reach the marked cells");
        let visibility = Visibility { aim: self.aim, previews: self.pieces.len() - 1 };
        Robot::default().grade(game, visibility, played).reason
    }
}

#[test]
fn each_weak_move_is_given_the_reason_that_its_board_shows() {
    for case in CASES {
        assert_eq!(case.reason_given(), Some(case.reason), "\n{}", case.board.join("\n"));
    }
}

#[test]
fn all_fifteen_reasons_have_a_case() {
    let kinds: HashSet<_> = CASES.iter().map(|case| discriminant(&case.reason)).collect();
    assert_eq!(kinds.len(), 15);
}
