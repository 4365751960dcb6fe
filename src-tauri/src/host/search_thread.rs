//! The threads on which the robot thinks, one for each seat, and never under the lock.

use ferromino_app::{Engagement, Search};
use ferromino_play::{Answer, BotError, OutsideBot, Question, SeatId};
use ferromino_robot::Robot;

use super::{Host, Wake};

type Engaged = Option<(Engagement, OutsideBot)>;

/// Lets a key and its painting go before this thread's thinking, where cores are few. Only on Linux
/// is niceness a thread's own.
pub(super) fn give_way() {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::nice(10);
}

/// An all-clear search takes up to 200 MB in small blocks, which glibc would keep once they are freed.
fn give_memory_back() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    #[expect(unsafe_code, reason = "only the C library has this")]
    // SAFETY: it may be called at any time, from any thread.
    unsafe {
        libc::malloc_trim(0);
    }
}

/// Runs until the host closes.
pub(super) fn run(host: &Host, seat: SeatId) {
    let (mut robot, mut engaged): (_, Engaged) = (Robot::default(), None);
    while let Some(wake) = host.wait_for_search(seat, engaged.as_ref().map(|(it, _)| it)) {
        let Wake::Search(search) = wake else {
            engaged = None;
            continue;
        };
        let Search { screen, question, bot, .. } = *search;
        let is_turn = question.is_turn();
        let answer = match bot {
            None => question.think(&mut robot),
            Some(engagement) => match ask(host, &question, &engagement, &mut engaged) {
                Ok(answer) => answer,
                Err(problem) => {
                    let name = name_of(&engagement, engaged.take());
                    host.change(|app, now| app.forfeit(now, &engagement, name, problem));
                    continue;
                }
            },
        };
        host.inform(|app, now| app.answer(now, screen, answer));
        if !is_turn {
            give_memory_back();
        }
    }
}

fn ask(
    host: &Host,
    question: &Question,
    engagement: &Engagement,
    engaged: &mut Engaged,
) -> Result<Answer, BotError> {
    let is_wanted = || host.look(|app| app.engagement().as_ref() == Some(engagement));
    let (_, bot) = match engaged {
        Some(engaged) => engaged,
        None => {
            let bot = OutsideBot::start(engagement.program(), &[], &is_wanted)?;
            host.change(|app, _| app.name_bot(engagement, bot.name()));
            engaged.insert((engagement.clone(), bot))
        }
    };
    question.put_to(bot, &is_wanted)
}

/// What the bot calls itself or, if it never said, its file's name.
fn name_of(engagement: &Engagement, engaged: Engaged) -> String {
    match engaged {
        Some((_, bot)) => bot.name().to_owned(),
        None => engagement.program().file_name().unwrap_or_default().display().to_string(),
    }
}
