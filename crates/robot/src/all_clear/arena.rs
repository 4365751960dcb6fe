//! A list that threads add to and read at the same time.

use std::{
    ops::Index,
    sync::{
        OnceLock,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
};

const CHUNK: usize = 1024;

/// A number that all threads add to. It has cache lines to itself, so that it slows no other reads.
#[derive(Default)]
#[repr(align(128))]
pub(super) struct Counter(AtomicUsize);

impl Counter {
    /// Returns what it was before.
    pub(super) fn add(&self, amount: usize) -> usize {
        self.0.fetch_add(amount, Relaxed)
    }
}

/// Items never move, and are filled in through their own atomics.
pub(super) struct Arena<T> {
    chunks: Box<[OnceLock<Box<[T]>>]>,
    len: Counter,
}

impl<T: Default> Arena<T> {
    /// With room for so many bytes of items, which are allocated as they are added.
    pub(super) fn new(bytes: usize) -> Arena<T> {
        let chunks = (0..=bytes / size_of::<T>() / CHUNK).map(|_| OnceLock::new()).collect();
        Arena { chunks, len: Counter::default() }
    }

    /// Adds default items, and returns the index of the first. `None` if there is no room.
    pub(super) fn add(&self, count: usize) -> Option<usize> {
        let first = self.len.add(count);
        for chunk in self.chunks.get(first / CHUNK..=(first + count) / CHUNK)? {
            chunk.get_or_init(|| (0..CHUNK).map(|_| T::default()).collect());
        }
        Some(first)
    }
}

impl<T> Index<usize> for Arena<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, index: usize) -> &T {
        &self.chunks[index / CHUNK].get().expect("the item has been added")[index % CHUNK]
    }
}
