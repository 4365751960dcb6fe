//! `tests/journeys/fumen.test.js` checks the format itself, against the npm package tetris-fumen.

use ferromino_engine::{Facing, Piece, Shape};
use ferromino_formats::fumen::{FumenError, MAX_BYTES, MAX_PAGES, Page, decode, encode};
use proptest::{collection::vec, prelude::*, sample::select, test_runner::RngSeed};

fn empty_page() -> Page {
    Page { field: Vec::new(), piece: None, comment: "".into() }
}

prop_compose! {
    fn pieces()(shape in select(&Shape::ALL[..]), facing in select(&Facing::ALL[..]), x in 2..8i8, y in 2..21i8) -> Piece {
        Piece { shape, facing, x, y }
    }
}

prop_compose! {
    fn pages()(field in vec("G[.GIOTSZJL]{9}", 0..4), piece in proptest::option::of(pieces()), comment in "|.{0,20}") -> Page {
        Page { field, piece, comment: comment.into() }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1_000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn pages_come_back_as_they_went_in(pages in vec(prop_oneof![pages(), Just(empty_page())], 1..8)) {
        prop_assert_eq!(decode(&encode(pages.clone()).unwrap()).unwrap(), pages);
    }

    #[test]
    fn a_link_with_any_damage_is_refused_or_gives_boards_ten_wide(
        pages in vec(pages(), 1..4), damage in vec((any::<prop::sample::Index>(), "[A-Za-z0-9+/]{0,3}|%u?[0-9A-F]{0,4}|."), 1..4),
    ) {
        let mut link: Vec<String> = encode(pages).unwrap().chars().map(String::from).collect();
        for (at, with) in damage {
            *at.get_mut(&mut link) = with;
        }
        for page in decode(&link.concat()).unwrap_or_default() {
            prop_assert!(page.field.len() <= 23 && page.field.iter().all(|row| row.len() == 10));
            prop_assert!(page.piece.iter().flat_map(|piece| piece.cells()).all(|(x, y)| (0..10).contains(&x) && y >= 0));
        }
    }

    #[test]
    fn any_digits_after_an_empty_field_are_refused_or_give_pages(digits in "[A-Za-z0-9+/]{0,200}") {
        let link = format!("v115@vh/{digits}");
        prop_assert!(matches!(decode(&link).map(|pages| pages.len()), Ok(1..) | Err(FumenError::Damaged(_))));
    }
}

#[test]
fn a_link_works_bare_in_any_address_and_broken_up() {
    let page =
        Page { field: vec!["GGG.GGIITT".into()], piece: None, comment: "<b>é & 100%".into() };
    let link = encode([page.clone()]).unwrap();
    let data = link.split_once('@').unwrap().1;
    let (first, rest) = data.split_at(5);
    for link in [
        format!("v115@{data}"),
        format!("\u{feff} http://harddrop.com/fumen/?m115@{first}?{rest}\r\n"),
        format!("https://me@example.org/#?d=D115@{first}\n  {rest}&mode=list"),
        format!("https://example.org/?v115%40{}#top", data.replace('+', "%2B").replace('/', "%2f")),
    ] {
        assert_eq!(decode(&link), Ok(vec![page.clone()]), "{link}");
    }
}

#[test]
fn each_kind_of_bad_link_is_named() {
    assert_eq!(decode("hello@example.org"), Err(FumenError::NotALink));
    assert_eq!(decode("v110@7eAA4G"), Err(FumenError::OtherVersion("110".into())));
    for damaged in ["v115@", "v115@vhAAg", "v115@vhAA!H", "v115@////"] {
        assert!(matches!(decode(damaged), Err(FumenError::Damaged(_))), "{damaged}");
    }
    assert_eq!(decode(&"A".repeat(MAX_BYTES + 1)), Err(FumenError::TooLarge));
    let longest = encode(vec![empty_page(); MAX_PAGES]).unwrap();
    assert_eq!(decode(&longest).unwrap().len(), MAX_PAGES);
    assert_eq!(decode(&(longest + "vhAAgH")), Err(FumenError::TooManyPages));
    assert_eq!(
        encode([Page { field: vec!["G.".into()], ..empty_page() }]),
        Err(FumenError::DoesNotFit)
    );
}

#[test]
fn a_quiz_gives_the_hold_and_the_queue() {
    let queue = vec![Shape::T, Shape::I, Shape::O];
    let comment = Page::quiz_comment(Some(Shape::S), &queue);
    assert_eq!(comment, "#Q=[S](T)IO");
    assert_eq!(
        Page { comment: (comment + ";good luck").into(), ..empty_page() }.quiz(),
        Some((Some(Shape::S), queue))
    );
}
