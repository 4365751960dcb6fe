//! Commands for reviews, practice and fumen links. Those that take time are async.

use std::{sync::Arc, thread};

use ferromino_formats::fumen::{self, FumenError};
use ferromino_play::{Practise, Recording, Review, ReviewControl};
use tauri::{AppHandle, Manager, State};

use crate::{host::Host, stage::Stage};

/// Reviews the replay on show, or else the game that has just ended.
#[tauri::command]
pub(super) fn review(app: AppHandle) {
    let serial = app.state::<Host>().look(Stage::serial);
    thread::spawn(move || {
        let host = app.state::<Host>();
        let just_ended = || {
            Recording::from_bytes(&host.look(Stage::finished_replay)?.to_bytes()).ok().map(Arc::new)
        };
        let Some(recording) = host.look(|stage| stage.recording().cloned()).or_else(just_ended)
        else {
            return;
        };
        let review = Review::new(Arc::clone(&recording));
        // The player may have moved on while the replay was read.
        let show = |stage: &mut Stage, now| {
            (stage.serial() == serial).then(|| stage.show_review(now, review))
        };
        let Some(number) = host.command(show) else { return };
        recording.judge(|verdict| host.inform(|stage, _| stage.hear(number, verdict)));
    });
}

#[tauri::command]
pub(super) fn control_review(host: State<Host>, control: ReviewControl) {
    host.command(|stage, _| stage.control_review(control));
}

#[tauri::command]
pub(super) fn close_review(host: State<Host>) {
    host.command(|stage, now| stage.show_review(now, None));
}

#[tauri::command]
pub(super) fn play_from_here(host: State<Host>) {
    host.command(Stage::play_from_here);
}

#[tauri::command]
pub(super) fn retry_mistakes(host: State<Host>) {
    host.command(Stage::retry_mistakes);
}

#[tauri::command]
pub(super) fn practise(host: State<Host>, command: Practise) {
    host.command(|stage, now| stage.with_game(|game| game.practise(now, command)));
}

#[tauri::command(async)]
pub(super) fn open_link(host: State<Host>, link: String) -> Result<(), FumenError> {
    let pages = fumen::decode(&link)?;
    host.command(|stage, now| stage.open_pages(now, pages));
    Ok(())
}

/// Of the review on show, or else of practice.
#[tauri::command(async)]
pub(super) fn make_link(host: State<Host>, whole_game: bool) -> Result<Option<String>, FumenError> {
    let reviewed =
        host.look(|stage| stage.shown_review().map(|review| Arc::clone(review.recording())));
    let link = match reviewed {
        Some(recording) if whole_game => Some(recording.to_fumen()),
        Some(_) => host.look(|stage| stage.shown_review().map(Review::position_link)),
        None => host.look(|stage| {
            stage
                .session()
                .map(|game| if whole_game { game.game_link() } else { game.position_link() })
        }),
    };
    link.transpose()
}
