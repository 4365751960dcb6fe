//! The thread that makes sound. Nothing waits for it, and without a device it stays silent.

mod output;

use std::{
    collections::HashMap,
    sync::mpsc::{Receiver, RecvTimeoutError},
    thread,
    time::{Duration, Instant},
};

use ferromino_sound::{Bar, Cue, Fanfare, SAMPLE_RATE};
use ferromino_store::Sound;
use kira::{
    AudioManager, AudioManagerSettings, Decibels, Frame, StartTime, Tween,
    sound::static_sound::{StaticSoundData, StaticSoundHandle, StaticSoundSettings},
    track::{TrackBuilder, TrackHandle},
};

use output::Output;

/// A cue that is this late is dropped.
const STALE: Duration = Duration::from_millis(150);
/// A cue is not heard again sooner, or the robot flat out would be a roar.
const SPACING: Duration = Duration::from_millis(30);
/// A bar is made this long before it is due.
const LEAD: Duration = Duration::from_millis(400);
/// After this much silence the device is closed, so that a paused game takes no CPU.
const LINGER: Duration = Duration::from_secs(3);
/// Without a device, another is looked for this often while there is something to hear.
const RETRY_AFTER: Duration = Duration::from_secs(3);

/// What one snapshot calls for.
pub(crate) struct Heard {
    pub(crate) at: Instant,
    pub(crate) cues: Vec<Cue>,
    /// It plays with the cues, or not at all.
    pub(crate) fanfare: Option<Fanfare>,
    /// The level of the game that is running, if one is.
    pub(crate) level: Option<u32>,
    pub(crate) volumes: Sound,
}

impl Heard {
    /// Gives the cues once, and none if their moment has passed.
    fn take_cues(&mut self, now: Instant) -> Vec<Cue> {
        let cues = std::mem::take(&mut self.cues);
        if now - self.at < STALE { cues } else { Vec::new() }
    }
}

struct Device {
    manager: AudioManager<Output>,
    effects: TrackHandle,
    music: TrackHandle,
    /// The bar that is playing, and the one before or after it.
    bars: Vec<StaticSoundHandle>,
    next_bar_at: Option<Instant>,
}

#[derive(Default)]
struct Speaker {
    device: Option<Device>,
    failed_at: Option<Instant>,
    needed_at: Option<Instant>,
    /// Each cue that has been made, and when it was last played.
    cues: HashMap<Cue, (StaticSoundData, Instant)>,
    bars_played: usize,
}

/// Runs until the sender has gone.
pub(crate) fn run(messages: &Receiver<Heard>) {
    let (mut speaker, mut latest) = (Speaker::default(), None);
    loop {
        match messages.recv_timeout(if speaker.device.is_some() { LEAD / 2 } else { Duration::MAX })
        {
            Ok(heard) => latest = Some(heard),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return,
        }
        if let Some(heard) = &mut latest {
            speaker.play(heard);
        }
    }
}

impl Speaker {
    fn play(&mut self, heard: &mut Heard) {
        let [effects, music] = percents(heard.volumes);
        self.keep_open(
            effects + music > 0 && (heard.level.is_some() || !heard.cues.is_empty()),
            heard.volumes,
        );
        let now = Instant::now();
        let cues = heard.take_cues(now);
        let Some(device) = &mut self.device else { return };
        device.effects.set_volume(decibels(effects), Tween::default());
        device.music.set_volume(decibels(music), Tween::default());

        let fanfare = if cues.is_empty() { None } else { heard.fanfare };
        for cue in cues {
            let (sound, played_at) =
                self.cues.entry(cue).or_insert_with(|| (sound_of(cue.samples()), now - SPACING));
            if now - *played_at >= SPACING {
                *played_at = now;
                // It fails only if too many sounds are playing already.
                drop(device.effects.play(sound.clone()));
            }
        }
        if let Some(fanfare) = fanfare {
            drop(device.effects.play(sound_of(fanfare.samples())));
        }
        match heard.level {
            _ if music == 0 => device.stop_music(),
            Some(level) if device.next_bar_at.is_none_or(|at| at < now + LEAD) => {
                device.queue(Bar::at(self.bars_played, level));
                self.bars_played += 1;
            }
            Some(_) => {}
            None => device.stop_music(),
        }
    }

    fn keep_open(&mut self, is_needed: bool, volumes: Sound) {
        if let Some(gone) = self.device.take_if(|device| device.manager.backend_mut().has_gone()) {
            // Closing it waits for its driver, which may never answer.
            thread::spawn(move || drop(gone));
        }
        if is_needed {
            self.needed_at = Some(Instant::now());
            if self.device.is_none() && self.failed_at.is_none_or(|at| at.elapsed() > RETRY_AFTER) {
                self.device = Device::open(volumes);
                self.failed_at = self.device.is_none().then(Instant::now);
            }
        } else if self.needed_at.is_none_or(|at| at.elapsed() > LINGER) {
            self.device = None;
        }
    }
}

impl Device {
    fn open(volumes: Sound) -> Option<Device> {
        let mut manager = AudioManager::<Output>::new(AudioManagerSettings::default()).ok()?;
        let [effects, music] = percents(volumes);
        let mut track =
            |percent| manager.add_sub_track(TrackBuilder::new().volume(decibels(percent))).ok();
        Some(Device {
            effects: track(effects)?,
            music: track(music)?,
            manager,
            bars: Vec::new(),
            next_bar_at: None,
        })
    }

    fn queue(&mut self, bar: Bar) {
        let (sound, now) = (sound_of(bar.samples), Instant::now());
        let start = self.next_bar_at.map_or(now, |at| at.max(now));
        self.bars.drain(..self.bars.len().saturating_sub(2));
        self.bars.extend(self.music.play(sound.start_time(StartTime::Delayed(start - now))).ok());
        self.next_bar_at = Some(start + bar.length);
    }

    fn stop_music(&mut self) {
        for mut bar in self.bars.drain(..) {
            bar.stop(Tween { duration: LEAD, ..Tween::default() });
        }
        self.next_bar_at = None;
    }
}

fn sound_of(samples: Vec<f32>) -> StaticSoundData {
    let frames = samples.into_iter().map(Frame::from_mono).collect();
    StaticSoundData {
        sample_rate: SAMPLE_RATE,
        frames,
        settings: StaticSoundSettings::default(),
        slice: None,
    }
}

/// Of the effects and of the music.
fn percents(Sound { effects, music, muted }: Sound) -> [u16; 2] {
    [effects, music].map(|volume| if muted { 0 } else { volume.get() })
}

/// The amplitude goes with the square, which sounds about even along the slider.
fn decibels(percent: u16) -> Decibels {
    Decibels((40.0 * (f32::from(percent) / 100.0).log10()).max(Decibels::SILENCE.0))
}

#[cfg(test)]
mod tests {
    use ferromino_engine::Bounded;

    use super::*;

    #[test]
    fn a_cue_is_heard_once_and_never_late() {
        let at = Instant::now();
        let heard = || Heard {
            at,
            cues: vec![Cue::Hold],
            fanfare: None,
            level: None,
            volumes: Sound::default(),
        };
        let mut prompt = heard();
        assert_eq!([prompt.take_cues(at), prompt.take_cues(at)], [vec![Cue::Hold], vec![]]);
        assert_eq!(heard().take_cues(at + STALE), []);
    }

    #[test]
    fn music_has_its_own_volume_and_mute_silences_both() {
        let volumes =
            Sound { effects: Bounded::of::<100>(), music: Bounded::of::<0>(), muted: false };
        assert_eq!(percents(volumes).map(decibels), [Decibels::IDENTITY, Decibels::SILENCE]);
        assert_eq!(percents(Sound { muted: true, ..Sound::default() }), [0, 0]);
    }
}
