//! Quizzes that move on from page to page, and links of version 110.

use ferromino_engine::{Facing, Piece, Shape};
use ferromino_formats::fumen::{FumenError, Page, decode, decode_old_or_new, encode};
use proptest::{collection::vec, prelude::*, sample::select, test_runner::RngSeed};

const QUIZ: &str = "v115@vhC1OYZAFLDmClcJSAVzbSAVG88AYe88A5tytC6AAA?AxwBAAA";

#[test]
fn a_quiz_moves_on_with_each_piece_and_is_written_once() {
    let pages = decode(QUIZ).unwrap();
    let later: Vec<_> = pages[1..].iter().map(|page| &*page.comment).collect();
    assert_eq!(later, ["#Q=[L](I)OSZ", "#Q=[L](O)SZ"]);
    let link = encode(pages.clone()).unwrap();
    assert_eq!(link.split_once('@').unwrap().1.len(), QUIZ.len() - "v115@?".len());
    assert_eq!(decode(&link).unwrap(), pages);
}

#[test]
fn version_110_is_read_and_others_are_named() {
    let empty = Page { field: Vec::new(), piece: None, comment: "".into() };
    assert_eq!(decode_old_or_new("http://example.org/?m110@7eAA4G"), Ok(vec![empty]));
    assert_eq!(decode_old_or_new(QUIZ), decode(QUIZ));
    let refusal = decode_old_or_new("v105@7eAA4G").unwrap_err().to_string();
    assert_eq!(refusal, "it is a fumen link of version 105, expected version 115 or 110");
}

prop_compose! {
    fn pages()(
        shape in proptest::option::of(select(&[Shape::I, Shape::O, Shape::T])),
        comment in r"|hi|#Q=\[[IT]?\]\([IOt]?\) ?[IOT]{0,2}(;|;é|;#Q=\[\]\(I?\)O?|x)?",
        repeats in 1..4usize,
    ) -> Vec<Page> {
        let piece = shape.map(|shape| Piece { shape, facing: Facing::North, x: 4, y: 0 });
        vec![Page { field: Vec::new(), piece, comment: comment.into() }; repeats]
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
    fn any_quiz_comments_come_back_as_they_went_in(pages in vec(pages(), 1..6)) {
        prop_assert_eq!(decode(&encode(pages.concat()).unwrap()).unwrap(), pages.concat());
    }

    #[test]
    fn any_digits_of_version_110_are_refused_or_give_pages(digits in "(7e/)?[A-Za-z0-9+/]{0,200}") {
        let pages = decode_old_or_new(&format!("v110@{digits}")).map(|pages| pages.len());
        prop_assert!(matches!(pages, Ok(1..) | Err(FumenError::Damaged(_))));
    }
}
