use ferromino_engine::Key;
use ferromino_formats::{Cursor, Input, InputLog, Replay, ReplayError};

const SAMPLE: &[u8] = include_bytes!("../../../tests/data/replays-1/sprint.ferro");
const HEADER: usize = 18;

fn refusal(bytes: &[u8]) -> ReplayError {
    Replay::from_bytes(bytes).unwrap_err()
}

/// A file with right checksums around any body, as `docs/replays.md` lays it out.
fn sealed(version: u16, body: &[u8]) -> Vec<u8> {
    let fields = [&version.to_le_bytes()[..], &(body.len() as u32).to_le_bytes()].concat();
    let sum = |bytes| crc32fast::hash(bytes).to_le_bytes();
    [b"\x89FERRO\r\n", &fields[..], &sum(&fields), body, &sum(body)].concat()
}

fn body() -> &'static [u8] {
    &SAMPLE[HEADER..SAMPLE.len() - 4]
}

#[test]
fn the_sample_is_written_again_byte_for_byte() {
    assert_eq!(Replay::from_bytes(SAMPLE).unwrap().to_bytes(), SAMPLE);
    assert_eq!(sealed(1, body()), SAMPLE);
}

#[test]
fn a_file_cut_anywhere_is_called_short() {
    (1..SAMPLE.len())
        .for_each(|length| assert_eq!(refusal(&SAMPLE[..length]), ReplayError::CutShort));
}

#[test]
fn any_flipped_bit_is_called_damage() {
    for bit in 0..8 * SAMPLE.len() {
        let mut bytes = SAMPLE.to_vec();
        bytes[bit / 8] ^= 1 << (bit % 8);
        assert!(matches!(refusal(&bytes), ReplayError::Damaged(_)), "bit {bit}");
    }
}

#[test]
fn other_files_newer_versions_and_excesses_are_each_named() {
    assert_eq!(refusal(b""), ReplayError::OtherFile);
    assert_eq!(refusal(b"\x89PNG\r\n\x1a\n and then a picture"), ReplayError::OtherFile);
    assert_eq!(refusal(&sealed(2, b"anything")), ReplayError::Newer);
    assert_eq!(refusal(&vec![0; Replay::MAX_BYTES + 1]), ReplayError::TooLarge);
    let too_long = Replay { until_ms: Replay::MAX_MS + 1, ..Replay::from_bytes(SAMPLE).unwrap() };
    assert_eq!(refusal(&too_long.to_bytes()), ReplayError::TooLong);
}

/// Were a length believed, this would ask for exabytes and abort.
#[test]
fn a_huge_number_in_place_of_any_field_is_refused() {
    let huge = [0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0x3F];
    let refused = (0..100).filter(|&at| {
        Replay::from_bytes(&sealed(1, &[&body()[..at], &huge, &body()[at + 1..]].concat())).is_err()
    });
    assert_eq!(refused.count(), 100);
}

#[test]
fn inputs_come_back_as_they_went_in_whatever_the_gap() {
    let mut log = InputLog::default();
    let (mut at_ms, mut inputs) = (0, Vec::new());
    for (gap, key) in [0, 1, 15, 16, 127, 128, 2047, 2048, 40_000_000]
        .into_iter()
        .zip(Key::ALL.into_iter().cycle())
    {
        for pressed in [true, false] {
            at_ms += gap;
            inputs.push(Input { at_ms, key, pressed });
            log.push(Input { at_ms, key, pressed });
            log.push(Input { at_ms, key, pressed });
        }
    }
    let read = std::iter::successors(log.read(Cursor::default()), |&(_, cursor)| log.read(cursor));
    assert!(read.map(|(input, _)| input).eq(inputs));
}
