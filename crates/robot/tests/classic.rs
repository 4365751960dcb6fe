//! The robot in Classic, under a person's limits.

use ferromino_engine::{Cartridge, Event, Game, Key, Region, RuleSet, Rules, SECOND, Shape};
use ferromino_robot::{
    Aim, ClassicHands, Grade, HANDLING, Placement, ReactionMs, Robot, RobotSpeed, Script, Style,
    TapHz, Visibility,
};

const SEEN: Visibility = Visibility { aim: Aim::Quads, previews: 1 };

fn hands(tap_hz: u16) -> ClassicHands {
    ClassicHands::new(Some(TapHz::new(tap_hz).unwrap()), ReactionMs::of::<300>())
}

fn game(region: Region, start_level: u16, seed: u64) -> Game {
    let mut cartridge = Cartridge::default();
    cartridge.region = region;
    let rules = Rules { start_level, ..Rules::of(RuleSet::Classic) };
    Game::with_rulebook(cartridge.rulebook(), rules, HANDLING, seed)
}

fn script(game: &Game, hands: ClassicHands) -> Script {
    let style = Style::at_speed(RobotSpeed::of::<1>()).with_classic_hands(hands);
    Robot::default().play(game.clone(), SEEN, style, 0, game.now() + 5 * SECOND)
}

/// Gives where the piece locked.
fn follow(game: &mut Game, script: &Script) -> Placement {
    let mut events = Vec::new();
    for press in &script.presses {
        events.extend(game.input(press.at, press.key, press.pressed));
    }
    events.extend(game.advance(script.ends_at));
    let placed = events.into_iter().find_map(|timed| match timed.event {
        Event::Locked(lock) => Some(Placement { piece: lock.piece, spin: lock.clear.spin }),
        _ => None,
    });
    placed.unwrap()
}

#[test]
fn no_two_taps_are_closer_than_the_rate_allows() {
    for (hands, region, least_frames) in [
        (hands(30), Region::Ntsc, 2),
        (hands(24), Region::Ntsc, 2),
        (hands(12), Region::Ntsc, 5),
        (hands(12), Region::Pal, 4),
    ] {
        let (mut game, mut taps) = (game(region, 15, 1), Vec::new());
        let console = game.rulebook().console();
        for _ in 0..60 {
            let script = script(&game, hands);
            let shifts =
                script.presses.iter().filter(|it| it.pressed && matches!(it.key, Key::Shift(_)));
            taps.extend(shifts.map(|press| console.frame_at(press.at)));
            follow(&mut game, &script);
        }
        let closest = taps.windows(2).map(|pair| pair[1] - pair[0]).min();
        assert_eq!(closest, Some(least_frames), "{hands:?} on {region:?}");
    }
}

#[test]
fn until_it_has_reacted_its_keys_do_not_depend_on_the_preview() {
    let (mut game, mut adjusted) = (game(Region::Ntsc, 18, 2), 0);
    for _ in 0..25 {
        let scripts = Shape::ALL.map(|next| {
            let dealt = game.piece().map(|piece| piece.shape).or(game.upcoming().next());
            let queue = [dealt.unwrap(), next];
            let board = game.board().clone();
            let mut twin = Game::start(*game.rulebook(), *game.rules(), HANDLING, 0, board, &queue);
            // The first piece of a game hangs until frame 97.
            twin.advance(twin.rulebook().console().time_of(96));
            (twin.now(), script(&twin, hands(15)).presses)
        });
        let early = scripts.clone().map(|(spawn, presses)| {
            Vec::from_iter(presses.into_iter().filter(|press| press.at < spawn + 299_000))
        });
        assert!(early.iter().all(|keys| *keys == early[0]));
        adjusted += usize::from(scripts.iter().any(|keys| *keys != scripts[0]));
        let script = script(&game, hands(15));
        follow(&mut game, &script);
    }
    assert!(adjusted > 5, "{adjusted}");
}

#[test]
fn its_hint_is_where_the_same_hands_put_the_piece_and_the_coach_agrees() {
    for (hands, region, level) in [
        (hands(12), Region::Ntsc, 19),
        (hands(20), Region::Pal, 16),
        (ClassicHands::DAS, Region::Ntsc, 18),
        (ClassicHands::DAS, Region::Pal, 13),
    ] {
        let (mut game, mut robot) = (game(region, level, 3), Robot::default());
        robot.set_classic_hands(hands);
        for _ in 0..150 {
            let (before, script) = (game.clone(), script(&game, hands));
            let placed = follow(&mut game, &script);
            let hint = robot.advise(before.clone(), SEEN).unwrap();
            assert_eq!(hint.piece.sorted_cells(), placed.piece.sorted_cells());
            assert_eq!(robot.grade(before, SEEN, placed).grade(), Grade::Best);
        }
    }
}

#[test]
fn at_level_29_fast_hands_outlast_slow_ones() {
    let pieces = |hands| {
        let mut game = game(Region::Ntsc, 29, 4);
        while game.ending().is_none() && game.tally().pieces < 200 {
            let script = script(&game, hands);
            for press in script.presses {
                game.input(press.at, press.key, press.pressed);
            }
            game.advance(script.ends_at);
        }
        game.tally().pieces
    };
    assert_eq!(pieces(hands(30)), 200);
    assert!(pieces(hands(6)) < 100);
}

#[test]
fn with_das_it_holds_its_directions_and_mostly_keeps_its_charge() {
    let (mut game, mut carried) = (game(Region::Ntsc, 18, 5), 0);
    for _ in 0..100 {
        let script = script(&game, ClassicHands::DAS);
        let shifts =
            script.presses.iter().filter(|it| it.pressed && matches!(it.key, Key::Shift(_)));
        assert!(shifts.clone().count() <= 3);
        carried += shifts.filter(|press| press.at == game.now()).count();
        follow(&mut game, &script);
    }
    assert!(carried > 50, "{carried}");
}

#[test]
fn without_gravity_it_pushes_a_piece_down_to_its_tuck() {
    let rules = Rules::of(RuleSet::Classic);
    let mut game = Game::with_rulebook(Cartridge::default().rulebook(), rules, HANDLING, 6)
        .rearranged(HANDLING, |arrangement| arrangement.rules.gravity = false);
    let (mut robot, mut tucks) = (Robot::default(), 0);
    robot.set_classic_hands(hands(12));
    for _ in 0..100 {
        let (before, script) = (game.clone(), script(&game, hands(12)));
        assert!(script.ends_at - before.now() < 10 * SECOND);
        let placed = follow(&mut game, &script).piece;
        let is_covered = |(x, y): (i8, i8)| {
            before.board().rows()[y as usize..].iter().any(|row| row >> x & 1 == 1)
        };
        tucks += u32::from(placed.cells().into_iter().any(is_covered));
        assert_eq!(robot.advise(before, SEEN).unwrap().piece.sorted_cells(), placed.sorted_cells());
    }
    assert!(tucks > 0);
}
