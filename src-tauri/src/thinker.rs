//! The threads on which the robot thinks, one for each seat, and never under the lock.

use std::path::{Path, PathBuf};

use ferromino_play::{Answer, BotError, OutsideBot, Question, Seat};
use ferromino_robot::Robot;
use ferromino_store::Notice;

use crate::host::Host;

/// An outside bot's part in one game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Engagement {
    pub(crate) program: PathBuf,
    /// The game's place among those of this run.
    pub(crate) serial: u64,
}

pub(crate) enum Task {
    Think(Question),
    Ask(Question, Engagement),
    /// The outside bot's game is over.
    Dismiss,
}

/// Runs until the host closes.
pub(crate) fn run(host: &Host, seat: Seat) {
    let mut robot = Robot::default();
    let mut engaged: Option<(Engagement, OutsideBot)> = None;
    while let Some(task) = host.next_task(seat, engaged.as_ref().map(|(engagement, _)| engagement))
    {
        let answer = match task {
            Task::Think(question) => question.think(&mut robot),
            Task::Ask(question, engagement) => {
                match ask(host, &question, &engagement, &mut engaged) {
                    Ok(answer) => answer,
                    Err(error) => {
                        let bot = engaged.take().map_or_else(
                            || file_name(&engagement.program),
                            |(_, bot)| bot.name().to_owned(),
                        );
                        let notice = Notice::BotForfeits { bot, problem: error };
                        host.command(|stage, now| stage.forfeit(now, &engagement, notice));
                        continue;
                    }
                }
            }
            Task::Dismiss => {
                engaged = None;
                continue;
            }
        };
        host.inform(|stage, now| stage.answer(now, answer));
    }
}

fn ask(
    host: &Host,
    question: &Question,
    engagement: &Engagement,
    engaged: &mut Option<(Engagement, OutsideBot)>,
) -> Result<Answer, BotError> {
    let is_wanted = || host.look(|stage| stage.engagement().as_ref() == Some(engagement));
    let (_, bot) = match engaged {
        Some(engaged) => engaged,
        None => {
            let bot = OutsideBot::start(&engagement.program, &[], &is_wanted)?;
            host.command(|stage, _| stage.name_bot(engagement, bot.name()));
            engaged.insert((engagement.clone(), bot))
        }
    };
    question.put_to(bot, &is_wanted)
}

fn file_name(program: &Path) -> String {
    program.file_name().unwrap_or_default().display().to_string()
}
