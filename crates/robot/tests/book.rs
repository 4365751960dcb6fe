//! Openers are named and not graded, however they are built.

use ferromino_engine::{Board, Game, Goal, Rules, Shape, Spin};
use ferromino_robot::{
    Aim, Grade, GradedMove, HANDLING, Opening, OpeningError, Placement, Position, Robot,
    Visibility, bag_orders,
};

/// Top row first. Letters are still to be placed.
type Drawing = Vec<Vec<char>>;

fn drawings() -> Vec<(&'static str, bool, Drawing)> {
    let lines = Vec::from_iter(include_str!("../data/openers.txt").lines());
    let read = |block: &[&'static str]| {
        let name = block[0].trim_end_matches(" / spin");
        (name, name != block[0], block[1..].iter().map(|row| row.chars().collect()).collect())
    };
    lines.split(|line| line.is_empty()).skip(1).map(read).collect()
}

fn mirrored(drawing: &Drawing) -> Drawing {
    let swap = |&letter: &char| "SZJL".find(letter).map_or(letter, |at| b"ZSLJ"[at].into());
    drawing.iter().map(|row| row.iter().rev().map(swap).collect()).collect()
}

/// The placed cells, which are `G` in a drawing, as cells of a piece.
fn board_of(drawing: &Drawing) -> Board {
    let cell = |&letter| if letter == 'G' { 'O' } else { '.' };
    let rows = Vec::from_iter(drawing.iter().map(|row| String::from_iter(row.iter().map(cell))));
    Board::from_text(Rules::default().size, rows.iter().map(String::as_str)).unwrap()
}

/// The first order that builds a drawing when shapes are tried in the order of `shapes`.
fn build(drawing: &Drawing, is_spun: bool, shapes: &[Shape]) -> Option<Vec<(Board, Placement)>> {
    if drawing.iter().flatten().all(|letter| "G.".contains(*letter)) {
        return Some(Vec::new());
    }
    let board = board_of(drawing);
    let choices =
        shapes.iter().flat_map(|&it| Position::new(Rules::default(), board.clone(), it).choices());
    choices.into_iter().find_map(|choice| {
        let (mut after, shape) = (drawing.clone(), choice.piece.shape);
        for (x, y) in choice.piece.cells() {
            let row = drawing.len().checked_sub(y as usize + 1)?;
            if std::mem::replace(&mut after[row][x as usize], 'G') != shape.letter() {
                return None;
            }
        }
        after.retain(|row| row.iter().any(|&letter| letter != 'G'));
        let its_rows = drawing.iter().filter(|row| row.contains(&'T') && !row.contains(&'.'));
        let is_spin = choice.spin == Spin::Full && drawing.len() - after.len() == its_rows.count();
        if is_spun && shape == Shape::T && !is_spin {
            return None;
        }
        Some([vec![(board.clone(), choice)], build(&after, is_spun, shapes)?].concat())
    })
}

fn grade(rules: Rules, aim: Aim, board: Board, queue: &[Shape], played: Placement) -> GradedMove {
    let game = Game::from_position(rules, HANDLING, 0, board, queue);
    Robot::default().grade(game, Visibility { aim, previews: 5 }, played)
}

/// Of the moves of a build, on top of rows of garbage.
fn books(moves: &[(Board, Placement)], rules: Rules, aim: Aim, lift: usize) -> Vec<Option<String>> {
    let queue = Vec::from_iter(moves.iter().map(|(_, played)| played.piece.shape));
    let book = |(index, (board, played)): (usize, &(Board, Placement))| {
        let rows = [board.to_text(), vec!["GGGGGGG.GG".into(); lift]].concat();
        let board = Board::from_text(rules.size, rows.iter().map(String::as_str)).unwrap();
        let played = Placement { piece: played.piece.shifted((0, lift as i8)), ..*played };
        let graded = grade(rules, aim, board, &queue[index..], played);
        assert!(graded.book.is_none() || graded.grade() == Grade::Best);
        graded.book
    };
    moves.iter().enumerate().map(book).collect()
}

fn tki(rows: [&str; 4]) -> Vec<(Board, Placement)> {
    build(&rows.map(|row| row.chars().collect()).into(), true, &Shape::ALL).unwrap()
}

const TKI: [&str; 4] = ["...JJJ....", "L..ZZJS...", "LTTTZZSSOO", "LLTIIIISOO"];

#[test]
fn every_bag_of_every_opener_is_book_in_its_mirror_and_in_other_orders() {
    let mut shapes = Shape::ALL;
    for (name, is_spun, drawing) in drawings() {
        for drawing in [mirrored(&drawing), drawing.clone(), mirrored(&drawing), drawing] {
            shapes.rotate_left(3);
            shapes.swap(0, 4);
            let moves = build(&drawing, is_spun, &shapes).expect(name);
            let books = books(&moves, Rules::default(), Aim::Attack, 0);
            assert!(books.iter().all(Option::is_some), "{name}: {books:?}");
            // Several openers lead to the same second bag.
            if moves[0].0.is_empty() {
                assert_eq!(books.last().unwrap().as_deref(), Some(name));
            }
        }
    }
}

#[test]
fn another_filling_of_the_outline_is_book_and_so_is_one_that_garbage_has_lifted() {
    let other = tki(["...SZZ....", "L..SSZZ...", "LTTTSJJJOO", "LLTIIIIJOO"]);
    let named = Some("TKI 3".to_owned());
    assert_eq!(books(&other, Rules::default(), Aim::Points, 0).last(), Some(&named));
    assert_eq!(books(&tki(TKI), Rules::default(), Aim::Attack, 3).last(), Some(&named));
}

#[test]
fn a_race_has_no_book() {
    let sprint = Rules { goal: Some(Goal::Lines(40)), ..Rules::default() };
    assert!(books(&tki(TKI), sprint, Aim::Survive, 0).iter().all(Option::is_none));
}

#[test]
fn leaving_the_book_is_graded() {
    let rows = ["...JJJ....", "L..ZZJS...", "L...ZZSSOO", "LL.IIIISOO"];
    let board = Board::from_text(Rules::default().size, rows).unwrap();
    let drops = Position::new(Rules::default(), board.clone(), Shape::T).drops();
    let lid = drops.into_iter().find(|it| it.outcome().0 == [(0, 3), (1, 2), (1, 3), (2, 3)]);
    let graded = grade(Rules::default(), Aim::Attack, board, &[Shape::T], lid.unwrap());
    assert!(graded.book.is_none() && graded.grade() >= Grade::Mistake, "{graded:?}");
}

/// The build rates that the openers' sources publish, as shares of 5,040.
#[test]
fn as_many_bags_allow_an_opener_as_its_source_says() {
    let percents = [
        ("TKI 3", 66.67),
        ("DT Cannon", 93.33),
        ("BT Cannon", 100.0),
        ("Perfect Clear Opener", 60.24),
        ("Grace System", 23.02),
        ("Jigsaw", 86.67),
        ("MKO", 43.33),
        ("Albatross", 71.67),
        ("Pelican", 58.33),
        ("Flamingo", 55.0),
        ("Hachispin", 67.78),
        ("Mr. T-spin's STD", 57.22),
        ("SDPC", 75.0),
        ("Stickspin", 75.0),
        ("C-spin", 100.0),
        ("Honey Cup", 53.33),
        ("Stray Cannon", 90.0),
        ("Mountainous Stacking 2", 100.0),
        ("Gamushiro", 100.0),
        // Its source gives none. This is with an S in hold.
        ("DPC", 70.63),
    ];
    let percent = |opening: &Opening| (opening.bags() as f64 / 0.504).round() / 100.0;
    let found = Vec::from_iter(Opening::standard().iter().map(|it| (it.name(), percent(it))));
    assert_eq!(found, percents);
    assert_eq!(std::collections::HashSet::<_>::from_iter(bag_orders()).len(), 5040);
}

#[test]
fn a_standard_opener_read_as_a_players_own_keeps_its_spins_and_its_second_bags() {
    for standard in Opening::standard() {
        let own = Opening::new("Mine", &standard.drawings()).unwrap();
        assert_eq!(own.drawings(), standard.drawings());
        assert_eq!(own.bags(), standard.bags(), "{}", standard.name());
    }
}

#[test]
fn a_drawing_that_is_no_opener_is_refused_with_the_reason() {
    let cases: [(&[&str], _); 7] = [
        (&[], OpeningError::TooFewPieces),
        (&["OO........", "OOIIII...."], OpeningError::TooFewPieces),
        (&["OO.......", "OOIIII..."], OpeningError::DoesNotFit),
        (&["OOL..J....", "OOGIIII..."], OpeningError::Grey),
        (&["OOSSZZTTT.", "OOSSZZIIII"], OpeningError::NotPieces),
        (&["OOOOOOOOOO"; 4], OpeningError::TooManyPieces),
        (&["IIII......", "..........", "J...OO...L", "JJJ.OO.LLL"], OpeningError::CannotBeBuilt),
    ];
    for (rows, expected) in cases {
        let drawing = rows.iter().map(|&row| row.to_owned()).collect();
        assert_eq!(Opening::new("Mine", &[drawing]).unwrap_err(), expected, "{rows:?}");
    }
}
