//! Sharing a list of jobs among the cores, with a progress bar.

use std::thread;

use indicatif::ProgressBar;

/// The results of `job` for each index under `count`, in order. The cores take the indices in
/// turn, and each keeps one `S` from job to job.
pub(crate) fn map<S: Default, T: Send>(
    count: usize,
    job: impl Fn(&mut S, usize) -> T + Sync,
) -> Vec<T> {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let bar = ProgressBar::new(count as u64);
    let share = |core| {
        let (mut kept, indices) = (S::default(), (core..count).step_by(cores));
        let results = indices.map(|index| job(&mut kept, index)).inspect(|_| bar.inc(1));
        Vec::from_iter(results).into_iter()
    };
    let mut shares: Vec<_> = thread::scope(|threads| {
        let running = Vec::from_iter((0..cores).map(|core| threads.spawn(move || share(core))));
        running.into_iter().map(|it| it.join().expect("no job panics")).collect()
    });
    bar.finish_and_clear();
    (0..count).filter_map(|index| shares[index % cores].next()).collect()
}
