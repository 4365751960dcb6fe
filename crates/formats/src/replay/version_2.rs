//! The body of a version 2 replay: a list of named fields in postcard, and then a body of version 1.
//!
//! A field is left out while it has its default. A reader refuses a name or a row that it does not
//! know as newer, so both can be added without another version. Once released, neither changes.

use ferromino_engine::{AttackRules, Cartridge, Region, Transition};

use super::{
    error::ReplayError,
    file::{OpponentTerms, ReplayFile},
    player::{Handicap, Player},
    version_1::{self, bounded},
};

/// Three bytes: its place in `REGIONS`, whether it has level 39, and its place in `STARTS`.
const CARTRIDGE: &str = "cartridge";
const REGIONS: [Region; 2] = [Region::Ntsc, Region::Pal];
const STARTS: [Option<Transition>; 4] =
    [None, Some(Transition::First), Some(Transition::Level29), Some(Transition::Level39)];
/// Its speed, its skill and the name of its tactic, in postcard.
const OPPONENT: &str = "opponent";
/// The left and then the right one, each a `StoredPlayer` in postcard.
const PLAYERS: &str = "players";
/// The name of the row, in UTF-8.
const ROW: &str = "row";

/// Each name with its value, in the order of the names.
type Fields<'a> = Vec<(&'a str, &'a [u8])>;
/// The name, the percentage of attack and the rows of garbage.
type StoredPlayer<'a> = (&'a str, u16, u16);

pub(super) fn encode(file: &ReplayFile) -> Vec<u8> {
    let cartridge = file.cartridge.map(bytes_of);
    let mut fields = Fields::from_iter(cartridge.as_ref().map(|bytes| (CARTRIDGE, &bytes[..])));
    let opponent = file.opponent.as_ref().map(|it| {
        postcard::to_stdvec(&(it.speed, it.skill, &it.tactic)).expect("every length is known")
    });
    fields.extend(opponent.as_ref().map(|bytes| (OPPONENT, &bytes[..])));
    let players = file.players.as_ref().map(|players| {
        postcard::to_stdvec(&players.each_ref().map(stored_player)).expect("every length is known")
    });
    fields.extend(players.as_ref().map(|bytes| (PLAYERS, &bytes[..])));
    if file.attack_rules != AttackRules::default() {
        fields.push((ROW, file.attack_rules.name().as_bytes()));
    }
    let fields = postcard::to_stdvec(&fields).expect("every length is known");
    [fields, version_1::encode(&file.game)].concat()
}

pub(super) fn decode(bytes: &[u8]) -> Result<ReplayFile, ReplayError> {
    let (count, mut rest) = take::<usize>(bytes)?;
    let (mut attack_rules, mut cartridge, mut previous) = (AttackRules::default(), None, None);
    let (mut opponent, mut players) = (None, None);
    // One at a time, so that no count is believed.
    for _ in 0..count {
        let ((name, value), after) = take::<(&str, &[u8])>(rest)?;
        if previous >= Some(name) {
            return Err(ReplayError::Damaged("its fields are out of order"));
        }
        (previous, rest) = (Some(name), after);
        match name {
            CARTRIDGE => cartridge = Some(cartridge_of(value).ok_or(ReplayError::Newer)?),
            OPPONENT => opponent = Some(opponent_of(value)?),
            PLAYERS => players = Some(players_of(value)?),
            ROW => attack_rules = row(value)?,
            _ => return Err(ReplayError::Newer),
        }
    }
    let file = ReplayFile::new(version_1::decode(rest)?, attack_rules).with_cartridge(cartridge);
    if (file.attack_rules, file.cartridge) != (attack_rules, cartridge) {
        return Err(ReplayError::Damaged("its row and its rule set do not agree"));
    }
    let named = (opponent.is_some(), players.is_some());
    let file = file.with_opponent(opponent).with_players(players);
    if (file.opponent.is_some(), file.players.is_some()) != named {
        return Err(ReplayError::Damaged("it names an opponent, and has no seat for one"));
    }
    Ok(file)
}

fn opponent_of(bytes: &[u8]) -> Result<OpponentTerms, ReplayError> {
    match take(bytes)? {
        ((speed, skill, tactic), []) => Ok(OpponentTerms::new(speed, skill, tactic)),
        _ => Err(ReplayError::Newer),
    }
}

fn stored_player(player: &Player) -> StoredPlayer<'_> {
    let Handicap { attack_percent, garbage_rows } = player.handicap();
    (player.name(), attack_percent.get(), garbage_rows.get())
}

fn players_of(bytes: &[u8]) -> Result<[Player; 2], ReplayError> {
    let player = |(name, percent, rows): StoredPlayer| {
        if name.chars().count() > Player::MAX_NAME_CHARS {
            return Err(ReplayError::Damaged("a name is too long, expected at most 40 characters"));
        }
        let (attack_percent, garbage_rows) = (bounded(percent)?, bounded(rows)?);
        Ok(Player::new(name, Handicap { attack_percent, garbage_rows }))
    };
    match take(bytes)? {
        ((left, right), []) => Ok([player(left)?, player(right)?]),
        _ => Err(ReplayError::Newer),
    }
}

fn take<'a, T: serde::Deserialize<'a>>(bytes: &'a [u8]) -> Result<(T, &'a [u8]), ReplayError> {
    postcard::take_from_bytes(bytes).or(Err(version_1::UNREADABLE))
}

fn row(name: &[u8]) -> Result<AttackRules, ReplayError> {
    let is_named = |rules: &AttackRules| rules.name().as_bytes() == name;
    AttackRules::ALL.iter().copied().find(is_named).ok_or(ReplayError::Newer)
}

fn bytes_of(cartridge: Cartridge) -> [u8; 3] {
    let region = REGIONS.iter().position(|&it| it == cartridge.region);
    let start = STARTS.iter().position(|&it| it == cartridge.starts_before);
    let [region, start] = [region, start].map(|place| place.expect("each is listed") as u8);
    [region, cartridge.has_level_39.into(), start]
}

fn cartridge_of(bytes: &[u8]) -> Option<Cartridge> {
    let &[region, has_level_39 @ (0 | 1), start] = bytes else { return None };
    let mut cartridge = Cartridge::default();
    cartridge.region = *REGIONS.get(usize::from(region))?;
    cartridge.has_level_39 = has_level_39 == 1;
    cartridge.starts_before = *STARTS.get(usize::from(start))?;
    Some(cartridge)
}
