//! `ferromino-cli judge`.

use std::path::PathBuf;

use anyhow::{Context, Result};
use ferromino_app::command_line;
use ferromino_formats::moves::{self, ListedMove, MoveList, Purpose};
use ferromino_robot::{Aim, GradedMove, Placement, Position, Robot, Visibility};
use serde_json::{Value, json};

use crate::{
    answer::Answer,
    cores,
    graded_move::{StrictnessFlag, graded_json, graded_words},
};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// One move a line, as JSON
    file: PathBuf,
    #[command(flatten)]
    strictness: StrictnessFlag,
}

/// A graded move, or why it cannot be placed.
type Judged = Result<GradedMove, &'static str>;

impl Args {
    pub(crate) fn answer(self, as_json: bool) -> Result<Answer> {
        let list = MoveList::parse(&command_line::read(&self.file, moves::MAX_BYTES)?)
            .with_context(|| self.file.display().to_string())?;
        let judged = judge_all(&list).into_iter().map(|it| Ok(it?.at(self.strictness.strictness)));
        Ok(if as_json {
            Answer::line(json!({ "moves": Vec::from_iter(judged.map(described)) }))
        } else {
            Answer::line(Vec::from_iter((1..).zip(judged).map(line)).join("\n"))
        })
    }
}

fn judge_all(list: &MoveList) -> Vec<Judged> {
    cores::map(list.len(), |robot, index| {
        judge(list.get(index).expect("the index is within the list"), robot)
    })
}

fn judge(listed: ListedMove, robot: &mut Robot) -> Judged {
    let aim = match listed.purpose {
        Purpose::Sprint => Aim::Survive,
        Purpose::Score => Aim::Points,
        Purpose::Dig => Aim::Dig,
        _ => Aim::Attack,
    };
    let played = placement(&listed)?;
    Ok(robot.grade(listed.game, Visibility { aim, previews: listed.previews }, played))
}

/// With the spin that the line claims, if the rules allow it there.
fn placement(listed: &ListedMove) -> Result<Placement, &'static str> {
    let (game, board) = (&listed.game, listed.game.board());
    let piece = listed.piece.ok_or("its cells do not make its shape")?;
    if !board.fits(piece) {
        return Err("it overlaps the stack, or lies outside the board");
    }
    if board.fits(piece.lower()) {
        return Err("it floats above the stack");
    }
    let claimed = Placement { piece, spin: listed.spin };
    // Where the stack reaches the rows that pieces enter by, other games let them in and by.
    let is_high = board.stack_height() >= board.size().height.get().into();
    let Some(position) = Position::of(game, listed.previews, 0) else { return Ok(claimed) };
    let by_hold = position.held.or(position.next.first().copied());
    if piece.shape != position.piece.shape && Some(piece.shape) != by_hold {
        return Err("it is neither the piece in play nor the one that hold brings");
    }
    let mut choices = position.choices_under(game.rulebook());
    choices.retain(|choice| choice.outcome().0 == claimed.outcome().0);
    let nearest = choices.into_iter().min_by_key(|it| (it.spin != claimed.spin, it.spin as u8));
    nearest.or(if is_high { Some(claimed) } else { None }).ok_or("no keys lead there")
}

fn described(judged: Judged) -> Value {
    match judged {
        Ok(graded) => graded_json(&graded),
        Err(why) => {
            json!({ "grade": null, "loss": null, "accuracy": null, "best": null, "reason": null, "book": null, "why": why })
        }
    }
}

fn line((number, judged): (usize, Judged)) -> String {
    match judged {
        Ok(graded) => format!("move {number:<5} {}", graded_words(&graded)),
        Err(why) => format!("move {number:<5} cannot be placed: {why}"),
    }
}
