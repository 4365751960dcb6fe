//! The system's audio device, as a back end for kira that knows when the device has gone.
//!
//! kira's own back end stays silent for good if there is no other device at that moment, and
//! panics if the other cannot be opened.

use std::{
    sync::{
        Arc,
        atomic::{AtomicU32, Ordering},
    },
    time::{Duration, Instant},
};

use kira::backend::{
    Backend, Renderer,
    cpal::cpal::{
        self, Stream, StreamConfig,
        traits::{DeviceTrait, HostTrait, StreamTrait},
    },
};

/// A device has gone if for this long it has asked for no samples, or failed to take most of them.
const PATIENCE: Duration = Duration::from_secs(1);

pub(super) struct Output {
    device: cpal::Device,
    config: StreamConfig,
    stream: Option<Stream>,
    counts: Arc<Counts>,
    worked_at: Instant,
}

/// Since they were last read.
#[derive(Default)]
struct Counts {
    requests: AtomicU32,
    errors: AtomicU32,
}

impl Output {
    pub(super) fn has_gone(&mut self) -> bool {
        let take = |count: &AtomicU32| count.swap(0, Ordering::Relaxed);
        if take(&self.counts.requests) > take(&self.counts.errors).saturating_mul(2) {
            self.worked_at = Instant::now();
        }
        self.worked_at.elapsed() > PATIENCE
    }
}

impl Backend for Output {
    type Settings = ();
    type Error = Box<dyn std::error::Error>;

    fn setup((): (), _: usize) -> Result<(Output, u32), Self::Error> {
        let device = cpal::default_host().default_output_device().ok_or("no audio device")?;
        let config = device.default_output_config()?.config();
        let (counts, worked_at) = (Arc::default(), Instant::now());
        Ok((Output { device, config, stream: None, counts, worked_at }, config.sample_rate))
    }

    fn start(&mut self, mut renderer: Renderer) -> Result<(), Self::Error> {
        let (counts, channels) = (Arc::clone(&self.counts), self.config.channels);
        let fill = move |samples: &mut [f32], _: &_| {
            counts.requests.fetch_add(1, Ordering::Relaxed);
            renderer.on_start_processing();
            renderer.process(samples, channels);
        };
        let counts = Arc::clone(&self.counts);
        let fail = move |_| {
            counts.errors.fetch_add(1, Ordering::Relaxed);
        };
        let stream = self.device.build_output_stream(self.config, fill, fail, None)?;
        stream.play()?;
        (self.stream, self.worked_at) = (Some(stream), Instant::now());
        Ok(())
    }
}
