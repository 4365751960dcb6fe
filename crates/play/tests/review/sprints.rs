//! Where a sprint's time went.

use ferromino_engine::{Key, Turn};
use ferromino_formats::import;
use ferromino_play::{Footage, GameRecord, Mode, SprintTime, TimeSpent};

use crate::player::{LEFT, Player, RIGHT, TAP_MS};

/// Of three pieces: one tap and a drop, `second` and a drop, and one tap and a drop.
fn time_with(second: impl Fn(&mut Player)) -> SprintTime {
    let mut player = Player::new(Mode::Sprint);
    player.tap(&[LEFT, Key::Hard]);
    second(&mut player);
    player.tap(&[Key::Hard, LEFT, Key::Hard]);
    SprintTime::of(&player.record()).unwrap()
}

fn parts(spent: TimeSpent) -> [u32; 5] {
    let TimeSpent { hesitation, extra_keys, holds, soft_drops, placing, .. } = spent;
    let parts = [hesitation, extra_keys.unwrap_or(0), holds, soft_drops, placing];
    assert_eq!(parts.iter().sum::<u32>(), spent.total);
    parts
}

#[test]
fn each_way_to_lose_time_shows_in_its_own_part() {
    const KEY: u32 = 2 * TAP_MS;
    let second = |act: &dyn Fn(&mut Player)| parts(time_with(act).pieces()[1]);
    assert_eq!(second(&|it| it.tap(&[RIGHT])), [KEY, 0, 0, 0, KEY]);
    assert_eq!(second(&|it| it.wait(900)), [KEY + 900, 0, 0, 0, 0]);
    assert_eq!(second(&|it| it.tap(&[RIGHT, RIGHT, LEFT])), [KEY, 3 * KEY / 2, 0, 0, 3 * KEY / 2]);
    assert_eq!(second(&|it| it.tap(&[Key::Turn(Turn::Cw), Key::Hold])), [KEY, 0, 2 * KEY, 0, 0]);
    assert_eq!(second(&|it| it.press_for(Key::Soft, 300)), [KEY, 0, 0, 300 + TAP_MS, 0]);
}

#[test]
fn a_pause_in_the_middle_of_a_piece_is_hesitation_and_makes_it_the_slowest() {
    let time = time_with(|player| {
        player.tap(&[RIGHT]);
        player.wait(2000);
    });
    assert_eq!(time.slowest()[0], 1);
    assert!(time.whole().hesitation > 1900);
}

#[test]
fn a_jstris_sprint_has_no_figure_for_extra_keys_and_a_marathon_none_at_all() {
    let file = include_bytes!("../../../../tests/data/imports/jstris-sprint.txt");
    let footage = Footage::of_round(import::read_round(file, 0).unwrap(), 0).unwrap().remove(0);
    let whole = SprintTime::of(&GameRecord::of_footage(footage.into())).unwrap().whole();
    assert!(whole.extra_keys.is_none() && parts(whole)[0] > 0);

    let mut player = Player::new(Mode::Marathon);
    player.tap(&[Key::Hard]);
    assert!(SprintTime::of(&player.record()).is_none());
}
