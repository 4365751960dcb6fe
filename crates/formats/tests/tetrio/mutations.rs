//! Seeded edits of a good game, none of which may panic or give a result that its file denies.

use ferromino_formats::import;
use proptest::{prelude::*, sample::select, test_runner::RngSeed};

use crate::writer::Game;

const OPTIONS: &str = "g gincrease garbagemultiplier garbageincrease garbagecap garbagecapmax \
    garbagespeed garbageare openerphase b2bcharge_at b2bcharge_base allclear_b2b allclear_garbage \
    levelspeed levelgbase levelgspeed startinglevel locktime lockresets boardwidth boardheight \
    boardbuffer seed nextcount das arr dcd sdf";
const NUMBERS: [f64; 12] = [0.0, -1.0, 1e-300, 0.5, 1.0, 4.0, 32.0, 56.0, 1e4, 1e12, 9e15, 1e308];

fn game() -> Game {
    let game = Game::new(19).option("hasgarbage", true).option("levels", true).garbage(3, 0);
    let game = game.press(1, "moveLeft").tap(25, "hardDrop hold rotateCW").press(26, "softDrop");
    game.tap(50, "hardDrop").pieces(2)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 500,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn extreme_options_give_a_game_or_a_reason(
        edits in prop::collection::vec(
            (select(OPTIONS.split(' ').collect::<Vec<_>>()), select(&NUMBERS[..])),
            1..4,
        ),
    ) {
        let edit = |game: Game, (name, value)| game.option(name, value).handling(name, value);
        if let Ok(game) = edits.into_iter().fold(game(), edit).import() {
            prop_assert_eq!(game.film.locks.len(), 2);
            prop_assert_eq!(&game.film.stages.last().unwrap().board, &game.board);
        }
    }

    #[test]
    fn a_changed_byte_never_gives_another_board(
        place in any::<prop::sample::Index>(),
        byte in select(&b"0123456789-e.,:\"{}[]x\xff"[..]),
    ) {
        let rows = game().import().unwrap().board.to_text();
        let stated = game().board(&rows.iter().map(String::as_str).collect::<Vec<_>>());
        let mut bytes = stated.ttr("custom").into_bytes();
        *place.get_mut(&mut bytes) = byte;
        for game in import::read(&bytes).iter().flat_map(|file| &file.games).flatten() {
            prop_assert_eq!(game.board.to_text(), rows.clone());
        }
    }
}
