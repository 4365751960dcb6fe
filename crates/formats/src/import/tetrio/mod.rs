//! TETR.IO's `.ttr` and `.ttrm` files.

use serde::de::IgnoredAny;

use super::{
    error::ImportError,
    file::{ImportedFile, Wanted},
};

pub(super) fn read(text: &str, _: Wanted) -> Result<ImportedFile, ImportError> {
    serde_json::from_str::<IgnoredAny>(text).map_err(|error| ImportError::of_json(&error))?;
    Err(ImportError::NotAReplay)
}
