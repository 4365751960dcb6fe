//! Opening and closing screens. A game always stands directly on the menu, so there is one at most.

use std::path::PathBuf;

use ferromino_engine::Micros;
use ferromino_formats::fumen;
use ferromino_play::{
    Control, Course, GameReview, ImportViewer, Ladder, LadderMatch, Match, Mode, Opponent,
    Practice, PracticeCommand, SavedPractice, Viewer,
};
use ferromino_store::SaveKey;

use super::App;
use crate::{
    Ending, Page, SaveJob, Scope, ScreenId, Visit,
    screens::{Bot, GameScreen, PracticeScreen, Rival, Screen, Watched},
};

/// What a screen opens on, once it has been read or chosen.
#[derive(Debug)]
#[non_exhaustive]
pub enum Loaded {
    /// A new game, which the robot plays if the flag is set.
    NewGame(Mode, bool),
    /// A new match between the two people of the settings.
    TwoPlayers,
    /// A game to be continued.
    SavedGame(SaveKey, Box<Match>),
    /// The program to play against.
    Bot(PathBuf),
    /// The ladder as it is stored, for its next match.
    Ladder(Ladder),
    /// A replay to watch, with the game's id if it is a stored one.
    Replay(Box<Viewer>, Option<i64>),
    /// A round from another program to watch, with the id of its first game.
    Imported(Box<ImportViewer>, i64),
    /// The import with this id.
    Import(i64),
    /// The list of all games.
    History,
    /// A review, whose grades then go to [`App::hear`].
    Review(Box<GameReview>),
    /// A fumen link to practise on.
    Link(Vec<fumen::Page>),
    /// Practice that was saved or, with `None`, an empty board.
    Practice(Option<Box<SavedPractice>>),
    /// A course of training.
    Course(Box<Course>),
}

impl App {
    /// Opens what was asked for during `visit`, unless the player has moved on since.
    pub fn open(&mut self, now: Micros, visit: Visit, loaded: Loaded) -> Option<ScreenId> {
        // An import can take long enough for the player to have gone back to their game.
        let is_import = matches!(loaded, Loaded::Import(_) | Loaded::History);
        if visit != self.stack.visit() || (is_import && self.stack.top().scope() == Scope::Play) {
            return None;
        }
        self.show(now, loaded);
        self.advance(now);
        Some(self.stack.top_id())
    }

    /// Goes back to the menu, saving any game.
    pub fn close_all(&mut self, now: Micros) {
        while !matches!(self.stack.top(), Screen::Menu(_)) {
            self.close_top(now);
        }
    }

    pub(super) fn show(&mut self, now: Micros, loaded: Loaded) {
        match loaded {
            Loaded::NewGame(mode, autoplay) => {
                self.new_game(now, mode);
                self.set_autoplay(now, autoplay);
            }
            Loaded::TwoPlayers => {
                let game = self.context.next_match_of_two(now);
                self.start_game(now, game, rand::random(), Rival::Usual);
            }
            Loaded::SavedGame(key, game) => {
                self.start_game(now, *game, key, Rival::Usual);
                self.stack.top_mut().follow_settings(now, &self.context);
            }
            Loaded::Bot(program) => self.challenge(now, Bot { program, name: None }),
            Loaded::Ladder(ladder) => self.climb(now, ladder),
            Loaded::Replay(viewer, game) => self.watch(now, Watched::Own(viewer), game),
            Loaded::Imported(viewer, game) => {
                self.watch(now, Watched::Imported(viewer), Some(game))
            }
            Loaded::Import(id) => {
                if let Screen::Import(_) = self.stack.top() {
                    self.close_top(now);
                }
                self.stack.push(now, Screen::Import(id));
            }
            Loaded::History => self.open_page(now, Page::History),
            Loaded::Review(mut review) => {
                if let Some(strictness) = self.context.settings.strictness() {
                    review.set_strictness(strictness);
                }
                self.stack.push(now, Screen::Review(review));
            }
            Loaded::Link(pages) => {
                let options = self.context.settings.mode_options();
                let setup = options.setup_for_link(self.context.seed());
                let config = options.config(Mode::Practice);
                let practice = Practice::with_pages(setup, config, pages, now);
                self.replace_practice(now, practice.with_attack_rules(options.practice_attack));
            }
            Loaded::Course(course) => {
                let handling = self.context.config(Mode::Practice).handling;
                self.replace_practice(now, Practice::of_course(*course, handling, now));
            }
            Loaded::Practice(saved) => {
                let config = self.context.config(Mode::Practice);
                let practice = match saved {
                    Some(saved) => Practice::restore(&saved, config, self.context.seed(), now),
                    None => Practice::new(self.context.next_setup(Mode::Practice), config, now)
                        .with_attack_rules(self.context.rulebook(Mode::Practice).attack_rules()),
                };
                self.replace_practice(now, practice);
            }
        }
    }

    pub(super) fn new_game(&mut self, now: Micros, mode: Mode) {
        if mode == Mode::Practice {
            self.close_all(now);
            self.show(now, Loaded::Practice(None));
        } else {
            self.new_match(now, mode, None);
        }
    }

    pub(super) fn new_match(&mut self, now: Micros, mode: Mode, opponent: Option<Opponent>) {
        let game = self.context.next_match(now, mode).with_opponent(opponent);
        self.start_game(now, game, rand::random(), Rival::Usual);
    }

    pub(super) fn start_practice(&mut self, now: Micros, practice: Practice) {
        self.counts.games += 1;
        self.stack.push(now, Screen::Practice(PracticeScreen::new(practice).into()));
        self.stack.top_mut().follow_settings(now, &self.context);
    }

    pub(super) fn open_page(&mut self, now: Micros, page: Page) {
        let screen = Screen::of_page(now, page, &self.context);
        // A double click asks twice.
        if screen.kind() != self.stack.top().kind() {
            self.stack.push(now, screen);
        }
    }

    fn watch(&mut self, now: Micros, mut watched: Watched, game: Option<i64>) {
        if let Screen::Replay(..) = self.stack.top() {
            self.close_top(now);
        }
        watched.control(now, Control::Play(true));
        self.stack.push(now, Screen::Replay(watched, game));
    }

    fn replace_practice(&mut self, now: Micros, practice: Practice) {
        if let Screen::Practice(_) = self.stack.top() {
            self.close_top(now);
        }
        self.start_practice(now, practice);
    }

    /// Starts the uppermost game or practice anew, with the same players. An unfinished game is
    /// thrown away, with its save.
    pub(super) fn play_again(&mut self, now: Micros) {
        let Some(screen) = self.uncover(now, Screen::is_played) else { return };
        let is_piloted = screen.game().is_some_and(Match::is_piloted);
        if let Screen::Practice(screen) = screen {
            let practice = &mut screen.practice;
            practice.command(now, PracticeCommand::Restart);
            practice.play(now, |game| {
                game.restart_key(now, false);
                game.set_paused(now, false);
            });
        } else if let Some(Screen::Game(mut old)) = self.stack.pop() {
            old.game.advance(now);
            self.jobs.extend(old.take_rating());
            if old.game.is_over() {
                self.jobs.extend(old.take_job(&self.context.settings.name));
            } else if old.has_save() {
                self.jobs.push(old.job(SaveJob::Discard));
            }
            match old.rival {
                Rival::Bot(bot) => self.challenge(now, bot),
                Rival::Ladder(rated) => self.climb(now, rated.into_ladder()),
                Rival::Usual => {
                    let game = old.next_game(now, &self.context);
                    self.start_game(now, game, rand::random(), Rival::Usual);
                }
            }
        }
        self.set_autoplay(now, is_piloted);
    }

    /// Ends the uppermost game as it stands. Practice, and a game in which no piece was placed,
    /// are not worth a result.
    pub(super) fn end_game(&mut self, now: Micros) {
        match self.uncover(now, Screen::is_played) {
            Some(Screen::Game(screen)) if screen.game.has_begun() => screen.game.retire(now),
            Some(_) => self.close_top(now),
            None => {}
        }
    }

    /// Asks first, if the game is worth keeping.
    pub(super) fn propose(&mut self, now: Micros, ending: Ending) {
        let played = self.stack.iter().rfind(|(_, screen)| screen.is_played());
        let Some(game) = played.and_then(|(_, screen)| screen.game()) else { return };
        if game.is_over() || !game.is_worth_keeping() {
            self.carry_out(now, ending);
        } else if !matches!(self.stack.top(), Screen::Confirm(_)) {
            self.stack.push(now, Screen::Confirm(ending));
        }
    }

    pub(super) fn carry_out(&mut self, now: Micros, ending: Ending) {
        match ending {
            Ending::Restart => self.play_again(now),
            Ending::End => self.end_game(now),
        }
    }

    /// Closes the uppermost screen that `is_wanted`, and all that is over it.
    pub(super) fn close(&mut self, now: Micros, is_wanted: impl Fn(&Screen) -> bool) {
        if self.uncover(now, is_wanted).is_some() {
            self.close_top(now);
        }
    }

    /// A game is saved to be continued or, against an outside bot or on the ladder, ended. Practice is
    /// kept.
    pub(super) fn close_top(&mut self, now: Micros) {
        match self.stack.pop() {
            Some(Screen::Game(mut screen)) => {
                screen.game.set_paused(now, true);
                if !matches!(screen.rival, Rival::Usual) && screen.game.has_begun() {
                    screen.game.retire(now);
                }
                self.jobs.extend(screen.take_rating());
                self.jobs.extend(screen.take_job(&self.context.settings.name));
            }
            Some(Screen::Practice(mut screen)) => {
                screen.practice.play(now, |game| game.hand_over(now, None));
                self.jobs.extend(screen.keep());
            }
            _ => {}
        }
    }

    /// Closes all that is over the uppermost screen that `is_wanted`, and gives that screen.
    fn uncover(&mut self, now: Micros, is_wanted: impl Fn(&Screen) -> bool) -> Option<&mut Screen> {
        let id = self.stack.find(is_wanted)?;
        while self.stack.top_id() != id {
            self.close_top(now);
        }
        Some(self.stack.top_mut())
    }

    fn challenge(&mut self, now: Micros, bot: Bot) {
        let options = self.context.settings.mode_options();
        let setup = options.setup_for_outside_bot(self.context.seed());
        let game = Match::new(setup, options.config(setup.mode), now);
        self.start_game(now, game, rand::random(), Rival::Bot(bot));
    }

    fn climb(&mut self, now: Micros, ladder: Ladder) {
        let options = self.context.settings.mode_options();
        let (rated, game) = LadderMatch::start(ladder, &options, self.context.seed(), now);
        self.start_game(now, game, rand::random(), Rival::Ladder(rated));
    }

    fn start_game(&mut self, now: Micros, mut game: Match, key: SaveKey, rival: Rival) {
        game.set_classic_hands(self.context.settings.classic_hands());
        let screen = GameScreen::new(game, key, rival, &self.context);
        self.close_all(now);
        self.counts.games += 1;
        self.stack.push(now, Screen::Game(screen.into()));
    }
}
