//! The coach's reasons, on boards where they are plain to see.

use ferromino_engine::{Board, Clear, Game, Rules, Shape, Spin};
use ferromino_robot::{Aim, HANDLING, Position, Reason, Robot, Strictness, Visibility};

#[derive(Clone, Copy)]
struct Case {
    /// Top row first. `#` marks where the first piece is played.
    board: &'static [&'static str],
    /// The piece in play, and then the previews.
    pieces: &'static str,
    aim: Aim,
    hold: bool,
    reason: Reason,
}

const USUAL: Case =
    Case { board: &[], pieces: "", aim: Aim::Attack, hold: false, reason: Reason::Awkward };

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
];

impl Case {
    fn game(&self) -> Game {
        let rules = Rules { hold: self.hold, ..Rules::default() };
        let rows: Vec<_> = self.board.iter().map(|row| row.replace('#', ".")).collect();
        Game::new(rules, HANDLING, 0).rearranged(HANDLING, |arrangement| {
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
        Robot::default().grade(game, visibility, played).at(Strictness::Expert).reason
    }
}

#[test]
fn each_weak_move_is_given_the_reason_that_its_board_shows() {
    for case in CASES {
        assert_eq!(case.reason_given(), Some(case.reason), "\n{}", case.board.join("\n"));
    }
}
