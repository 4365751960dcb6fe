//! Reviews, finesse and practice, read as the page reads them.

use std::sync::{Arc, Mutex};

use ferromino_engine::{Direction, Handling, Key, MILLISECOND, Rules, SECOND, Shape, Turn};
use ferromino_formats::fumen::{self, Page};
use ferromino_play::{
    Field, Figure, Mode, Practise, Previews, Recording, Review, ReviewControl, Seat, Session,
    Setup, Tuning,
};
use ferromino_robot::{Grade, Robot};
use serde_json::{Value, json};

const LEFT: Key = Key::Shift(Direction::Left);
const RIGHT: Key = Key::Shift(Direction::Right);
const CW: Key = Key::Turn(Turn::Cw);

fn setup(mode: Mode) -> (Setup, Tuning) {
    let setup = Setup { mode, day: None, rules: Rules::default(), seed: 0, versus: None };
    (setup, Tuning { handling: Handling::default(), previews: Previews::of::<5>() })
}

fn practice() -> Session {
    let (setup, tuning) = setup(Mode::Practice);
    Session::new(setup, tuning, 0)
}

fn tap(session: &mut Session, keys: &[Key]) {
    for &key in keys {
        session.input(0, key, true);
        session.input(0, key, false);
    }
}

fn field(session: &mut Session) -> Field {
    session.take_view().field
}

fn shown(session: &mut Session) -> Value {
    json!(session.take_view().practice)
}

fn think(session: &mut Session) {
    let question = session.take_question(Seat::Player).unwrap();
    session.answer(0, question.think(&mut Robot::default()));
}

/// Takes the piece to the outline with far too many keys.
fn place_on(session: &mut Session, outline: Figure) {
    let sorted = |mut figure: Figure| {
        figure.cells.sort_unstable();
        figure
    };
    if field(session).piece.unwrap().shape != outline.shape {
        tap(session, &[Key::Hold]);
    }
    for _ in 0..8 {
        tap(session, &[LEFT; 10]);
        for _ in 0..10 {
            if field(session).ghost.map(sorted) == Some(sorted(outline)) {
                return tap(session, &[Key::Hard]);
            }
            tap(session, &[RIGHT]);
        }
        tap(session, &[LEFT, LEFT, CW]);
    }
    panic!("{outline:?} is no straight drop");
}

/// Of a game in which every piece was dropped where it spawned.
fn blind_review() -> Review {
    let (setup, tuning) = setup(Mode::Sprint);
    let mut game = Session::without_countdown(setup, tuning, 0);
    tap(&mut game, &[Key::Hard; 20]);
    let recording = Arc::new(Recording::from_bytes(&game.replay().to_bytes()).unwrap());
    let review = Mutex::new(Review::new(Arc::clone(&recording)).unwrap());
    recording.judge(|verdict| review.lock().unwrap().hear(verdict));
    review.into_inner().unwrap()
}

#[test]
fn blind_dropping_scores_low_and_the_review_opens_at_its_worst_move() {
    let mut review = blind_review();
    let view = review.view();
    assert!(view.accuracy.unwrap() <= 40.0 && view.judged == view.moves && !view.is_judging);
    assert_eq!((view.index, view.costliest.len()), (view.costliest[0].index, 3));
    assert!(view.judgement.unwrap().grade >= Grade::Mistake && view.field.hint.is_some());
    assert_eq!(view, blind_review().view());

    review.control(ReviewControl::FollowRobot);
    let (_, length) = review.view().line.unwrap();
    (0..length).for_each(|_| review.control(ReviewControl::FollowRobot));
    assert_eq!(review.view(), view);
}

#[test]
fn playing_from_a_reviewed_move_has_its_board_and_all_the_same_pieces() {
    let mut review = blind_review();
    review.control(ReviewControl::Show(3));
    let mut practice = review.play_from_here(0);
    for index in 3..review.view().moves {
        review.control(ReviewControl::Show(index));
        let (reviewed, played) = (review.view().field, field(&mut practice));
        assert_eq!((&reviewed.stack, &reviewed.next[1..]), (&played.stack, &played.next[..]));
        tap(&mut practice, &[Key::Hard]);
    }
    assert_eq!((shown(&mut practice)["ended"].clone(), practice.is_over()), (json!(false), false));
    practice.practise(0, Practise::Undo);
    assert!(field(&mut practice).piece.is_some());
}

#[test]
fn a_failed_puzzle_comes_back_and_a_solved_one_does_not() {
    let mut puzzles = blind_review().retry_mistakes(0).unwrap();
    let first = shown(&mut puzzles)["puzzle"].clone();
    let mut best = Vec::new();
    for _ in 0..first["total"].as_u64().unwrap() {
        tap(&mut puzzles, &[Key::Hard]);
        think(&mut puzzles);
        best.push(field(&mut puzzles).hint.unwrap());
        puzzles.practise(0, Practise::NextPuzzle);
    }
    assert_eq!(shown(&mut puzzles)["puzzle"], first);
    place_on(&mut puzzles, best[0]);
    think(&mut puzzles);
    puzzles.practise(0, Practise::NextPuzzle);
    let second = &shown(&mut puzzles)["puzzle"];
    assert!(second["solved"] == 1 && second["index"] != first["index"]);
}

#[test]
fn undo_and_redo_go_through_every_position_and_a_new_move_ends_redo() {
    let mut game = practice();
    let mut fields = vec![field(&mut game)];
    for keys in [&[LEFT; 4][..], &[Key::Hold], &[RIGHT; 4]].repeat(5) {
        tap(&mut game, keys);
        tap(&mut game, &[Key::Hard]);
        fields.push(field(&mut game));
    }
    for (command, expected) in [
        (Practise::Undo, Vec::from_iter(fields.iter().rev())),
        (Practise::Redo, Vec::from_iter(&fields)),
    ] {
        for expected in &expected[1..] {
            game.practise(0, command.clone());
            assert_eq!(&&field(&mut game), expected);
        }
    }
    game.practise(0, Practise::Undo);
    tap(&mut game, &[Key::Hard]);
    assert_eq!(shown(&mut game)["can_redo"], false);
}

#[test]
fn pieces_fall_only_once_gravity_is_on() {
    let mut game = practice();
    let start = field(&mut game);
    game.advance(1_500 * MILLISECOND);
    assert_eq!(field(&mut game), start);
    game.practise(1_500 * MILLISECOND, Practise::Gravity(true));
    game.advance(3 * SECOND);
    assert_ne!(field(&mut game), start);
}

#[test]
fn an_edited_board_says_why_it_cannot_be_played_and_then_is_cleared_as_the_finder_shows() {
    let mut game = practice();
    let mut apply = |commands: Vec<Practise>| {
        commands.into_iter().chain([Practise::Apply]).for_each(|command| game.practise(0, command));
        shown(&mut game)["draft"]["problem"].clone()
    };
    let typed = |queue: &str| Practise::Type { hold: String::new(), queue: queue.into() };
    let rows = (0..20).map(|cell| Practise::Fill { x: cell % 10, y: cell / 10, shape: None });
    assert_eq!(
        apply([Practise::Edit].into_iter().chain(rows).collect()),
        json!({ "kind": "full_row", "row": 1 })
    );
    let gap = (0..8).map(|cell| Practise::Erase { x: cell % 4, y: cell / 4 });
    assert_eq!(apply(gap.chain([typed("jq")]).collect())["kind"], "unknown_piece");
    assert_eq!(
        apply(vec![Practise::Fill { x: usize::MAX, y: usize::MAX, shape: None }, typed("s j j")]),
        Value::Null
    );

    game.practise(0, Practise::FindAllClear);
    think(&mut game);
    assert_eq!(shown(&mut game)["all_clear"], json!({ "kind": "found", "shapes": ["J", "J"] }));
    while let Some(outline) = field(&mut game).hint {
        place_on(&mut game, outline);
    }
    assert!(field(&mut game).stack.is_empty());
}

#[test]
fn a_link_opens_page_by_page_and_a_page_that_cannot_be_played_says_why() {
    let page = |rows: &[&str], comment: &str| Page {
        field: rows.iter().map(ToString::to_string).collect(),
        piece: None,
        comment: comment.into(),
    };
    let pages =
        vec![page(&["GGG.GGGGGG"], "#Q=[O](T)SZIIIIIL"), page(&[".GGGGGGGGG"; 23], "<i>high")];
    let (setup, tuning) = setup(Mode::Practice);
    let mut game = Session::with_pages(setup, tuning, pages.clone(), 0);
    let opened = field(&mut game);
    assert_eq!(
        [opened.hold, opened.piece].map(|figure| figure.unwrap().shape),
        [Shape::O, Shape::T]
    );
    assert_eq!(fumen::decode(&game.position_link().unwrap()).unwrap(), pages[..1]);
    game.practise(0, Practise::Page(1));
    let view = shown(&mut game);
    assert_eq!(
        [&view["page"]["comment"], &view["draft"]["problem"]["kind"]],
        ["<i>high", "no_room"]
    );
}

#[test]
fn finesse_counts_a_held_key_once_and_shows_the_shorter_way() {
    let mut game = practice();
    game.input(0, LEFT, true);
    game.input(SECOND, LEFT, false);
    tap(&mut game, &[Key::Hard, RIGHT, RIGHT, RIGHT, RIGHT, Key::Hard]);
    let view = game.take_view();
    let faults = json!(view.effects)
        .as_array()
        .unwrap()
        .iter()
        .map(|effect| effect["fault"].clone())
        .collect::<Vec<_>>();
    assert_eq!(
        faults,
        [Value::Null, json!({ "used": 4, "shortest": [{ "key": "right", "held": true }] })]
    );
    assert_eq!(
        (view.stats.finesse_judged, view.stats.finesse_faults, view.stats.extra_keys),
        (2, 1, 3)
    );
}

#[test]
fn the_drill_repeats_a_piece_until_it_takes_the_fewest_keys() {
    let mut game = practice();
    game.practise(0, Practise::Drill);
    let task = field(&mut game);
    place_on(&mut game, task.hint.unwrap());
    assert_eq!(field(&mut game), task);

    let way = shown(&mut game)["drill"]["miss"]["finesse"]["shortest"].clone();
    for (second, stroke) in (0..).zip(way.as_array().unwrap()) {
        let key = Key::ALL.into_iter().find(|key| stroke["key"] == key.name()).unwrap();
        game.input(second * SECOND, key, true);
        game.input((second + u64::from(stroke["held"] == true)) * SECOND, key, false);
    }
    tap(&mut game, &[Key::Hard]);
    assert_eq!(
        shown(&mut game)["drill"],
        json!({ "right": 1, "tries": 2, "streak": 1, "miss": null })
    );
}
