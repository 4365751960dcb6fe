//! What comes out of whole files, however they were saved.

use std::io::Write;

use ferromino_engine::SoftDrop;
use ferromino_formats::import::{self, Attacks, Ending, GameKind, ImportedGame, Source};
use flate2::{Compression, write::GzEncoder};
use serde_json::Value;

use crate::writer::{Game, MATCH, SPRINT, ttrm};

fn games(bytes: impl AsRef<[u8]>) -> Vec<ImportedGame> {
    import::read(bytes.as_ref()).unwrap().games.into_iter().map(Result::unwrap).collect()
}

fn fingerprints(bytes: impl AsRef<[u8]>) -> Vec<u64> {
    games(bytes).iter().map(|game| game.fingerprint).collect()
}

#[test]
fn a_match_gives_each_players_game_in_each_round() {
    let file = import::read(MATCH.as_bytes()).unwrap();
    assert_eq!((file.source, file.kind), (Source::Tetrio, GameKind::League));
    assert_eq!(file.played_at, Some(1_773_519_300));
    let games = games(MATCH);
    let summary = |it: &ImportedGame| {
        format!(
            "{} {} {} {:?} {}",
            it.round, it.player_index, it.player, it.ending, it.tally.attack
        )
    };
    assert_eq!(
        games.iter().map(summary).collect::<Vec<_>>(),
        ["0 0 ada Won 8", "0 1 bo ToppedOut 7", "1 0 bo Won 10", "1 1 ada ToppedOut 5"]
    );
    assert!(games.iter().all(|game| game.attacks == Attacks::Surge && game.film.frames.is_empty()));
}

#[test]
fn a_sprint_has_its_time_and_its_players_handling() {
    let game = &games(SPRINT)[0];
    assert_eq!((game.tally.lines, game.ms, game.ending), (40, 53_000, Ending::Finished));
    let handling = game.handling.unwrap();
    let delays = [handling.das_ms, handling.arr_ms, handling.hard_drop_guard_ms];
    assert_eq!(delays.map(|ms| ms.get()), [133, 17, 117]);
    assert_eq!(handling.soft_drop, SoftDrop::Instant);
}

#[test]
fn a_soft_drop_that_is_taken_over_falls_as_many_rows_a_second() {
    let factors = games(MATCH).into_iter().filter_map(|game| match game.handling?.soft_drop {
        SoftDrop::Times(factor) => Some(factor.get()),
        SoftDrop::Instant => None,
    });
    // SDF 20 is a row a frame.
    assert_eq!(Vec::from_iter(factors), [60, 60]);
}

#[test]
fn a_rounds_films_show_each_lock_on_its_board() {
    let round = import::read_round(MATCH.as_bytes(), 1).unwrap().games;
    assert_eq!(round.len(), 2);
    for game in round.into_iter().map(Result::unwrap) {
        let film = &game.film;
        assert_eq!((game.round, film.locks.len(), film.previews), (1, 54, 5));
        assert!(film.frames.is_sorted_by_key(|frame| frame.at));
        for lock in &film.locks {
            let before = film.frames[lock.frame as usize - 1];
            let mut board = film.stages[before.stage as usize].board.clone();
            assert_eq!(before.piece, Some(board.landing(lock.piece)));
            assert_eq!(board.lock(lock.piece), lock.clear.lines);
        }
        let last = film.frames.last().unwrap();
        let stage = &film.stages[last.stage as usize];
        assert_eq!((last.piece, last.at / 1000), (None, game.ms.into()));
        assert_eq!((&stage.board, stage.tally), (&game.board, game.tally));
        assert_eq!(film.queue.len(), stage.dealt as usize + 14);
    }
    assert!(import::read_round(MATCH.as_bytes(), 2).unwrap().games.is_empty());
}

#[test]
fn a_game_is_the_same_however_its_file_is_saved() {
    let mut gzip = GzEncoder::new(Vec::new(), Compression::fast());
    gzip.write_all(SPRINT.as_bytes()).unwrap();
    let mut sorted: Value = serde_json::from_str(SPRINT).unwrap();
    sorted.sort_all_objects();
    let with_mark = format!("\u{feff}{SPRINT}");
    for bytes in [
        gzip.finish().unwrap(),
        format!("{sorted:#}").replace('\n', "\r\n").into_bytes(),
        with_mark.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        with_mark.into_bytes(),
    ] {
        // Libraries hold this number, so it may never change.
        assert_eq!(fingerprints(bytes), [3_492_815_453_853_729_466]);
    }
}

#[test]
fn another_seed_player_or_key_is_another_game() {
    let game = Game::new(19).option("username", "ada");
    let others = [game.clone().option("seed", 2), game.clone().option("username", "bo")];
    let mut all = fingerprints(ttrm(&[&others, &[game.clone().tap(1, "hold"), game]]));
    all.sort_unstable();
    all.dedup();
    assert_eq!(all.len(), 4);
}

#[test]
fn both_layouts_give_the_mode_and_the_names() {
    for version in [15, 19] {
        for (mode, kind) in
            [("40l", GameKind::Sprint), ("blitz", GameKind::Blitz), ("zen", GameKind::Custom)]
        {
            let text = Game::new(version).ttr(mode);
            assert_eq!(import::read(text.as_bytes()).unwrap().kind, kind);
            assert_eq!(games(text)[0].player, "ada");
        }
        let names = ["ada", "<b>\"bo\"", "çy"];
        let text = ttrm(&[&names.map(|name| Game::new(version).option("username", name))]);
        assert_eq!(import::read(text.as_bytes()).unwrap().kind, GameKind::Versus);
        assert_eq!(games(text).iter().map(|game| &game.player).collect::<Vec<_>>(), names);
    }
}

#[test]
fn a_name_is_cut_short_and_loses_its_control_characters() {
    let game = Game::new(19).option("username", format!("\u{1b}\n{}", "é".repeat(100)));
    assert_eq!(games(ttrm(&[&[game]]))[0].player, "é".repeat(64));
}

#[test]
fn an_old_files_winner_is_the_only_one_with_no_reason_to_end() {
    let game = Game::new(15);
    let buried = game.clone().ending(60, "garbagesmash");
    let text = ttrm(&[&[game.clone(), buried], &[game.clone(), game]]);
    let endings: Vec<_> = games(text).iter().map(|game| game.ending).collect();
    assert_eq!(endings, [Ending::Won, Ending::Buried, Ending::Stopped, Ending::Stopped]);
}

#[test]
fn a_board_taller_than_ours_is_shown_on_our_tallest() {
    let game = Game::new(15).option("boardheight", 50).tap(0, "hardDrop").pieces(1).import();
    let ImportedGame { board, tally, .. } = game.unwrap();
    assert_eq!((board.size().height.get(), tally.score), (40, 2 * 51));
}
