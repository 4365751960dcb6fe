//! What an opponent's skill and tactic do to its play, on a board that gets no garbage.

use ferromino_engine::{Bounded, Event, Game, Lock, Rules, Shape, Size, Spin};
use ferromino_robot::{
    Aim, HANDLING, Opening, Opponent, OpponentSkill, OpponentSpeed, Position, Robot, Style, Tactic,
    Visibility,
};

const VISIBILITY: Visibility = Visibility { aim: Aim::Attack, previews: 5 };

fn opponent(skill: u16, tactic: Tactic) -> Opponent {
    Opponent::new(OpponentSpeed::of::<200>(), OpponentSkill::new(skill).unwrap(), tactic)
}

/// Each lock with the game before it. There are none after a top-out.
fn play(opponent: Opponent, size: Size, seed: u64, pieces: usize) -> Vec<(Game, Lock)> {
    let rules = Rules { size, level_rises: false, ..Rules::default() };
    let (mut game, mut robot) = (Game::new(rules, HANDLING, seed), Robot::default());
    let (style, mut locks) = (Style::of_opponent(opponent), Vec::new());
    for _ in 0..pieces {
        let (before, dice) = (game.clone(), seed << 32 | locks.len() as u64);
        let script = robot.play(game.clone(), VISIBILITY, style, dice, game.now() + style.pace());
        let mut events = Vec::new();
        for press in script.presses {
            events.extend(game.input(press.at, press.key, press.pressed));
        }
        events.extend(game.advance(script.ends_at));
        for timed in events {
            if let Event::Locked(lock) = timed.event {
                locks.push((before.clone(), lock));
            }
        }
    }
    locks
}

fn locks(opponent: Opponent) -> Vec<Lock> {
    (1..=6).flat_map(|seed| play(opponent, Size::default(), seed, 100)).map(|it| it.1).collect()
}

fn share_of_lines(locks: &[Lock], counts: fn(&Lock) -> bool) -> f64 {
    let lines = |lock: &Lock| f64::from(lock.clear.lines);
    locks.iter().filter(|it| counts(it)).map(lines).sum::<f64>()
        / locks.iter().map(lines).sum::<f64>()
}

#[test]
fn each_tactic_clears_more_of_its_lines_in_its_own_way_than_any_other_does() {
    let games = Vec::from_iter(Tactic::ALL.iter().map(|&it| (it, locks(opponent(70, it)))));
    let leads = |tactic, counts: fn(&Lock) -> bool| {
        let shares =
            Vec::from_iter(games.iter().map(|(it, locks)| (*it, share_of_lines(locks, counts))));
        let own = shares.iter().find(|it| it.0 == tactic).unwrap().1;
        assert!(
            shares.iter().all(|&(it, share)| it == tactic || own > 1.2 * share),
            "{tactic:?}: {shares:?}"
        );
    };
    leads(Tactic::Fours, |lock| lock.clear.lines == 4);
    leads(Tactic::TSpins, |lock| lock.piece.shape == Shape::T && lock.clear.spin == Spin::Full);
    leads(Tactic::Combos, |lock| lock.clear.combo >= 3);
}

#[test]
fn even_a_weak_opponent_opens_by_the_book_if_that_is_its_tactic() {
    let opener = |tactic, seed| {
        let moves = play(opponent(40, tactic), Size::default(), seed, 6);
        let names = moves.into_iter().map(|(game, lock)| {
            let position = Position::of(&game, 5, 0)?;
            Opening::of_move(Opening::standard(), &position, Aim::Attack, lock.into())
                .map(Opening::name)
        });
        Option::<Vec<_>>::from_iter(names)?.pop()
    };
    let opened = |tactic| Vec::from_iter((1..=20).filter_map(|seed| opener(tactic, seed)));
    let mut names = opened(Tactic::Openers);
    assert!(names.len() >= 16 && opened(Tactic::Balanced).len() <= 4, "{names:?}");
    names.sort_unstable();
    names.dedup();
    assert!(names.len() >= 4, "{names:?}");
}

#[test]
fn skill_decides_the_attack_and_speed_only_the_time() {
    let attack = |skill| {
        let locks = locks(opponent(skill, Tactic::Balanced));
        locks.iter().map(|lock| f64::from(lock.sent)).sum::<f64>() / locks.len() as f64
    };
    let attacks = [10, 45, 85].map(attack);
    assert!(attacks.is_sorted_by(|lower, higher| 1.3 * lower < *higher), "{attacks:?}");

    let at_speed = |speed| {
        let mut opponent = opponent(50, Tactic::Balanced);
        opponent.speed = OpponentSpeed::new(speed).unwrap();
        let moves = play(opponent, Size::default(), 1, 21);
        (moves[20].0.now() / 1000, Vec::from_iter(moves.iter().map(|it| it.1.piece.sorted_cells())))
    };
    let (slow, fast) = (at_speed(100), at_speed(400));
    // A piece that has been soft-dropped locks by itself, which a slow robot does not wait out.
    assert!((17_000..=20_000).contains(&slow.0) && fast.0 == 5_000, "{} {}", slow.0, fast.0);
    assert_eq!(slow.1, fast.1);
}

#[test]
fn every_tactic_plays_on_boards_of_any_size() {
    for (width, height) in [(4, 8), (7, 8), (7, 40), (10, 8), (32, 40)] {
        let size =
            Size { width: Bounded::new(width).unwrap(), height: Bounded::new(height).unwrap() };
        for &tactic in Tactic::ALL {
            assert!(play(opponent(60, tactic), size, 1, 30).len() >= 5, "{tactic:?} on {size:?}");
        }
    }
}
