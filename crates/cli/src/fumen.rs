//! `ferromino-cli fumen`.

use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Subcommand;
use ferromino_app::command_line::{self, printable};
use ferromino_formats::fumen::{self, Page};
use serde_json::{Value, json};

use crate::{answer::Answer, picture};

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Print the pages of a link
    Decode {
        /// The link, bare or inside an address, or - to read it from stdin
        link: String,
    },
    /// Print a replay as a link, a page a piece
    Encode { file: PathBuf },
}

impl Command {
    pub(crate) fn answer(self, as_json: bool) -> Result<Answer> {
        match self {
            Command::Decode { link } => decode(link, as_json),
            Command::Encode { file } => {
                let link = command_line::read_replay(&file)?.to_fumen()?;
                Ok(if as_json { Answer::line(json!({ "link": link })) } else { Answer::line(link) })
            }
        }
    }
}

fn decode(mut link: String, as_json: bool) -> Result<Answer> {
    if link == "-" {
        let bytes = command_line::read(Path::new("-"), fumen::MAX_BYTES)?;
        anyhow::ensure!(bytes.len() <= fumen::MAX_BYTES, fumen::FumenError::TooLarge);
        link = encoding_rs::UTF_8.decode(&bytes).0.into_owned();
    }
    let pages = fumen::decode_old_or_new(&link)?;
    if as_json {
        return Ok(Answer::line(json!({ "pages": Vec::from_iter(pages.iter().map(described)) })));
    }
    Ok(Answer::line(Vec::from_iter((1..).zip(&pages).map(drawn)).join("\n\n")))
}

fn described(Page { field, piece, comment }: &Page) -> Value {
    json!({ "field": field, "piece": piece.map(|piece| picture::piece_json(piece.into())), "comment": **comment })
}

fn drawn((number, page): (usize, &Page)) -> String {
    let heading = format!("Page {number}  {}", printable(&page.comment));
    format!("{}\n{}", heading.trim_end(), page.picture())
}
