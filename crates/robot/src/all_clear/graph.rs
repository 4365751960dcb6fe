//! The boards on the way to an all-clear, and the placements that lead from one to another.
//! All queues and all threads share them.

use std::{
    collections::hash_map::Entry,
    hash::BuildHasher,
    sync::{
        Mutex, PoisonError,
        atomic::{
            AtomicU32, AtomicU64,
            Ordering::{Acquire, Relaxed, Release},
        },
    },
};

use ferromino_engine::Shape;

use super::{
    arena::{Arena, Counter},
    gaps::{GapHashing, GapMap, Gaps},
    tilings::PieceSets,
};

/// A board's place in the graph.
pub(super) type NodeId = u32;

/// The board as it was given. Only there may the piece in play have moved, or hold be used up.
pub(super) const ROOT: NodeId = 0;

/// So that threads seldom want the same lock.
const SHARDS: usize = 64;
/// Of a board's entry in a hash map, with the map's spare room.
pub(super) const ENTRY_BYTES: usize = 56;

/// The search was cancelled, or has reached a limit.
#[derive(Clone, Copy, Debug)]
pub(super) struct GaveUp;

/// Written once, before any other thread can know of it.
#[derive(Default)]
struct Wide([AtomicU64; 2]);

impl Wide {
    fn set(&self, bits: u128) {
        self.0[0].store(bits as u64, Relaxed);
        self.0[1].store((bits >> 64) as u64, Relaxed);
    }

    #[inline(always)]
    fn get(&self) -> u128 {
        u128::from(self.0[0].load(Relaxed)) | u128::from(self.0[1].load(Relaxed)) << 64
    }
}

#[derive(Default)]
struct Node {
    gaps: Wide,
    by_shape: [Moves; 7],
}

/// The placements of one shape on one board.
#[derive(Default)]
pub(super) struct Moves {
    /// One more than the index of the first edge, above 32 bits for how many there are. It is 0
    /// until they have been worked out.
    edges: AtomicU64,
    /// A bit for each of the first 64 edges that has led to an all-clear for some queue.
    proven: AtomicU64,
}

impl Moves {
    /// The index of the first edge and how many there are, the most promising first.
    #[inline(always)]
    pub(super) fn edges(&self) -> Option<(usize, usize)> {
        let edges = self.edges.load(Acquire);
        Some((((edges >> 32) as usize).checked_sub(1)?, edges as u32 as usize))
    }

    #[inline(always)]
    pub(super) fn proven(&self) -> u64 {
        self.proven.load(Relaxed)
    }

    #[inline(always)]
    pub(super) fn prove(&self, edge: usize) {
        // A write takes the cache line from the other threads.
        if edge < 64 && self.proven() >> edge & 1 == 0 {
            self.proven.fetch_or(1 << edge, Relaxed);
        }
    }
}

/// A placement, by the board that it leaves.
#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub(super) to: NodeId,
    /// What could fill that board.
    pub(super) sets: PieceSets,
}

#[derive(Default)]
struct StoredEdge {
    to: AtomicU32,
    sets: Wide,
}

pub(super) struct Graph {
    nodes: Arena<Node>,
    edges: Arena<StoredEdge>,
    ids: [Mutex<GapMap<NodeId>>; SHARDS],
    /// About how much memory the search takes, which is also a measure of the work done.
    bytes: Counter,
    most_bytes: usize,
}

impl Graph {
    /// With only its root.
    pub(super) fn new(gaps: Gaps, most_bytes: usize) -> Graph {
        let nodes: Arena<Node> = Arena::new(most_bytes);
        nodes[nodes.add(1).expect("an arena has a chunk at least")].gaps.set(gaps);
        let ids = std::array::from_fn(|_| Mutex::default());
        Graph { nodes, edges: Arena::new(most_bytes), ids, bytes: Counter::default(), most_bytes }
    }

    pub(super) fn gaps(&self, id: NodeId) -> Gaps {
        self.nodes[id as usize].gaps.get()
    }

    #[inline(always)]
    pub(super) fn moves(&self, id: NodeId, shape: Shape) -> &Moves {
        &self.nodes[id as usize].by_shape[shape as usize]
    }

    #[inline(always)]
    pub(super) fn edge(&self, index: usize) -> Edge {
        let StoredEdge { to, sets } = &self.edges[index];
        Edge { to: to.load(Relaxed), sets: PieceSets(sets.get()) }
    }

    /// Gives `moves` its edges, from the boards that they leave. Two threads may do so at once,
    /// since they give the same. `other_bytes` went into working them out.
    pub(super) fn connect(
        &self,
        moves: &Moves,
        boards: impl ExactSizeIterator<Item = (Gaps, PieceSets)>,
        other_bytes: usize,
    ) -> Result<(usize, usize), GaveUp> {
        let count = boards.len();
        let first = self.edges.add(count).ok_or(GaveUp)?;
        let mut bytes = other_bytes + count * size_of::<StoredEdge>();
        for (index, (gaps, sets)) in (first..).zip(boards) {
            self.edges[index].to.store(self.id_of(gaps, &mut bytes)?, Relaxed);
            self.edges[index].sets.set(sets.0);
        }
        moves.edges.store((first as u64 + 1) << 32 | count as u64, Release);
        let is_full = self.bytes.add(bytes) > self.most_bytes;
        if is_full { Err(GaveUp) } else { Ok((first, count)) }
    }

    /// Adds the board, and its size to `bytes`, if it is new.
    fn id_of(&self, gaps: Gaps, bytes: &mut usize) -> Result<NodeId, GaveUp> {
        // A map picks its buckets by a hash's lowest bits, and tags them by the highest.
        let shard = (GapHashing::default().hash_one(gaps) >> 32) as usize % SHARDS;
        let mut ids = self.ids[shard].lock().unwrap_or_else(PoisonError::into_inner);
        match ids.entry(gaps) {
            Entry::Occupied(known) => Ok(*known.get()),
            Entry::Vacant(new) => {
                let index = self.nodes.add(1).ok_or(GaveUp)?;
                self.nodes[index].gaps.set(gaps);
                *bytes += size_of::<Node>() + ENTRY_BYTES;
                Ok(*new.insert(index as NodeId))
            }
        }
    }
}
