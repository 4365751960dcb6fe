//! The comment of a page that has none of its own. Plain text stays as it was, and a quiz moves on
//! with each piece that locks.
//!
//! No specification covers the odd cases, so they come out as in the npm package tetris-fumen.

use std::{fmt, sync::Arc};

use ferromino_engine::Shape;

/// What one page hands on to the next.
#[derive(Clone)]
pub(super) enum Carried {
    Text(Arc<str>),
    Quiz(Quiz),
}

/// `#Q=[hold](current)rest`, without spaces.
#[derive(Clone)]
pub(super) struct Quiz {
    hold: Option<char>,
    current: Option<char>,
    /// The queue. After a `;` comes the comment for when it has run out, which may be a quiz too.
    rest: String,
}

impl Carried {
    pub(super) fn of(comment: Arc<str>) -> Carried {
        Quiz::parse(&comment).map_or(Carried::Text(comment), Carried::Quiz)
    }

    /// As the next page shows it.
    pub(super) fn comment(&self) -> Arc<str> {
        match self.clone().settled() {
            Carried::Text(text) => text,
            Carried::Quiz(quiz) => quiz.to_string().into(),
        }
    }

    /// After a page that locks. A shape that the quiz does not offer uses up nothing.
    pub(super) fn after_lock(self, shape: Option<Shape>) -> Carried {
        if let Some(shape) = shape
            && let Carried::Quiz(quiz) = self.clone().or_sequel()
            && let Some(after) = quiz.after(shape.letter())
        {
            return Carried::Quiz(after);
        }
        self.settled()
    }

    /// What follows a quiz that has run out.
    fn or_sequel(self) -> Carried {
        if let Carried::Quiz(Quiz { hold: None, current: None, rest }) = &self
            && let Some(sequel) = rest.strip_prefix(';')
        {
            return Carried::of(sequel.into());
        }
        self
    }

    /// With a piece in play, from the hold or else the queue, if there is one left.
    fn settled(self) -> Carried {
        match self.or_sequel() {
            Carried::Quiz(Quiz { hold: held @ Some(_), current: None, rest }) => {
                Carried::Quiz(Quiz { hold: None, current: held, rest })
            }
            Carried::Quiz(quiz @ Quiz { current: None, .. }) => match take_letter(&quiz.rest) {
                (None, "") => Carried::Text("".into()),
                (None, _) => Carried::Quiz(quiz).or_sequel(),
                (current, rest) => Carried::Quiz(Quiz { hold: None, current, rest: rest.into() }),
            },
            settled => settled,
        }
    }
}

impl Quiz {
    fn parse(comment: &str) -> Option<Quiz> {
        let text = comment.strip_prefix("#Q=")?.replace(char::is_whitespace, "");
        let (hold, text) = take_letter(text.strip_prefix('[')?);
        let (current, text) = take_letter(text.strip_prefix("](")?);
        Some(Quiz { hold, current, rest: text.strip_prefix(')')?.into() })
    }

    /// `None` if the piece with this letter cannot be played.
    fn after(&self, letter: char) -> Option<Quiz> {
        let (played, (next, later)) = (Some(letter), take_letter(&self.rest));
        let (hold, (current, rest)) = if played == self.current {
            (self.hold, (next, later))
        } else if played == self.hold {
            (self.current, (next, later))
        } else if played != next || later.starts_with(';') {
            return None;
        } else if self.hold.is_none() {
            (self.current, take_letter(later))
        } else if self.current.is_none() && !later.is_empty() {
            (self.hold, take_letter(later))
        } else {
            return None;
        };
        let is_other_text = current.is_none() && !rest.is_empty() && !rest.starts_with(';');
        if is_other_text { None } else { Some(Quiz { hold, current, rest: rest.into() }) }
    }
}

impl fmt::Display for Quiz {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let [hold, current] = [self.hold, self.current].map(String::from_iter);
        write!(out, "#Q=[{hold}]({current}){}", self.rest)
    }
}

/// The shape's letter that the text starts with, if it does, and the text after that.
fn take_letter(text: &str) -> (Option<char>, &str) {
    match text.chars().next() {
        Some(letter) if Shape::ALL.map(Shape::letter).contains(&letter.to_ascii_uppercase()) => {
            (Some(letter), &text[letter.len_utf8()..])
        }
        _ => (None, text),
    }
}
