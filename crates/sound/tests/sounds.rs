//! Each sound is written to `target/tmp/sounds`, to be listened to, and checked as it is read back.

use std::{fs, path::Path};

use ferromino_engine::{Direction, Handling, Key, Rules, SECOND, Turn};
use ferromino_play::{Mode, Previews, Session, Setup, Tuning};
use ferromino_sound::{Bar, Cue, Listener, SAMPLE_RATE};

fn every_cue() -> Vec<Cue> {
    use Cue::*;
    let plain = [Move, Turn, Lock, Hold, AllClear, LevelUp, Garbage, Danger, Beat, Go, Won, Lost];
    plain
        .into_iter()
        .chain((1..=4).map(Lines))
        .chain((0..=3).map(Spin))
        .chain((1..=Cue::HIGHEST_COMBO).map(Combo))
        .collect()
}

fn through_a_file(name: &str, samples: &[f32]) -> Vec<f32> {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("sounds");
    fs::create_dir_all(&folder).unwrap();
    let file = folder.join(name).with_extension("wav");
    let spec = hound::WavSpec {
        channels: 1,
        sample_rate: SAMPLE_RATE,
        bits_per_sample: 32,
        sample_format: hound::SampleFormat::Float,
    };
    let mut writer = hound::WavWriter::create(&file, spec).unwrap();
    samples.iter().for_each(|&sample| writer.write_sample(sample).unwrap());
    writer.finalize().unwrap();
    hound::WavReader::open(file).unwrap().samples().map(Result::unwrap).collect()
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

fn music(level: u32) -> Vec<f32> {
    let (mut all, mut start) = (Vec::new(), 0);
    for bar in (0..16).map(|place| Bar::at(place, level)) {
        all.resize(start + bar.samples.len(), 0.0);
        all[start..].iter_mut().zip(bar.samples).for_each(|(sum, sample)| *sum += sample);
        start += (bar.length.as_secs_f32() * SAMPLE_RATE as f32) as usize;
    }
    all
}

#[test]
fn every_cue_is_distinct_audible_brief_and_free_of_clicks_and_clipping() {
    let mut heard = Vec::new();
    for cue in every_cue() {
        let samples = through_a_file(&format!("{cue:?}"), &cue.samples());
        let seconds = samples.len() as f32 / SAMPLE_RATE as f32;
        let longest = if matches!(cue, Cue::Move | Cue::Turn | Cue::Lock) { 0.11 } else { 1.5 };
        assert!((0.03..longest).contains(&seconds), "{cue:?} lasts {seconds} s");
        assert!((0.08..0.5).contains(&peak(&samples)), "{cue:?} peaks at {}", peak(&samples));
        assert!(peak(&[samples[0], samples[samples.len() - 1]]) < 0.001, "{cue:?} clicks");
        assert!(!heard.contains(&samples), "{cue:?} is another's twin");
        heard.push(samples);
    }
}

#[test]
fn a_combo_rises() {
    let crossings = |combo| {
        Cue::Combo(combo)
            .samples()
            .windows(2)
            .filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0)
            .count()
    };
    assert!((1..=Cue::HIGHEST_COMBO).map(crossings).is_sorted_by(|lower, higher| lower < higher));
}

#[test]
fn the_music_quickens_with_the_level_and_leaves_room_for_the_loudest_cues() {
    let [slow, quick] =
        [1, 20].map(|level| through_a_file(&format!("music-{level}"), &music(level)));
    assert!(3 * quick.len() < 2 * slow.len());
    let together = [Cue::Lock, Cue::Lines(4), Cue::Combo(3), Cue::LevelUp].map(Cue::samples);
    let sums: Vec<f32> = (0..together[1].len())
        .map(|index| together.iter().filter_map(|cue| cue.get(index)).sum())
        .collect();
    assert!(
        peak(&slow) > 0.1 && peak(&slow).max(peak(&quick)) + peak(&sums) < 1.0,
        "{} {}",
        peak(&quick),
        peak(&sums)
    );
}

#[test]
fn a_game_is_heard_from_its_countdown_to_its_loss() {
    let setup =
        Setup { mode: Mode::Marathon, day: None, rules: Rules::default(), seed: 0, versus: None };
    let mut game = Session::new(
        setup,
        Tuning { handling: Handling::default(), previews: Previews::of::<5>() },
        0,
    );
    let (mut listener, mut cues) = (Listener::default(), Vec::new());
    for tenth in 0..=30 {
        game.advance(tenth * SECOND / 10);
        cues.extend(listener.hear(Some(&game.take_view())));
    }
    for key in [Key::Shift(Direction::Left), Key::Turn(Turn::Cw), Key::Hold]
        .into_iter()
        .chain([Key::Hard; 20])
    {
        game.input(3 * SECOND, key, true);
        game.input(3 * SECOND, key, false);
        cues.extend(listener.hear(Some(&game.take_view())));
    }
    let mut heard = Vec::from_iter(cues.iter().copied().filter(|&cue| cue != Cue::Lock));
    assert_eq!(cues.len() - heard.len(), game.summary().tally.pieces as usize);
    assert_eq!(
        heard.split_off(3),
        [Cue::Go, Cue::Move, Cue::Turn, Cue::Hold, Cue::Danger, Cue::Lost]
    );
    assert_eq!(heard, [Cue::Beat; 3]);
}
