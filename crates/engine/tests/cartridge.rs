//! Classic by a cartridge, and by its row of version 1.

use ferromino_engine::{
    Board, Cartridge, Direction, Game, Handling, Key, Region, RuleSet, Rulebook, Rules, Shape,
    Transition,
};

fn cartridge(change: impl FnOnce(&mut Cartridge)) -> Rulebook {
    let mut cartridge = Cartridge::default();
    change(&mut cartridge);
    cartridge.rulebook()
}

fn game(rulebook: Rulebook, start_level: u16) -> Game {
    let rules = Rules { start_level, ..Rules::of(RuleSet::Classic) };
    Game::start(rulebook, rules, Handling::default(), 1, Board::empty(rules.size), &[Shape::O])
}

/// The piece's leftmost and lowest cell, after a frame.
fn corner_after(game: &mut Game, frame: u64) -> (i8, i8) {
    game.advance(game.rulebook().console().time_of(frame));
    game.piece().unwrap().sorted_cells()[0]
}

#[test]
fn the_first_rise_is_at_200_lines_from_level_25_on_but_not_in_old_games() {
    let first_rise = |rulebook: Rulebook, start: u16| {
        (0..).find(|&lines| rulebook.console().level_at(start, lines) > start.into()).unwrap()
    };
    let starts = [0, 9, 15, 18, 24, 25, 26, 29];
    assert_eq!(
        starts.map(|start| first_rise(cartridge(|_| {}), start)),
        [10, 100, 100, 130, 190, 200, 200, 200]
    );
    assert_eq!(
        starts.map(|start| first_rise(Rulebook::version_1(RuleSet::Classic), start)),
        [10, 100, 100, 130, 190, 200, 210, 240]
    );
}

#[test]
fn from_level_39_a_piece_falls_two_rows_a_frame_unless_that_is_off() {
    let rows_in_four_frames = |rulebook, level: u32| {
        let game = game(rulebook, 18);
        let (mut tally, streaks) = (game.tally(), game.streaks());
        tally.lines = 10 * level - 60;
        let mut game = game.with_progress(tally, streaks);
        assert_eq!(game.level(), level);
        corner_after(&mut game, 98).1 - corner_after(&mut game, 102).1
    };
    assert_eq!([38, 39].map(|level| rows_in_four_frames(cartridge(|_| {}), level)), [4, 8]);
    assert_eq!(rows_in_four_frames(cartridge(|it| it.has_level_39 = false), 39), 4);
    assert_eq!(rows_in_four_frames(Rulebook::version_1(RuleSet::Classic), 39), 4);
}

#[test]
fn pal_has_its_own_speeds_and_repeats_after_12_frames_and_then_every_4() {
    let pal = cartridge(|it| it.region = Region::Pal);
    let frames: [u32; 21] =
        std::array::from_fn(|level| pal.console().half_frames_a_row(level as u32) / 2);
    assert_eq!(frames, [36, 32, 29, 25, 22, 18, 15, 11, 7, 5, 4, 4, 4, 3, 3, 3, 2, 2, 2, 1, 1]);

    let mut game = game(pal, 0);
    game.input(1, Key::Shift(Direction::Left), true);
    let columns = [1, 12, 13, 16, 17].map(|frame| corner_after(&mut game, frame).0);
    assert_eq!(columns, [3, 3, 2, 2, 1]);
}

#[test]
fn a_head_start_is_ten_lines_before_its_transition() {
    let start = |transition, level| {
        let game = game(cartridge(|it| it.starts_before = Some(transition)), level);
        (game.tally().lines, game.level(), game.tally().score)
    };
    let from_18 = Transition::ALL.map(|transition| start(transition, 18));
    assert_eq!(from_18, [(120, 18, 0), (220, 28, 0), (320, 38, 0)]);
    assert_eq!(start(Transition::First, 0), (0, 0, 0));
    assert_eq!(start(Transition::Level29, 29), (190, 29, 0));
}
