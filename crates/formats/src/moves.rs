//! A list of moves, one JSON object a line, each with the whole position that it was made in.
//! `docs/command-line.md` describes the format.

use ferromino_engine::{
    AttackRules, Board, Bounded, Facing, Game, Handling, Kicks, Piece, RuleSet, Rules, Shape, Spin,
    Streaks, Tally,
};
use serde::Deserialize;

/// The size of the largest list that is read, which has about a quarter of a million moves.
pub const MAX_BYTES: usize = 64 << 20;
/// Later ones are left out, as they would spread a search too thin.
const MOST_PREVIEWS: usize = 12;

/// What is wrong with a list of moves.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum MovesError {
    /// It is over [`MAX_BYTES`].
    #[error("too large, expected at most 64 MB")]
    TooLarge,
    /// A line is no move.
    #[error("line {line}: {problem}")]
    Line {
        /// From 1.
        line: usize,
        /// With the key that it is about, if there is one.
        problem: String,
    },
}

/// What a move's game was played for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Purpose {
    /// Beating an opponent.
    #[default]
    Versus,
    /// Clearing lines soon.
    Sprint,
    /// Points.
    Score,
    /// Clearing garbage with few pieces.
    Dig,
}

/// One line of a list.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ListedMove {
    /// The key `aim`.
    pub purpose: Purpose,
    /// As the piece spawns, before any hold.
    pub game: Game,
    /// How many of the game's coming pieces the line gave.
    pub previews: usize,
    /// `None` if its cells do not make its shape. It need not fit, or be at hand.
    pub piece: Option<Piece>,
    /// What the line claims.
    pub spin: Spin,
}

/// A list whose every line is a move.
#[derive(Debug)]
pub struct MoveList {
    /// A game is many times the size of its line, so each is made when it is asked for.
    lines: Vec<Written>,
}

#[derive(Debug, Deserialize)]
#[serde(expecting = "an object with \"board\", \"current\" and \"placed\"")]
struct Written {
    #[serde(default)]
    aim: Purpose,
    #[serde(default)]
    rules: AttackRules,
    board: Vec<String>,
    current: Letter,
    hold: Option<Letter>,
    #[serde(default)]
    next: Letters,
    combo: Option<Count>,
    back_to_back: Option<Count>,
    incoming: Option<Count>,
    placed: Placed,
}

type Count = Bounded<0, 10_000>;

#[derive(Debug, Deserialize)]
struct Placed {
    #[serde(rename = "type")]
    shape: Letter,
    cells: [(i64, i64); 4],
    spin: Option<Spin>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(try_from = "String")]
struct Letters(Vec<Shape>);

impl TryFrom<String> for Letters {
    type Error = ferromino_engine::UnknownShape;

    fn try_from(letters: String) -> Result<Letters, Self::Error> {
        Shape::from_letters(&letters).map(Letters)
    }
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "Letters")]
struct Letter(Shape);

impl TryFrom<Letters> for Letter {
    type Error = String;

    fn try_from(Letters(shapes): Letters) -> Result<Letter, String> {
        match shapes[..] {
            [shape] => Ok(Letter(shape)),
            _ => Err(format!("has {} pieces, expected one", shapes.len())),
        }
    }
}

impl MoveList {
    /// Letter case and empty lines do not matter anywhere in it.
    pub fn parse(bytes: &[u8]) -> Result<MoveList, MovesError> {
        if bytes.len() > MAX_BYTES {
            return Err(MovesError::TooLarge);
        }
        let text = encoding_rs::UTF_8.decode(bytes).0.to_ascii_lowercase();
        let lines = (1..).zip(text.lines()).filter(|(_, text)| !text.trim().is_empty());
        let read = |(line, text)| {
            Written::parse(text).map_err(|problem| MovesError::Line { line, problem })
        };
        Ok(MoveList { lines: lines.map(read).collect::<Result<_, _>>()? })
    }

    /// The number of moves.
    pub fn len(&self) -> usize {
        self.lines.len()
    }

    /// Whether it has no move.
    pub fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    /// A move, counted from 0. `None` past the last.
    pub fn get(&self, index: usize) -> Option<ListedMove> {
        let written = self.lines.get(index)?;
        Some(ListedMove {
            purpose: written.aim,
            game: written.game(written.board().ok()?),
            previews: written.next.0.len().min(MOST_PREVIEWS),
            piece: written.placed.piece(),
            spin: written.placed.spin.unwrap_or(Spin::None),
        })
    }
}

impl Written {
    fn parse(line: &str) -> Result<Written, String> {
        // The parser counts lines within the one that it is given.
        let plain = |error: &serde_json::Error| error.to_string().replace(" at line 1 ", " at ");
        let mut json = serde_json::Deserializer::from_str(line);
        let written: Written = serde_path_to_error::deserialize(&mut json).map_err(|error| {
            match error.path().to_string().as_str() {
                "." | "?" => plain(error.inner()),
                key => format!("{key}: {}", plain(error.inner())),
            }
        })?;
        json.end().map_err(|error| plain(&error))?;
        written.board().map_err(|error| format!("board: {error}"))?;
        Ok(written)
    }

    fn board(&self) -> Result<Board, ferromino_engine::BoardError> {
        Board::from_text(Rules::default().size, self.board.iter().map(String::as_str))
    }

    fn game(&self, board: Board) -> Game {
        let kicks = if self.rules == AttackRules::Modern { Kicks::Srs } else { Kicks::SrsPlus };
        let rules = Rules { kicks: Some(kicks), gravity: false, ..Rules::default() };
        let count = |count: Option<Count>| count.map_or(0, |count| u32::from(count.get()));
        let streaks = Streaks {
            clearing_pieces: count(self.combo),
            difficult_clears: count(self.back_to_back),
        };
        let (rulebook, handling) = (self.rules.rulebook(RuleSet::Modern), Handling::default());
        let mut game = Game::with_rulebook(rulebook, rules, handling, 0)
            .rearranged(handling, |arrangement| {
                let previews = self.next.0.iter().take(MOST_PREVIEWS);
                arrangement.board = board;
                arrangement.held = self.hold.map(|letter| letter.0);
                arrangement.queue =
                    Some([&self.current.0].into_iter().chain(previews).copied().collect());
            })
            .with_progress(Tally::default(), streaks);
        if count(self.incoming) > 0 {
            game.receive_garbage(count(self.incoming));
        }
        game
    }
}

impl Placed {
    fn piece(&self) -> Option<Piece> {
        // Far outside any board, where a piece's own cells still cannot overflow.
        let near = |value: i64| value.clamp(-100, 100) as i8;
        let mut cells = self.cells.map(|(x, y)| (near(x), near(y)));
        cells.sort_unstable();
        let at_first_cell = |facing| {
            let piece = Piece { shape: self.shape.0, facing, x: 0, y: 0 };
            let (x, y) = piece.sorted_cells()[0];
            piece.shifted((cells[0].0 - x, cells[0].1 - y))
        };
        Facing::ALL.map(at_first_cell).into_iter().find(|piece| piece.sorted_cells() == cells)
    }
}
