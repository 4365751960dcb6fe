//! The body of a version 2 replay: a list of named fields in postcard, and then a body of version 1.
//!
//! A field is left out while it has its default. A reader refuses a name or a row that it does not
//! know as newer, so both can be added without another version. Once released, neither changes.

use ferromino_engine::AttackRules;

use super::{error::ReplayError, file::ReplayFile, version_1};

/// The name of the row, in UTF-8.
const ROW: &str = "row";

/// Each name with its value, in the order of the names.
type Fields<'a> = Vec<(&'a str, &'a [u8])>;

pub(super) fn encode(file: &ReplayFile) -> Vec<u8> {
    let fields: Fields = vec![(ROW, file.attack_rules.name().as_bytes())];
    let fields = postcard::to_stdvec(&fields).expect("every length is known");
    [fields, version_1::encode(&file.game)].concat()
}

pub(super) fn decode(bytes: &[u8]) -> Result<ReplayFile, ReplayError> {
    let (count, mut rest) = take::<usize>(bytes)?;
    let (mut attack_rules, mut previous) = (AttackRules::default(), None);
    // One at a time, so that no count is believed.
    for _ in 0..count {
        let ((name, value), after) = take::<(&str, &[u8])>(rest)?;
        if previous >= Some(name) {
            return Err(ReplayError::Damaged("its fields are out of order"));
        }
        (previous, rest) = (Some(name), after);
        match name {
            ROW => attack_rules = row(value)?,
            _ => return Err(ReplayError::Newer),
        }
    }
    let file = ReplayFile::new(version_1::decode(rest)?, attack_rules);
    if file.attack_rules != attack_rules {
        return Err(ReplayError::Damaged("its row and its rule set do not agree"));
    }
    Ok(file)
}

fn take<'a, T: serde::Deserialize<'a>>(bytes: &'a [u8]) -> Result<(T, &'a [u8]), ReplayError> {
    postcard::take_from_bytes(bytes).or(Err(version_1::UNREADABLE))
}

fn row(name: &[u8]) -> Result<AttackRules, ReplayError> {
    let is_named = |rules: &AttackRules| rules.name().as_bytes() == name;
    AttackRules::ALL.iter().copied().find(is_named).ok_or(ReplayError::Newer)
}
