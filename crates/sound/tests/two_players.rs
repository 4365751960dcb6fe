//! What two people at one screen hear.

use ferromino_engine::{Bounded, Key, SECOND};
use ferromino_play::{Match, Mode, ModeOptions, SeatId};
use ferromino_sound::{Cue, Fanfare, Listener};

#[test]
fn both_boards_are_heard_and_either_ones_win_is_a_victory() {
    let mut options = ModeOptions::default();
    options.versus_rounds = Bounded::of::<1>();
    for loser in SeatId::ALL {
        let setup = options.setup(Mode::Versus, 1, 0);
        let mut game = Match::between(setup, Default::default(), [options.player; 2], 0).unwrap();
        let mut listener = Listener::default();
        game.advance(2 * SECOND);
        let mut cues = listener.hear(Some(&game.take_view()));
        while !game.is_over() {
            for pressed in [true, false] {
                game.input(2 * SECOND, loser, Key::Hard, pressed);
            }
            cues = listener.hear(Some(&game.take_view()));
            assert!(cues.contains(&Cue::Lock));
        }
        assert!(cues.contains(&Cue::Won) && !cues.contains(&Cue::Lost));
        assert_eq!(listener.fanfare(), Some(Fanfare::Victory));
    }
}
