//! How much a search may think.

use std::time::{Duration, Instant};

use crate::CancelToken;

/// When a search stops. Even the least judges every first move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Budget {
    /// About this many boards are judged. The same position then always gets the same answer.
    Nodes(u64),
    /// About this long by the wall clock, so the answer depends on the machine.
    Time(Duration),
}

impl Budget {
    /// Whether it is that of the strongest play: 30,000 boards, or about the time that they take.
    pub(super) fn is_ample(self) -> bool {
        match self {
            Budget::Nodes(nodes) => nodes >= 30_000,
            Budget::Time(time) => time >= Duration::from_millis(3),
        }
    }
}

pub(super) struct BudgetMeter {
    budget: Budget,
    started: Option<Instant>,
    cancel: CancelToken,
    pub(super) nodes: u64,
}

impl BudgetMeter {
    pub(super) fn start(budget: Budget, cancel: &CancelToken) -> BudgetMeter {
        BudgetMeter {
            budget,
            started: matches!(budget, Budget::Time(_)).then(Instant::now),
            cancel: cancel.clone(),
            nodes: 0,
        }
    }

    /// The share of the budget that is gone, which is all of it once the search is cancelled.
    pub(super) fn used(&self) -> f32 {
        if self.cancel.is_cancelled() {
            return 1.0;
        }
        match (self.budget, self.started) {
            (Budget::Time(time), Some(started)) => {
                started.elapsed().div_duration_f32(time.max(Duration::from_nanos(1)))
            }
            (Budget::Nodes(nodes), _) => self.nodes as f32 / nodes.max(1) as f32,
            (Budget::Time(_), None) => 1.0,
        }
    }
}
