//! Patterns of queues, as players write them for solution-finder: `I,*p4` or `[SZ]!,*!`.

use std::{iter::Peekable, str::FromStr};

use ferromino_engine::{Randomizer, Shape};

use crate::Position;

/// As many as fit in a [`Queue`]: one more than eight empty rows take.
const MOST_PIECES: usize = 21;
const MOST_BYTES: usize = 64 << 10;

/// A bit for each shape, in the order of [`Shape::ALL`].
type Shapes = u8;
const EVERY_SHAPE: Shapes = 0x7F;

/// A set of queues of one length.
///
/// ```
/// let pattern: ferromino_robot::Pattern = "I, [^IT]p2, *".parse()?;
/// assert_eq!(pattern.pieces(), 4);
/// # Ok::<(), ferromino_robot::PatternError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern {
    /// At least one. A queue matches if it matches any of them.
    alternatives: Vec<Vec<Part>>,
}

/// So many different shapes of a set, in any order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Part {
    shapes: Shapes,
    count: usize,
}

/// Why text is not a pattern.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PatternError {
    /// It has no piece.
    #[error("has no pieces, expected a pattern such as I,*p4")]
    Empty,
    /// The text is too long to be read.
    #[error("too large, expected at most {} KB", MOST_BYTES >> 10)]
    TooLarge,
    /// A character starts no part.
    #[error("has {0:?}, expected one of I O T S Z J L, * or [")]
    UnknownPart(char),
    /// A character between brackets is no shape's letter.
    #[error("has {0:?} between brackets, expected only I O T S Z J L")]
    UnknownShape(char),
    /// A bracket is left open.
    #[error("has a [ without its ]")]
    Unclosed,
    /// A shape is listed twice between the same brackets.
    #[error("has {} twice between the same brackets", .0.letter())]
    Repeated(Shape),
    /// Brackets stand for no shape.
    #[error("has brackets that leave no piece to choose")]
    NoChoice,
    /// A `p` is not followed by a number of shapes that its set has, which is this many.
    #[error("has a p that needs a number from 1 to {0} after it")]
    BadCount(usize),
    /// Its queues have this many pieces.
    #[error("has {0} pieces, expected at most {MOST_PIECES}")]
    TooLong(usize),
    /// Two alternatives have these numbers of pieces.
    #[error("has queues of {0} and of {1} pieces, expected one length")]
    Uneven(usize, usize),
}

/// Three bits a piece, the first lowest. In order, queues that end alike are next to each other.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Queue(u64);

impl Queue {
    pub(super) fn shapes(self) -> [Shape; MOST_PIECES] {
        std::array::from_fn(|index| Shape::ALL[(self.0 >> (3 * index) & 7) as usize])
    }
}

/// The beginnings of a pattern's queues, in order.
pub(super) struct Queues {
    pub(super) list: Vec<Queue>,
    /// The pieces in each.
    pub(super) length: usize,
    /// How many whole queues each stands for.
    pub(super) weight: u64,
}

impl Pattern {
    /// The length of its queues.
    pub fn pieces(&self) -> usize {
        length(&self.alternatives[0])
    }

    /// Every way for a position's first `pieces` to come, from the held one on. `None` if a pattern
    /// cannot be that long.
    pub(super) fn ahead_of(position: &Position, pieces: usize) -> Option<Pattern> {
        if pieces > MOST_PIECES {
            return None;
        }
        let all_of = |shapes: &[Shape]| Part {
            shapes: shapes.iter().fold(0, |set, &shape| set | 1 << shape as u8),
            count: shapes.len(),
        };
        let known = position.known_pieces().into_iter().map(|shape| all_of(&[shape]));
        let later = match position.rules.randomizer {
            Randomizer::Bag => all_of(&Shape::ALL),
            Randomizer::Uniform | Randomizer::Classic => Part { shapes: EVERY_SHAPE, count: 1 },
        };
        let mut coming = known.chain([all_of(&position.rest_of_bag)]);
        let mut parts = Vec::new();
        while length(&parts) < pieces {
            let Part { shapes, count } = coming.next().unwrap_or(later);
            let count = count.min(shapes.count_ones() as usize).min(pieces - length(&parts));
            parts.push(Part { shapes, count });
        }
        Some(Pattern { alternatives: vec![parts] })
    }

    /// Its queues, cut to `most_pieces`. If that would list more than `most_queues`, how many.
    pub(super) fn queues(&self, most_pieces: usize, most_queues: u64) -> Result<Queues, u64> {
        let length = self.pieces().min(most_pieces);
        // Alternatives may overlap, which only their whole queues can tell.
        let listed = if self.alternatives.len() == 1 { length } else { self.pieces() };
        let counts = self.alternatives.iter().map(|parts| count(parts, listed));
        let total = counts.fold(0, u64::saturating_add);
        if total > most_queues {
            return Err(total);
        }
        let mut list = Vec::with_capacity(total as usize);
        for parts in &self.alternatives {
            extend(&mut list, &slots(parts)[..listed], Queue(0), 0, 0);
        }
        list.sort_unstable();
        list.dedup();
        if listed > length {
            list.iter_mut().for_each(|queue| queue.0 &= (1 << (3 * length)) - 1);
            list.sort_unstable();
        }
        let first = &self.alternatives[0];
        Ok(Queues { list, length, weight: count(first, self.pieces()) / count(first, listed) })
    }
}

fn length(parts: &[Part]) -> usize {
    parts.iter().map(|part| part.count).sum()
}

/// For each piece, its part's shapes and how many of them come before it.
fn slots(parts: &[Part]) -> Vec<(Shapes, usize)> {
    parts.iter().flat_map(|part| (0..part.count).map(|taken| (part.shapes, taken))).collect()
}

/// The ways for the first `pieces` to come.
fn count(parts: &[Part], pieces: usize) -> u64 {
    let choices =
        |&(shapes, taken): &(Shapes, usize)| u64::from(shapes.count_ones()) - taken as u64;
    slots(parts)[..pieces].iter().map(choices).product()
}

/// Lists every way for `queue` to go on from `index`. Its last part has `used` these shapes.
fn extend(
    list: &mut Vec<Queue>,
    slots: &[(Shapes, usize)],
    queue: Queue,
    index: usize,
    used: Shapes,
) {
    let Some(&(shapes, taken)) = slots.get(index) else { return list.push(queue) };
    let used = if taken == 0 { 0 } else { used };
    for shape in (0..7).filter(|shape| (shapes & !used) >> shape & 1 != 0) {
        extend(list, slots, Queue(queue.0 | shape << (3 * index)), index + 1, used | 1 << shape);
    }
}

/// Letter case, spaces, commas and quotes do not matter. Alternatives are parted by `;` or a line
/// break, and `#` begins a comment.
impl FromStr for Pattern {
    type Err = PatternError;

    fn from_str(text: &str) -> Result<Pattern, PatternError> {
        if text.len() > MOST_BYTES {
            return Err(PatternError::TooLarge);
        }
        let lines = text.lines().map(|line| line.split_once('#').map_or(line, |(line, _)| line));
        let mut alternatives: Vec<Vec<Part>> = Vec::new();
        for text in lines.flat_map(|line| line.split(';')) {
            let parts = read_parts(text)?;
            match (length(&parts), alternatives.first().map(|first| length(first))) {
                (0, _) => {}
                (pieces, _) if pieces > MOST_PIECES => return Err(PatternError::TooLong(pieces)),
                (pieces, Some(first)) if pieces != first => {
                    return Err(PatternError::Uneven(first, pieces));
                }
                _ => alternatives.push(parts),
            }
        }
        if alternatives.is_empty() {
            Err(PatternError::Empty)
        } else {
            Ok(Pattern { alternatives })
        }
    }
}

fn read_parts(text: &str) -> Result<Vec<Part>, PatternError> {
    let is_filler = |it: char| it.is_whitespace() || matches!(it, '\'' | '"' | '\u{FEFF}');
    let mut letters = text.chars().filter(|&letter| !is_filler(letter)).peekable();
    let mut parts = Vec::new();
    while let Some(letter) = letters.next() {
        parts.push(match letter {
            ',' => continue,
            '*' => read_count(EVERY_SHAPE, &mut letters)?,
            '[' => read_count(read_set(&mut letters)?, &mut letters)?,
            _ => {
                let shape = shape_of(letter).ok_or(PatternError::UnknownPart(letter))?;
                Part { shapes: 1 << shape as u8, count: 1 }
            }
        });
    }
    Ok(parts)
}

/// From after a `[` to its `]`.
fn read_set(letters: &mut Peekable<impl Iterator<Item = char>>) -> Result<Shapes, PatternError> {
    let (mut listed, mut is_negated) = (0, false);
    // Players double the `^` for Windows' command prompt.
    while letters.next_if_eq(&'^').is_some() {
        is_negated = true;
    }
    loop {
        match letters.next().ok_or(PatternError::Unclosed)? {
            ']' => break,
            ',' => {}
            letter => {
                let shape = shape_of(letter).ok_or(PatternError::UnknownShape(letter))?;
                if listed >> shape as u8 & 1 != 0 {
                    return Err(PatternError::Repeated(shape));
                }
                listed |= 1 << shape as u8;
            }
        }
    }
    let shapes = if is_negated { EVERY_SHAPE & !listed } else { listed };
    if shapes == 0 { Err(PatternError::NoChoice) } else { Ok(shapes) }
}

/// The `!` or the `p` and its number that may follow a set.
fn read_count(
    shapes: Shapes,
    letters: &mut Peekable<impl Iterator<Item = char>>,
) -> Result<Part, PatternError> {
    let size = shapes.count_ones() as usize;
    let count = match letters.next_if(|letter| matches!(letter, '!' | 'p' | 'P')) {
        None => 1,
        Some('!') => size,
        Some(_) => {
            let digits: String =
                std::iter::from_fn(|| letters.next_if(char::is_ascii_digit)).collect();
            let count = digits.parse().ok().filter(|count| (1..=size).contains(count));
            count.ok_or(PatternError::BadCount(size))?
        }
    };
    Ok(Part { shapes, count })
}

fn shape_of(letter: char) -> Option<Shape> {
    Shape::ALL.into_iter().find(|shape| shape.letter().eq_ignore_ascii_case(&letter))
}
