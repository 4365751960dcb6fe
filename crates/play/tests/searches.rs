//! A search ends when nobody waits for it any more, and the finder claims no more than it knows.

use std::sync::{
    Arc,
    atomic::{AtomicUsize, Ordering},
};

use ferromino_engine::Key;
use ferromino_formats::fumen::{self, Page};
use ferromino_play::{
    GameReview, Match, Mode, ModeOptions, Practice, PracticeCommand, Question, Recording,
    ReviewControl, RobotSpeed, SeatId,
};
use ferromino_robot::{Robot, Style};
use serde_json::{Value, json};

const SPRINT: &[u8] = include_bytes!("../../../tests/data/replays-1/sprint.ferro");

fn practice(pages: Vec<Page>) -> Practice {
    let options = ModeOptions::default();
    Practice::with_pages(options.setup_for_link(1), options.config(Mode::Practice), pages, 0)
}

fn tap(practice: &mut Practice, key: Key) {
    for pressed in [true, false] {
        practice.play(0, |game| game.input(0, SeatId::FIRST, key, pressed));
    }
}

fn question(practice: &mut Practice) -> Question {
    practice.play(0, |game| game.take_question(SeatId::FIRST)).unwrap()
}

fn answer(practice: &mut Practice, question: Question) -> Value {
    practice.play(0, |game| game.answer(0, question.think(&mut Robot::default())));
    json!(practice.take_view().practice)["all_clear"].clone()
}

#[test]
fn a_hint_or_the_finder_is_cancelled_by_all_that_outdates_it() {
    let asks: [fn(&mut Practice); 2] = [
        |it| it.command(0, PracticeCommand::FindAllClear),
        |it| it.play(0, |game| game.ask_for_hint(0)),
    ];
    let changes: [fn(&mut Practice); 5] = [
        |it| tap(it, Key::Hard),
        |it| it.command(0, PracticeCommand::Undo),
        |it| it.command(0, PracticeCommand::Restart),
        |it| it.play(0, |game| game.ask_for_hint(0)),
        |it| *it = practice(Vec::new()),
    ];
    for ask in asks {
        for (number, change) in changes.iter().enumerate() {
            let mut practice = practice(Vec::new());
            tap(&mut practice, Key::Hard);
            ask(&mut practice);
            let question = question(&mut practice);
            tap(&mut practice, Key::Soft);
            assert!(!question.is_cancelled());
            change(&mut practice);
            assert!(question.is_cancelled(), "change {number}");
            assert_eq!(answer(&mut practice, question), Value::Null);
        }
    }
}

#[test]
fn a_pause_cancels_the_finder_and_asks_again_afterwards() {
    let mut practice = practice(Vec::new());
    practice.command(0, PracticeCommand::FindAllClear);
    let first = question(&mut practice);
    practice.play(0, |game| game.set_paused(0, true));
    assert!(first.is_cancelled() && practice.game().question_due(SeatId::FIRST).is_none());
    assert_eq!(answer(&mut practice, first)["kind"], "searching");
    practice.play(0, |game| game.set_paused(0, false));
    let second = question(&mut practice);
    assert_eq!(answer(&mut practice, second)["kind"], "impossible");
}

#[test]
fn the_robots_move_is_cancelled_when_the_board_is_taken_back_or_the_game_dropped() {
    let options = ModeOptions::default();
    let mut game =
        Match::without_countdown(options.setup(Mode::Zen, 1, 0), options.config(Mode::Zen), 0);
    let ask = |game: &mut Match| {
        game.hand_over(0, Some(Style::at_speed(RobotSpeed::of::<1>())));
        game.take_question(SeatId::FIRST).unwrap()
    };
    let first = ask(&mut game);
    game.hand_over(0, None);
    let second = ask(&mut game);
    assert_eq!([first.is_cancelled(), second.is_cancelled()], [true, false]);
    drop(game);
    assert!(second.is_cancelled());
}

#[test]
fn a_review_that_is_stopped_or_dropped_grades_nothing() {
    let record = Arc::new(Recording::from_bytes(SPRINT).unwrap().record(SeatId::FIRST).unwrap());
    let [mut stopped, dropped, open] = [(); 3].map(|()| GameReview::new(record.clone()).unwrap());
    let graders = [&stopped, &dropped, &open].map(GameReview::grader);
    stopped.control(ReviewControl::Stop);
    drop(dropped);
    let is_heard = graders.map(|grader| {
        let heard = AtomicUsize::new(0);
        grader.run(|_| heard.fetch_add(1, Ordering::Relaxed) < 2);
        heard.into_inner() > 0
    });
    assert_eq!(is_heard, [false, false, true]);
}

#[test]
fn the_finder_tells_too_few_pieces_from_no_way() {
    let find = |rows: &[&str], quiz: &str| {
        let field = rows.iter().map(ToString::to_string).collect();
        let mut practice = practice(vec![Page { field, piece: None, comment: quiz.into() }]);
        practice.command(0, PracticeCommand::FindAllClear);
        let question = question(&mut practice);
        answer(&mut practice, question)
    };
    let impossible = |shortage| json!({ "kind": "impossible", "shortage": shortage });
    assert_eq!(find(&[], "#Q=[](S)SSSSS"), impossible(json!({ "known": 6, "needed": 10 })));
    assert_eq!(find(&[], "#Q=[S](S)SSSSSSSS"), impossible(json!({ "known": 10, "needed": 15 })));
    assert_eq!(find(&["GGGGGGGG.."; 8], "#Q=[](S)SSSSS"), impossible(Value::Null));
    for hopeless in [
        &["G........."][..],
        &["GG........"; 9],
        &[&["G.GGGGGG.G"; 7][..], &["G.GGGGG.GG"]].concat(),
    ] {
        assert_eq!(find(hopeless, "#Q=[](S)SSSSS"), impossible(Value::Null), "{hopeless:?}");
    }
}

#[test]
fn each_page_of_a_quiz_deals_and_copies_the_pieces_that_are_left() {
    let link = "v115@vhC1OYZAFLDmClcJSAVzbSAVG88AYe88A5tytC6AAA?AxwBAAA";
    let mut practice = practice(fumen::decode(link).unwrap());
    for (page, quiz) in [(1, "#Q=[L](I)OSZ"), (2, "#Q=[L](O)SZ")] {
        practice.command(0, PracticeCommand::Page(page));
        let copied = fumen::decode(&practice.game().position_link().unwrap()).unwrap();
        assert!(copied[0].comment.starts_with(quiz), "{}", copied[0].comment);
    }
}

#[cfg(unix)]
#[test]
fn an_outside_bot_whose_question_is_cancelled_does_not_forfeit_or_answer_late() {
    use std::{cell::RefCell, path::Path};

    use ferromino_play::OutsideBot;

    let dir = tempfile::tempdir().unwrap();
    let asked = dir.path().join("asked");
    // Its first answer comes only after the `stop`, and would forfeit if it were taken.
    let script = r#"
        until_told() { while read -r line; do case $line in *$1*) return;; esac; done; exit; }
        echo '{"type":"info","name":"Late"}'; echo '{"type":"ready"}'
        until_told suggest; : > "$0"; until_told stop
        echo '{"type":"suggestion","moves":[{"location":{"type":"O","orientation":"north","x":4,"y":9},"spin":"none"}]}'
        while until_told suggest; do echo '{"type":"suggestion","moves":[]}'; done"#;
    let args = ["-c".into(), script.into(), asked.display().to_string()];
    let mut bot = OutsideBot::start(Path::new("/bin/sh"), &args, &|| true).unwrap();
    let ask = || {
        let options = ModeOptions::default();
        let setup = options.setup_for_outside_bot(1);
        let mut game = Match::without_countdown(setup, options.config(setup.mode), 0);
        (game.take_question(SeatId::SECOND).unwrap(), game)
    };

    let (question, game) = ask();
    let game = RefCell::new(Some(game));
    let leave_once_asked = || {
        game.borrow_mut().take_if(|_| asked.exists());
        true
    };
    assert_eq!(question.put_to(&mut bot, &leave_once_asked).err(), None);
    assert!(question.is_cancelled());
    let (question, _game) = ask();
    assert_eq!(question.put_to(&mut bot, &|| true).err(), None);
}
