//! A replay names the row of the table of rules that it is played by.

use ferromino_engine::AttackRules;
use ferromino_formats::{Replay, ReplayError, ReplayFile};

fn sample(mode: &str) -> Vec<u8> {
    let path = format!("{}/../../tests/data/replays-1/{mode}.ferro", env!("CARGO_MANIFEST_DIR"));
    std::fs::read(path).unwrap()
}

/// A file of version 2 with right checksums, from the bytes of its fields and a sample's body.
fn with_fields(fields: &[u8], mode: &str) -> Vec<u8> {
    let old = sample(mode);
    let body = [fields, &old[18..old.len() - 4]].concat();
    let header = [&2u16.to_le_bytes()[..], &(body.len() as u32).to_le_bytes()].concat();
    let sum = |bytes| crc32fast::hash(bytes).to_le_bytes();
    [&old[..8], &header, &sum(&header), &body, &sum(&body)].concat()
}

#[test]
fn a_replay_of_version_1_names_the_first_row_of_its_rule_set_and_stays_version_1() {
    for (mode, points_for_four_lines) in
        [("marathon", 800), ("classic", 1200), ("wide", 4), ("ladder", 10)]
    {
        let file = ReplayFile::from_bytes(&sample(mode)).unwrap();
        assert_eq!(file.rulebook().points.lines[0][4], points_for_four_lines, "{mode}");
        assert_eq!(file.to_bytes(), sample(mode));
    }
}

#[test]
fn version_2_is_a_list_of_fields_before_the_old_body() {
    let file = ReplayFile::new(Replay::from_bytes(&sample("versus")).unwrap(), AttackRules::Tetrio);
    let bytes = with_fields(b"\x01\x03row\x06tetrio", "versus");
    assert_eq!(file.to_bytes(), bytes);
    assert_eq!(ReplayFile::from_bytes(&bytes), Ok(file));
    assert_eq!(Replay::from_bytes(&bytes), Err(ReplayError::Newer));
}

#[test]
fn a_later_row_or_field_is_newer_and_a_senseless_one_is_damage() {
    let refusal = |fields, mode| ReplayFile::from_bytes(&with_fields(fields, mode)).unwrap_err();
    assert_eq!(refusal(b"\x01\x03row\x05later", "versus"), ReplayError::Newer);
    assert_eq!(refusal(b"\x02\x03row\x06tetrio\x05style\x01\x00", "versus"), ReplayError::Newer);
    assert_eq!(refusal(b"\x01\x09cartridge\x03\x02\x01\x00", "classic"), ReplayError::Newer);
    for (fields, mode) in [
        (&b"\x01\x03row\x06tetrio"[..], "classic"),
        (b"\x01\x09cartridge\x03\x00\x01\x00", "marathon"),
        (b"\x02\x03row\x06tetrio\x03row\x06modern", "versus"),
        (b"\xff\xff\xff\xff\x0f\xff\xff\xff\xff\x0f", "versus"),
    ] {
        assert!(matches!(refusal(fields, mode), ReplayError::Damaged(_)), "{fields:?}");
    }
}
