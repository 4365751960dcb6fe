//! Matches of two people, and drawn rounds.

use ferromino_engine::{Key, Micros, SECOND};
use ferromino_formats::{Change, Changed};
use ferromino_play::{
    Cause, Control, Match, Mode, ModeOptions, Phase, Recording, Rounds, SeatId, View, Viewer,
};

const DRAWN: [Phase; 2] = [Phase::BetweenRounds { won: false }; 2];

fn two_people() -> Match {
    let mut options = ModeOptions::default();
    options.versus_rounds = ferromino_engine::Bounded::of::<1>();
    Match::between(options.setup(Mode::Versus, 2, 0), Default::default(), [options.player; 2], 0)
        .unwrap()
}

fn phases(view: View) -> [Phase; 2] {
    [view.phase, view.rival.unwrap().phase]
}

/// Lets the same pieces fall on both boards until they top out.
fn idle_to_the_top(game: &mut Match) -> Micros {
    loop {
        let now = game.next_deadline().unwrap();
        game.advance(now);
        if !game.take_view().field.culprits.is_empty() {
            return now;
        }
    }
}

fn hard_drop(game: &mut Match, now: Micros, seat: SeatId) {
    game.input(now, seat, Key::Hard, true);
    game.input(now, seat, Key::Hard, false);
}

fn recording(game: &Match) -> Recording {
    Recording::from_bytes(&game.replay().to_bytes()).unwrap()
}

#[test]
fn each_person_plays_their_own_seat_and_either_can_win() {
    for (loser, cause) in [(SeatId::FIRST, Cause::Lost), (SeatId::SECOND, Cause::Won)] {
        let mut game = two_people();
        hard_drop(&mut game, 2 * SECOND, loser);
        let view = game.take_view();
        let pieces = [view.tally.pieces, view.rival.unwrap().tally.pieces];
        assert_eq!(pieces, if loser == SeatId::SECOND { [0, 1] } else { [1, 0] });
        while !game.is_over() {
            hard_drop(&mut game, 2 * SECOND, loser);
        }
        assert_eq!([game.summary().cause, recording(&game).summary().cause], [cause; 2]);
    }
}

#[test]
fn a_drawn_round_counts_for_neither_is_dealt_again_and_is_drawn_in_the_replay_too() {
    let mut game = two_people();
    let first_piece = game.take_view().field.next[0].shape;
    let now = idle_to_the_top(&mut game);
    let drawn_ms = game.summary().ms;
    assert_eq!((phases(game.take_view()), game.take_view().rounds), (DRAWN, Rounds::default()));

    game.advance(now + 2 * SECOND);
    assert_eq!(game.take_view().field.piece.unwrap().shape, first_piece);
    while !game.is_over() {
        hard_drop(&mut game, now + 2 * SECOND, SeatId::SECOND);
    }
    assert_eq!(game.take_view().rounds, Rounds { won: 1, lost: 0 });

    assert_eq!(recording(&game).summary(), game.summary());
    let mut viewer = Viewer::new(recording(&game));
    viewer.control(0, Control::SeekMs(drawn_ms + 1_000));
    assert_eq!(phases(viewer.take_view().game), DRAWN);
}

#[test]
fn a_replay_that_gave_such_a_round_to_the_opponent_keeps_its_result() {
    let mut game = two_people();
    idle_to_the_top(&mut game);
    let mut replay = game.replay().game;
    let round_over = |won| Changed {
        at_ms: replay.until_ms,
        after_inputs: 0,
        change: Change::RoundOver { won },
    };
    let [lost, won] = [false, true].map(round_over);
    replay.track.changes.push(lost);
    replay.rival.as_mut().unwrap().1.changes.push(won);
    assert_eq!(Recording::from_bytes(&replay.to_bytes()).unwrap().summary().cause, Cause::Lost);
}
