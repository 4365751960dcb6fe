//! A game as a list of moves, whatever it came from.

use std::{ops::Range, sync::Arc};

use ferromino_engine::{Board, Clear, Ending, Game, Handling, Micros, Piece, Rules, Spin};
use ferromino_formats::{
    Input, PlayerConfig,
    fumen::{self, FumenError, Page},
    import,
};
use ferromino_robot::Placement;

use crate::{
    Category, Finesse, Footage, Setup, Stats,
    draft::Draft,
    footage::ImportLabel,
    links,
    pairing::Pairing,
    playback::{Placed, Timeline},
    state::GameState,
};

/// One player's game as positions, each with the placement that was made in it. Reviews and
/// puzzles take one, so they work for any game that can give one.
#[derive(Debug)]
pub struct GameRecord(Source);

#[derive(Debug)]
enum Source {
    /// Positions are played again when they are asked for, since a long game's would fill the memory.
    Replay(Arc<Timeline>),
    /// The same goes for positions from another program's film.
    Footage(Arc<Footage>),
    /// Never empty.
    List(Vec<(GameState, RecordedMove)>),
}

/// What was played in one position.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct RecordedMove {
    /// Where the piece locked.
    pub placement: Placement,
    /// What it achieved, by its own game's rules.
    pub clear: Clear,
    /// Whether the robot placed it.
    pub is_piloted: bool,
    /// The game time of the lock, if it is known.
    pub at: Option<Micros>,
    /// If the keys are known, and the placement is one that finesse applies to.
    pub finesse: Option<Finesse>,
}

/// The games that a finished race is measured against.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Peers {
    /// Those played here in its category.
    Own(Category),
    /// Those of the same player, program and length.
    Imported {
        /// The program.
        source: import::Source,
        /// Empty if the file names nobody.
        player: String,
        /// Those cleared, which can be up to three more than the goal.
        lines: u32,
    },
}

/// The moves from one empty start to the next. Only versus played here has more than one.
#[derive(Clone, Debug)]
pub(crate) struct Round {
    /// From 0, as its match counts.
    pub(crate) number: u32,
    /// Never empty.
    pub(crate) moves: Range<usize>,
    pub(crate) topped_out: bool,
}

impl GameRecord {
    pub(crate) fn of_timeline(timeline: &Arc<Timeline>) -> GameRecord {
        GameRecord(Source::Replay(Arc::clone(timeline)))
    }

    /// Of an imported game.
    pub fn of_footage(footage: Arc<Footage>) -> GameRecord {
        GameRecord(Source::Footage(footage))
    }

    /// Of a game whose keys are not ours. Each move is the game as its piece came into play, where
    /// that piece or the one from hold locked, and when. `None` if there is no move.
    pub fn of_moves(
        setup: Setup,
        config: PlayerConfig,
        moves: impl IntoIterator<Item = (Game, Placement, Option<Micros>)>,
    ) -> Option<GameRecord> {
        let entry = |(game, placement, at)| {
            let clear = clear_of(&game, placement);
            let played = RecordedMove { placement, clear, is_piloted: false, at, finesse: None };
            (GameState::around(game, setup, config), played)
        };
        let moves: Vec<_> = moves.into_iter().map(entry).collect();
        if moves.is_empty() { None } else { Some(GameRecord(Source::List(moves))) }
    }

    /// Of a fumen link: each page that can be played and has a piece that fits. The setup's board
    /// must be ten wide. `None` if there is no such page.
    pub fn of_pages(setup: Setup, config: PlayerConfig, pages: &[Page]) -> Option<GameRecord> {
        let empty = Game::new(setup.rules, config.handling, setup.seed);
        let moves = pages.iter().enumerate().filter_map(|(index, page)| {
            let piece = page.piece?;
            let game =
                Draft::of_page(pages, index).applied_to(&empty, &[], config.handling).ok()?;
            if !game.board().fits(piece) {
                return None;
            }
            Some((game, Placement { piece, spin: Spin::None }, None))
        });
        GameRecord::of_moves(setup, config, moves)
    }

    /// The number of moves.
    pub fn len(&self) -> usize {
        match &self.0 {
            Source::Replay(timeline) => timeline.locks.len(),
            Source::Footage(footage) => footage.game.film.locks.len(),
            Source::List(moves) => moves.len(),
        }
    }

    /// Whether no piece was placed.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The game as the piece of a move came into play. It panics past the last move.
    pub fn position(&self, index: usize) -> Game {
        self.state(index).game
    }

    /// A move, counted from 0. It panics past the last.
    pub fn played(&self, index: usize) -> RecordedMove {
        match &self.0 {
            Source::Replay(timeline) => {
                let Placed { at, placement, clear, ref finesse, is_piloted } =
                    timeline.locks[index];
                RecordedMove {
                    placement,
                    clear,
                    is_piloted,
                    at: Some(at),
                    finesse: finesse.clone(),
                }
            }
            Source::Footage(footage) => {
                let (placement, at) = footage.placement(index);
                let clear = footage.game.film.locks[index].clear;
                RecordedMove { placement, clear, is_piloted: false, at: Some(at), finesse: None }
            }
            Source::List(moves) => moves[index].1.clone(),
        }
    }

    /// The presses and releases since the move before, if they are known.
    pub fn keys(&self, index: usize) -> Option<Vec<Input>> {
        match &self.0 {
            Source::Replay(timeline) => Some(timeline.inputs_of_piece(index)),
            Source::Footage(footage) => Some(footage.inputs_of_piece(index)),
            Source::List(_) => None,
        }
    }

    /// The games that its time can be compared with. `None` unless it reached its goal.
    pub fn peers(&self) -> Option<Peers> {
        match &self.0 {
            Source::Replay(timeline) if timeline.end.game.ending() == Some(Ending::GoalReached) => {
                Some(Peers::Own(self.setup().category()))
            }
            Source::Footage(footage) if footage.is_finished() => Some(Peers::Imported {
                source: footage.label.source,
                player: footage.game.player.clone(),
                lines: footage.game.tally.lines,
            }),
            _ => None,
        }
    }

    /// The whole game as a fumen link, a page a piece.
    pub fn to_fumen(&self) -> Result<String, FumenError> {
        if self.len() > fumen::MAX_PAGES {
            return Err(FumenError::TooManyPages);
        }
        let page = |index| {
            links::page(self.position(index).board(), Some(self.played(index).placement.piece))
        };
        let pages = (0..self.len()).map(page).chain([links::page(&self.final_board(), None)]);
        links::link(self.setup().rules.size, pages.take(fumen::MAX_PAGES))
    }

    pub(crate) fn state(&self, index: usize) -> GameState {
        match &self.0 {
            Source::Replay(timeline) => timeline.before_piece(index),
            Source::Footage(footage) => footage.before_piece(index),
            Source::List(moves) => moves[index].0.clone(),
        }
    }

    /// That state or, where another game let a piece in that ours would not, the last before it.
    pub(crate) fn playable_state(&self, index: usize) -> GameState {
        let mut states = (1..=index).rev().map(|index| self.state(index));
        states.find(|state| state.game.ending().is_none()).unwrap_or_else(|| self.state(0))
    }

    /// Those in which a piece was placed.
    pub(crate) fn rounds(&self) -> Vec<Round> {
        let whole = |number, topped_out| Round { number, moves: 0..self.len(), topped_out };
        let mut rounds = match &self.0 {
            Source::Replay(timeline) if timeline.end.setup.versus.is_some() => {
                let unfinished = (self.len(), true);
                let mut start = 0;
                let round = |(number, (end, won)): (u32, (usize, bool))| Round {
                    number,
                    moves: std::mem::replace(&mut start, end)..end,
                    topped_out: !won,
                };
                (0..).zip(timeline.round_ends().chain([unfinished])).map(round).collect()
            }
            Source::Replay(timeline) => {
                let ending = timeline.end.game.ending();
                vec![whole(0, ending.is_some_and(|ending| ending != Ending::GoalReached))]
            }
            Source::Footage(footage) => vec![whole(footage.game.round, footage.topped_out())],
            Source::List(_) => vec![whole(0, false)],
        };
        rounds.retain(|round| !round.moves.is_empty());
        rounds
    }

    /// The board that a round left, with the garbage that ended it.
    pub(crate) fn board_at_end(&self, round: &Round) -> Board {
        match &self.0 {
            Source::Replay(timeline) => {
                timeline.at_piece(round.moves.end as u32).state.game.board().clone()
            }
            _ => self.final_board(),
        }
    }

    /// Whether its [`keys`](GameRecord::keys) are the player's own presses and releases. A Jstris
    /// replay has only what each press did.
    pub(crate) fn has_real_keys(&self) -> bool {
        match &self.0 {
            Source::Replay(_) => true,
            Source::Footage(footage) => footage.has_real_keys(),
            Source::List(_) => false,
        }
    }

    /// The player's in `state`, if it is known.
    pub(crate) fn handling(&self, state: &GameState) -> Option<Handling> {
        match &self.0 {
            Source::Replay(_) => Some(state.config.handling),
            Source::Footage(footage) => footage.game.handling,
            Source::List(_) => None,
        }
    }

    /// Whether the move did all that its game asks, which the robot's aims cannot judge.
    pub(crate) fn is_beyond_reproach(&self, index: usize) -> bool {
        matches!(&self.0, Source::Footage(footage) if footage.builds_wanted_all_clear(index))
    }

    pub(crate) fn setup(&self) -> Setup {
        match &self.0 {
            Source::Replay(timeline) => timeline.end.setup,
            Source::Footage(footage) => footage.setup,
            Source::List(moves) => moves[0].0.setup,
        }
    }

    pub(crate) fn category(&self) -> Category {
        match &self.0 {
            Source::Replay(timeline) => timeline.end.category(),
            _ => self.setup().category(),
        }
    }

    /// Of the whole game. Without its keys, nothing has been counted.
    pub(crate) fn stats(&self) -> Stats {
        match &self.0 {
            Source::Replay(timeline) => timeline.end.stats,
            Source::Footage(footage) => footage.stats_after(self.len()),
            Source::List(_) => Stats::default(),
        }
    }

    pub(crate) fn label(&self) -> Option<ImportLabel> {
        match &self.0 {
            Source::Footage(footage) => Some(footage.label.clone()),
            _ => None,
        }
    }

    pub(crate) fn pairing(&self) -> Option<&Pairing> {
        match &self.0 {
            Source::Replay(timeline) => timeline.end.pairing.as_ref(),
            _ => None,
        }
    }

    fn final_board(&self) -> Board {
        match &self.0 {
            Source::Replay(timeline) => timeline.end.game.board().clone(),
            Source::Footage(footage) => footage.game.board.clone(),
            Source::List(moves) => {
                let (state, played) = &moves[moves.len() - 1];
                board_after(&state.game, played.placement)
            }
        }
    }
}

/// Garbage that rose under the piece can leave a recorded placement overlapping the earlier board,
/// which is then left as it is.
pub(crate) fn board_after(game: &Game, placement: Placement) -> Board {
    let mut board = game.board().clone();
    if board.fits(placement.piece) {
        board.lock(placement.piece);
    }
    board
}

/// What a placement achieves with the next piece of `game`.
pub(crate) fn clear_of(game: &Game, placement: Placement) -> Clear {
    let mut board = game.board().clone();
    let lines = if board.fits(placement.piece) { board.lock(placement.piece) } else { 0 };
    let all_clear = lines > 0 && board.is_empty();
    game.rulebook().attack.record(&mut game.streaks(), lines, placement.spin, all_clear)
}

/// Whether a piece lies straight under where it spawned, and is turned as it was.
pub(crate) fn is_unsteered(piece: Piece, rules: &Rules) -> bool {
    let spawned = rules.spawn(piece.shape);
    (piece.x, piece.facing) == (spawned.x, spawned.facing)
}
