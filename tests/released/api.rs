//! Uses every item that the last release exports, as a program written against it might.
//! It is only compiled, never run. Written by `scripts/released/record.js`: do not edit.

#![allow(warnings, unreachable_pub, clippy::all)]

use ferromino_engine as engine;
mod uses_engine {
    use super::*;

    fn Board_traits_0(
        it: engine::Board,
    ) -> impl Clone
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        it
    }
    fn Board_empty(size: engine::Size) -> engine::Board {
        <engine::Board>::empty(size)
    }
    fn Board_from_text<'a>(
        size: engine::Size,
        rows: impl std::iter::IntoIterator<Item = &'a str>,
    ) -> Result<engine::Board, engine::BoardError> {
        <engine::Board>::from_text(size, rows)
    }
    fn Board_to_text(_0: &engine::Board) -> Vec<String> {
        <engine::Board>::to_text(_0)
    }
    fn Board_size(_0: &engine::Board) -> engine::Size {
        <engine::Board>::size(_0)
    }
    fn Board_rows<'this>(_0: &'this engine::Board) -> &'this [u32] {
        <engine::Board>::rows(_0)
    }
    fn Board_stack_height(_0: &engine::Board) -> usize {
        <engine::Board>::stack_height(_0)
    }
    fn Board_garbage_rows(_0: &engine::Board) -> usize {
        <engine::Board>::garbage_rows(_0)
    }
    fn Board_lock(_0: &mut engine::Board, piece: engine::Piece) -> u8 {
        <engine::Board>::lock(_0, piece)
    }
    fn Board_fits(_0: &engine::Board, piece: engine::Piece) -> bool {
        <engine::Board>::fits(_0, piece)
    }
    fn Board_landing(_0: &engine::Board, piece: engine::Piece) -> engine::Piece {
        <engine::Board>::landing(_0, piece)
    }
    fn Board_is_empty(_0: &engine::Board) -> bool {
        <engine::Board>::is_empty(_0)
    }
    fn BoardError(it: engine::BoardError) {
        {
            use engine::BoardError::*;
        }
        match it {
            engine::BoardError::TooTall { rows, limit } => {
                let _: usize = rows;
                let _: usize = limit;
            }
            engine::BoardError::WrongWidth { row, cells, width } => {
                let _: usize = row;
                let _: usize = cells;
                let _: engine::Width = width;
            }
            engine::BoardError::UnknownCell { row, letter } => {
                let _: usize = row;
                let _: char = letter;
            }
            engine::BoardError::FullRow { row } => {
                let _: usize = row;
            }
        }
    }
    fn BoardError_traits_0(
        it: engine::BoardError,
    ) -> impl Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + std::error::Error
    + std::fmt::Debug
    + std::fmt::Display
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        it
    }
    fn Height(it: engine::Height) -> engine::Bounded<8, 40> {
        it
    }
    fn Size(it: engine::Size) {
        let engine::Size { width, height } = it;
        let _: engine::Width = width;
        let _: engine::Height = height;
    }
    fn Size_traits_0(
        it: engine::Size,
    ) -> impl Clone
    + Copy
    + Default
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        it
    }
    fn Width(it: engine::Width) -> engine::Bounded<4, 32> {
        it
    }
    fn Bounded_traits_0<const MIN: u16, const MAX: u16>(
        it: engine::Bounded<MIN, MAX>,
    ) -> impl Clone
    + Copy
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + serde::Serialize
    + serde::de::DeserializeOwned
    + std::cmp::Ord
    + std::cmp::PartialOrd
    + std::fmt::Debug
    + std::fmt::Display
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe
    + std::str::FromStr<Err = engine::OutOfBounds> {
        it
    }
    const fn Bounded_LIMITS<const MIN: u16, const MAX: u16>() -> [u16; 2] {
        <engine::Bounded<MIN, MAX>>::LIMITS
    }
    fn Bounded_new<const MIN: u16, const MAX: u16>(
        value: u16,
    ) -> Result<engine::Bounded<MIN, MAX>, engine::OutOfBounds> {
        <engine::Bounded<MIN, MAX>>::new(value)
    }
    const fn Bounded_of<const MIN: u16, const MAX: u16, const VALUE: u16>()
    -> engine::Bounded<MIN, MAX> {
        <engine::Bounded<MIN, MAX>>::of::<VALUE>()
    }
    const fn Bounded_get<const MIN: u16, const MAX: u16>(_0: engine::Bounded<MIN, MAX>) -> u16 {
        <engine::Bounded<MIN, MAX>>::get(_0)
    }
    fn OutOfBounds_traits_0(
        it: engine::OutOfBounds,
    ) -> impl Clone
    + Copy
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + std::error::Error
    + std::fmt::Debug
    + std::fmt::Display
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        it
    }
    fn Ending(it: engine::Ending) {
        {
            use engine::Ending::*;
        }
        match it {
            engine::Ending::GoalReached => {}
            engine::Ending::BlockOut(field_0) => {
                let _: engine::Piece = field_0;
            }
            engine::Ending::LockOut(field_0) => {
                let _: engine::Piece = field_0;
            }
            engine::Ending::TopOut => {}
        }
    }
    fn Ending_traits_0(
        it: engine::Ending,
    ) -> impl Clone
    + Copy
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        it
    }
    fn Event(it: engine::Event) {
        {
            use engine::Event::*;
        }
        match it {
            engine::Event::Locked(field_0) => {
                let _: engine::Lock = field_0;
            }
            engine::Event::LevelledUp(field_0) => {
                let _: u32 = field_0;
            }
            engine::Event::BoardEmptied => {}
            engine::Event::Ended(field_0) => {
                let _: engine::Ending = field_0;
            }
        }
    }
    fn Event_traits_0(
        it: engine::Event,
    ) -> impl Clone
    + Copy
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        it
    }
    fn Lock(it: engine::Lock) {
        let engine::Lock { piece, clear, sent, .. } = it;
        let _: engine::Piece = piece;
        let _: engine::Clear = clear;
        let _: u32 = sent;
    }
    fn Lock_traits_0(
        it: engine::Lock,
    ) -> impl Clone
    + Copy
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        it
    }
    fn Lock_dug(_0: &engine::Lock) -> u32 {
        <engine::Lock>::dug(_0)
    }
    fn Lock_cleared_rows(_0: &engine::Lock) -> impl std::iter::Iterator<Item = u8> {
        <engine::Lock>::cleared_rows(_0)
    }
    fn Timed(it: engine::Timed) {
        let engine::Timed { at, event } = it;
        let _: engine::Micros = at;
        let _: engine::Event = event;
    }
    fn Timed_traits_0(
        it: engine::Timed,
    ) -> impl Clone
    + Copy
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        it
    }
    fn Arrangement(it: engine::Arrangement) {
        let engine::Arrangement { rules, board, held, queue } = it;
        let _: engine::Rules = rules;
        let _: engine::Board = board;
        let _: Option<engine::Shape> = held;
        let _: Option<Vec<engine::Shape>> = queue;
    }
    fn Arrangement_traits_0(
        it: engine::Arrangement,
    ) -> impl Clone
    + Send
    + Sync
    + Unpin
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        it
    }
    fn Game_traits_0(
        it: engine::Game,
    ) -> impl Clone
    + Send
    + Sync
    + Unpin
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        it
    }
    fn Game_new(rules: engine::Rules, handling: engine::Handling, seed: u64) -> engine::Game {
        <engine::Game>::new(rules, handling, seed)
    }
    fn Game_from_position(
        rules: engine::Rules,
        handling: engine::Handling,
        seed: u64,
        board: engine::Board,
        first: &[engine::Shape],
    ) -> engine::Game {
        <engine::Game>::from_position(rules, handling, seed, board, first)
    }
    fn Game_next_round(_0: &mut engine::Game, at: engine::Micros, seed: u64) {
        <engine::Game>::next_round(_0, at, seed)
    }
    fn Game_rearranged(
        _0: &engine::Game,
        handling: engine::Handling,
        change: impl std::ops::FnOnce(&mut engine::Arrangement),
    ) -> engine::Game {
        <engine::Game>::rearranged(_0, handling, change)
    }
    fn Game_input<'this>(
        _0: &'this mut engine::Game,
        at: engine::Micros,
        key: engine::Key,
        pressed: bool,
    ) -> std::vec::Drain<'this, engine::Timed> {
        <engine::Game>::input(_0, at, key, pressed)
    }
    fn Game_advance<'this>(
        _0: &'this mut engine::Game,
        until: engine::Micros,
    ) -> std::vec::Drain<'this, engine::Timed> {
        <engine::Game>::advance(_0, until)
    }
    fn Game_next_deadline(_0: &engine::Game) -> Option<engine::Micros> {
        <engine::Game>::next_deadline(_0)
    }
    fn Game_receive_garbage(_0: &mut engine::Game, rows: u32) {
        <engine::Game>::receive_garbage(_0, rows)
    }
    fn Game_set_handling(_0: &mut engine::Game, handling: engine::Handling) {
        <engine::Game>::set_handling(_0, handling)
    }
    fn Game_rules<'this>(_0: &'this engine::Game) -> &'this engine::Rules {
        <engine::Game>::rules(_0)
    }
    fn Game_now(_0: &engine::Game) -> engine::Micros {
        <engine::Game>::now(_0)
    }
    fn Game_board<'this>(_0: &'this engine::Game) -> &'this engine::Board {
        <engine::Game>::board(_0)
    }
    fn Game_piece(_0: &engine::Game) -> Option<engine::Piece> {
        <engine::Game>::piece(_0)
    }
    fn Game_spin(_0: &engine::Game) -> engine::Spin {
        <engine::Game>::spin(_0)
    }
    fn Game_upcoming(_0: &engine::Game) -> impl std::iter::Iterator<Item = engine::Shape> {
        <engine::Game>::upcoming(_0)
    }
    fn Game_given_pieces(_0: &engine::Game) -> usize {
        <engine::Game>::given_pieces(_0)
    }
    fn Game_rest_of_bag(_0: &engine::Game, previews: usize) -> Vec<engine::Shape> {
        <engine::Game>::rest_of_bag(_0, previews)
    }
    fn Game_streaks(_0: &engine::Game) -> engine::Streaks {
        <engine::Game>::streaks(_0)
    }
    fn Game_fall_interval(_0: &engine::Game) -> engine::Micros {
        <engine::Game>::fall_interval(_0)
    }
    fn Game_held(_0: &engine::Game) -> Option<engine::Shape> {
        <engine::Game>::held(_0)
    }
    fn Game_may_hold(_0: &engine::Game) -> bool {
        <engine::Game>::may_hold(_0)
    }
    fn Game_keys_down(_0: &engine::Game) -> engine::Keys {
        <engine::Game>::keys_down(_0)
    }
    fn Game_waiting_garbage(_0: &engine::Game) -> u32 {
        <engine::Game>::waiting_garbage(_0)
    }
    fn Game_tally(_0: &engine::Game) -> engine::Tally {
        <engine::Game>::tally(_0)
    }
    fn Game_level(_0: &engine::Game) -> u32 {
        <engine::Game>::level(_0)
    }
    fn Game_ending(_0: &engine::Game) -> Option<engine::Ending> {
        <engine::Game>::ending(_0)
    }
    fn fall_interval(level: u32) -> engine::Micros {
        engine::fall_interval(level)
    }
    fn DelayMs(it: engine::DelayMs) -> engine::Bounded<0, 2000> {
        it
    }
    fn Handling(it: engine::Handling) {
        let engine::Handling {
            das_ms,
            arr_ms,
            das_cut_ms,
            soft_drop,
            hard_drop_guard_ms,
            soft_drop_delay_ms,
            initial_turn,
            initial_hold,
            fresh_das,
        } = it;
        let _: engine::DelayMs = das_ms;
        let _: engine::DelayMs = arr_ms;
        let _: engine::DelayMs = das_cut_ms;
        let _: engine::SoftDrop = soft_drop;
        let _: engine::DelayMs = hard_drop_guard_ms;
        let _: engine::DelayMs = soft_drop_delay_ms;
        let _: bool = initial_turn;
        let _: bool = initial_hold;
        let _: bool = fresh_das;
    }
    fn Handling_traits_0(
        it: engine::Handling,
    ) -> impl Clone
    + Copy
    + Default
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + serde::Serialize
    + serde::de::DeserializeOwned
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe
    + ts_rs::TS {
        it
    }
    fn SoftDrop(it: engine::SoftDrop) {
        {
            use engine::SoftDrop::*;
        }
        match it {
            engine::SoftDrop::Times(field_0) => {
                let _: engine::SoftDropFactor = field_0;
            }
            engine::SoftDrop::Instant => {}
        }
    }
    fn SoftDrop_traits_0(
        it: engine::SoftDrop,
    ) -> impl Clone
    + Copy
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + serde::Serialize
    + serde::de::DeserializeOwned
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        it
    }
    fn SoftDropFactor(it: engine::SoftDropFactor) -> engine::Bounded<1, 1000> {
        it
    }
    fn Direction(it: engine::Direction) {
        {
            use engine::Direction::*;
        }
        match it {
            engine::Direction::Left => {
                const _: () = assert!(engine::Direction::Left as isize == 0);
            }
            engine::Direction::Right => {
                const _: () = assert!(engine::Direction::Right as isize == 1);
            }
        }
    }
    fn Direction_traits_0(
        it: engine::Direction,
    ) -> impl Clone
    + Copy
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + serde::de::DeserializeOwned
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe
    + ts_rs::TS {
        it
    }
    fn Direction_columns(_0: engine::Direction) -> i8 {
        <engine::Direction>::columns(_0)
    }
    fn Key(it: engine::Key) {
        {
            use engine::Key::*;
        }
        match it {
            engine::Key::Shift(field_0) => {
                let _: engine::Direction = field_0;
            }
            engine::Key::Turn(field_0) => {
                let _: engine::Turn = field_0;
            }
            engine::Key::Soft => {}
            engine::Key::Hard => {}
            engine::Key::Hold => {}
        }
    }
    fn Key_traits_0(
        it: engine::Key,
    ) -> impl Clone
    + Copy
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        it
    }
    const fn Key_ALL() -> [engine::Key; 8] {
        <engine::Key>::ALL
    }
    fn Key_index(_0: engine::Key) -> u8 {
        <engine::Key>::index(_0)
    }
    fn Key_name(_0: engine::Key) -> &'static str {
        <engine::Key>::name(_0)
    }
    fn Keys_traits_0(
        it: engine::Keys,
    ) -> impl Clone
    + Copy
    + Default
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        it
    }
    fn Keys_contains(_0: engine::Keys, key: engine::Key) -> bool {
        <engine::Keys>::contains(_0, key)
    }
    fn Keys_set(_0: &mut engine::Keys, key: engine::Key, pressed: bool) -> bool {
        <engine::Keys>::set(_0, key, pressed)
    }
    fn Turn(it: engine::Turn) {
        {
            use engine::Turn::*;
        }
        match it {
            engine::Turn::Cw => {
                const _: () = assert!(engine::Turn::Cw as isize == 0);
            }
            engine::Turn::Ccw => {
                const _: () = assert!(engine::Turn::Ccw as isize == 1);
            }
            engine::Turn::Flip => {
                const _: () = assert!(engine::Turn::Flip as isize == 2);
            }
        }
    }
    fn Turn_traits_0(
        it: engine::Turn,
    ) -> impl Clone
    + Copy
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + serde::de::DeserializeOwned
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe
    + ts_rs::TS {
        it
    }
    fn Kicks(it: engine::Kicks) {
        {
            use engine::Kicks::*;
        }
        match it {
            engine::Kicks::Srs => {
                const _: () = assert!(engine::Kicks::Srs as isize == 0);
            }
            engine::Kicks::SrsPlus => {
                const _: () = assert!(engine::Kicks::SrsPlus as isize == 1);
            }
        }
    }
    fn Kicks_traits_0(
        it: engine::Kicks,
    ) -> impl Clone
    + Copy
    + Default
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + serde::Serialize
    + serde::de::DeserializeOwned
    + std::convert::TryFrom<String, Error = String>
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe
    + ts_rs::TS {
        it
    }
    fn Rotation(it: engine::Rotation) {
        {
            use engine::Rotation::*;
        }
        match it {
            engine::Rotation::Kicked(field_0) => {
                let _: engine::Kicks = field_0;
            }
            engine::Rotation::Unkicked => {}
            engine::Rotation::Classic => {}
        }
    }
    fn Rotation_traits_0(
        it: engine::Rotation,
    ) -> impl Clone
    + Copy
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        it
    }
    const fn Rotation_attempts(
        _0: engine::Rotation,
        shape: engine::Shape,
        from: engine::Facing,
        turn: engine::Turn,
    ) -> (engine::Facing, &'static [(i8, i8)]) {
        <engine::Rotation>::attempts(_0, shape, from, turn)
    }
    fn Rotation_turn(
        _0: engine::Rotation,
        piece: engine::Piece,
        turn: engine::Turn,
        board: &engine::Board,
        may_kick_up: bool,
    ) -> Option<engine::Turned> {
        <engine::Rotation>::turn(_0, piece, turn, board, may_kick_up)
    }
    fn Turned(it: engine::Turned) {
        let engine::Turned { piece, spin, .. } = it;
        let _: engine::Piece = piece;
        let _: engine::Spin = spin;
    }
    fn Turned_traits_0(
        it: engine::Turned,
    ) -> impl Send + Sync + Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe {
        it
    }
    fn Facing(it: engine::Facing) {
        {
            use engine::Facing::*;
        }
        match it {
            engine::Facing::North => {
                const _: () = assert!(engine::Facing::North as isize == 0);
            }
            engine::Facing::East => {
                const _: () = assert!(engine::Facing::East as isize == 1);
            }
            engine::Facing::South => {
                const _: () = assert!(engine::Facing::South as isize == 2);
            }
            engine::Facing::West => {
                const _: () = assert!(engine::Facing::West as isize == 3);
            }
        }
    }
    fn Facing_traits_0(
        it: engine::Facing,
    ) -> impl Clone
    + Copy
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + serde::Serialize
    + serde::de::DeserializeOwned
    + std::fmt::Debug
    + std::hash::Hash
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        it
    }
    const fn Facing_ALL() -> [engine::Facing; 4] {
        <engine::Facing>::ALL
    }
    fn Piece(it: engine::Piece) {
        let engine::Piece { shape, facing, x, y } = it;
        let _: engine::Shape = shape;
        let _: engine::Facing = facing;
        let _: i8 = x;
        let _: i8 = y;
    }
    fn Piece_traits_0(
        it: engine::Piece,
    ) -> impl Clone
    + Copy
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + std::fmt::Debug
    + std::hash::Hash
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        it
    }
    const fn Piece_cells(_0: engine::Piece) -> [(i8, i8); 4] {
        <engine::Piece>::cells(_0)
    }
    fn Piece_shifted(_0: engine::Piece, _1: (i8, i8)) -> engine::Piece {
        <engine::Piece>::shifted(_0, _1)
    }
    fn Piece_sorted_cells(_0: engine::Piece) -> [(i8, i8); 4] {
        <engine::Piece>::sorted_cells(_0)
    }
    fn Piece_lower(_0: engine::Piece) -> engine::Piece {
        <engine::Piece>::lower(_0)
    }
    fn Shape(it: engine::Shape) {
        {
            use engine::Shape::*;
        }
        match it {
            engine::Shape::I => {
                const _: () = assert!(engine::Shape::I as isize == 0);
            }
            engine::Shape::O => {
                const _: () = assert!(engine::Shape::O as isize == 1);
            }
            engine::Shape::T => {
                const _: () = assert!(engine::Shape::T as isize == 2);
            }
            engine::Shape::S => {
                const _: () = assert!(engine::Shape::S as isize == 3);
            }
            engine::Shape::Z => {
                const _: () = assert!(engine::Shape::Z as isize == 4);
            }
            engine::Shape::J => {
                const _: () = assert!(engine::Shape::J as isize == 5);
            }
            engine::Shape::L => {
                const _: () = assert!(engine::Shape::L as isize == 6);
            }
        }
    }
    fn Shape_traits_0(
        it: engine::Shape,
    ) -> impl Clone
    + Copy
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + serde::Serialize
    + serde::de::DeserializeOwned
    + std::fmt::Debug
    + std::hash::Hash
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe
    + ts_rs::TS {
        it
    }
    const fn Shape_ALL() -> [engine::Shape; 7] {
        <engine::Shape>::ALL
    }
    fn Shape_letter(_0: engine::Shape) -> char {
        <engine::Shape>::letter(_0)
    }
    fn Shape_from_letters(letters: &str) -> Result<Vec<engine::Shape>, engine::UnknownShape> {
        <engine::Shape>::from_letters(letters)
    }
    fn UnknownShape_traits_0(
        it: engine::UnknownShape,
    ) -> impl Send
    + Sync
    + Unpin
    + std::error::Error
    + std::fmt::Debug
    + std::fmt::Display
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        it
    }
    fn Randomizer(it: engine::Randomizer) {
        {
            use engine::Randomizer::*;
        }
        match it {
            engine::Randomizer::Bag => {
                const _: () = assert!(engine::Randomizer::Bag as isize == 0);
            }
            engine::Randomizer::Uniform => {
                const _: () = assert!(engine::Randomizer::Uniform as isize == 1);
            }
            engine::Randomizer::Classic => {
                const _: () = assert!(engine::Randomizer::Classic as isize == 2);
            }
        }
    }
    fn Randomizer_traits_0(
        it: engine::Randomizer,
    ) -> impl Clone
    + Copy
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + serde::Serialize
    + serde::de::DeserializeOwned
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe
    + ts_rs::TS {
        it
    }
    fn ClassicLevel(it: engine::ClassicLevel) -> engine::Bounded<0, 29> {
        it
    }
    fn FallMs(it: engine::FallMs) -> engine::Bounded<0, 10_000> {
        it
    }
    fn GarbageRows(it: engine::GarbageRows) -> engine::Bounded<0, 36> {
        it
    }
    fn Goal(it: engine::Goal) {
        {
            use engine::Goal::*;
        }
        match it {
            engine::Goal::Lines(field_0) => {
                let _: u16 = field_0;
            }
            engine::Goal::Seconds(field_0) => {
                let _: u16 = field_0;
            }
            engine::Goal::Dig(field_0) => {
                let _: u16 = field_0;
            }
        }
    }
    fn Goal_traits_0(
        it: engine::Goal,
    ) -> impl Clone
    + Copy
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + serde::Serialize
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe
    + ts_rs::TS {
        it
    }
    fn Level(it: engine::Level) -> engine::Bounded<1, 30> {
        it
    }
    fn LockMs(it: engine::LockMs) -> engine::Bounded<50, 5_000> {
        it
    }
    fn RuleSet(it: engine::RuleSet) {
        {
            use engine::RuleSet::*;
        }
        match it {
            engine::RuleSet::Modern => {
                const _: () = assert!(engine::RuleSet::Modern as isize == 0);
            }
            engine::RuleSet::Classic => {
                const _: () = assert!(engine::RuleSet::Classic as isize == 1);
            }
            engine::RuleSet::Wide => {
                const _: () = assert!(engine::RuleSet::Wide as isize == 2);
            }
            engine::RuleSet::Tower => {
                const _: () = assert!(engine::RuleSet::Tower as isize == 3);
            }
            engine::RuleSet::Ladder => {
                const _: () = assert!(engine::RuleSet::Ladder as isize == 4);
            }
        }
    }
    fn RuleSet_traits_0(
        it: engine::RuleSet,
    ) -> impl Clone
    + Copy
    + Default
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + serde::Serialize
    + serde::de::DeserializeOwned
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe
    + ts_rs::TS {
        it
    }
    const fn RuleSet_ALL() -> [engine::RuleSet; 5] {
        <engine::RuleSet>::ALL
    }
    fn RuleSet_preview(_0: engine::RuleSet, shape: engine::Shape) -> engine::Piece {
        <engine::RuleSet>::preview(_0, shape)
    }
    fn Rules(it: engine::Rules) {
        let engine::Rules {
            set,
            size,
            start_level,
            level_rises,
            randomizer,
            kicks,
            hold,
            gravity,
            fall_ms,
            lock_ms,
            garbage_rows,
            garbage_every,
            goal,
            forgiving,
        } = it;
        let _: engine::RuleSet = set;
        let _: engine::Size = size;
        let _: u16 = start_level;
        let _: bool = level_rises;
        let _: engine::Randomizer = randomizer;
        let _: Option<engine::Kicks> = kicks;
        let _: bool = hold;
        let _: bool = gravity;
        let _: Option<engine::FallMs> = fall_ms;
        let _: engine::LockMs = lock_ms;
        let _: engine::GarbageRows = garbage_rows;
        let _: Option<engine::Seconds> = garbage_every;
        let _: Option<engine::Goal> = goal;
        let _: bool = forgiving;
    }
    fn Rules_traits_0(
        it: engine::Rules,
    ) -> impl Clone
    + Copy
    + Default
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        it
    }
    fn Rules_of(set: engine::RuleSet) -> engine::Rules {
        <engine::Rules>::of(set)
    }
    fn Rules_allowed(_0: engine::Rules) -> engine::Rules {
        <engine::Rules>::allowed(_0)
    }
    fn Rules_spawn(_0: &engine::Rules, shape: engine::Shape) -> engine::Piece {
        <engine::Rules>::spawn(_0, shape)
    }
    fn Rules_rotation(_0: &engine::Rules) -> engine::Rotation {
        <engine::Rules>::rotation(_0)
    }
    fn Seconds(it: engine::Seconds) -> engine::Bounded<1, 3_600> {
        it
    }
    fn Clear(it: engine::Clear) {
        let engine::Clear { lines, spin, combo, back_to_back, all_clear } = it;
        let _: u8 = lines;
        let _: engine::Spin = spin;
        let _: u32 = combo;
        let _: u32 = back_to_back;
        let _: bool = all_clear;
    }
    fn Clear_traits_0(
        it: engine::Clear,
    ) -> impl Clone
    + Copy
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + serde::Serialize
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe
    + ts_rs::TS {
        it
    }
    fn Clear_points(_0: engine::Clear) -> u64 {
        <engine::Clear>::points(_0)
    }
    fn Clear_attack(_0: engine::Clear) -> u32 {
        <engine::Clear>::attack(_0)
    }
    fn Streaks(it: engine::Streaks) {
        let engine::Streaks { clearing_pieces, difficult_clears } = it;
        let _: u32 = clearing_pieces;
        let _: u32 = difficult_clears;
    }
    fn Streaks_traits_0(
        it: engine::Streaks,
    ) -> impl Clone
    + Copy
    + Default
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        it
    }
    fn Streaks_record(
        _0: &mut engine::Streaks,
        lines: u8,
        spin: engine::Spin,
        all_clear: bool,
    ) -> engine::Clear {
        <engine::Streaks>::record(_0, lines, spin, all_clear)
    }
    fn Tally(it: engine::Tally) {
        let engine::Tally { score, lines, pieces, attack, dug } = it;
        let _: u64 = score;
        let _: u32 = lines;
        let _: u32 = pieces;
        let _: u32 = attack;
        let _: u32 = dug;
    }
    fn Tally_traits_0(
        it: engine::Tally,
    ) -> impl Clone
    + Copy
    + Default
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + serde::Serialize
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe
    + ts_rs::TS {
        it
    }
    fn Spin(it: engine::Spin) {
        {
            use engine::Spin::*;
        }
        match it {
            engine::Spin::None => {
                const _: () = assert!(engine::Spin::None as isize == 0);
            }
            engine::Spin::Mini => {
                const _: () = assert!(engine::Spin::Mini as isize == 1);
            }
            engine::Spin::Full => {
                const _: () = assert!(engine::Spin::Full as isize == 2);
            }
        }
    }
    fn Spin_traits_0(
        it: engine::Spin,
    ) -> impl Clone
    + Copy
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + serde::Serialize
    + serde::de::DeserializeOwned
    + std::fmt::Debug
    + std::hash::Hash
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe
    + ts_rs::TS {
        it
    }
    fn Micros(it: engine::Micros) -> u64 {
        it
    }
    const _: engine::Micros = engine::MILLISECOND;
    const _: engine::Micros = engine::SECOND;
}

use ferromino_formats as formats;
mod uses_formats {
    use super::*;

    const _: usize = formats::fumen::ROWS;
    const _: usize = formats::fumen::MAX_BYTES;
    const _: usize = formats::fumen::MAX_PAGES;
    fn fumen_FumenError(it: formats::fumen::FumenError) {
        {
            use formats::fumen::FumenError::*;
        }
        match it {
            formats::fumen::FumenError::NotALink => {}
            formats::fumen::FumenError::OtherVersion(field_0) => {
                let _: String = field_0;
            }
            formats::fumen::FumenError::Damaged(field_0) => {
                let _: &'static str = field_0;
            }
            formats::fumen::FumenError::TooLarge => {}
            formats::fumen::FumenError::TooManyPages => {}
            formats::fumen::FumenError::DoesNotFit => {}
        }
    }
    fn fumen_FumenError_traits_0(
        it: formats::fumen::FumenError,
    ) -> impl Clone
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + serde::Serialize
    + std::error::Error
    + std::fmt::Debug
    + std::fmt::Display
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe
    + ts_rs::TS {
        it
    }
    fn fumen_Page(it: formats::fumen::Page) {
        let formats::fumen::Page { field, piece, comment } = it;
        let _: Vec<String> = field;
        let _: Option<engine::Piece> = piece;
        let _: std::sync::Arc<str> = comment;
    }
    fn fumen_Page_traits_0(
        it: formats::fumen::Page,
    ) -> impl Clone
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        it
    }
    fn fumen_Page_picture(_0: &formats::fumen::Page) -> String {
        <formats::fumen::Page>::picture(_0)
    }
    fn fumen_Page_cropped(_0: formats::fumen::Page) -> formats::fumen::Page {
        <formats::fumen::Page>::cropped(_0)
    }
    fn fumen_Page_quiz_comment(held: Option<engine::Shape>, queue: &[engine::Shape]) -> String {
        <formats::fumen::Page>::quiz_comment(held, queue)
    }
    fn fumen_Page_quiz(
        _0: &formats::fumen::Page,
    ) -> Option<(Option<engine::Shape>, Vec<engine::Shape>)> {
        <formats::fumen::Page>::quiz(_0)
    }
    fn fumen_decode(link: &str) -> Result<Vec<formats::fumen::Page>, formats::fumen::FumenError> {
        formats::fumen::decode(link)
    }
    fn fumen_encode(
        pages: impl std::iter::IntoIterator<Item = formats::fumen::Page>,
    ) -> Result<String, formats::fumen::FumenError> {
        formats::fumen::encode(pages)
    }
    fn protocol_LineError(it: formats::protocol::LineError) {
        {
            use formats::protocol::LineError::*;
        }
        match it {
            formats::protocol::LineError::TooLong => {}
            formats::protocol::LineError::Malformed(field_0) => {
                let _: serde_json::Error = field_0;
            }
            formats::protocol::LineError::Unreadable(field_0) => {
                let _: std::io::Error = field_0;
            }
        }
    }
    fn protocol_LineError_traits_0(
        it: formats::protocol::LineError,
    ) -> impl Send
    + Sync
    + Unpin
    + std::convert::From<serde_json::Error>
    + std::convert::From<std::io::Error>
    + std::error::Error
    + std::fmt::Debug
    + std::fmt::Display {
        it
    }
    fn protocol_read<Message: serde::de::DeserializeOwned>(
        from: &mut impl std::io::BufRead,
    ) -> Result<Option<Message>, formats::protocol::LineError> {
        formats::protocol::read::<Message>(from)
    }
    fn protocol_line(message: &impl serde::Serialize) -> String {
        formats::protocol::line(message)
    }
    fn protocol_ToBot(it: formats::protocol::ToBot) {
        {
            use formats::protocol::ToBot::*;
        }
        match it {
            formats::protocol::ToBot::Rules { randomizer } => {
                let _: serde_json::Value = randomizer;
            }
            formats::protocol::ToBot::Start(field_0) => {
                let _: Box<formats::protocol::State> = field_0;
            }
            formats::protocol::ToBot::Suggest => {}
            formats::protocol::ToBot::Play { played } => {
                let _: formats::protocol::Move = played;
            }
            formats::protocol::ToBot::NewPiece { piece } => {
                let _: engine::Shape = piece;
            }
            formats::protocol::ToBot::Stop => {}
            formats::protocol::ToBot::Quit => {}
            formats::protocol::ToBot::Unknown => {}
        }
    }
    fn protocol_ToBot_traits_0(
        it: formats::protocol::ToBot,
    ) -> impl Send
    + Sync
    + Unpin
    + serde::Serialize
    + serde::de::DeserializeOwned
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        it
    }
    fn protocol_FromBot(it: formats::protocol::FromBot) {
        {
            use formats::protocol::FromBot::*;
        }
        match it {
            formats::protocol::FromBot::Info { name, version, author, features } => {
                let _: String = name;
                let _: String = version;
                let _: String = author;
                let _: Vec<String> = features;
            }
            formats::protocol::FromBot::Ready => {}
            formats::protocol::FromBot::Error { reason } => {
                let _: String = reason;
            }
            formats::protocol::FromBot::Suggestion { moves } => {
                let _: Vec<formats::protocol::Move> = moves;
            }
            formats::protocol::FromBot::Unknown => {}
        }
    }
    fn protocol_FromBot_traits_0(
        it: formats::protocol::FromBot,
    ) -> impl Send
    + Sync
    + Unpin
    + serde::Serialize
    + serde::de::DeserializeOwned
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        it
    }
    fn protocol_Move(it: formats::protocol::Move) {
        let formats::protocol::Move { spin, .. } = it;
        let _: engine::Spin = spin;
    }
    fn protocol_Move_traits_0(
        it: formats::protocol::Move,
    ) -> impl Clone
    + Copy
    + Send
    + Sync
    + Unpin
    + serde::Serialize
    + serde::de::DeserializeOwned
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        it
    }
    fn protocol_Move_new(piece: engine::Piece, spin: engine::Spin) -> formats::protocol::Move {
        <formats::protocol::Move>::new(piece, spin)
    }
    fn protocol_Move_piece(_0: formats::protocol::Move) -> Option<engine::Piece> {
        <formats::protocol::Move>::piece(_0)
    }
    fn protocol_State(it: formats::protocol::State) {
        let formats::protocol::State { hold, queue, combo, back_to_back, board, randomizer } = it;
        let _: Option<engine::Shape> = hold;
        let _: std::collections::VecDeque<engine::Shape> = queue;
        let _: u32 = combo;
        let _: bool = back_to_back;
        let _: engine::Board = board;
        let _: formats::protocol::Dealer = randomizer;
    }
    fn protocol_State_traits_0(
        it: formats::protocol::State,
    ) -> impl Clone
    + Send
    + Sync
    + Unpin
    + serde::Serialize
    + serde::de::DeserializeOwned
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        it
    }
    fn protocol_State_play(
        _0: &mut formats::protocol::State,
        played: formats::protocol::Move,
    ) -> Option<()> {
        <formats::protocol::State>::play(_0, played)
    }
    fn protocol_State_deal(_0: &mut formats::protocol::State, shape: engine::Shape) {
        <formats::protocol::State>::deal(_0, shape)
    }
    fn protocol_Dealer(it: formats::protocol::Dealer) {
        {
            use formats::protocol::Dealer::*;
        }
        match it {
            formats::protocol::Dealer::SevenBag { bag_state } => {
                let _: Vec<engine::Shape> = bag_state;
            }
            formats::protocol::Dealer::Unknown => {}
        }
    }
    fn protocol_Dealer_traits_0(
        it: formats::protocol::Dealer,
    ) -> impl Clone
    + Default
    + Send
    + Sync
    + Unpin
    + serde::Serialize
    + serde::de::DeserializeOwned
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        it
    }
    fn Change(it: formats::Change) {
        {
            use formats::Change::*;
        }
        match it {
            formats::Change::Retune(field_0) => {
                let _: formats::Tuning = field_0;
            }
            formats::Change::Help => {}
            formats::Change::Garbage(field_0) => {
                let _: u8 = field_0;
            }
            formats::Change::RoundOver { won } => {
                let _: bool = won;
            }
            formats::Change::NextRound => {}
            formats::Change::Forfeit => {}
        }
    }
    fn Change_traits_0(
        it: formats::Change,
    ) -> impl Clone
    + Copy
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        it
    }
    fn Changed(it: formats::Changed) {
        let formats::Changed { at_ms, after_inputs, change } = it;
        let _: u32 = at_ms;
        let _: u32 = after_inputs;
        let _: formats::Change = change;
    }
    fn Changed_traits_0(
        it: formats::Changed,
    ) -> impl Clone
    + Copy
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        it
    }
    fn Claim(it: formats::Claim) {
        let formats::Claim { score, lines, pieces, ms } = it;
        let _: u64 = score;
        let _: u32 = lines;
        let _: u32 = pieces;
        let _: u32 = ms;
    }
    fn Claim_traits_0(
        it: formats::Claim,
    ) -> impl Clone
    + Copy
    + Default
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + serde::Serialize
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        it
    }
    fn Cursor_traits_0(
        it: formats::Cursor,
    ) -> impl Clone
    + Copy
    + Default
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        it
    }
    fn Cursor_inputs_before(_0: formats::Cursor) -> u32 {
        <formats::Cursor>::inputs_before(_0)
    }
    fn Input(it: formats::Input) {
        let formats::Input { at_ms, key, pressed } = it;
        let _: u32 = at_ms;
        let _: engine::Key = key;
        let _: bool = pressed;
    }
    fn Input_traits_0(
        it: formats::Input,
    ) -> impl Clone
    + Copy
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        it
    }
    fn InputLog_traits_0(
        it: formats::InputLog,
    ) -> impl Clone
    + Default
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        it
    }
    fn InputLog_push(_0: &mut formats::InputLog, _1: formats::Input) {
        <formats::InputLog>::push(_0, _1)
    }
    fn InputLog_read(
        _0: &formats::InputLog,
        cursor: formats::Cursor,
    ) -> Option<(formats::Input, formats::Cursor)> {
        <formats::InputLog>::read(_0, cursor)
    }
    fn InputLog_count(_0: &formats::InputLog) -> u32 {
        <formats::InputLog>::count(_0)
    }
    fn Previews(it: formats::Previews) -> engine::Bounded<0, 6> {
        it
    }
    fn Replay(it: formats::Replay) {
        let formats::Replay { mode, day, rules, seed, track, rival, until_ms, claim } = it;
        let _: String = mode;
        let _: Option<u16> = day;
        let _: engine::Rules = rules;
        let _: u64 = seed;
        let _: formats::Track = track;
        let _: Option<(formats::Versus, formats::Track)> = rival;
        let _: u32 = until_ms;
        let _: formats::Claim = claim;
    }
    fn Replay_traits_0(
        it: formats::Replay,
    ) -> impl Clone
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        it
    }
    const fn Replay_EXTENSION() -> &'static str {
        <formats::Replay>::EXTENSION
    }
    const fn Replay_MAX_BYTES() -> usize {
        <formats::Replay>::MAX_BYTES
    }
    const fn Replay_MAX_MS() -> u32 {
        <formats::Replay>::MAX_MS
    }
    fn Replay_to_bytes(_0: &formats::Replay) -> Vec<u8> {
        <formats::Replay>::to_bytes(_0)
    }
    fn Replay_from_bytes(bytes: &[u8]) -> Result<formats::Replay, formats::ReplayError> {
        <formats::Replay>::from_bytes(bytes)
    }
    fn ReplayError(it: formats::ReplayError) {
        {
            use formats::ReplayError::*;
        }
        match it {
            formats::ReplayError::OtherFile => {}
            formats::ReplayError::CutShort => {}
            formats::ReplayError::Damaged(field_0) => {
                let _: &'static str = field_0;
            }
            formats::ReplayError::Newer => {}
            formats::ReplayError::TooLarge => {}
            formats::ReplayError::TooLong => {}
        }
    }
    fn ReplayError_traits_0(
        it: formats::ReplayError,
    ) -> impl Clone
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + serde::Serialize
    + std::error::Error
    + std::fmt::Debug
    + std::fmt::Display
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe
    + ts_rs::TS {
        it
    }
    fn Track(it: formats::Track) {
        let formats::Track { tuning, inputs, changes } = it;
        let _: formats::Tuning = tuning;
        let _: formats::InputLog = inputs;
        let _: Vec<formats::Changed> = changes;
    }
    fn Track_traits_0(
        it: formats::Track,
    ) -> impl Clone
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        it
    }
    fn Track_new(tuning: formats::Tuning) -> formats::Track {
        <formats::Track>::new(tuning)
    }
    fn Track_most_bytes(_0: &formats::Track) -> usize {
        <formats::Track>::most_bytes(_0)
    }
    fn Tuning(it: formats::Tuning) {
        let formats::Tuning { handling, previews } = it;
        let _: engine::Handling = handling;
        let _: formats::Previews = previews;
    }
    fn Tuning_traits_0(
        it: formats::Tuning,
    ) -> impl Clone
    + Copy
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        it
    }
    fn Versus(it: formats::Versus) {
        let formats::Versus { first_to, level, is_outside_bot } = it;
        let _: engine::Bounded<1, 99> = first_to;
        let _: engine::Bounded<1, 10> = level;
        let _: bool = is_outside_bot;
    }
    fn Versus_traits_0(
        it: formats::Versus,
    ) -> impl Clone
    + Copy
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        it
    }
    fn Outcome_traits_0(
        it: formats::Outcome,
    ) -> impl Send
    + Sync
    + Unpin
    + serde::Serialize
    + std::fmt::Debug
    + std::fmt::Display
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        it
    }
    fn Scenario_traits_0(
        it: formats::Scenario,
    ) -> impl Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe
    {
        it
    }
    const fn Scenario_MAX_BYTES() -> usize {
        <formats::Scenario>::MAX_BYTES
    }
    fn Scenario_parse(bytes: &[u8]) -> Result<formats::Scenario, formats::ScenarioError> {
        <formats::Scenario>::parse(bytes)
    }
    fn Scenario_run(_0: formats::Scenario) -> formats::Outcome {
        <formats::Scenario>::run(_0)
    }
    fn ScenarioError_traits_0(
        it: formats::ScenarioError,
    ) -> impl Send
    + Sync
    + Unpin
    + std::error::Error
    + std::fmt::Debug
    + std::fmt::Display
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        it
    }
}

use ferromino_robot as robot;
mod uses_robot {
    use super::*;

    #[cfg(feature = "tuning")]
    fn tuning_rule_of_thumb(aim: robot::Aim) -> String {
        robot::tuning::rule_of_thumb(aim)
    }
    #[cfg(feature = "tuning")]
    fn tuning_Lesson(it: robot::tuning::Lesson) {
        let robot::tuning::Lesson { pieces, depth, nodes, memory, repeats, rates } = it;
        let _: usize = pieces;
        let _: usize = depth;
        let _: u64 = nodes;
        let _: usize = memory;
        let _: f32 = repeats;
        let _: (f32, f32) = rates;
    }
    #[cfg(feature = "tuning")]
    fn tuning_Lesson_traits_0(
        it: robot::tuning::Lesson,
    ) -> impl Clone
    + Copy
    + Send
    + Sync
    + Unpin
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        it
    }
    #[cfg(feature = "tuning")]
    fn tuning_teach(
        aim: robot::Aim,
        weights: Option<&[u8]>,
        lesson: robot::tuning::Lesson,
        report: &mut dyn std::ops::FnMut(f32, f32),
    ) -> Vec<u8> {
        robot::tuning::teach(aim, weights, lesson, report)
    }
    fn Aim(it: robot::Aim) {
        {
            use robot::Aim::*;
        }
        match it {
            robot::Aim::Survive => {
                const _: () = assert!(robot::Aim::Survive as isize == 0);
            }
            robot::Aim::Attack => {
                const _: () = assert!(robot::Aim::Attack as isize == 1);
            }
            robot::Aim::Dig => {
                const _: () = assert!(robot::Aim::Dig as isize == 2);
            }
            robot::Aim::Quads => {
                const _: () = assert!(robot::Aim::Quads as isize == 3);
            }
            robot::Aim::Points => {
                const _: () = assert!(robot::Aim::Points as isize == 4);
            }
        }
    }
    fn Aim_traits_0(
        it: robot::Aim,
    ) -> impl Clone
    + Copy
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        it
    }
    const fn Aim_ALL() -> [robot::Aim; 5] {
        <robot::Aim>::ALL
    }
    fn Aim_name(_0: robot::Aim) -> &'static str {
        <robot::Aim>::name(_0)
    }
    fn AllClear(it: robot::AllClear) {
        {
            use robot::AllClear::*;
        }
        match it {
            robot::AllClear::Found(field_0) => {
                let _: Vec<robot::Placement> = field_0;
            }
            robot::AllClear::Impossible => {}
            robot::AllClear::Unsure => {}
        }
    }
    fn AllClear_traits_0(
        it: robot::AllClear,
    ) -> impl Clone
    + Send
    + Sync
    + Unpin
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        it
    }
    fn all_clear(position: &robot::Position) -> robot::AllClear {
        robot::all_clear(position)
    }
    fn perft(
        board: &engine::Board,
        queue: &[engine::Shape],
        movement: robot::Movement,
        progress: &mut dyn std::ops::FnMut(f64),
    ) -> Vec<u64> {
        robot::perft(board, queue, movement, progress)
    }
    fn Movement(it: robot::Movement) {
        let robot::Movement { rotation, half_turns, spins } = it;
        let _: engine::Rotation = rotation;
        let _: bool = half_turns;
        let _: bool = spins;
    }
    fn Movement_traits_0(
        it: robot::Movement,
    ) -> impl Clone
    + Copy
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        it
    }
    fn Movement_of(rules: &engine::Rules, half_turns: bool) -> robot::Movement {
        <robot::Movement>::of(rules, half_turns)
    }
    fn Placement(it: robot::Placement) {
        let robot::Placement { piece, spin } = it;
        let _: engine::Piece = piece;
        let _: engine::Spin = spin;
    }
    fn Placement_traits_0(
        it: robot::Placement,
    ) -> impl Clone
    + Copy
    + Send
    + Sync
    + Unpin
    + std::convert::From<engine::Lock>
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        it
    }
    fn Placement_outcome(_0: robot::Placement) -> ([(i8, i8); 4], engine::Spin) {
        <robot::Placement>::outcome(_0)
    }
    fn Brief(it: robot::Brief) {
        let robot::Brief { aim, previews } = it;
        let _: robot::Aim = aim;
        let _: usize = previews;
    }
    fn Brief_traits_0(
        it: robot::Brief,
    ) -> impl Clone
    + Copy
    + Send
    + Sync
    + Unpin
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        it
    }
    fn Brief_position(_0: robot::Brief, hands: &robot::Hands) -> Option<robot::Position> {
        <robot::Brief>::position(_0, hands)
    }
    fn RobotLevel(it: robot::RobotLevel) -> engine::Bounded<1, 10> {
        it
    }
    fn RobotSpeed(it: robot::RobotSpeed) -> engine::Bounded<1, 100> {
        it
    }
    fn Style_traits_0(
        it: robot::Style,
    ) -> impl Clone
    + Copy
    + PartialEq
    + Send
    + Sync
    + Unpin
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        it
    }
    fn Style_at_speed(speed: robot::RobotSpeed) -> robot::Style {
        <robot::Style>::at_speed(speed)
    }
    fn Style_of_level(level: robot::RobotLevel) -> robot::Style {
        <robot::Style>::of_level(level)
    }
    fn Style_hands(_0: robot::Style, game: engine::Game) -> robot::Hands {
        <robot::Style>::hands(_0, game)
    }
    fn Style_pace(_0: robot::Style) -> engine::Micros {
        <robot::Style>::pace(_0)
    }
    fn Position(it: robot::Position) {
        let robot::Position {
            rules,
            half_turns,
            board,
            piece,
            held,
            may_hold,
            next,
            rest_of_bag,
            streaks,
            waiting_garbage,
            contested,
            rows_to_dig,
            lines_to_go,
            rows_lost,
        } = it;
        let _: engine::Rules = rules;
        let _: bool = half_turns;
        let _: engine::Board = board;
        let _: engine::Piece = piece;
        let _: Option<engine::Shape> = held;
        let _: bool = may_hold;
        let _: Vec<engine::Shape> = next;
        let _: Vec<engine::Shape> = rest_of_bag;
        let _: engine::Streaks = streaks;
        let _: u32 = waiting_garbage;
        let _: bool = contested;
        let _: Option<u32> = rows_to_dig;
        let _: Option<u32> = lines_to_go;
        let _: u8 = rows_lost;
    }
    fn Position_traits_0(
        it: robot::Position,
    ) -> impl Clone
    + Send
    + Sync
    + Unpin
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        it
    }
    fn Position_new(
        rules: engine::Rules,
        board: engine::Board,
        shape: engine::Shape,
    ) -> robot::Position {
        <robot::Position>::new(rules, board, shape)
    }
    fn Position_of(
        game: &engine::Game,
        previews: usize,
        tap: engine::Micros,
    ) -> Option<robot::Position> {
        <robot::Position>::of(game, previews, tap)
    }
    fn Position_choices(_0: &robot::Position) -> Vec<robot::Placement> {
        <robot::Position>::choices(_0)
    }
    fn Position_drops(_0: &robot::Position) -> Vec<robot::Placement> {
        <robot::Position>::drops(_0)
    }
    fn Appraisal(it: robot::Appraisal) {
        let robot::Appraisal { loss, best, reason } = it;
        let _: f32 = loss;
        let _: Vec<robot::Placement> = best;
        let _: Option<robot::Reason> = reason;
    }
    fn Appraisal_traits_0(
        it: robot::Appraisal,
    ) -> impl Clone
    + Send
    + Sync
    + Unpin
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        it
    }
    fn Appraisal_grade(_0: &robot::Appraisal) -> robot::Grade {
        <robot::Appraisal>::grade(_0)
    }
    fn Appraisal_accuracy(_0: &robot::Appraisal) -> f32 {
        <robot::Appraisal>::accuracy(_0)
    }
    fn Grade(it: robot::Grade) {
        {
            use robot::Grade::*;
        }
        match it {
            robot::Grade::Best => {
                const _: () = assert!(robot::Grade::Best as isize == 0);
            }
            robot::Grade::Good => {
                const _: () = assert!(robot::Grade::Good as isize == 1);
            }
            robot::Grade::Inaccuracy => {
                const _: () = assert!(robot::Grade::Inaccuracy as isize == 2);
            }
            robot::Grade::Mistake => {
                const _: () = assert!(robot::Grade::Mistake as isize == 3);
            }
            robot::Grade::Blunder => {
                const _: () = assert!(robot::Grade::Blunder as isize == 4);
            }
        }
    }
    fn Grade_traits_0(
        it: robot::Grade,
    ) -> impl Clone
    + Copy
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + serde::Serialize
    + std::cmp::Ord
    + std::cmp::PartialOrd
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe
    + ts_rs::TS {
        it
    }
    fn Reason(it: robot::Reason) {
        {
            use robot::Reason::*;
        }
        match it {
            robot::Reason::TopsOut => {}
            robot::Reason::BlocksWell { column } => {
                let _: usize = column;
            }
            robot::Reason::Holes { count, column, columns, better } => {
                let _: u32 = count;
                let _: usize = column;
                let _: usize = columns;
                let _: u32 = better;
            }
            robot::Reason::MissesClear { clear } => {
                let _: engine::Clear = clear;
            }
            robot::Reason::Buries { column } => {
                let _: usize = column;
            }
            robot::Reason::NoSpinSlot { lines } => {
                let _: u8 = lines;
            }
            robot::Reason::EndsBackToBack => {}
            robot::Reason::SmallClear { lines } => {
                let _: u8 = lines;
            }
            robot::Reason::NoPlaceFor { shape } => {
                let _: engine::Shape = shape;
            }
            robot::Reason::DeepGap { column } => {
                let _: usize = column;
            }
            robot::Reason::Spends { shape } => {
                let _: engine::Shape = shape;
            }
            robot::Reason::MissesLater { clear, pieces } => {
                let _: engine::Clear = clear;
                let _: usize = pieces;
            }
            robot::Reason::Higher { rows } => {
                let _: u32 = rows;
            }
            robot::Reason::Rougher => {}
            robot::Reason::Awkward => {}
        }
    }
    fn Reason_traits_0(
        it: robot::Reason,
    ) -> impl Clone
    + Copy
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + serde::Serialize
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe
    + ts_rs::TS {
        it
    }
    fn Route(it: robot::Route) {
        let robot::Route { placement, strokes } = it;
        let _: robot::Placement = placement;
        let _: Vec<robot::Stroke> = strokes;
    }
    fn Route_traits_0(
        it: robot::Route,
    ) -> impl Clone
    + Send
    + Sync
    + Unpin
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        it
    }
    fn Stroke(it: robot::Stroke) {
        {
            use robot::Stroke::*;
        }
        match it {
            robot::Stroke::Tap(field_0) => {
                let _: engine::Key = field_0;
            }
            robot::Stroke::Hold(field_0) => {
                let _: engine::Key = field_0;
            }
        }
    }
    fn Stroke_traits_0(
        it: robot::Stroke,
    ) -> impl Clone
    + Copy
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        it
    }
    fn finesse(
        board: &engine::Board,
        start: engine::Piece,
        movement: robot::Movement,
        target: robot::Placement,
    ) -> Option<Vec<robot::Stroke>> {
        robot::finesse(board, start, movement, target)
    }
    fn routes(
        board: &engine::Board,
        start: engine::Piece,
        movement: robot::Movement,
    ) -> Vec<robot::Route> {
        robot::routes(board, start, movement)
    }
    fn Budget(it: robot::Budget) {
        {
            use robot::Budget::*;
        }
        match it {
            robot::Budget::Nodes(field_0) => {
                let _: u64 = field_0;
            }
            robot::Budget::Time(field_0) => {
                let _: std::time::Duration = field_0;
            }
        }
    }
    fn Budget_traits_0(
        it: robot::Budget,
    ) -> impl Clone
    + Copy
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        it
    }
    fn Plan(it: robot::Plan) {
        let robot::Plan { placements, value } = it;
        let _: Vec<robot::Placement> = placements;
        let _: f32 = value;
    }
    fn Plan_traits_0(
        it: robot::Plan,
    ) -> impl Clone
    + Send
    + Sync
    + Unpin
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        it
    }
    fn Robot_traits_0(
        it: robot::Robot,
    ) -> impl Default + Send + Sync + Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe
    {
        it
    }
    fn Robot_play(
        _0: &mut robot::Robot,
        game: engine::Game,
        brief: robot::Brief,
        style: robot::Style,
        seed: u64,
        drop_at: engine::Micros,
    ) -> robot::Script {
        <robot::Robot>::play(_0, game, brief, style, seed, drop_at)
    }
    fn Robot_advise(
        _0: &mut robot::Robot,
        game: engine::Game,
        brief: robot::Brief,
    ) -> Option<robot::Placement> {
        <robot::Robot>::advise(_0, game, brief)
    }
    fn Robot_appraise(
        _0: &mut robot::Robot,
        game: engine::Game,
        brief: robot::Brief,
        played: robot::Placement,
    ) -> robot::Appraisal {
        <robot::Robot>::appraise(_0, game, brief, played)
    }
    fn Robot_plan(
        _0: &mut robot::Robot,
        position: &robot::Position,
        choices: &[robot::Placement],
        aim: robot::Aim,
        budget: robot::Budget,
    ) -> Option<robot::Plan> {
        <robot::Robot>::plan(_0, position, choices, aim, budget)
    }
    const _: engine::Handling = robot::HANDLING;
    fn Hands_traits_0(
        it: robot::Hands,
    ) -> impl Clone + Send + Sync + Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe {
        it
    }
    fn Hands_on(game: engine::Game, tap: engine::Micros) -> robot::Hands {
        <robot::Hands>::on(game, tap)
    }
    fn Hands_of_person(game: engine::Game) -> robot::Hands {
        <robot::Hands>::of_person(game)
    }
    fn Hands_position(_0: &robot::Hands, previews: usize) -> Option<robot::Position> {
        <robot::Hands>::position(_0, previews)
    }
    fn Hands_choices(_0: &robot::Hands, position: &robot::Position) -> Vec<robot::Placement> {
        <robot::Hands>::choices(_0, position)
    }
    fn Hands_reach(_0: &robot::Hands, position: &robot::Position) -> Vec<robot::Placement> {
        <robot::Hands>::reach(_0, position)
    }
    fn Hands_steer(_0: &robot::Hands, target: robot::Placement) -> Option<robot::Hands> {
        <robot::Hands>::steer(_0, target)
    }
    fn Hands_drop_at(_0: robot::Hands, at: engine::Micros) -> robot::Script {
        <robot::Hands>::drop_at(_0, at)
    }
    fn Press(it: robot::Press) {
        let robot::Press { at, key, pressed } = it;
        let _: engine::Micros = at;
        let _: engine::Key = key;
        let _: bool = pressed;
    }
    fn Press_traits_0(
        it: robot::Press,
    ) -> impl Clone
    + Copy
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        it
    }
    fn Script(it: robot::Script) {
        let robot::Script { presses, ends_at } = it;
        let _: Vec<robot::Press> = presses;
        let _: engine::Micros = ends_at;
    }
    fn Script_traits_0(
        it: robot::Script,
    ) -> impl Clone
    + Send
    + Sync
    + Unpin
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        it
    }
    fn placements(
        board: &engine::Board,
        start: engine::Piece,
        movement: robot::Movement,
    ) -> Vec<robot::Placement> {
        robot::placements(board, start, movement)
    }
}

use ferromino_play as play;
mod uses_play {
    use super::*;

    fn Rounds(it: play::Rounds) {
        let play::Rounds { won, lost } = it;
        let _: u16 = won;
        let _: u16 = lost;
    }
    fn Rounds_traits_0(
        it: play::Rounds,
    ) -> impl Clone
    + Copy
    + Default
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + serde::Serialize
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe
    + ts_rs::TS {
        it
    }
    fn Previews(it: play::Previews) -> formats::Previews {
        it
    }
    fn Tuning(it: play::Tuning) -> formats::Tuning {
        it
    }
    fn Versus(it: play::Versus) -> formats::Versus {
        it
    }
    fn RobotLevel(it: play::RobotLevel) -> robot::RobotLevel {
        it
    }
    fn RobotSpeed(it: play::RobotSpeed) -> robot::RobotSpeed {
        it
    }
    fn Finesse_traits_0(
        it: play::Finesse,
    ) -> impl Clone
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + serde::Serialize
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe
    + ts_rs::TS {
        it
    }
    fn Mode(it: play::Mode) {
        {
            use play::Mode::*;
        }
        match it {
            play::Mode::Marathon => {
                const _: () = assert!(play::Mode::Marathon as isize == 0);
            }
            play::Mode::Sprint => {
                const _: () = assert!(play::Mode::Sprint as isize == 1);
            }
            play::Mode::Ultra => {
                const _: () = assert!(play::Mode::Ultra as isize == 2);
            }
            play::Mode::Dig => {
                const _: () = assert!(play::Mode::Dig as isize == 3);
            }
            play::Mode::Daily => {
                const _: () = assert!(play::Mode::Daily as isize == 4);
            }
            play::Mode::Zen => {
                const _: () = assert!(play::Mode::Zen as isize == 5);
            }
            play::Mode::Classic => {
                const _: () = assert!(play::Mode::Classic as isize == 6);
            }
            play::Mode::Wide => {
                const _: () = assert!(play::Mode::Wide as isize == 7);
            }
            play::Mode::Tower => {
                const _: () = assert!(play::Mode::Tower as isize == 8);
            }
            play::Mode::Ladder => {
                const _: () = assert!(play::Mode::Ladder as isize == 9);
            }
            play::Mode::Custom => {
                const _: () = assert!(play::Mode::Custom as isize == 10);
            }
            play::Mode::Versus => {
                const _: () = assert!(play::Mode::Versus as isize == 11);
            }
            play::Mode::Practice => {
                const _: () = assert!(play::Mode::Practice as isize == 12);
            }
        }
    }
    fn Mode_traits_0(
        it: play::Mode,
    ) -> impl Clone
    + Copy
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + serde::Serialize
    + serde::de::DeserializeOwned
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe
    + std::str::FromStr<Err = play::UnknownMode>
    + ts_rs::TS {
        it
    }
    const fn Mode_ALL() -> [play::Mode; 13] {
        <play::Mode>::ALL
    }
    fn Mode_name(_0: play::Mode) -> &'static str {
        <play::Mode>::name(_0)
    }
    fn Mode_ranking(_0: play::Mode) -> Option<play::Ranking> {
        <play::Mode>::ranking(_0)
    }
    fn Ranking(it: play::Ranking) {
        {
            use play::Ranking::*;
        }
        match it {
            play::Ranking::Points => {
                const _: () = assert!(play::Ranking::Points as isize == 0);
            }
            play::Ranking::Time => {
                const _: () = assert!(play::Ranking::Time as isize == 1);
            }
            play::Ranking::Wins => {
                const _: () = assert!(play::Ranking::Wins as isize == 2);
            }
        }
    }
    fn Ranking_traits_0(
        it: play::Ranking,
    ) -> impl Clone
    + Copy
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + serde::Serialize
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe
    + ts_rs::TS {
        it
    }
    fn UnknownMode(it: play::UnknownMode) {
        let play::UnknownMode = it;
    }
    fn UnknownMode_traits_0(
        it: play::UnknownMode,
    ) -> impl Send
    + Sync
    + Unpin
    + std::error::Error
    + std::fmt::Debug
    + std::fmt::Display
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        it
    }
    fn BotError(it: play::BotError) {
        {
            use play::BotError::*;
        }
        match it {
            play::BotError::CannotStart(field_0) => {
                let _: String = field_0;
            }
            play::BotError::NeedsShell => {}
            play::BotError::Ended => {}
            play::BotError::Hung => {}
            play::BotError::Flooded => {}
            play::BotError::Rubbish(field_0) => {
                let _: String = field_0;
            }
            play::BotError::OutOfTurn => {}
            play::BotError::Refused(field_0) => {
                let _: String = field_0;
            }
            play::BotError::Impossible => {}
        }
    }
    fn BotError_traits_0(
        it: play::BotError,
    ) -> impl Clone
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + serde::Serialize
    + std::error::Error
    + std::fmt::Debug
    + std::fmt::Display
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe
    + ts_rs::TS {
        it
    }
    fn OutsideBot_traits_0(
        it: play::OutsideBot,
    ) -> impl Send + Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe {
        it
    }
    fn OutsideBot_start(
        program: &std::path::Path,
        args: &[String],
        is_wanted: &dyn std::ops::Fn() -> bool,
    ) -> Result<play::OutsideBot, play::BotError> {
        <play::OutsideBot>::start(program, args, is_wanted)
    }
    fn OutsideBot_name<'this>(_0: &'this play::OutsideBot) -> &'this str {
        <play::OutsideBot>::name(_0)
    }
    fn OutsideBot_steer(
        _0: &mut play::OutsideBot,
        position: &robot::Position,
        hands: &robot::Hands,
        time: std::time::Duration,
        is_wanted: &dyn std::ops::Fn() -> bool,
    ) -> Result<Option<robot::Hands>, play::BotError> {
        <play::OutsideBot>::steer(_0, position, hands, time, is_wanted)
    }
    fn Answer_traits_0(
        it: play::Answer,
    ) -> impl Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe
    {
        it
    }
    fn Question_traits_0(
        it: play::Question,
    ) -> impl Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe
    {
        it
    }
    fn Question_think(_0: play::Question, robot: &mut robot::Robot) -> play::Answer {
        <play::Question>::think(_0, robot)
    }
    fn Question_put_to(
        _0: &play::Question,
        bot: &mut play::OutsideBot,
        is_wanted: &dyn std::ops::Fn() -> bool,
    ) -> Result<play::Answer, play::BotError> {
        <play::Question>::put_to(_0, bot, is_wanted)
    }
    fn Recording_traits_0(
        it: play::Recording,
    ) -> impl Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe
    {
        it
    }
    fn Recording_from_bytes(bytes: &[u8]) -> Result<play::Recording, formats::ReplayError> {
        <play::Recording>::from_bytes(bytes)
    }
    fn Recording_claimed(_0: &play::Recording) -> formats::Claim {
        <play::Recording>::claimed(_0)
    }
    fn Recording_actual(_0: &play::Recording) -> formats::Claim {
        <play::Recording>::actual(_0)
    }
    fn Recording_summary(_0: &play::Recording) -> play::Summary {
        <play::Recording>::summary(_0)
    }
    fn Recording_splits<'this>(_0: &'this play::Recording) -> &'this [u64] {
        <play::Recording>::splits(_0)
    }
    fn Recording_to_fumen(_0: &play::Recording) -> Result<String, formats::fumen::FumenError> {
        <play::Recording>::to_fumen(_0)
    }
    fn Recording_replay(_0: &play::Recording) -> formats::Replay {
        <play::Recording>::replay(_0)
    }
    fn Recording_judge(
        _0: &play::Recording,
        hear: impl std::ops::Fn(play::Verdict) -> bool + Sync,
    ) {
        <play::Recording>::judge(_0, hear)
    }
    fn Review_traits_0(
        it: play::Review,
    ) -> impl Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe
    {
        it
    }
    fn Review_view(_0: &play::Review) -> play::ReviewView {
        <play::Review>::view(_0)
    }
    fn Review_new(recording: std::sync::Arc<play::Recording>) -> Option<play::Review> {
        <play::Review>::new(recording)
    }
    fn Review_recording<'this>(_0: &'this play::Review) -> &'this std::sync::Arc<play::Recording> {
        <play::Review>::recording(_0)
    }
    fn Review_hear(_0: &mut play::Review, verdict: play::Verdict) -> bool {
        <play::Review>::hear(_0, verdict)
    }
    fn Review_verdicts<'this>(
        _0: &'this play::Review,
    ) -> impl std::iter::Iterator<Item = &'this play::Verdict> {
        <play::Review>::verdicts(_0)
    }
    fn Review_control(_0: &mut play::Review, control: play::ReviewControl) {
        <play::Review>::control(_0, control)
    }
    fn Review_play_from_here(_0: &play::Review, now: engine::Micros) -> play::Session {
        <play::Review>::play_from_here(_0, now)
    }
    fn Review_retry_mistakes(_0: &play::Review, now: engine::Micros) -> Option<play::Session> {
        <play::Review>::retry_mistakes(_0, now)
    }
    fn Review_position_link(_0: &play::Review) -> Result<String, formats::fumen::FumenError> {
        <play::Review>::position_link(_0)
    }
    fn ReviewControl(it: play::ReviewControl) {
        {
            use play::ReviewControl::*;
        }
        match it {
            play::ReviewControl::Show(field_0) => {
                let _: usize = field_0;
            }
            play::ReviewControl::Step { forward } => {
                let _: bool = forward;
            }
            play::ReviewControl::StepToWeakMove { forward } => {
                let _: bool = forward;
            }
            play::ReviewControl::FollowRobot => {}
            play::ReviewControl::Stop => {}
        }
    }
    fn ReviewControl_traits_0(
        it: play::ReviewControl,
    ) -> impl Clone
    + Copy
    + Send
    + Sync
    + Unpin
    + serde::de::DeserializeOwned
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe
    + ts_rs::TS {
        it
    }
    fn ReviewView(it: play::ReviewView) {
        let play::ReviewView {
            moves,
            judged,
            is_judging,
            accuracy,
            counts,
            costliest,
            index,
            field,
            judgement,
            line,
            ..
        } = it;
        let _: usize = moves;
        let _: usize = judged;
        let _: bool = is_judging;
        let _: Option<f64> = accuracy;
        let _: [usize; 5] = counts;
        let _: Vec<_> = costliest;
        for it in costliest {
            let _: usize = it.index;
            let _: robot::Grade = it.grade;
        }
        let _: usize = index;
        let _: play::Field = field;
        let _: Option<_> = judgement;
        for it in judgement {
            let _: robot::Grade = it.grade;
        }
        let _: Option<(usize, usize)> = line;
    }
    fn ReviewView_traits_0(
        it: play::ReviewView,
    ) -> impl Clone
    + PartialEq
    + Send
    + Sync
    + Unpin
    + serde::Serialize
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe
    + ts_rs::TS {
        it
    }
    fn Verdict(it: play::Verdict) {
        let play::Verdict { index, appraisal, dealt, .. } = it;
        let _: usize = index;
        let _: robot::Appraisal = appraisal;
        let _: engine::Shape = dealt;
    }
    fn Verdict_traits_0(
        it: play::Verdict,
    ) -> impl Clone
    + Send
    + Sync
    + Unpin
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        it
    }
    fn Practise(it: play::Practise) {
        {
            use play::Practise::*;
        }
        match it {
            play::Practise::Undo => {}
            play::Practise::Redo => {}
            play::Practise::Restart => {}
            play::Practise::Gravity(field_0) => {
                let _: bool = field_0;
            }
            play::Practise::FindAllClear => {}
            play::Practise::Page(field_0) => {
                let _: usize = field_0;
            }
            play::Practise::Edit => {}
            play::Practise::Fill { x, y, shape } => {
                let _: usize = x;
                let _: usize = y;
                let _: Option<engine::Shape> = shape;
            }
            play::Practise::Erase { x, y } => {
                let _: usize = x;
                let _: usize = y;
            }
            play::Practise::EraseAll => {}
            play::Practise::Type { hold, queue } => {
                let _: String = hold;
                let _: String = queue;
            }
            play::Practise::Apply => {}
            play::Practise::Drill => {}
            play::Practise::NextPuzzle => {}
            play::Practise::Leave => {}
        }
    }
    fn Practise_traits_0(
        it: play::Practise,
    ) -> impl Clone
    + Send
    + Sync
    + Unpin
    + serde::de::DeserializeOwned
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe
    + ts_rs::TS {
        it
    }
    fn Seat(it: play::Seat) {
        {
            use play::Seat::*;
        }
        match it {
            play::Seat::Player => {
                const _: () = assert!(play::Seat::Player as isize == 0);
            }
            play::Seat::Rival => {
                const _: () = assert!(play::Seat::Rival as isize == 1);
            }
        }
    }
    fn Seat_traits_0(
        it: play::Seat,
    ) -> impl Clone
    + Copy
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        it
    }
    fn Session_traits_0(
        it: play::Session,
    ) -> impl Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe
    {
        it
    }
    fn Session_practise(_0: &mut play::Session, now: engine::Micros, command: play::Practise) {
        <play::Session>::practise(_0, now, command)
    }
    fn Session_with_pages(
        setup: play::Setup,
        tuning: formats::Tuning,
        pages: Vec<formats::fumen::Page>,
        now: engine::Micros,
    ) -> play::Session {
        <play::Session>::with_pages(setup, tuning, pages, now)
    }
    fn Session_position_link(_0: &play::Session) -> Result<String, formats::fumen::FumenError> {
        <play::Session>::position_link(_0)
    }
    fn Session_game_link(_0: &play::Session) -> Result<String, formats::fumen::FumenError> {
        <play::Session>::game_link(_0)
    }
    fn Session_hand_over(_0: &mut play::Session, now: engine::Micros, style: Option<robot::Style>) {
        <play::Session>::hand_over(_0, now, style)
    }
    fn Session_is_piloted(_0: &play::Session) -> bool {
        <play::Session>::is_piloted(_0)
    }
    fn Session_ask_for_hint(_0: &mut play::Session, now: engine::Micros) {
        <play::Session>::ask_for_hint(_0, now)
    }
    fn Session_question_due(_0: &play::Session, seat: play::Seat) -> Option<engine::Micros> {
        <play::Session>::question_due(_0, seat)
    }
    fn Session_take_question(_0: &mut play::Session, seat: play::Seat) -> Option<play::Question> {
        <play::Session>::take_question(_0, seat)
    }
    fn Session_answer(_0: &mut play::Session, now: engine::Micros, _2: play::Answer) {
        <play::Session>::answer(_0, now, _2)
    }
    fn Session_play_out(
        _0: &mut play::Session,
        robot: &mut robot::Robot,
        goes_on: impl std::ops::FnMut(&play::Summary) -> bool,
    ) {
        <play::Session>::play_out(_0, robot, goes_on)
    }
    fn Session_accept_forfeit(_0: &mut play::Session, now: engine::Micros) {
        <play::Session>::accept_forfeit(_0, now)
    }
    fn Session_new(
        setup: play::Setup,
        tuning: formats::Tuning,
        now: engine::Micros,
    ) -> play::Session {
        <play::Session>::new(setup, tuning, now)
    }
    fn Session_without_countdown(
        setup: play::Setup,
        tuning: formats::Tuning,
        now: engine::Micros,
    ) -> play::Session {
        <play::Session>::without_countdown(setup, tuning, now)
    }
    fn Session_resume(saved: play::Recording) -> Option<play::Session> {
        <play::Session>::resume(saved)
    }
    fn Session_setup<'this>(_0: &'this play::Session) -> &'this play::Setup {
        <play::Session>::setup(_0)
    }
    fn Session_tuning(_0: &play::Session) -> formats::Tuning {
        <play::Session>::tuning(_0)
    }
    fn Session_advance(_0: &mut play::Session, now: engine::Micros) {
        <play::Session>::advance(_0, now)
    }
    fn Session_next_deadline(_0: &play::Session) -> Option<engine::Micros> {
        <play::Session>::next_deadline(_0)
    }
    fn Session_input(_0: &mut play::Session, now: engine::Micros, key: engine::Key, pressed: bool) {
        <play::Session>::input(_0, now, key, pressed)
    }
    fn Session_restart_key(_0: &mut play::Session, now: engine::Micros, pressed: bool) {
        <play::Session>::restart_key(_0, now, pressed)
    }
    fn Session_wants_restart(_0: &play::Session) -> bool {
        <play::Session>::wants_restart(_0)
    }
    fn Session_set_paused(_0: &mut play::Session, now: engine::Micros, paused: bool) {
        <play::Session>::set_paused(_0, now, paused)
    }
    fn Session_retune(_0: &mut play::Session, now: engine::Micros, tuning: formats::Tuning) {
        <play::Session>::retune(_0, now, tuning)
    }
    fn Session_retire(_0: &mut play::Session, now: engine::Micros) {
        <play::Session>::retire(_0, now)
    }
    fn Session_is_over(_0: &play::Session) -> bool {
        <play::Session>::is_over(_0)
    }
    fn Session_is_running(_0: &play::Session) -> bool {
        <play::Session>::is_running(_0)
    }
    fn Session_summary(_0: &play::Session) -> play::Summary {
        <play::Session>::summary(_0)
    }
    fn Session_replay(_0: &play::Session) -> formats::Replay {
        <play::Session>::replay(_0)
    }
    fn Session_take_view(_0: &mut play::Session) -> play::View {
        <play::Session>::take_view(_0)
    }
    fn Category(it: play::Category) {
        let play::Category { mode, goal, day, width, height, level, level_rises } = it;
        let _: play::Mode = mode;
        let _: Option<u16> = goal;
        let _: Option<u16> = day;
        let _: u16 = width;
        let _: u16 = height;
        let _: u16 = level;
        let _: bool = level_rises;
    }
    fn Category_traits_0(
        it: play::Category,
    ) -> impl Clone
    + Copy
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + serde::Serialize
    + serde::de::DeserializeOwned
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe
    + ts_rs::TS {
        it
    }
    fn Setup(it: play::Setup) {
        let play::Setup { mode, day, rules, seed, versus } = it;
        let _: play::Mode = mode;
        let _: Option<u16> = day;
        let _: engine::Rules = rules;
        let _: u64 = seed;
        let _: Option<formats::Versus> = versus;
    }
    fn Setup_traits_0(
        it: play::Setup,
    ) -> impl Clone
    + Copy
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        it
    }
    fn Setup_category(_0: &play::Setup) -> play::Category {
        <play::Setup>::category(_0)
    }
    fn Setup_has_outside_bot(_0: &play::Setup) -> bool {
        <play::Setup>::has_outside_bot(_0)
    }
    fn Stats(it: play::Stats) {
        let play::Stats {
            keys,
            plain_clears,
            drought,
            finesse_judged,
            finesse_faults,
            extra_keys,
            progress,
            ..
        } = it;
        let _: u32 = keys;
        let _: [u32; 4] = plain_clears;
        let _: u32 = drought;
        let _: u32 = finesse_judged;
        let _: u32 = finesse_faults;
        let _: u32 = extra_keys;
        let _: u32 = progress;
    }
    fn Stats_traits_0(
        it: play::Stats,
    ) -> impl Clone
    + Copy
    + Default
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + serde::Serialize
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe
    + ts_rs::TS {
        it
    }
    fn Cause(it: play::Cause) {
        {
            use play::Cause::*;
        }
        match it {
            play::Cause::Goal => {
                const _: () = assert!(play::Cause::Goal as isize == 0);
            }
            play::Cause::BlockOut => {
                const _: () = assert!(play::Cause::BlockOut as isize == 1);
            }
            play::Cause::LockOut => {
                const _: () = assert!(play::Cause::LockOut as isize == 2);
            }
            play::Cause::TopOut => {
                const _: () = assert!(play::Cause::TopOut as isize == 3);
            }
            play::Cause::Retired => {
                const _: () = assert!(play::Cause::Retired as isize == 4);
            }
            play::Cause::Won => {
                const _: () = assert!(play::Cause::Won as isize == 5);
            }
            play::Cause::Lost => {
                const _: () = assert!(play::Cause::Lost as isize == 6);
            }
            play::Cause::Forfeited => {
                const _: () = assert!(play::Cause::Forfeited as isize == 7);
            }
        }
    }
    fn Cause_traits_0(
        it: play::Cause,
    ) -> impl Clone
    + Copy
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + serde::Serialize
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe
    + ts_rs::TS {
        it
    }
    fn Summary(it: play::Summary) {
        let play::Summary { category, cause, tally, stats, ms, helped } = it;
        let _: play::Category = category;
        let _: play::Cause = cause;
        let _: engine::Tally = tally;
        let _: play::Stats = stats;
        let _: u32 = ms;
        let _: bool = helped;
    }
    fn Summary_traits_0(
        it: play::Summary,
    ) -> impl Clone
    + Copy
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        it
    }
    fn Summary_rank_key(_0: &play::Summary) -> Option<i64> {
        <play::Summary>::rank_key(_0)
    }
    fn Effect(it: play::Effect) {
        {
            use play::Effect::*;
        }
        match it {
            play::Effect::Locked { piece, clear, rows, fault } => {
                let _: play::Figure = piece;
                let _: engine::Clear = clear;
                let _: Vec<u8> = rows;
                let _: Option<play::Finesse> = fault;
            }
            play::Effect::LevelledUp { level } => {
                let _: u32 = level;
            }
            play::Effect::BoardEmptied => {}
        }
    }
    fn Effect_traits_0(
        it: play::Effect,
    ) -> impl Clone
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + serde::Serialize
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe
    + ts_rs::TS {
        it
    }
    fn Field(it: play::Field) {
        let play::Field {
            stack,
            piece,
            ghost,
            hint,
            culprits,
            hold,
            hold_used,
            next,
            waiting,
            danger,
        } = it;
        let _: Vec<String> = stack;
        let _: Option<play::Figure> = piece;
        let _: Option<play::Figure> = ghost;
        let _: Option<play::Figure> = hint;
        let _: Vec<(i8, i8)> = culprits;
        let _: Option<play::Figure> = hold;
        let _: bool = hold_used;
        let _: Vec<play::Figure> = next;
        let _: u32 = waiting;
        let _: bool = danger;
    }
    fn Field_traits_0(
        it: play::Field,
    ) -> impl Clone
    + Default
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + serde::Serialize
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe
    + ts_rs::TS {
        it
    }
    fn Figure(it: play::Figure) {
        let play::Figure { shape, cells } = it;
        let _: engine::Shape = shape;
        let _: [(i8, i8); 4] = cells;
    }
    fn Figure_traits_0(
        it: play::Figure,
    ) -> impl Clone
    + Copy
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + serde::Serialize
    + std::convert::From<engine::Piece>
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe
    + ts_rs::TS {
        it
    }
    fn Phase(it: play::Phase) {
        {
            use play::Phase::*;
        }
        match it {
            play::Phase::Countdown { beat } => {
                let _: u8 = beat;
            }
            play::Phase::Playing { restarting } => {
                let _: bool = restarting;
            }
            play::Phase::BetweenRounds { won } => {
                let _: bool = won;
            }
            play::Phase::Paused { worth_keeping } => {
                let _: bool = worth_keeping;
            }
            play::Phase::Over { cause } => {
                let _: play::Cause = cause;
            }
        }
    }
    fn Phase_traits_0(
        it: play::Phase,
    ) -> impl Clone
    + Copy
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + serde::Serialize
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe
    + ts_rs::TS {
        it
    }
    fn View(it: play::View) {
        let play::View {
            category,
            rule_set,
            goal,
            has_hold,
            previews,
            phase,
            field,
            tally,
            stats,
            counted,
            level,
            ms,
            effects,
            helped,
            piloted,
            rounds,
            rival,
            practice,
        } = it;
        let _: play::Category = category;
        let _: engine::RuleSet = rule_set;
        let _: Option<engine::Goal> = goal;
        let _: bool = has_hold;
        let _: u16 = previews;
        let _: play::Phase = phase;
        let _: play::Field = field;
        let _: engine::Tally = tally;
        let _: play::Stats = stats;
        let _: Option<[play::Figure; 7]> = counted;
        let _: u32 = level;
        let _: u32 = ms;
        let _: Vec<play::Effect> = effects;
        let _: bool = helped;
        let _: bool = piloted;
        let _: play::Rounds = rounds;
        let _: Option<Box<play::View>> = rival;
        let _: Option<_> = practice;
    }
    fn View_traits_0(
        it: play::View,
    ) -> impl Clone
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + serde::Serialize
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe
    + ts_rs::TS {
        it
    }
    fn Control(it: play::Control) {
        {
            use play::Control::*;
        }
        match it {
            play::Control::Play(field_0) => {
                let _: bool = field_0;
            }
            play::Control::Speed(field_0) => {
                let _: engine::Bounded<1, 32> = field_0;
            }
            play::Control::SeekMs(field_0) => {
                let _: u32 = field_0;
            }
            play::Control::Step { forward } => {
                let _: bool = forward;
            }
        }
    }
    fn Control_traits_0(
        it: play::Control,
    ) -> impl Clone
    + Copy
    + Send
    + Sync
    + Unpin
    + serde::de::DeserializeOwned
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe
    + ts_rs::TS {
        it
    }
    fn ReplayView(it: play::ReplayView) {
        let play::ReplayView { game, total_pieces, .. } = it;
        let _: play::View = game;
        let _: u32 = total_pieces;
    }
    fn ReplayView_traits_0(
        it: play::ReplayView,
    ) -> impl Clone
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + serde::Serialize
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe
    + ts_rs::TS {
        it
    }
    fn Viewer_traits_0(
        it: play::Viewer,
    ) -> impl Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe
    {
        it
    }
    fn Viewer_new(recording: play::Recording) -> play::Viewer {
        <play::Viewer>::new(recording)
    }
    fn Viewer_recording<'this>(_0: &'this play::Viewer) -> &'this std::sync::Arc<play::Recording> {
        <play::Viewer>::recording(_0)
    }
    fn Viewer_play_from_here(_0: &play::Viewer, now: engine::Micros) -> Option<play::Session> {
        <play::Viewer>::play_from_here(_0, now)
    }
    fn Viewer_control(_0: &mut play::Viewer, now: engine::Micros, control: play::Control) {
        <play::Viewer>::control(_0, now, control)
    }
    fn Viewer_advance(_0: &mut play::Viewer, now: engine::Micros) {
        <play::Viewer>::advance(_0, now)
    }
    fn Viewer_next_deadline(_0: &play::Viewer) -> Option<engine::Micros> {
        <play::Viewer>::next_deadline(_0)
    }
    fn Viewer_take_view(_0: &mut play::Viewer) -> play::ReplayView {
        <play::Viewer>::take_view(_0)
    }
}

use ferromino_sound as sound;
mod uses_sound {
    use super::*;

    fn Cue(it: sound::Cue) {
        {
            use sound::Cue::*;
        }
        match it {
            sound::Cue::Move => {}
            sound::Cue::Turn => {}
            sound::Cue::Lock => {}
            sound::Cue::Hold => {}
            sound::Cue::Lines(field_0) => {
                let _: u8 = field_0;
            }
            sound::Cue::Spin(field_0) => {
                let _: u8 = field_0;
            }
            sound::Cue::AllClear => {}
            sound::Cue::Combo(field_0) => {
                let _: u8 = field_0;
            }
            sound::Cue::LevelUp => {}
            sound::Cue::Garbage => {}
            sound::Cue::Danger => {}
            sound::Cue::Beat => {}
            sound::Cue::Go => {}
            sound::Cue::Won => {}
            sound::Cue::Lost => {}
        }
    }
    fn Cue_traits_0(
        it: sound::Cue,
    ) -> impl Clone
    + Copy
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + std::fmt::Debug
    + std::hash::Hash
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        it
    }
    const fn Cue_HIGHEST_COMBO() -> u8 {
        <sound::Cue>::HIGHEST_COMBO
    }
    fn Cue_samples(_0: sound::Cue) -> Vec<f32> {
        <sound::Cue>::samples(_0)
    }
    fn Listener_traits_0(
        it: sound::Listener,
    ) -> impl Default + Send + Sync + Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe
    {
        it
    }
    fn Listener_hear(_0: &mut sound::Listener, view: Option<&play::View>) -> Vec<sound::Cue> {
        <sound::Listener>::hear(_0, view)
    }
    fn Bar(it: sound::Bar) {
        let sound::Bar { samples, length } = it;
        let _: Vec<f32> = samples;
        let _: std::time::Duration = length;
    }
    fn Bar_traits_0(
        it: sound::Bar,
    ) -> impl Send + Sync + Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe {
        it
    }
    fn Bar_at(place: usize, level: u32) -> sound::Bar {
        <sound::Bar>::at(place, level)
    }
    const _: u32 = sound::SAMPLE_RATE;
}

use ferromino_store as store;
mod uses_store {
    use super::*;

    fn data_dir() -> std::path::PathBuf {
        store::data_dir()
    }
    fn Name_traits_0(
        it: store::Name,
    ) -> impl Clone
    + Default
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + serde::Serialize
    + serde::de::DeserializeOwned
    + std::convert::TryFrom<String, Error = String>
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe
    + ts_rs::TS {
        it
    }
    fn Name_as_str<'this>(_0: &'this store::Name) -> &'this str {
        <store::Name>::as_str(_0)
    }
    fn Fault(it: store::Fault) {
        {
            use store::Fault::*;
        }
        match it {
            store::Fault::Replay(field_0) => {
                let _: formats::ReplayError = field_0;
            }
            store::Fault::NewerScores => {}
            store::Fault::Deleted => {}
            store::Fault::Other(field_0) => {
                let _: String = field_0;
            }
        }
    }
    fn Fault_traits_0(
        it: store::Fault,
    ) -> impl Clone
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + serde::Serialize
    + std::error::Error
    + std::fmt::Debug
    + std::fmt::Display
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe
    + ts_rs::TS {
        it
    }
    fn Fault_of(error: &(dyn std::error::Error + 'static)) -> store::Fault {
        <store::Fault>::of(error)
    }
    fn Notice(it: store::Notice) {
        {
            use store::Notice::*;
        }
        match it {
            store::Notice::Damaged { file, problem, kept_as } => {
                let _: String = file;
                let _: String = problem;
                let _: String = kept_as;
            }
            store::Notice::BadSetting { field, problem } => {
                let _: String = field;
                let _: String = problem;
            }
            store::Notice::NotSaving { file, problem } => {
                let _: String = file;
                let _: store::Fault = problem;
            }
            store::Notice::CannotOpen { file, problem } => {
                let _: String = file;
                let _: store::Fault = problem;
            }
            store::Notice::CannotWrite { file, problem } => {
                let _: String = file;
                let _: store::Fault = problem;
            }
            store::Notice::BotForfeits { bot, problem } => {
                let _: String = bot;
                let _: play::BotError = problem;
            }
        }
    }
    fn Notice_traits_0(
        it: store::Notice,
    ) -> impl Clone
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + serde::Serialize
    + std::error::Error
    + std::fmt::Debug
    + std::fmt::Display
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe
    + ts_rs::TS {
        it
    }
    fn Entry(it: store::Entry) {
        let store::Entry {
            id,
            category,
            name,
            score,
            lines,
            ms,
            pieces,
            attack,
            keys,
            ranked,
            played_at,
        } = it;
        let _: i64 = id;
        let _: play::Category = category;
        let _: String = name;
        let _: i64 = score;
        let _: u32 = lines;
        let _: u32 = ms;
        let _: u32 = pieces;
        let _: u32 = attack;
        let _: u32 = keys;
        let _: bool = ranked;
        let _: i64 = played_at;
    }
    fn Entry_traits_0(
        it: store::Entry,
    ) -> impl Clone
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + serde::Serialize
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe
    + ts_rs::TS {
        it
    }
    fn Filter(it: store::Filter) {
        {
            use store::Filter::*;
        }
        match it {
            store::Filter::All => {}
            store::Filter::Mode(field_0) => {
                let _: play::Mode = field_0;
            }
            store::Filter::Category(field_0) => {
                let _: play::Category = field_0;
            }
        }
    }
    fn Filter_traits_0(
        it: store::Filter,
    ) -> impl Clone
    + Copy
    + Send
    + Sync
    + Unpin
    + serde::de::DeserializeOwned
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe
    + ts_rs::TS {
        it
    }
    fn HistoryPage(it: store::HistoryPage) {
        let store::HistoryPage { games, older } = it;
        let _: Vec<store::Entry> = games;
        let _: Option<i64> = older;
    }
    fn HistoryPage_traits_0(
        it: store::HistoryPage,
    ) -> impl Clone
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + serde::Serialize
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe
    + ts_rs::TS {
        it
    }
    fn SaveKey(it: store::SaveKey) -> u32 {
        it
    }
    fn Scores_traits_0(
        it: store::Scores,
    ) -> impl Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe
    {
        it
    }
    fn Scores_in_dir(dir: &std::path::Path) -> store::Scores {
        <store::Scores>::in_dir(dir)
    }
    fn Scores_path<'this>(_0: &'this store::Scores) -> &'this std::path::Path {
        <store::Scores>::path(_0)
    }
    fn Scores_finish(
        _0: &store::Scores,
        key: store::SaveKey,
        game: &play::Summary,
        replay: &[u8],
        name: &store::Name,
        notices: &mut Vec<store::Notice>,
    ) -> Option<store::Standing> {
        <store::Scores>::finish(_0, key, game, replay, name, notices)
    }
    fn Scores_rename(
        _0: &store::Scores,
        id: i64,
        name: &store::Name,
        notices: &mut Vec<store::Notice>,
    ) {
        <store::Scores>::rename(_0, id, name, notices)
    }
    fn Scores_delete(_0: &store::Scores, id: i64, notices: &mut Vec<store::Notice>) {
        <store::Scores>::delete(_0, id, notices)
    }
    fn Scores_categories(
        _0: &store::Scores,
        mode: play::Mode,
        notices: &mut Vec<store::Notice>,
    ) -> Vec<play::Category> {
        <store::Scores>::categories(_0, mode, notices)
    }
    fn Scores_table(
        _0: &store::Scores,
        category: &play::Category,
        notices: &mut Vec<store::Notice>,
    ) -> Vec<store::Entry> {
        <store::Scores>::table(_0, category, notices)
    }
    fn Scores_wins(_0: &store::Scores, notices: &mut Vec<store::Notice>) -> Vec<store::Wins> {
        <store::Scores>::wins(_0, notices)
    }
    fn Scores_history(
        _0: &store::Scores,
        filter: store::Filter,
        before: i64,
        notices: &mut Vec<store::Notice>,
    ) -> store::HistoryPage {
        <store::Scores>::history(_0, filter, before, notices)
    }
    fn Scores_list(
        _0: &store::Scores,
        filter: store::Filter,
    ) -> Result<Vec<store::Entry>, store::ScoresError> {
        <store::Scores>::list(_0, filter)
    }
    fn Scores_replay(_0: &store::Scores, id: i64) -> Result<Option<Vec<u8>>, store::ScoresError> {
        <store::Scores>::replay(_0, id)
    }
    fn Scores_save(
        _0: &store::Scores,
        key: store::SaveKey,
        replay: &[u8],
        notices: &mut Vec<store::Notice>,
    ) -> bool {
        <store::Scores>::save(_0, key, replay, notices)
    }
    fn Scores_discard(
        _0: &store::Scores,
        key: store::SaveKey,
        notices: &mut Vec<store::Notice>,
    ) -> bool {
        <store::Scores>::discard(_0, key, notices)
    }
    fn Scores_saved_games(
        _0: &store::Scores,
        notices: &mut Vec<store::Notice>,
    ) -> Vec<(store::SaveKey, play::Session)> {
        <store::Scores>::saved_games(_0, notices)
    }
    fn ScoresError(it: store::ScoresError) {
        {
            use store::ScoresError::*;
        }
        match it {
            store::ScoresError::Damaged(field_0) => {
                let _: String = field_0;
            }
            store::ScoresError::Newer => {}
            store::ScoresError::Unavailable(field_0) => {
                let _: String = field_0;
            }
        }
    }
    fn ScoresError_traits_0(
        it: store::ScoresError,
    ) -> impl Send
    + Sync
    + Unpin
    + std::convert::From<rusqlite::Error>
    + std::convert::From<rusqlite_migration::Error>
    + std::convert::From<std::io::Error>
    + std::error::Error
    + std::fmt::Debug
    + std::fmt::Display
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        it
    }
    fn Standing(it: store::Standing) {
        let store::Standing { id, place, best_other } = it;
        let _: i64 = id;
        let _: Option<u32> = place;
        let _: Option<store::Entry> = best_other;
    }
    fn Standing_traits_0(
        it: store::Standing,
    ) -> impl Clone
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + serde::Serialize
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe
    + ts_rs::TS {
        it
    }
    fn Wins(it: store::Wins) {
        let store::Wins { level, wins } = it;
        let _: u16 = level;
        let _: u32 = wins;
    }
    fn Wins_traits_0(
        it: store::Wins,
    ) -> impl Clone
    + Copy
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + serde::Serialize
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe
    + ts_rs::TS {
        it
    }
    fn Custom_traits_0(
        it: store::Custom,
    ) -> impl Clone
    + Copy
    + Default
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + serde::Serialize
    + serde::de::DeserializeOwned
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe
    + ts_rs::TS {
        it
    }
    fn Custom_usual(set: engine::RuleSet) -> store::Custom {
        <store::Custom>::usual(set)
    }
    fn Limits_traits_0(
        it: store::Limits,
    ) -> impl Clone
    + Copy
    + Send
    + Sync
    + Unpin
    + serde::Serialize
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe
    + ts_rs::TS {
        it
    }
    fn SettingError_traits_0(
        it: store::SettingError,
    ) -> impl Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + std::error::Error
    + std::fmt::Debug
    + std::fmt::Display
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        it
    }
    fn Settings(it: store::Settings) {
        let store::Settings { name, level, robot_speed, sound, .. } = it;
        let _: store::Name = name;
        let _: engine::Level = level;
        let _: robot::RobotSpeed = robot_speed;
        let _: store::Sound = sound;
    }
    fn Settings_traits_0(
        it: store::Settings,
    ) -> impl Clone
    + Default
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + serde::Serialize
    + serde::de::DeserializeOwned
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe
    + ts_rs::TS {
        it
    }
    fn Settings_setup(
        _0: &store::Settings,
        mode: play::Mode,
        seed: u64,
        today: u16,
    ) -> play::Setup {
        <store::Settings>::setup(_0, mode, seed, today)
    }
    fn Settings_setup_for_link(_0: &store::Settings, seed: u64) -> play::Setup {
        <store::Settings>::setup_for_link(_0, seed)
    }
    fn Settings_setup_for_outside_bot(_0: &store::Settings, seed: u64) -> play::Setup {
        <store::Settings>::setup_for_outside_bot(_0, seed)
    }
    fn Settings_tuning(_0: &store::Settings, mode: play::Mode) -> formats::Tuning {
        <store::Settings>::tuning(_0, mode)
    }
    fn Settings_use_size(
        _0: &mut store::Settings,
        width: Option<engine::Width>,
        height: Option<engine::Height>,
    ) {
        <store::Settings>::use_size(_0, width, height)
    }
    fn Settings_use_level(
        _0: &mut store::Settings,
        mode: Option<play::Mode>,
        text: &str,
    ) -> Result<(), engine::OutOfBounds> {
        <store::Settings>::use_level(_0, mode, text)
    }
    const fn Settings_LIMITS() -> store::Limits {
        <store::Settings>::LIMITS
    }
    fn SettingsFile_traits_0(
        it: store::SettingsFile,
    ) -> impl Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe
    {
        it
    }
    fn SettingsFile_open(
        dir: &std::path::Path,
        notices: &mut Vec<store::Notice>,
    ) -> store::SettingsFile {
        <store::SettingsFile>::open(dir, notices)
    }
    fn SettingsFile_path<'this>(_0: &'this store::SettingsFile) -> &'this std::path::Path {
        <store::SettingsFile>::path(_0)
    }
    fn SettingsFile_settings<'this>(_0: &'this store::SettingsFile) -> &'this store::Settings {
        <store::SettingsFile>::settings(_0)
    }
    fn SettingsFile_for_this_run<'this>(
        _0: &'this mut store::SettingsFile,
    ) -> &'this mut store::Settings {
        <store::SettingsFile>::for_this_run(_0)
    }
    fn SettingsFile_change(
        _0: &mut store::SettingsFile,
        patch: serde_json::Value,
        notices: &mut Vec<store::Notice>,
    ) -> Result<(), store::SettingError> {
        <store::SettingsFile>::change(_0, patch, notices)
    }
    fn Sound(it: store::Sound) {
        let store::Sound { effects, music, muted } = it;
        let _: engine::Bounded<0, 100> = effects;
        let _: engine::Bounded<0, 100> = music;
        let _: bool = muted;
    }
    fn Sound_traits_0(
        it: store::Sound,
    ) -> impl Clone
    + Copy
    + Default
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + serde::Serialize
    + serde::de::DeserializeOwned
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe
    + ts_rs::TS {
        it
    }
    fn Theme(it: store::Theme) {
        {
            use store::Theme::*;
        }
        match it {
            store::Theme::Dark => {
                const _: () = assert!(store::Theme::Dark as isize == 0);
            }
            store::Theme::Light => {
                const _: () = assert!(store::Theme::Light as isize == 1);
            }
            store::Theme::Contrast => {
                const _: () = assert!(store::Theme::Contrast as isize == 2);
            }
        }
    }
    fn Theme_traits_0(
        it: store::Theme,
    ) -> impl Clone
    + Copy
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + serde::Serialize
    + serde::de::DeserializeOwned
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe
    + ts_rs::TS {
        it
    }
    fn to_csv(games: &[store::Entry]) -> Vec<u8> {
        store::to_csv(games)
    }
}

use ferromino_cli as cli;
mod uses_cli {
    use super::*;

    fn GameFlags_traits_0(
        it: cli::GameFlags,
    ) -> impl Send
    + Sync
    + Unpin
    + clap::Args
    + clap::FromArgMatches
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        it
    }
    fn GameFlags_apply_to(
        _0: &cli::GameFlags,
        settings: &mut store::Settings,
        mode: Option<play::Mode>,
    ) -> anyhow::Result<()> {
        <cli::GameFlags>::apply_to(_0, settings, mode)
    }
    fn GameFlags_sets_size(_0: &cli::GameFlags) -> bool {
        <cli::GameFlags>::sets_size(_0)
    }
    fn GameFlags_sets_level(_0: &cli::GameFlags) -> bool {
        <cli::GameFlags>::sets_level(_0)
    }
    fn read(path: &std::path::Path, limit: usize) -> anyhow::Result<Vec<u8>> {
        cli::read(path, limit)
    }
    fn read_replay(path: &std::path::Path) -> anyhow::Result<play::Recording> {
        cli::read_replay(path)
    }
    fn parse_args<Args: clap::Parser>() -> Args {
        cli::parse_args::<Args>()
    }
    fn parse_seed(text: &str) -> Result<u64, String> {
        cli::parse_seed(text)
    }
    fn printable(text: &str) -> String {
        cli::printable(text)
    }
    fn refuse(program: &str, cause: impl std::fmt::Display) -> ! {
        cli::refuse(program, cause)
    }
}
