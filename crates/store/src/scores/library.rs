//! The imported games in the score database. They are never among the high scores.

use ferromino_formats::import::ImportedFile;
use rusqlite::Connection;
use serde::Serialize;
use ts_rs::TS;

use super::{
    Entry, Filter, GAMES_A_PAGE, Scores,
    database::Access::{self, Read},
    games, imports,
};
use crate::{Import, ImportEntry, LibraryGame, Notice, ScoresError};

/// A game played here or an import.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Listed {
    /// A game played here.
    Own(Entry),
    /// A match or a game from another program.
    Imported(Box<ImportEntry>),
}

/// Up to 100 rows of the library.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct LibraryPage {
    /// The latest to be played here or imported comes first.
    pub rows: Vec<Listed>,
    /// If there are earlier rows, the id that they come before.
    pub older: Option<i64>,
}

/// A file that has been read and played through.
pub(crate) struct ReadFile {
    pub(crate) name: String,
    pub(crate) gzipped: Vec<u8>,
    pub(crate) content: ImportedFile,
}

impl Listed {
    fn id(&self) -> i64 {
        match self {
            Listed::Own(game) => game.id,
            Listed::Imported(import) => import.first.import,
        }
    }
}

impl Scores {
    /// A page of the imports with an id below `before` and, `with_own`, of the games played here.
    pub fn library(&self, with_own: bool, before: i64, notices: &mut Vec<Notice>) -> LibraryPage {
        let one_more = GAMES_A_PAGE + 1;
        let own =
            |db: &Connection| games::list(db, Filter::All, before, one_more, &self.db.findings);
        let own = if with_own { self.db.transact_or_tell(Read, notices, own) } else { None };
        let imports =
            self.db.transact_or_tell(Read, notices, |db| imports::list(db, before, one_more));

        let mut rows: Vec<_> = own.into_iter().flatten().map(Listed::Own).collect();
        rows.extend(imports.into_iter().flatten().map(|entry| Listed::Imported(entry.into())));
        rows.sort_by_key(|row| -row.id());
        let older = rows.get(GAMES_A_PAGE).map(|row| row.id() + 1);
        rows.truncate(GAMES_A_PAGE);
        LibraryPage { rows, older }
    }

    /// `None` if it has been deleted.
    pub fn import(&self, id: i64, notices: &mut Vec<Notice>) -> Option<Import> {
        self.db.transact_or_tell(Read, notices, |db| imports::import(db, id)).flatten()
    }

    /// Every imported game, or those of one player in any letter case. A missing or damaged
    /// database is left as it is.
    pub fn imported_games(&self, player: Option<&str>) -> Result<Vec<LibraryGame>, ScoresError> {
        self.read_if_there(|db| imports::games(db, player))
    }

    /// An imported game, with its file for `import::read_round`. A missing or damaged database is
    /// left as it is.
    pub fn imported_game(&self, id: i64) -> Result<Option<(LibraryGame, Vec<u8>)>, ScoresError> {
        self.read_if_there(|db| imports::game(db, id))
    }

    /// Stores the files in one transaction. For each it gives its games, and whether they are new.
    pub(crate) fn add_imports(
        &self,
        files: &[ReadFile],
        notices: &mut Vec<Notice>,
    ) -> Option<Vec<Vec<(LibraryGame, bool)>>> {
        self.db.transact_or_tell(Access::Import, notices, |db| {
            files.iter().map(|it| imports::add(db, &it.name, &it.gzipped, &it.content)).collect()
        })
    }
}
