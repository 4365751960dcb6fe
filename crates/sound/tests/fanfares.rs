//! The sounds of rare events.

use ferromino_play::{Match, Mode, ModeOptions, RobotSpeed};
use ferromino_robot::{Robot, Style};
use ferromino_sound::{Fanfare, Listener};

#[test]
fn a_larger_event_lasts_longer_and_none_clicks_or_clips() {
    let sizes = || 1..=Fanfare::LARGEST;
    for kind in [Fanfare::Surge, Fanfare::LongCombo] {
        assert!(sizes().map(|size| kind(size).samples().len()).is_sorted_by(|a, b| a < b));
    }
    let sized = sizes().flat_map(|size| [Fanfare::Surge(size), Fanfare::LongCombo(size)]);
    for fanfare in sized.chain([Fanfare::Victory]) {
        let samples = fanfare.samples();
        let peak = samples.iter().fold(0.0, |peak: f32, sample| sample.abs().max(peak));
        assert!((0.08..0.4).contains(&peak), "{fanfare:?} peaks at {peak}");
        assert!(samples[0].abs().max(samples[samples.len() - 1].abs()) < 0.001);
    }
}

#[test]
fn a_won_match_is_cheered_once_and_a_finished_sprint_is_not() {
    for (mode, expected) in [(Mode::Versus, Some(Fanfare::Victory)), (Mode::Sprint, None)] {
        let options = ModeOptions::default();
        let mut game = Match::without_countdown(options.setup(mode, 5, 0), options.config(mode), 0);
        game.hand_over(0, Some(Style::at_speed(RobotSpeed::of::<20>())));
        let mut listener = Listener::default();
        let mut listen = |game: &mut Match| {
            let mut view = game.take_view();
            view.effects.clear();
            listener.hear(Some(&view));
            listener.fanfare()
        };
        assert_eq!(listen(&mut game), None);
        game.play_out(&mut Robot::default(), |_| true);
        assert_eq!([listen(&mut game), listen(&mut game)], [expected, None]);
    }
}
