//! Reading rows straight from the pages of a damaged SQLite file, by
//! <https://www.sqlite.org/fileformat.html>.
//!
//! SQLite reaches a row only through the header, the schema and the pages above it. This needs none
//! of those, so a row is lost only with its own bytes. Its own recovery is no part of the library.

use std::collections::BTreeSet;

use rusqlite::types::Value;

/// SQLite's default, with which every `scores.db` is made.
const PAGE: usize = 4096;
const TABLE_INTERIOR: u8 = 5;
const TABLE_LEAF: u8 = 13;
/// A row up to this size is all on its leaf. Of a larger one, at least `LEAST_ON_LEAF` bytes are.
const MOST_ON_LEAF: usize = PAGE - 35;
const LEAST_ON_LEAF: usize = (PAGE - 12) * 32 / 255 - 23;
/// A file of 64 GB. A greater number is not that of a page.
const MOST_PAGES: usize = 1 << 24;

/// A row of some table. A column that is its table's integer primary key is `Null`.
pub(super) struct Row {
    pub(super) id: u64,
    pub(super) values: Vec<Value>,
}

/// Every whole row in the file, in no order. Free pages are passed over: their rows were deleted.
pub(super) fn rows(file: &[u8]) -> impl Iterator<Item = Row> {
    let free = free_pages(file);
    let is_live_leaf =
        move |(number, page): &(usize, &[u8])| page[0] == TABLE_LEAF && !free.contains(number);
    let leaves = pages(file).filter(is_live_leaf);
    leaves.flat_map(|(_, page)| cells(page, 8)).filter_map(|cell| row(file, cell))
}

/// The version of the schema, if the header is there to give it.
pub(super) fn user_version(file: &[u8]) -> Option<usize> {
    if file.starts_with(b"SQLite format 3\0") { number(file, 60, 4) } else { None }
}

/// Each with its number, from 1. The last may be cut short.
fn pages(file: &[u8]) -> impl Iterator<Item = (usize, &[u8])> {
    (1..).zip(file.chunks(PAGE))
}

/// The lists of free pages are known by their shape, as the header that leads to them may be gone.
/// Such a list may be outdated, so a page that a table still leads to is not free.
fn free_pages(file: &[u8]) -> BTreeSet<usize> {
    let listed: BTreeSet<_> =
        pages(file).filter_map(|(_, page)| free_list(page)).flatten().collect();
    let mut free = listed.clone();
    for (_, page) in
        pages(file).filter(|(at, page)| page[0] == TABLE_INTERIOR && !listed.contains(at))
    {
        let children = cells(page, 12).map(|cell| number(cell, 0, 4)).chain([number(page, 8, 4)]);
        for child in children.flatten() {
            free.remove(&child);
        }
    }
    free
}

fn free_list(page: &[u8]) -> Option<Vec<usize>> {
    let page_number = |at| number(page, at, 4).filter(|&number| number < MOST_PAGES);
    let (_next_list, count) = (page_number(0)?, number(page, 4, 4)?);
    (0..count).map(|index| page_number(8 + 4 * index).filter(|&number| number > 1)).collect()
}

/// Each cell, with the rest of its page.
fn cells(page: &[u8], header: usize) -> impl Iterator<Item = &[u8]> {
    let count = number(page, 3, 2).unwrap_or(0);
    (0..count).filter_map(move |index| page.get(number(page, header + 2 * index, 2)?..))
}

fn row(file: &[u8], mut cell: &[u8]) -> Option<Row> {
    let size = usize::try_from(varint(&mut cell)?).ok().filter(|&size| size <= file.len())?;
    let id = varint(&mut cell)?;
    Some(Row { id, values: values(&payload(file, cell, size)?)? })
}

/// Follows the chain of overflow pages, each of which starts with the number of the next.
fn payload(file: &[u8], cell: &[u8], size: usize) -> Option<Vec<u8>> {
    if size <= MOST_ON_LEAF {
        return cell.get(..size).map(Vec::from);
    }
    let left_over = LEAST_ON_LEAF + (size - LEAST_ON_LEAF) % (PAGE - 4);
    let on_leaf = if left_over <= MOST_ON_LEAF { left_over } else { LEAST_ON_LEAF };
    let mut bytes = cell.get(..on_leaf)?.to_vec();
    let mut next = number(cell, on_leaf, 4)?;
    while bytes.len() < size {
        let page = file.chunks(PAGE).nth(next.checked_sub(1)?)?;
        bytes.extend(page.get(4..PAGE.min(4 + size - bytes.len()))?);
        next = number(page, 0, 4)?;
    }
    Some(bytes)
}

/// `None` unless the record's header accounts for exactly its bytes.
fn values(record: &[u8]) -> Option<Vec<Value>> {
    let header_size = usize::try_from(varint(&mut &*record)?).ok()?;
    let (mut types, mut body) = record.split_at_checked(header_size)?;
    varint(&mut types)?;
    let mut values = Vec::new();
    while !types.is_empty() {
        values.push(value(varint(&mut types)?, &mut body)?);
    }
    if body.is_empty() { Some(values) } else { None }
}

/// No column of ours holds a float, which is type 7.
fn value(serial_type: u64, body: &mut &[u8]) -> Option<Value> {
    let mut take = |size: u64| body.split_off(..usize::try_from(size).ok()?);
    Some(match serial_type {
        0 => Value::Null,
        1..=4 => integer(take(serial_type)?),
        5 => integer(take(6)?),
        6 => integer(take(8)?),
        8 => Value::Integer(0),
        9 => Value::Integer(1),
        7 | 10 | 11 => return None,
        _ if serial_type.is_multiple_of(2) => Value::Blob(take((serial_type - 12) / 2)?.to_vec()),
        _ => Value::Text(str::from_utf8(take((serial_type - 13) / 2)?).ok()?.to_owned()),
    })
}

/// Big-endian, in two's complement.
fn integer(bytes: &[u8]) -> Value {
    let sign = if bytes[0] < 0x80 { 0 } else { -1 };
    Value::Integer(bytes.iter().fold(sign, |sum, &byte| sum << 8 | i64::from(byte)))
}

/// Big-endian, without a sign.
fn number(bytes: &[u8], at: usize, size: usize) -> Option<usize> {
    Some(bytes.get(at..at + size)?.iter().fold(0, |sum, &byte| sum << 8 | usize::from(byte)))
}

/// `None` for one of nine bytes, which no size, type or id of ours needs.
fn varint(bytes: &mut &[u8]) -> Option<u64> {
    let last = bytes.iter().take(8).position(|&byte| byte < 0x80)?;
    Some(bytes.split_off(..=last)?.iter().fold(0, |sum, &byte| sum << 7 | u64::from(byte & 0x7F)))
}
