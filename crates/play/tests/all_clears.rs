//! Practice's tools for all-clears: the chances, a new bag and the drill.

use std::collections::HashSet;

use ferromino_engine::{Board, Key, Micros, Rules, SECOND};
use ferromino_formats::fumen::Page;
use ferromino_play::{
    AllClearCommand, Field, Figure, Mode, ModeOptions, Practice, PracticeCommand, Question, SeatId,
};
use ferromino_robot::{Movement, Robot, Stroke, routes};
use serde_json::{Value, json};

/// Five pieces fill it.
const OPENER: [&str; 4] = ["GGGG......", "GGGGG.....", "GGGGGG....", "GGGGG....."];

fn practice(rows: &[&str], quiz: &str, previews: u16) -> Practice {
    let options = ModeOptions::default();
    let mut config = options.config(Mode::Practice);
    config.previews = ferromino_play::Previews::new(previews).unwrap();
    let field = rows.iter().map(ToString::to_string).collect();
    let page = Page { field, piece: None, comment: quiz.into() };
    Practice::with_pages(options.setup_for_link(1), config, vec![page], 0)
}

fn tap(practice: &mut Practice, key: Key) {
    for pressed in [true, false] {
        practice.play(0, |game| game.input(0, SeatId::FIRST, key, pressed));
    }
}

fn question(practice: &mut Practice) -> Option<Question> {
    practice.play(0, |game| game.take_question(SeatId::FIRST))
}

fn think(practice: &mut Practice) {
    while let Some(question) = question(practice) {
        practice.play(0, |game| game.answer(0, question.think(&mut Robot::default())));
    }
}

fn field(practice: &mut Practice) -> Field {
    practice.take_view().field
}

fn panel(practice: &mut Practice, part: &str) -> Value {
    json!(practice.take_view().practice)[part].clone()
}

fn queue(field: &Field) -> String {
    field.piece.iter().chain(&field.next).map(|figure| figure.shape.letter()).collect()
}

#[test]
fn the_chances_follow_the_position_and_outline_the_chosen_placement() {
    let mut practice = practice(&OPENER, "#Q=[](T)LO", 2);
    assert_eq!(panel(&mut practice, "chances"), Value::Null);
    practice.all_clear_command(0, AllClearCommand::ToggleChances);
    assert_eq!(panel(&mut practice, "chances")["kind"], "counting");
    think(&mut practice);
    let (chances, best) = (panel(&mut practice, "chances"), field(&mut practice).hint.unwrap());
    assert_eq!([&chances["rows"], &chances["chance"]["of"]], [4, 7 * 6 * 5]);
    assert_eq!(chances["best"][0]["shape"], json!(best.shape));
    practice.all_clear_command(0, AllClearCommand::Outline(1));
    assert!(field(&mut practice).hint.is_some_and(|second| second != best));

    // The first hold shows one more piece.
    tap(&mut practice, Key::Hold);
    assert_eq!(field(&mut practice).hint, None);
    think(&mut practice);
    assert_eq!(panel(&mut practice, "chances")["chance"]["of"], 6 * 5);
    tap(&mut practice, Key::Hard);
    practice.command(0, PracticeCommand::Undo);
    think(&mut practice);
    assert_eq!(panel(&mut practice, "chances"), chances);

    practice.all_clear_command(0, AllClearCommand::ToggleChances);
    assert_eq!((panel(&mut practice, "chances"), field(&mut practice).hint), (Value::Null, None));
}

#[test]
fn a_count_is_cancelled_by_all_that_outdates_it() {
    let changes: [fn(&mut Practice); 7] = [
        |it| tap(it, Key::Hard),
        |it| tap(it, Key::Hold),
        |it| it.play(0, |game| game.set_paused(0, true)),
        |it| it.command(0, PracticeCommand::Edit),
        |it| it.all_clear_command(0, AllClearCommand::NewBag),
        |it| it.all_clear_command(0, AllClearCommand::ToggleChances),
        |it| it.all_clear_command(0, AllClearCommand::Drill),
    ];
    for (number, change) in changes.iter().enumerate() {
        let mut practice = practice(&OPENER, "", 5);
        practice.all_clear_command(0, AllClearCommand::ToggleChances);
        let question = question(&mut practice).unwrap();
        tap(&mut practice, Key::Soft);
        assert!(!question.is_cancelled());
        change(&mut practice);
        assert!(question.is_cancelled(), "change {number}");
    }
}

#[test]
fn the_finder_keeps_its_answer_while_the_chances_are_on() {
    let mut practice = practice(&["GGGGGGGG.."; 8], "#Q=[](O)OOO", 5);
    practice.all_clear_command(0, AllClearCommand::ToggleChances);
    practice.command(0, PracticeCommand::FindAllClear);
    think(&mut practice);
    assert_eq!(panel(&mut practice, "all_clear")["shapes"], json!(["O", "O", "O", "O"]));
    tap(&mut practice, Key::Hard);
    think(&mut practice);
    assert_eq!(panel(&mut practice, "chances"), json!({ "kind": "hopeless", "rows": 8 }));
}

#[test]
fn a_new_bag_brings_back_the_board_and_its_hold_with_other_pieces() {
    let mut practice = practice(&OPENER, "#Q=[I](T)TTTTTT", 6);
    let (start, mut queues) = (field(&mut practice), HashSet::new());
    for _ in 0..5 {
        tap(&mut practice, Key::Hold);
        tap(&mut practice, Key::Hard);
        let played = field(&mut practice);
        practice.all_clear_command(0, AllClearCommand::NewBag);
        let dealt = field(&mut practice);
        assert_eq!((&dealt.stack, dealt.hold), (&start.stack, start.hold));
        assert_eq!(HashSet::<char>::from_iter(queue(&dealt).chars()).len(), 7);
        assert!(queues.insert(queue(&dealt)));

        practice.command(0, PracticeCommand::Undo);
        assert_eq!(field(&mut practice), played);
        practice.command(0, PracticeCommand::Redo);
        tap(&mut practice, Key::Hard);
        practice.command(0, PracticeCommand::Restart);
        assert_eq!(field(&mut practice), dealt);
    }
}

/// Takes a hint, and steers the piece to its outline by keys alone.
fn follow_hint(practice: &mut Practice, now: &mut Micros) {
    practice.play(*now, |game| game.ask_for_hint(*now));
    let (shown, rules) = (field(practice), Rules::default());
    let Figure { shape, mut cells } = shown.hint.unwrap();
    cells.sort_unstable();
    let board = Board::from_text(rules.size, shown.stack.iter().map(String::as_str)).unwrap();
    let routes = routes(&board, rules.spawn(shape).lower(), Movement::of(&rules, false));
    let route = routes.into_iter().find(|route| route.placement.outcome().0 == cells).unwrap();
    let hold =
        if shown.piece.unwrap().shape == shape { None } else { Some(Stroke::Tap(Key::Hold)) };
    for stroke in hold.into_iter().chain(route.strokes).chain([Stroke::Tap(Key::Hard)]) {
        let (Stroke::Tap(key) | Stroke::Hold(key)) = stroke;
        practice.play(*now, |game| game.input(*now, SeatId::FIRST, key, true));
        let mut before = None;
        while stroke == Stroke::Hold(key) && before != field(practice).piece {
            before = field(practice).piece;
            *now += SECOND / 5;
            practice.play(*now, |_| {});
        }
        practice.play(*now, |game| game.input(*now, SeatId::FIRST, key, false));
    }
}

#[test]
fn the_drill_takes_a_wrong_piece_back_and_its_hints_lead_to_an_empty_board() {
    let (mut practice, mut now) = (practice(&OPENER, "", 0), 0);
    let free_play = field(&mut practice);
    practice.all_clear_command(0, AllClearCommand::Drill);
    let dealt = field(&mut practice);
    assert!(dealt.hold.is_some() && dealt.next.len() == 2 && dealt.hint.is_none());
    tap(&mut practice, Key::Hard);
    assert_eq!(panel(&mut practice, "all_clear_drill")["step"], "missed");
    assert_eq!(field(&mut practice), dealt);

    for (boards, pieces) in [(1, 3), (2, 2), (3, 2)] {
        for _ in 0..pieces {
            follow_hint(&mut practice, &mut now);
        }
        assert!(field(&mut practice).stack.is_empty());
        assert_eq!(
            panel(&mut practice, "all_clear_drill"),
            json!({ "pieces": 0, "step": "helped", "boards": boards, "clean": 0, "streak": 0 })
        );
        practice.command(now, PracticeCommand::NextPuzzle);
        assert_eq!(field(&mut practice).hint, None);
    }
    practice.command(now, PracticeCommand::Leave);
    assert_eq!(field(&mut practice), free_play);
}
