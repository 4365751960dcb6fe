//! `ferromino-cli review`.

mod json;
mod text;

use std::{path::PathBuf, sync::Arc};

use anyhow::{Context, Result, bail, ensure};
use ferromino_app::command_line;
use ferromino_formats::{Replay, ReplayError, import};
use ferromino_play::{Footage, GameRecord, GameReview, Recording, SeatId};
use ferromino_store::{Reviews, Scores, SettingsFile, TrainingFile, data_dir};
use indicatif::ProgressBar;
use parking_lot::Mutex;

use crate::{answer::Answer, graded_move::StrictnessFlag, scores::warn_of};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A replay of ours, or one game from TETR.IO or Jstris
    #[arg(required_unless_present = "game")]
    file: Option<PathBuf>,
    /// A game of the library, by the id that `scores` or `games` lists
    #[arg(long, value_name = "ID", conflicts_with = "file")]
    game: Option<i64>,
    /// Which board of a versus game that was played here
    #[arg(long, default_value = "left", ignore_case = true)]
    side: Side,
    #[command(flatten)]
    strictness: StrictnessFlag,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Side {
    Left,
    Right,
}

/// A game as it was opened. Of another program's, only the one player's board is read.
enum Opened {
    Ours(Box<Recording>),
    Imported(Option<GameRecord>),
}

impl Opened {
    /// `None` if an imported game has no board.
    fn record(self, side: Side) -> Result<Option<GameRecord>> {
        let record = match (self, side) {
            (Opened::Imported(record), Side::Left) => return Ok(record),
            (Opened::Imported(_), Side::Right) => None,
            (Opened::Ours(recording), Side::Left) => recording.record(SeatId::FIRST),
            (Opened::Ours(recording), Side::Right) => recording.record(SeatId::SECOND),
        };
        ensure!(record.is_some(), "'--side right' needs a versus game that was played here");
        Ok(record)
    }
}

impl Args {
    pub(crate) fn answer(self, as_json: bool) -> Result<Answer> {
        let (opened, name) = match (self.file, self.game) {
            (Some(file), _) => {
                let bytes = command_line::read(&file, Replay::MAX_BYTES.max(import::MAX_BYTES))?;
                let name = file.display().to_string();
                (of_file(&bytes).with_context(|| format!("cannot open {name}"))?, name)
            }
            (None, id) => {
                let id = id.context("expected a file or --game")?;
                (of_library(id)?, format!("game {id}"))
            }
        };
        let review = opened.record(self.side)?.map(Arc::new).and_then(GameReview::new);
        let review = review.with_context(|| format!("{name}: no piece was placed"))?;
        // The review that is stored with a game is that of its left board.
        let stored_as = if self.side == Side::Left { self.game } else { None };
        let mut review =
            completed(personal(review), stored_as).with_strictness(self.strictness.strictness);
        if let Err(error) = Scores::in_dir(&data_dir()).compare_sprint(&mut review) {
            warn_of([format!(
                "the time is not compared with the best, which cannot be read: {error}"
            )]);
        }
        Ok(if as_json { Answer::line(json::of(&review)) } else { Answer::line(text::of(&review)) })
    }
}

/// With what the player has told the coach in the window: their openers and their hands.
pub(crate) fn personal(review: GameReview) -> GameReview {
    let dir = data_dir();
    let hands = |measured| SettingsFile::peek(&dir).classic_hands_given(measured);
    review.with_openers(TrainingFile::in_dir(&dir).own_openers()).with_classic_hands(hands)
}

fn of_file(bytes: &[u8]) -> Result<Opened> {
    match Recording::from_bytes(bytes) {
        Err(ReplayError::OtherFile) => of_other_program(bytes).map(Opened::Imported),
        ours => Ok(Opened::Ours(ours?.into())),
    }
}

fn of_other_program(bytes: &[u8]) -> Result<Option<GameRecord>> {
    let file = match import::read(bytes) {
        Err(import::ImportError::NotAReplay | import::ImportError::CutOff)
            if bytes.first() != Some(&b'{') =>
        {
            bail!(ReplayError::OtherFile)
        }
        file => file?,
    };
    match &file.games[..] {
        [Ok(game)] => Ok(first_record(Footage::of_round(
            import::read_round(bytes, game.round)?,
            game.player_index,
        ))),
        [Err(skipped)] => bail!(skipped.why.clone()),
        games => bail!("it has {} games; import it, and review one with --game ID", games.len()),
    }
}

fn of_library(id: i64) -> Result<Opened> {
    let scores = Scores::in_dir(&data_dir());
    let in_database = || scores.path().display().to_string();
    if let Some(replay) = scores.replay(id).with_context(in_database)? {
        return Ok(Opened::Ours(Recording::from_bytes(&replay)?.into()));
    }
    let imported = scores.imported_game(id).with_context(in_database)?;
    let (game, file) = imported.with_context(|| format!("no stored game has the id {id}"))?;
    Ok(Opened::Imported(first_record(Some(command_line::read_footage(&game, &file)?))))
}

fn first_record(round: Option<Vec<Footage>>) -> Option<GameRecord> {
    Some(GameRecord::of_footage(round?.into_iter().next()?.into()))
}

/// A game of the library is graded once, and after that its stored review serves.
fn completed(mut review: GameReview, game: Option<i64>) -> GameReview {
    let reviews = Reviews::in_dir(&data_dir());
    if let Some(id) = game {
        reviews.recall(id, &mut review);
    }
    if review.is_complete() {
        return review;
    }
    let (grader, bar) = (review.grader(), ProgressBar::new(review.record().len() as u64));
    let review = Mutex::new(review);
    grader.run(|reviewed| {
        bar.inc(1);
        review.lock().hear(reviewed)
    });
    bar.finish_and_clear();
    let review = review.into_inner();
    if let Some(id) = game {
        // Where it cannot be stored, it is made again next time.
        let _ = reviews.keep(id, &review);
    }
    review
}
