//! Importing other programs' replays, off the lock, and opening those in the library.

use std::path::PathBuf;

use ferromino_app::{Alert, ImportProgress, Loaded, Visit, command_line::read_footage};
use ferromino_play::{Footage, GameRecord, ImportViewer};
use ferromino_store::{Fault, FileReport, Importer, Notice, replay_files};

use super::Host;

/// Of the files that gave no game, only the first are named.
const MOST_NAMED: usize = 3;

/// What an import adds up to. It does not grow with the number of files.
#[derive(Default)]
struct Outcome {
    files: u32,
    new: u32,
    known: u32,
    skipped: u32,
    /// That of the last file with a game.
    import: Option<i64>,
    failures: Vec<Alert>,
}

impl Outcome {
    /// A file that is `picked` is spoken of even if it is no replay.
    fn add(&mut self, report: FileReport, is_picked: bool) {
        if report.is_bystander() && !is_picked {
            return;
        }
        let FileReport { file, games, skipped, problem, .. } = report;
        self.files += 1;
        self.new += games.iter().filter(|(_, is_new)| *is_new).count() as u32;
        self.known += games.iter().filter(|(_, is_new)| !is_new).count() as u32;
        self.skipped += skipped.len() as u32 + u32::from(problem.is_some());
        let failure = match (games.first(), problem, skipped.into_iter().next()) {
            (Some((game, _)), ..) => return self.import = Some(game.import),
            (_, Some(problem), _) => Alert::FileNotImported { file, problem },
            (.., Some(skipped)) => Alert::GameNotImported { file, why: skipped.why },
            _ => return,
        };
        if self.failures.len() < MOST_NAMED {
            self.failures.push(failure);
        }
    }

    fn summary(&self) -> Alert {
        Alert::Imported { new: self.new, known: self.known, skipped: self.skipped }
    }
}

impl Host {
    /// Imports files and folders that the player has chosen, and shows what came in.
    pub(super) fn import_paths(&self, paths: &[PathBuf], visit: Visit) {
        let _one_at_a_time = self.importing.lock();
        let is_one_file = matches!(paths, [path] if !path.is_dir());
        let mut progress = ImportProgress { done: 0, total: is_one_file.into() };
        self.change(|app, _| app.set_importing(Some(progress)));
        let is_wanted = |_: &PathBuf| self.look(|app| app.is_importing());
        let files = || paths.iter().flat_map(|path| replay_files(path)).take_while(is_wanted);
        progress.total = files().count() as u32;

        let counted = files().inspect(|_| {
            self.inform(|app, _| {
                if app.is_importing() {
                    app.set_importing(Some(progress));
                }
            });
            progress.done += 1;
        });
        let outcome = self.import_files(counted, |file| paths.iter().any(|path| path == file));
        self.change(|app, _| app.set_importing(None));
        self.show_outcome(outcome, visit);
    }

    /// Imports what has appeared in the watched folder, and speaks only of news.
    pub(super) fn import_quietly(&self, files: impl Iterator<Item = PathBuf>) {
        let _one_at_a_time = self.importing.lock();
        let outcome = self.import_files(files, |_| false);
        self.change(|app, _| {
            if outcome.new > 0 {
                app.alert(outcome.summary());
            }
            for failure in outcome.failures {
                app.alert(failure);
            }
        });
    }

    /// Gives why the text holds no game, if it does not. `name` stands for its file.
    pub(super) fn import_text(&self, name: String, text: &str, visit: Visit) -> Option<Alert> {
        let (mut importer, mut outcome) = (Importer::new(&self.scores), Outcome::default());
        self.write(self.scores.path(), |notices| {
            let mut reports = importer.add_bytes(name, text.as_bytes(), notices);
            reports.extend(importer.flush(notices));
            for report in reports {
                outcome.add(report, true);
            }
        });
        if outcome.import.is_none() {
            return outcome.failures.pop();
        }
        self.show_outcome(outcome, visit);
        None
    }

    pub(super) fn watch_imported(&self, id: i64, visit: Visit) {
        if let Some(viewer) = self.footage(id).and_then(ImportViewer::new) {
            self.change(|app, now| app.open(now, visit, Loaded::Imported(viewer.into(), id)));
        }
    }

    /// Tells the player if there is none.
    pub(super) fn record_of_imported(&self, id: i64) -> Option<GameRecord> {
        Some(GameRecord::of_footage(self.footage(id)?.into_iter().next()?.into()))
    }

    fn import_files(
        &self,
        files: impl Iterator<Item = PathBuf>,
        is_picked: impl Fn(&str) -> bool,
    ) -> Outcome {
        let (mut importer, mut outcome) = (Importer::new(&self.scores), Outcome::default());
        self.write(self.scores.path(), |notices| {
            let mut hear = |reports: Vec<FileReport>| {
                for report in reports {
                    let is_picked = is_picked(&report.file);
                    outcome.add(report, is_picked);
                }
            };
            for file in files {
                hear(importer.add_file(&file, notices));
                notices.dedup();
            }
            hear(importer.flush(notices));
        });
        outcome
    }

    /// One file opens on its rounds, and several on the list of games.
    fn show_outcome(&self, outcome: Outcome, visit: Visit) {
        self.change(|app, now| {
            let opened = match outcome.import {
                Some(import) if outcome.files == 1 => app.open(now, visit, Loaded::Import(import)),
                Some(_) => app.open(now, visit, Loaded::History).and(None),
                None => None,
            };
            let is_plain = opened.is_some() && outcome.known == 0;
            if !is_plain && (outcome.files != 1 || outcome.failures.is_empty()) {
                app.alert(outcome.summary());
            }
            for failure in outcome.failures {
                app.alert(failure);
            }
        });
    }

    /// Tells the player if there is none.
    fn footage(&self, id: i64) -> Option<Vec<Footage>> {
        let footage = match self.read_scores(|scores| scores.imported_game(id)) {
            Ok(Some((game, file))) => {
                read_footage(&game, &file).map_err(|it| Fault::of(it.root_cause()))
            }
            Ok(None) => Err(Fault::Deleted),
            Err(error) => Err(Fault::of(&error)),
        };
        let file = self.scores.path().display().to_string();
        footage
            .map_err(|problem| {
                self.change(|app, _| app.tell([Notice::CannotOpen { file, problem }]))
            })
            .ok()
    }
}
