//! Games from other programs in the viewer, the review and practice.

use ferromino_engine::{AttackRules, SECOND};
use ferromino_formats::{fumen, import};
use ferromino_play::{Control, Footage, ImportViewer};
use serde_json::{Value, json};

const MATCH: &[u8] = include_bytes!("../../../tests/data/imports/match.ttrm");
const SPRINT: &[u8] = include_bytes!("../../../tests/data/imports/jstris-sprint.txt");

fn viewer(file: &[u8], player_index: u32) -> ImportViewer {
    let round = import::read_round(file, 0).unwrap();
    ImportViewer::new(Footage::of_round(round, player_index).unwrap()).unwrap()
}

fn seen(viewer: &mut ImportViewer) -> Value {
    json!(viewer.take_view())
}

#[test]
fn either_side_plays_to_the_board_that_its_file_states() {
    let games = import::read_round(MATCH, 0).unwrap().games;
    for (own, rival) in [(0, 1), (1, 0)] {
        let mut viewer = viewer(MATCH, own as u32);
        viewer.control(0, Control::Play(true));
        let mut locks = 0;
        while let Some(due) = viewer.next_deadline() {
            viewer.advance(due);
            locks += seen(&mut viewer)["game"]["effects"].as_array().unwrap().len();
        }

        let (end, game) = (seen(&mut viewer), games[own].as_ref().unwrap());
        assert_eq!(end["game"]["field"]["stack"], json!(game.board.to_text()));
        assert_eq!(
            (locks, &end["game"]["phase"]["kind"]),
            (game.tally.pieces as usize, &json!("over"))
        );
        assert_eq!(end["imported"][0]["player"], game.player);
        assert_eq!(end["imported"][1]["player"], games[rival].as_ref().unwrap().player);
    }
}

#[test]
fn seeking_shows_what_playing_does() {
    let (mut played, mut sought) = (viewer(MATCH, 0), viewer(MATCH, 0));
    played.control(0, Control::Play(true));
    for seconds in 1..4 {
        played.advance(seconds * SECOND);
        sought.control(0, Control::SeekMs(u32::MAX));
        sought.control(0, Control::SeekMs(1000 * seconds as u32));
        let [played, sought] = [&mut played, &mut sought].map(seen);
        assert_eq!(played["game"]["field"], sought["game"]["field"]);
        assert_eq!(played["game"]["rival"]["field"], sought["game"]["rival"]["field"]);
    }
}

#[test]
fn a_step_by_key_changes_the_keys_and_a_step_back_undoes_it() {
    let mut viewer = viewer(MATCH, 0);
    let mut views = Vec::new();
    for _ in 0..12 {
        viewer.step_key(true);
        views.push(seen(&mut viewer));
    }
    assert!(views.array_windows().all(|[before, after]| before["keys"] != after["keys"]));
    for earlier in views.iter().rev().skip(1) {
        viewer.step_key(false);
        assert_eq!(&seen(&mut viewer), earlier);
    }
}

#[test]
fn each_move_of_a_record_rests_on_its_board_and_the_link_has_a_page_for_it() {
    for (file, player_index) in [(MATCH, 0), (MATCH, 1), (SPRINT, 0)] {
        let record = viewer(file, player_index).record();
        assert!(!record.is_empty());
        for index in 0..record.len() {
            let (position, piece) = (record.position(index), record.played(index).placement.piece);
            assert!(position.board().fits(piece), "move {index}");
            assert_eq!(position.board().landing(piece), piece, "move {index}");
        }
        let pages = fumen::decode(&record.to_fumen().unwrap()).unwrap();
        assert_eq!(pages.iter().filter(|page| page.piece.is_some()).count(), record.len());
    }
}

#[test]
fn practice_from_a_match_has_its_board_its_queue_and_its_rules() {
    let mut viewer = viewer(MATCH, 1);
    for _ in 0..5 {
        viewer.control(0, Control::Step { forward: true });
    }
    let mut practice = viewer.practice_from_here(0).unwrap();

    let (practised, watched) = (json!(practice.take_view()), seen(&mut viewer));
    for part in ["stack", "hold", "next"] {
        assert_eq!(practised["field"][part], watched["game"]["field"][part]);
    }
    assert_eq!(practice.game().attack_rules(), AttackRules::Tetrio);
}
