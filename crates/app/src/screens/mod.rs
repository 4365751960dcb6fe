//! The screens. Each owns its state, which goes when it closes.

mod demo;
mod game;
mod practice;
mod trial;
mod watched;

use ferromino_engine::{MILLISECOND, Micros};
use ferromino_play::{Control, GameReview, Match, Mode, SeatId, View};
use serde::Serialize;
use ts_rs::TS;

use crate::{Ending, Page, Scope, context::Context};
pub(crate) use demo::Demo;
pub(crate) use game::{Bot, GameResult, GameScreen, Rival};
pub(crate) use practice::PracticeScreen;
pub(crate) use trial::Trial;
pub(crate) use watched::Watched;

#[derive(Debug)]
pub(crate) enum Screen {
    Menu(Demo),
    Versus(Demo),
    Custom(Trial),
    Settings(Trial),
    Scores,
    History,
    Insights,
    Train,
    Openers,
    Help,
    Game(Box<GameScreen>),
    Practice(Box<PracticeScreen>),
    /// The rounds of the import with this id.
    Import(i64),
    /// With the game's id, if it is a stored one.
    Replay(Watched, Option<i64>),
    Review(Box<GameReview>),
    /// A question, drawn over the screen under it.
    Confirm(Ending),
}

/// What the page draws for a screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ScreenKind {
    /// The main menu.
    Menu,
    /// Choosing an opponent.
    Versus,
    /// The custom mode's rules.
    Custom,
    /// The settings.
    Settings,
    /// The high scores.
    Scores,
    /// Every stored game.
    History,
    /// What the last games have in common.
    Insights,
    /// What there is to train.
    Train,
    /// The openers to learn.
    Openers,
    /// The keys and the terms.
    Help,
    /// A game in progress, with its pause menu.
    Game,
    /// The same screen once the game has been stored.
    Result,
    /// Practice, with its panel.
    Practice,
    /// The same screen while its board is edited.
    Editor,
    /// The rounds of an imported match.
    Import,
    /// A replay.
    Replay,
    /// A review.
    Review,
    /// Whether to throw the game away and start again.
    ConfirmRestart,
    /// Whether to end the game.
    ConfirmEnd,
}

impl Screen {
    pub(crate) fn of_page(now: Micros, page: Page, context: &Context) -> Screen {
        match page {
            Page::Versus => Screen::Versus(Demo::default()),
            Page::Custom => Screen::Custom(Trial::new(now, Mode::Custom, context)),
            Page::Settings => Screen::Settings(Trial::new(now, Mode::Zen, context)),
            Page::Scores => Screen::Scores,
            Page::History => Screen::History,
            Page::Insights => Screen::Insights,
            Page::Train => Screen::Train,
            Page::Openers => Screen::Openers,
            Page::Help => Screen::Help,
        }
    }

    pub(crate) fn kind(&self) -> ScreenKind {
        match self {
            Screen::Menu(_) => ScreenKind::Menu,
            Screen::Versus(_) => ScreenKind::Versus,
            Screen::Custom(_) => ScreenKind::Custom,
            Screen::Settings(_) => ScreenKind::Settings,
            Screen::Scores => ScreenKind::Scores,
            Screen::History => ScreenKind::History,
            Screen::Insights => ScreenKind::Insights,
            Screen::Train => ScreenKind::Train,
            Screen::Openers => ScreenKind::Openers,
            Screen::Help => ScreenKind::Help,
            Screen::Game(screen) if screen.result().is_some() => ScreenKind::Result,
            Screen::Game(_) => ScreenKind::Game,
            Screen::Practice(screen) if screen.practice.is_editing() => ScreenKind::Editor,
            Screen::Practice(_) => ScreenKind::Practice,
            Screen::Import(_) => ScreenKind::Import,
            Screen::Replay(..) => ScreenKind::Replay,
            Screen::Review(_) => ScreenKind::Review,
            Screen::Confirm(Ending::Restart) => ScreenKind::ConfirmRestart,
            Screen::Confirm(Ending::End) => ScreenKind::ConfirmEnd,
        }
    }

    pub(crate) fn scope(&self) -> Scope {
        match self {
            Screen::Game(screen) => screen.scope(),
            Screen::Practice(screen) if screen.practice.is_editing() => Scope::Menu,
            Screen::Practice(screen) if screen.practice.game().is_running() => Scope::Play,
            Screen::Practice(_) => Scope::Paused,
            Screen::Custom(trial) | Screen::Settings(trial) if trial.has_keys => Scope::Trial,
            _ => Scope::Menu,
        }
    }

    /// Whether it is a game or practice, and not a board that only goes with a page.
    pub(crate) fn is_played(&self) -> bool {
        matches!(self, Screen::Game(_) | Screen::Practice(_))
    }

    /// The id of the game that it shows, if that is a stored one.
    pub(crate) fn stored_game(&self) -> Option<i64> {
        match self {
            Screen::Game(screen) => screen.id(),
            Screen::Replay(_, game) => *game,
            _ => None,
        }
    }

    pub(crate) fn trial_mut(&mut self) -> Option<&mut Trial> {
        match self {
            Screen::Custom(trial) | Screen::Settings(trial) => Some(trial),
            _ => None,
        }
    }

    /// The live match on the screen, whoever plays it.
    pub(crate) fn game(&self) -> Option<&Match> {
        match self {
            Screen::Menu(demo) | Screen::Versus(demo) => demo.game.as_deref(),
            Screen::Custom(trial) | Screen::Settings(trial) => Some(&trial.game),
            Screen::Game(screen) => Some(&screen.game),
            Screen::Practice(screen) => Some(screen.practice.game()),
            _ => None,
        }
    }

    /// Lets `act` have that match.
    pub(crate) fn play<T>(&mut self, now: Micros, act: impl FnOnce(&mut Match) -> T) -> Option<T> {
        match self {
            Screen::Menu(demo) | Screen::Versus(demo) => demo.game.as_deref_mut().map(act),
            Screen::Custom(trial) | Screen::Settings(trial) => Some(act(&mut trial.game)),
            Screen::Game(screen) => Some(act(&mut screen.game)),
            Screen::Practice(screen) => Some(screen.practice.play(now, act)),
            _ => None,
        }
    }

    /// The view of that match.
    pub(crate) fn take_view(&mut self) -> Option<View> {
        match self {
            Screen::Practice(screen) => Some(screen.practice.take_view()),
            _ => self.play(0, Match::take_view),
        }
    }

    /// Brings the top screen up to `now`.
    pub(crate) fn advance(&mut self, now: Micros, context: &Context) {
        match self {
            Screen::Menu(demo) | Screen::Versus(demo) => demo.advance(now, context),
            Screen::Custom(trial) | Screen::Settings(trial) => trial.advance(now, context),
            Screen::Game(screen) => screen.advance(now),
            Screen::Practice(screen) => screen.practice.play(now, |game| game.advance(now)),
            Screen::Replay(viewer, _) => viewer.advance(now),
            _ => {}
        }
    }

    pub(crate) fn next_deadline(&self) -> Option<Micros> {
        match self {
            Screen::Game(screen) => screen.next_deadline(),
            Screen::Practice(screen) => screen.next_deadline(),
            Screen::Replay(viewer, _) => viewer.next_deadline(),
            _ => self.game()?.next_deadline(),
        }
    }

    /// Pauses a game or practice that is running. The editor has no pause menu, so it never pauses.
    pub(crate) fn pause(&mut self, now: Micros) {
        if self.scope() == Scope::Play {
            self.play(now, |game| game.set_paused(now, true));
        }
    }

    /// Ends a pause. Where pieces fall by themselves, a person gets a moment to find the keys.
    pub(crate) fn resume(&mut self, now: Micros, context: &Context) {
        let is_hurried = match self {
            Screen::Practice(screen) => screen.practice.has_gravity(),
            _ => true,
        };
        self.play(now, |game| {
            let ms =
                if is_hurried && !game.is_piloted() { context.settings.resume_ms() } else { 0 };
            game.resume_after(now, Micros::from(ms) * MILLISECOND);
        });
    }

    /// Stops what is going on, because another screen opens over this one.
    pub(crate) fn cover(&mut self, now: Micros) {
        self.pause(now);
        match self {
            Screen::Menu(demo) | Screen::Versus(demo) => demo.game = None,
            Screen::Custom(trial) | Screen::Settings(trial) => trial.has_keys = false,
            Screen::Game(screen) => screen.type_name(false),
            Screen::Replay(viewer, _) => viewer.control(now, Control::Play(false)),
            _ => {}
        }
    }

    /// Handling, previews and the robot's speed apply at once. The rules wait for the next game.
    pub(crate) fn follow_settings(&mut self, now: Micros, context: &Context) {
        let keeps_previews = match self {
            Screen::Menu(_) | Screen::Versus(_) => return,
            Screen::Review(review) => {
                if let Some(strictness) = context.settings.strictness() {
                    review.set_strictness(strictness);
                }
                return;
            }
            Screen::Game(screen) if screen.game.players().is_some() => {
                let configs = context.settings.two_player_configs();
                for (seat, config) in SeatId::ALL.into_iter().zip(configs) {
                    screen.game.configure_seat(now, seat, config);
                }
                return;
            }
            // There they are part of the rules that the game began with.
            Screen::Game(screen) => screen.game.setup().mode == Mode::Custom,
            Screen::Practice(_) => true,
            _ => false,
        };
        self.play(now, |game| {
            let mut config = context.config(game.setup().mode);
            if keeps_previews {
                config.previews = game.config().previews;
            }
            game.configure(now, config);
            game.set_classic_hands(context.settings.classic_hands());
            game.hand_over(now, context.autoplay_style(game.is_piloted()));
        });
    }
}
