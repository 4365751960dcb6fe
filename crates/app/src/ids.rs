//! How work that is done off the lock finds its way back to a screen.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// One stay on the top screen: it changes whenever a screen opens or closes. Whatever was loaded
/// for an earlier visit is not shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Visit(pub(crate) u64);

/// Names a screen for as long as it is open. It is never used again.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS)]
pub struct ScreenId(pub(crate) u64);
