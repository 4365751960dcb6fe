//! The wrapping that every version of a replay has. The header has a checksum of its own, so a
//! flipped bit is never mistaken for a short file or a newer version.

use super::error::ReplayError;

/// Its line ends and high bit show up a transfer that treated the file as text.
const MAGIC: [u8; 8] = *b"\x89FERRO\r\n";

pub(super) fn seal(version: u16, body: &[u8]) -> Vec<u8> {
    let length = body.len() as u32;
    let fields = [&version.to_le_bytes()[..], &length.to_le_bytes()].concat();
    [&MAGIC[..], &fields, &checksum(&fields), body, &checksum(body)].concat()
}

/// Gives the version and the body.
pub(super) fn open(bytes: &[u8]) -> Result<(u16, &[u8]), ReplayError> {
    let has_magic =
        !bytes.is_empty() && bytes.iter().zip(MAGIC).all(|(&byte, magic)| byte == magic);
    let Some((&[_, _, _, _, _, _, _, _, fields @ .., a, b, c, d], rest)) =
        bytes.split_first_chunk::<18>()
    else {
        return Err(if has_magic { ReplayError::CutShort } else { ReplayError::OtherFile });
    };
    match (has_magic, checksum(&fields) == [a, b, c, d]) {
        (true, true) => {}
        (false, false) => return Err(ReplayError::OtherFile),
        _ => return Err(ReplayError::Damaged("its header's checksum is wrong")),
    }
    let [version_low, version_high, length @ ..] = fields;
    let (body, sum) =
        rest.split_at_checked(u32::from_le_bytes(length) as usize).ok_or(ReplayError::CutShort)?;
    match sum.len() {
        ..4 => Err(ReplayError::CutShort),
        4 if sum == checksum(body) => Ok((u16::from_le_bytes([version_low, version_high]), body)),
        4 => Err(ReplayError::Damaged("its checksum is wrong")),
        _ => Err(ReplayError::Damaged("there are bytes after its end")),
    }
}

fn checksum(bytes: &[u8]) -> [u8; 4] {
    crc32fast::hash(bytes).to_le_bytes()
}
