//! A complete review, for people.

use ferromino_play::{
    Author, GameReview, LossCause, LostRound, Opener, ReviewedMove, SlipKind, SprintTime,
    Strictness, TimeSpent, Topic,
};

use crate::graded_move::graded_words;

pub(super) fn of(review: &GameReview) -> String {
    let mut lines = if review.strictness() == Strictness::Beginner {
        fixes(review)
    } else {
        review.moves().filter(|it| it.is_weak()).map(weak_move).collect()
    };
    let finds = review.moves().filter(|it| it.is_own() && it.graded.is_hard_find);
    let finds = Vec::from_iter(finds.map(|it| (it.index + 1).to_string()));
    if !finds.is_empty() {
        lines.push(format!("Hard finds: piece {}", finds.join(", ")));
    }
    lines.extend(review.openers().iter().map(opener));
    lines.extend(review.lost_rounds().iter().map(lost_round));
    if let Some(sprint) = review.sprint() {
        lines.extend(time(sprint, review.best_sprint()));
    }
    lines.extend(not_counted(review));
    let view = review.view();
    let [best, good, inaccuracies, mistakes, blunders] = view.counts;
    lines.push(format!(
        "Accuracy {:.1}: {best} best, {good} good, {inaccuracies} inaccurate, {mistakes} mistaken, {blunders} blundered",
        view.accuracy.unwrap_or_default(),
    ));
    lines.join("\n")
}

fn weak_move(ReviewedMove { index, graded, slip, .. }: &ReviewedMove) -> String {
    let slip = slip.map(|slip| format!(" (a slip: {})", slip_words(slip.kind)));
    format!("piece {:<5} {}{}", index + 1, graded_words(graded), slip.unwrap_or_default())
}

fn fixes(review: &GameReview) -> Vec<String> {
    let mut lines = Vec::new();
    for (number, fix) in (1..).zip(review.fixes()) {
        lines.push(format!("{number}. {} ({} in this game)", advice(fix.topic), fix.count));
        lines.extend(
            review.moves().nth(fix.example.index).map(|it| format!("   {}", weak_move(it))),
        );
    }
    lines
}

fn advice(topic: Topic) -> &'static str {
    match topic {
        Topic::Holes => "Leave no empty cell under a piece",
        Topic::Well => "Keep the well open for an I",
        Topic::Digging => "Stay off the columns that have holes",
        Topic::Height => "Fill the low places first",
        Topic::Surface => "Keep the top of the stack flat",
        Topic::Gaps => "Open no gap that only an I fits",
        Topic::Clears => "Take the clear when it is there",
        Topic::Slips => "Check where the piece will land before you drop it",
        _ => "Save Ts and Is for big clears",
    }
}

fn slip_words(kind: SlipKind) -> &'static str {
    match kind {
        SlipKind::TapTooMany => "one tap too many",
        SlipKind::TapTooFew => "one tap too few",
        SlipKind::HeldTooLong => "a held key let go late",
        SlipKind::HeldTooBriefly => "a held key had not got it there yet",
        SlipKind::TurnedWrongWay => "turned the wrong way",
        SlipKind::TurnOff => "one turn off",
        SlipKind::EarlyDrop => "dropped a moment after the piece before",
        SlipKind::ForgotHold => "a forgotten hold",
        SlipKind::StrayHold => "a hold too many",
        _ => "one column off",
    }
}

fn opener(Opener { round, name, came_off, .. }: &Opener) -> String {
    let outcome = if *came_off { "came off" } else { "did not come off" };
    format!("Round {}: opened with {name}, which {outcome}", round + 1)
}

fn lost_round(lost: &LostRound) -> String {
    let LostRound { round, index, cause, moves, waiting, risen, dug, .. } = *lost;
    let why = match cause {
        LossCause::Misdrop => "a misdrop".to_owned(),
        LossCause::Stacking => "a mistake".to_owned(),
        LossCause::Greed => format!("greed under garbage, with {waiting} to come"),
        LossCause::SlowDig => format!("a slow dig, {dug} cleared in {moves} pieces"),
        LossCause::Spike => format!("a spike of {risen} rows"),
        LossCause::GivenUp => "given up".to_owned(),
        _ => "outpaced".to_owned(),
    };
    format!("Round {}: lost from piece {}: {why}", round + 1, index + 1)
}

fn time(sprint: &SprintTime, best: Option<&SprintTime>) -> Vec<String> {
    let parts = |spent: TimeSpent| {
        [
            ("time", Some(spent.total)),
            ("  hesitation", Some(spent.hesitation)),
            ("  extra keys", spent.extra_keys),
            ("  holds", Some(spent.holds)),
            ("  soft drops", Some(spent.soft_drops)),
            ("  placing", Some(spent.placing)),
        ]
    };
    let seconds = |ms: u32| f64::from(ms) / 1000.0;
    let mut lines = Vec::new();
    for (place, (name, ms)) in parts(sprint.whole()).into_iter().enumerate() {
        let Some(own) = ms.map(seconds) else { continue };
        let best = best.and_then(|best| parts(best.whole())[place].1).map(seconds);
        let gap =
            best.map(|best| format!("  {:+7.2} against {best:.2} in the best other", own - best));
        lines.push(format!("{name:<13}{own:7.2} s{}", gap.unwrap_or_default()));
    }
    let slow = |&at: &usize| format!("{} ({:.2} s)", at + 1, seconds(sprint.pieces()[at].total));
    let slowest = Vec::from_iter(sprint.slowest().iter().map(slow));
    lines.push(format!("Slowest: piece {}", slowest.join(", ")));
    lines
}

fn not_counted(review: &GameReview) -> Vec<String> {
    if review.accuracy().is_none() {
        return vec!["The robot played this game, so the grades are its own".to_owned()];
    }
    let line = |(author, whose)| {
        let count = review.moves().filter(|it| it.author == author).count();
        (count > 0).then(|| format!("Not counted: {count} {whose}"))
    };
    let others = [(Author::Robot, "by the robot"), (Author::Nobody, "after giving up")];
    others.into_iter().filter_map(line).collect()
}
