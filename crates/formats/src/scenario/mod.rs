//! A scenario: a short game written as JSON. `docs/command-line.md` describes the format.

mod inputs;
mod named_rules;
mod outcome;
mod seed;

use ferromino_engine::{
    Board, BoardError, Bounded, ClassicLevel, Game, Handling, Height, Kicks, Level, Micros,
    RuleSet, Rules, Shape, Size, Timed, Width,
};
use serde::Deserialize;

use inputs::{Attack, Input, Stroke, Time};
use named_rules::NamedRules;
pub use outcome::Outcome;
use seed::Seed;

const MAX_INPUTS: usize = 1_000_000;

/// What is wrong with a scenario, and where.
#[derive(Debug, thiserror::Error)]
#[error("{field}: {problem}")]
pub struct ScenarioError {
    field: String,
    problem: String,
}

impl ScenarioError {
    fn new(field: impl ToString, problem: impl ToString) -> ScenarioError {
        ScenarioError { field: field.to_string(), problem: problem.to_string() }
    }
}

/// A start position with timed keys and attacks, all checked, so running it cannot fail.
#[derive(Debug)]
pub struct Scenario {
    game: Game,
    inputs: Vec<Input>,
    garbage: Vec<Attack>,
    until: Micros,
}

impl Scenario {
    /// The size of the largest scenario that is read.
    pub const MAX_BYTES: usize = 16 << 20;

    /// Reads a scenario. Letter case does not matter anywhere in it.
    pub fn parse(bytes: &[u8]) -> Result<Scenario, ScenarioError> {
        if bytes.len() > Scenario::MAX_BYTES {
            return Err(ScenarioError::new("scenario", "too large, expected at most 16 MB"));
        }
        let text = encoding_rs::UTF_8.decode(bytes).0.to_ascii_lowercase();
        if !text.trim_start().starts_with('{') {
            return Err(ScenarioError::new("scenario", "expected a JSON object with \"inputs\""));
        }
        let mut json = serde_json::Deserializer::from_str(&text);
        let written: Written = serde_path_to_error::deserialize(&mut json).map_err(|error| {
            match error.path().to_string().as_str() {
                "." | "?" => ScenarioError::new("scenario", error.inner()),
                field => ScenarioError::new(field, error.inner()),
            }
        })?;
        json.end().map_err(|error| ScenarioError::new("scenario", error))?;
        written.check()
    }

    /// Plays it to its end. An attack goes before a key of the same moment.
    pub fn run(self) -> Outcome {
        let Scenario { mut game, inputs, garbage, until } = self;
        let mut events: Vec<Timed> = Vec::new();
        let mut attacks = garbage.into_iter().peekable();
        let mut advance = |game: &mut Game, events: &mut Vec<Timed>, until: Micros| {
            while let Some(Attack(Time(at), rows)) = attacks.next_if(|attack| attack.0.0 <= until) {
                events.extend(game.advance(at));
                game.receive_garbage(rows.get().into());
            }
            events.extend(game.advance(until));
        };
        for Input(Time(at), Stroke { key, presses, releases }) in inputs {
            advance(&mut game, &mut events, at);
            if presses {
                events.extend(game.input(at, key, true));
            }
            if releases {
                events.extend(game.input(at, key, false));
            }
        }
        advance(&mut game, &mut events, until);
        Outcome::new(&game, &events)
    }
}

/// A scenario as it is written: each field is valid, but they may not agree.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    #[serde(default)]
    rules: NamedRules,
    width: Option<Width>,
    height: Option<Height>,
    /// What is allowed depends on the rule set.
    level: Option<serde_json::Value>,
    #[serde(default)]
    kicks: Kicks,
    #[serde(default)]
    seed: Seed,
    gravity: Option<bool>,
    #[serde(default)]
    handling: Handling,
    #[serde(default)]
    board: Vec<String>,
    #[serde(default)]
    queue: String,
    inputs: Vec<Input>,
    #[serde(default)]
    garbage: Vec<Attack>,
    until_ms: Option<Time>,
}

impl Written {
    fn check(mut self) -> Result<Scenario, ScenarioError> {
        let until = self.end_time()?;
        let usual = Rules::of(self.rules.set());
        let rules = Rules {
            size: Size {
                width: self.width.unwrap_or(usual.size.width),
                height: self.height.unwrap_or(usual.size.height),
            },
            start_level: self.start_level()?.unwrap_or(usual.start_level),
            kicks: usual.kicks.and(Some(self.kicks)),
            gravity: self.gravity.unwrap_or(usual.gravity),
            ..usual
        }
        .allowed();
        let board = self.board(&rules).map_err(|error| ScenarioError::new("board", error))?;
        let queue =
            Shape::from_letters(&self.queue).map_err(|error| ScenarioError::new("queue", error))?;
        let game =
            Game::start(self.rules.rulebook(), rules, self.handling, self.seed.0, board, &queue);
        self.garbage.sort_by_key(|attack| attack.0.0);
        Ok(Scenario { game, inputs: self.inputs, garbage: self.garbage, until })
    }

    fn start_level(&self) -> Result<Option<u16>, ScenarioError> {
        let level = self.level.as_ref().map(|level| match self.rules.set() {
            RuleSet::Classic => ClassicLevel::deserialize(level).map(Bounded::get),
            _ => Level::deserialize(level).map(Bounded::get),
        });
        level.transpose().map_err(|error| ScenarioError::new("level", error))
    }

    fn board(&self, rules: &Rules) -> Result<Board, BoardError> {
        let board = Board::from_text(rules.size, self.board.iter().map(String::as_str))?;
        let (rows, limit) = (board.to_text().len(), rules.size.height.get().into());
        if rules.set == RuleSet::Classic && rows > limit {
            return Err(BoardError::TooTall { rows, limit });
        }
        Ok(board)
    }

    /// When the scenario ends, if its times are in order.
    fn end_time(&self) -> Result<Micros, ScenarioError> {
        if self.inputs.len() > MAX_INPUTS {
            return Err(ScenarioError::new("inputs", "too many, expected at most a million"));
        }
        let mut latest = Time(0);
        let too_early = |time: Time, latest: Time| {
            format!("{time} is too early, expected {latest} or later: times never decrease")
        };
        for (index, &Input(time, _)) in self.inputs.iter().enumerate() {
            if time < latest {
                let field = format!("inputs[{index}]");
                return Err(ScenarioError::new(field, too_early(time, latest)));
            }
            latest = time;
        }
        match self.until_ms.unwrap_or(latest) {
            until if until < latest => {
                Err(ScenarioError::new("until_ms", too_early(until, latest)))
            }
            Time(until) => Ok(until),
        }
    }
}
