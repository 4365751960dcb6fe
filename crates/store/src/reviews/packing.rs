//! A review to and from the bytes that are stored.

use std::io::{BufReader, Write};

use ferromino_play::{Digest, GameRecord, GameReview, ReviewedMove};
use flate2::{Compression, read::GzDecoder, write::GzEncoder};

use super::database::{Outline, Packed};

pub(super) fn pack(review: &GameReview) -> Packed {
    let digest = Digest::of(review);
    let json = serde_json::to_vec(&Vec::from_iter(review.moves())).expect("a move is plain data");
    let mut grades = GzEncoder::new(Vec::new(), Compression::best());
    grades.write_all(&json).expect("memory takes every write");
    Packed {
        outline: Outline { moves: digest.moves(), accuracy: digest.accuracy() },
        digest: postcard::to_stdvec(&digest).expect("a digest is plain data"),
        grades: grades.finish().expect("memory takes every write"),
    }
}

/// `None` unless they are whole, and are the moves of `record`.
pub(super) fn unpack_grades(bytes: &[u8], record: &GameRecord) -> Option<Vec<ReviewedMove>> {
    let moves: Vec<ReviewedMove> =
        serde_json::from_reader(BufReader::new(GzDecoder::new(bytes))).ok()?;
    let is_played = |(index, reviewed): (usize, &ReviewedMove)| {
        reviewed.index == index
            && reviewed.graded.played.outcome() == record.played(index).placement.outcome()
    };
    if moves.len() == record.len() && moves.iter().enumerate().all(is_played) {
        Some(moves)
    } else {
        None
    }
}

pub(super) fn unpack_digest(bytes: &[u8]) -> Option<Digest> {
    postcard::from_bytes(bytes).ok()
}
