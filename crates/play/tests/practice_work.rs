//! What the player draws and plays in practice is not lost: by a restart, a turn of the page, or a save.

use ferromino_engine::Key;
use ferromino_formats::fumen::{self, Page};
use ferromino_play::{Field, Mode, ModeOptions, Practice, PracticeCommand::*, SeatId};
use serde_json::{Value, json};

const UNPLAYABLE: [&str; 23] = [".GGGGGGGGG"; 23];

fn practice(pages: &[&[&str]]) -> Practice {
    let page = |(number, rows): (usize, &&[&str])| Page {
        field: rows.iter().map(ToString::to_string).collect(),
        piece: None,
        comment: format!("page {number}").into(),
    };
    let (options, pages) = (ModeOptions::default(), pages.iter().enumerate().map(page).collect());
    Practice::with_pages(options.setup_for_link(1), options.player, pages, 0)
}

fn hard_drop(practice: &mut Practice) {
    for pressed in [true, false] {
        practice.play(0, |game| game.input(0, SeatId::FIRST, Key::Hard, pressed));
    }
}

fn draw(practice: &mut Practice, x: usize) {
    for command in [Edit, Fill { x, y: 0, shape: None }, Apply] {
        practice.command(0, command);
    }
}

fn seen(practice: &mut Practice) -> (Field, Value) {
    let view = practice.take_view();
    (view.field, json!(view.practice))
}

/// As a later run would have it, with other pieces after the known ones.
fn reopened(practice: &Practice) -> Practice {
    let saved = serde_json::from_value(json!(practice.save().unwrap())).unwrap();
    Practice::restore(&saved, ModeOptions::default().player, 99, 0)
}

#[test]
fn a_restart_goes_back_to_the_board_as_drawn() {
    let mut practice = practice(&[]);
    hard_drop(&mut practice);
    draw(&mut practice, 0);
    let drawn = seen(&mut practice).0;
    for _ in 0..2 {
        hard_drop(&mut practice);
        hard_drop(&mut practice);
        practice.command(0, Restart);
        assert_eq!(seen(&mut practice).0, drawn);
    }
}

#[test]
fn each_page_keeps_its_moves_its_undo_and_its_open_editor() {
    let mut practice = practice(&[&["G........."], &["GG........"]]);
    draw(&mut practice, 9);
    hard_drop(&mut practice);
    let first = seen(&mut practice);
    practice.command(0, Page(0));
    assert_eq!(seen(&mut practice), first);

    for command in [Page(1), Edit, Fill { x: 5, y: 3, shape: None }] {
        practice.command(0, command);
    }
    let second = seen(&mut practice);
    for command in [Page(1), Page(2), Page(0)] {
        practice.command(0, command);
    }
    assert_eq!(seen(&mut practice), first);
    practice.command(0, Page(1));
    assert_eq!(seen(&mut practice), second);
}

#[test]
fn the_whole_game_is_every_page_with_the_work_on_each() {
    let mut practice = practice(&[&["G........."], &["GG........"], &["GGG......."]]);
    draw(&mut practice, 9);
    practice.command(0, Page(1));
    let pages = fumen::decode(&practice.game_link().unwrap()).unwrap();
    assert_eq!(
        Vec::from_iter(pages.iter().map(|page| (page.field[0].as_str(), &*page.comment))),
        [
            ("G.........", "page 0"),
            ("G........G", ""),
            ("GG........", "page 1"),
            ("GGG.......", "page 2")
        ]
    );
}

#[test]
fn cancel_on_a_page_that_cannot_be_played_goes_to_one_that_can_or_closes_the_link() {
    let shown = |practice: &mut Practice| {
        practice.command(0, Leave);
        let (field, panel) = seen(practice);
        json!([panel["page"]["index"], field.stack])
    };
    let mut mixed = practice(&[&UNPLAYABLE, &["G........."], &["GG........"], &UNPLAYABLE]);
    assert_eq!(shown(&mut mixed), json!([1, ["G........."]]));
    mixed.command(0, Page(2));
    mixed.command(0, Page(3));
    assert_eq!(shown(&mut mixed), json!([2, ["GG........"]]));
    assert_eq!(shown(&mut practice(&[&UNPLAYABLE])), json!([null, []]));
}

#[test]
fn saved_practice_has_its_pages_its_undo_and_its_drawing() {
    let mut practice = practice(&[&["G........."], &["GG........"]]);
    draw(&mut practice, 9);
    hard_drop(&mut practice);
    practice.command(0, Page(1));
    hard_drop(&mut practice);
    hard_drop(&mut practice);
    practice.command(0, Undo);
    let mut later = reopened(&practice);
    for command in [Gravity(false), Redo, Undo, Undo, Page(0), Restart, Undo] {
        practice.command(0, command.clone());
        later.command(0, command);
        assert_eq!(seen(&mut later), seen(&mut practice));
    }
}

#[test]
fn a_drawing_is_saved_however_much_is_played_after_it() {
    let mut practice = practice(&[]);
    for command in [Edit, Type { hold: "t".into(), queue: "o".repeat(200) }, Apply] {
        practice.command(0, command);
    }
    let drawn = seen(&mut practice).0;
    for piece in 0..150 {
        let (way, taps) = [(0, 4), (0, 2), (0, 0), (1, 2), (1, 4)][piece % 5];
        for pressed in [true, false].repeat(taps) {
            practice.play(0, |game| game.input(0, SeatId::FIRST, Key::ALL[way], pressed));
        }
        hard_drop(&mut practice);
    }
    assert_eq!(practice.take_view().tally.pieces, 150);
    let mut later = reopened(&practice);
    later.command(0, Restart);
    assert_eq!(seen(&mut later).0, drawn);
}

#[test]
fn a_saved_position_keeps_its_rules_and_a_board_that_does_not_fit_them_is_left_out() {
    let options = ModeOptions::default();
    let mut classic =
        Practice::new(options.setup(Mode::Classic, 1, 0), options.config(Mode::Classic), 0);
    draw(&mut classic, 0);
    let restored = |saved| {
        Practice::restore(&serde_json::from_value(saved).unwrap(), options.player, 2, 0).take_view()
    };
    let saved = json!(classic.save_position().unwrap());
    let (before, after) = (classic.take_view(), restored(saved.clone()));
    assert_eq!((after.rule_set, after.field), (before.rule_set, before.field));

    for rows in
        [json!(["G"]), json!(["é........"]), json!(["GGGGGGGGGG"]), json!(vec!["G........."; 99])]
    {
        let mut edited = saved.clone();
        edited["sheets"]["0"]["so_far"][0][1]["rows"] = rows;
        assert!(restored(edited).field.stack.is_empty());
    }
}
