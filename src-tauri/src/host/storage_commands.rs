//! The commands that wait for the disk or take time, and so must stay off the main thread.

use std::{sync::Arc, thread};

use ferromino_app::{Alert, Loaded, Preferences, Visit};
use ferromino_formats::fumen::{self, FumenError};
use ferromino_play::{
    Category, GameReview, LadderView, Match, Mode, OpenerEntry, Recording, Reset, SeatId,
    TrainingPlan, TrainingView,
};
use ferromino_store::{
    Entry, Fault, Filter, HistoryPage, Import, InsightsFilter, InsightsReport, LibraryPage, Name,
    Notice, SaveKey, SparringPartner, Whose, Wins,
};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use ts_rs::TS;

use super::{
    Host, backlog::Backlog, edits::Edit, replay_file, reviews, storage_thread, unwind,
    watched_folder,
};

/// Those with a `visit` open a screen, unless the player has moved on from that visit. Without one
/// it is the visit during which the command is run.
#[derive(Deserialize, TS, strum::VariantNames)]
#[serde(tag = "call", rename_all = "snake_case", rename_all_fields = "camelCase")]
#[strum(serialize_all = "snake_case")]
#[ts(export)]
pub(crate) enum StorageCommand {
    Preferences,
    /// Takes an object with some of the settings. It is refused with the wrong setting's name.
    ChangeSettings {
        #[ts(type = "object")]
        patch: Map<String, Value>,
    },
    Categories {
        mode: Mode,
    },
    ScoreTable {
        category: Category,
    },
    Wins,
    History {
        filter: Filter,
        before: Option<i64>,
    },
    /// The splits of a category's best game; none if it has no game yet.
    BestSplits {
        category: Category,
    },
    RenameScore {
        id: i64,
        name: Name,
    },
    DeleteScore {
        id: i64,
    },
    SavedGames,
    ContinueGame {
        key: SaveKey,
        visit: Option<Visit>,
    },
    WatchGame {
        id: i64,
        visit: Option<Visit>,
    },
    /// It is refused with a `FumenError`.
    OpenLink {
        link: String,
        visit: Option<Visit>,
    },
    /// Of the review on show, or else of practice. It is refused with a `FumenError`.
    MakeLink {
        whole_game: bool,
    },
    /// A page of the imports and, `with_own`, of the games played here.
    Library {
        with_own: bool,
        before: Option<i64>,
    },
    /// Nothing if it has been deleted.
    Import {
        id: i64,
    },
    /// Imports a paste, which is listed under `name`. It gives why that failed, if it did.
    ImportText {
        name: String,
        text: String,
        visit: Option<Visit>,
    },
    WatchImported {
        id: i64,
        visit: Option<Visit>,
    },
    /// Of a game played here or imported, at the move `index` if there is one.
    ReviewGame {
        id: i64,
        index: Option<usize>,
        visit: Option<Visit>,
    },
    /// Each of these games and imports that has an accuracy so far, with it.
    Accuracies {
        ids: Vec<i64>,
    },
    /// Of the player's own games. Nothing if they cannot be read.
    Insights {
        filter: InsightsFilter,
    },
    /// Opens the last practice, or an empty board if there has been none.
    ContinuePractice {
        visit: Option<Visit>,
    },
    /// The names of the saved positions, the latest first.
    Positions,
    /// Saves the position that is being practised.
    SavePosition {
        name: Name,
    },
    OpenPosition {
        name: Name,
        visit: Option<Visit>,
    },
    DeletePosition {
        name: Name,
    },
    Training,
    /// Nothing opens if the plan has nothing to do.
    Train {
        plan: TrainingPlan,
        visit: Option<Visit>,
    },
    ResetTraining {
        part: Reset,
    },
    Openers,
    /// It is refused with an `OwnOpenerError`.
    AddOpener {
        name: Name,
        link: String,
    },
    DeleteOpener {
        name: String,
    },
    Ladder,
    /// Starts the ladder's next match.
    PlayLadder {
        visit: Option<Visit>,
    },
    /// None if the imports cannot be read.
    SparringPartners,
    /// The matches that each of two people has won against the other.
    Tally {
        names: [Name; 2],
    },
}

/// What the command of the same name gives. The others give nothing.
#[derive(Serialize, TS)]
#[serde(tag = "call", content = "reply", rename_all = "snake_case")]
#[ts(export)]
enum StorageReply {
    Preferences(Preferences),
    ChangeSettings(Preferences),
    Categories(Vec<Category>),
    ScoreTable(Vec<Entry>),
    Wins(Vec<Wins>),
    History(HistoryPage),
    BestSplits(Option<Vec<u64>>),
    SavedGames(Vec<SavedGame>),
    MakeLink(Option<String>),
    Positions(Vec<Name>),
    Library(LibraryPage),
    Import(Option<Import>),
    ImportText(Option<Alert>),
    Accuracies(Vec<(i64, f64)>),
    Insights(Option<Box<InsightsReport>>),
    Training(TrainingView),
    Openers(Vec<OpenerEntry>),
    Ladder(LadderView),
    SparringPartners(Vec<SparringPartner>),
    Tally([u32; 2]),
    Done,
}

#[derive(Serialize, TS)]
struct SavedGame {
    key: SaveKey,
    mode: Mode,
    ms: u32,
    has_two_players: bool,
}

impl Host {
    /// Runs the command on the caller's thread, and gives its reply or its refusal.
    pub(crate) fn storage_command(
        self: &Arc<Self>,
        command: StorageCommand,
    ) -> Result<Value, Value> {
        unwind::guard(|| Ok(json!(self.reply_to(command)?)["reply"].take()))
    }

    fn reply_to(self: &Arc<Self>, command: StorageCommand) -> Result<StorageReply, Value> {
        let scores = &self.scores;
        let or_present =
            |visit: Option<Visit>| visit.unwrap_or_else(|| self.look(|app| app.visit()));
        let refuse = |error: FumenError| json!(error);
        Ok(match command {
            StorageCommand::Preferences => {
                StorageReply::Preferences(Preferences::of(self.settings.lock().settings()))
            }
            StorageCommand::ChangeSettings { patch } => {
                StorageReply::ChangeSettings(self.change_settings(patch.into())?)
            }
            StorageCommand::Categories { mode } => {
                StorageReply::Categories(self.read(|notices| scores.categories(mode, notices)))
            }
            StorageCommand::ScoreTable { category } => {
                StorageReply::ScoreTable(self.read(|notices| scores.table(&category, notices)))
            }
            StorageCommand::Wins => StorageReply::Wins(self.read(|notices| scores.wins(notices))),
            StorageCommand::History { filter, before } => {
                let before = before.unwrap_or(i64::MAX);
                StorageReply::History(self.read(|notices| scores.history(filter, before, notices)))
            }
            StorageCommand::BestSplits { category } => {
                StorageReply::BestSplits(self.best_splits(&category))
            }
            StorageCommand::RenameScore { id, name } => {
                storage_thread::edit(self, Edit::Rename(id, name));
                StorageReply::Done
            }
            StorageCommand::DeleteScore { id } => {
                storage_thread::edit(self, Edit::Delete(id));
                StorageReply::Done
            }
            StorageCommand::SavedGames => StorageReply::SavedGames(self.saved_games()),
            StorageCommand::ContinueGame { key, visit } => {
                self.continue_game(key, or_present(visit));
                StorageReply::Done
            }
            StorageCommand::WatchGame { id, visit } => {
                replay_file::show(self, or_present(visit), self.stored_recording(id), Some(id));
                StorageReply::Done
            }
            StorageCommand::OpenLink { link, visit } => {
                let (visit, pages) =
                    (or_present(visit), fumen::decode_old_or_new(&link).map_err(refuse)?);
                self.change(|app, now| app.open(now, visit, Loaded::Link(pages)));
                StorageReply::Done
            }
            StorageCommand::MakeLink { whole_game } => {
                StorageReply::MakeLink(self.link(whole_game).transpose().map_err(refuse)?)
            }
            StorageCommand::Library { with_own, before } => {
                let before = before.unwrap_or(i64::MAX);
                StorageReply::Library(
                    self.read(|notices| scores.library(with_own, before, notices)),
                )
            }
            StorageCommand::Import { id } => {
                StorageReply::Import(self.read(|notices| scores.import(id, notices)))
            }
            StorageCommand::ImportText { name, text, visit } => {
                StorageReply::ImportText(self.import_text(name, &text, or_present(visit)))
            }
            StorageCommand::WatchImported { id, visit } => {
                self.watch_imported(id, or_present(visit));
                StorageReply::Done
            }
            StorageCommand::ReviewGame { id, index, visit } => {
                let (host, visit) = (Arc::clone(self), or_present(visit));
                let open =
                    move || reviews::open(&host, visit, Some(id), index, || host.review_of(id));
                thread::spawn(open);
                StorageReply::Done
            }
            StorageCommand::Accuracies { ids } => {
                let accuracies = self.reviews.accuracies(&ids, Whose::Own(&self.own_names()));
                StorageReply::Accuracies(accuracies.unwrap_or_default())
            }
            StorageCommand::Insights { filter } => StorageReply::Insights(self.insights(filter)),
            StorageCommand::ContinuePractice { visit } => {
                self.continue_practice(or_present(visit));
                StorageReply::Done
            }
            StorageCommand::Positions => {
                StorageReply::Positions(self.read(|notices| self.practice.names(notices)))
            }
            StorageCommand::SavePosition { name } => {
                self.save_position(&name);
                StorageReply::Done
            }
            StorageCommand::OpenPosition { name, visit } => {
                self.open_position(&name, or_present(visit));
                StorageReply::Done
            }
            StorageCommand::DeletePosition { name } => {
                self.delete_position(&name);
                StorageReply::Done
            }
            StorageCommand::Training => StorageReply::Training(self.training_view()),
            StorageCommand::Train { plan, visit } => {
                self.start_course(plan, or_present(visit));
                StorageReply::Done
            }
            StorageCommand::ResetTraining { part } => {
                self.change_training(|training| training.reset(part));
                StorageReply::Done
            }
            StorageCommand::Openers => StorageReply::Openers(self.read_training().opener_entries()),
            StorageCommand::AddOpener { name, link } => {
                self.add_opener(&name, &link).map_err(|error| json!(error))?;
                StorageReply::Done
            }
            StorageCommand::DeleteOpener { name } => {
                self.delete_opener(&name);
                StorageReply::Done
            }
            StorageCommand::Ladder => StorageReply::Ladder(self.read_training().ladder().view()),
            StorageCommand::PlayLadder { visit } => {
                let (visit, ladder) = (or_present(visit), self.read_training().ladder().clone());
                self.change(|app, now| app.open(now, visit, Loaded::Ladder(ladder)));
                StorageReply::Done
            }
            StorageCommand::SparringPartners => {
                StorageReply::SparringPartners(self.sparring_partners())
            }
            StorageCommand::Tally { names } => {
                let names = names.each_ref().map(Name::as_str);
                StorageReply::Tally(self.read(|notices| scores.tally(names, notices)))
            }
        })
    }

    pub(crate) fn change_settings(self: &Arc<Self>, patch: Value) -> Result<Preferences, String> {
        let mut file = self.settings.lock();
        storage_thread::change_settings(self, &mut file, patch).map_err(|why| why.to_string())?;
        self.change(|app, now| app.use_settings(now, file.settings().clone()));
        watched_folder::follow_settings(self);
        Ok(Preferences::of(file.settings()))
    }

    fn best_splits(&self, category: &Category) -> Option<Vec<u64>> {
        let best = self.read(|notices| self.scores.table(category, notices)).into_iter().next()?;
        Some(self.stored_recording(best.id).ok()?.splits().to_vec())
    }

    fn saved_games(&self) -> Vec<SavedGame> {
        let describe = |(key, game): (SaveKey, Match)| SavedGame {
            key,
            mode: game.setup().mode,
            ms: game.summary().ms,
            has_two_players: game.players().is_some(),
        };
        self.read(|notices| self.scores.saved_matches(notices)).into_iter().map(describe).collect()
    }

    fn continue_game(&self, key: SaveKey, visit: Visit) {
        let saves = self.read(|notices| self.scores.saved_matches(notices));
        if let Some((_, game)) = saves.into_iter().find(|&(saved_as, _)| saved_as == key) {
            self.change(|app, now| app.open(now, visit, Loaded::SavedGame(key, game.into())));
        }
    }

    fn stored_recording(&self, id: i64) -> Result<Recording, Notice> {
        let recording = match self.read_scores(|scores| scores.replay(id)) {
            Ok(Some(bytes)) => Recording::from_bytes(&bytes).map_err(Fault::Replay),
            Ok(None) => Err(Fault::Deleted),
            Err(error) => Err(Fault::of(&error)),
        };
        let file = self.scores.path().display().to_string();
        recording.map_err(|problem| Notice::CannotOpen { file, problem })
    }

    /// Tells the player if the game cannot be opened.
    fn review_of(&self, id: i64) -> Option<GameReview> {
        let record = match self.stored_recording(id) {
            Ok(recording) => recording.record(SeatId::FIRST),
            Err(Notice::CannotOpen { problem: Fault::Deleted, .. }) => self.record_of_imported(id),
            Err(notice) => {
                self.change(|app, _| app.tell([notice]));
                None
            }
        };
        GameReview::new(record?.into())
    }

    fn insights(&self, filter: InsightsFilter) -> Option<Box<InsightsReport>> {
        let names = self.own_names();
        let report =
            self.read_scores(|_| self.reviews.insights(Whose::Own(&names), filter)).ok()?;
        // Another program may have stored them.
        if !report.waiting.is_empty() {
            self.with_backlog(Backlog::look_again);
        }
        Some(report.into())
    }

    fn sparring_partners(&self) -> Vec<SparringPartner> {
        let (names, rules) =
            (self.own_names(), self.look(|app| app.settings().mode_options().versus_attack));
        self.read_scores(|scores| scores.sparring_partners(&names, rules)).unwrap_or_default()
    }

    fn link(&self, whole_game: bool) -> Option<Result<String, FumenError>> {
        match self.look(|app| app.reviewed()) {
            Some(record) if whole_game => Some(record.to_fumen()),
            _ => self.look(|app| app.link(whole_game)),
        }
    }
}
