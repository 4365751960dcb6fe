//! Commands that change the game. They are sync, which keeps them in order, and take microseconds.

use ferromino_engine::{Direction, Key, Turn};
use ferromino_play::Mode;
use serde::Deserialize;
use tauri::State;
use ts_rs::TS;

use crate::{host::Host, stage::Stage};

#[derive(Clone, Copy, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export)]
pub(super) enum DropKind {
    Soft,
    Hard,
}

#[tauri::command]
pub(super) fn move_piece(host: State<Host>, direction: Direction, pressed: bool) {
    host.input(Key::Shift(direction), pressed);
}

#[tauri::command]
pub(super) fn rotate(host: State<Host>, turn: Turn, pressed: bool) {
    host.input(Key::Turn(turn), pressed);
}

#[tauri::command]
pub(super) fn drop_piece(host: State<Host>, kind: DropKind, pressed: bool) {
    let key = match kind {
        DropKind::Soft => Key::Soft,
        DropKind::Hard => Key::Hard,
    };
    host.input(key, pressed);
}

#[tauri::command]
pub(super) fn hold(host: State<Host>, pressed: bool) {
    host.input(Key::Hold, pressed);
}

#[tauri::command]
pub(super) fn pause(host: State<Host>, paused: bool) {
    host.command(|stage, now| stage.with_game(|game| game.set_paused(now, paused)));
}

#[tauri::command]
pub(super) fn restart(host: State<Host>, pressed: bool) {
    host.command(|stage, now| stage.with_game(|game| game.restart_key(now, pressed)));
}

#[tauri::command]
pub(super) fn new_game(host: State<Host>, mode: Mode) {
    host.command(|stage, now| stage.new_game(now, mode));
}

#[tauri::command]
pub(super) fn play_again(host: State<Host>) {
    host.command(Stage::play_again);
}

#[tauri::command]
pub(super) fn set_in_front(host: State<Host>, in_front: bool) {
    host.command(|stage, now| stage.set_in_front(now, in_front));
}

#[tauri::command]
pub(super) fn end_game(host: State<Host>) {
    host.command(Stage::end_game);
}

#[tauri::command]
pub(super) fn leave_game(host: State<Host>) {
    host.command(Stage::leave_game);
}

#[tauri::command]
pub(super) fn set_trial(host: State<Host>, mode: Option<Mode>) {
    host.command(|stage, now| stage.set_trial(now, mode));
}
