//! The history as CSV.

use csv::{QuoteStyle, WriterBuilder};
use jiff::Timestamp;

use crate::Entry;

const COLUMNS: [&str; 16] = [
    "id",
    "played_at",
    "name",
    "mode",
    "goal",
    "width",
    "height",
    "level",
    "level_rises",
    "ranked",
    "score",
    "lines",
    "ms",
    "pieces",
    "attack",
    "keys",
];
/// Without it, Excel does not take the file for UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// A header and a row a game, in UTF-8, with no name that a spreadsheet would run.
pub fn to_csv(games: &[Entry]) -> Vec<u8> {
    let write = || -> csv::Result<Vec<u8>> {
        // Quoting all text keeps a name whole in a spreadsheet that splits at semicolons.
        let mut sheet = WriterBuilder::new()
            .quote_style(QuoteStyle::NonNumeric)
            .from_writer(Vec::from(BYTE_ORDER_MARK));
        sheet.write_record(COLUMNS)?;
        for game in games {
            let of = game.category;
            let played_at = Timestamp::from_second(game.played_at).unwrap_or_default().to_string();
            sheet.serialize((
                (game.id, played_at, as_text(&game.name)),
                (of.mode.name(), of.goal, of.width, of.height, of.level, of.level_rises),
                (game.ranked, game.score, game.lines, game.ms, game.pieces, game.attack, game.keys),
            ))?;
        }
        Ok(sheet.into_inner().map_err(|error| error.into_error())?)
    };
    write().expect("every row has all the columns, and a Vec takes any bytes")
}

/// A spreadsheet runs a cell that starts like a formula, unless an apostrophe goes first.
fn as_text(name: &str) -> String {
    let is_formula = name.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    if is_formula || name.starts_with(['\t', '\r', '\n']) {
        format!("'{name}")
    } else {
        name.to_owned()
    }
}
