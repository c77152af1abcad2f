//! One thing said of each node: `values`, `costs` and `windows`.

use std::cell::LazyCell;

use treemark_search::game::CutKind;

use super::reader::Reader;
use super::token::{Cursor, Kind, Token, has, names};
use super::{Impact, value};
use crate::shape::Shape;
use crate::{Sign, Value};

/// No more names than this share one value.
const MAX_SUBJECTS: usize = 50;

pub(super) fn read(reader: &mut Reader<'_>, tokens: &[Token]) {
    let context = reader.context;
    let has_negatives = LazyCell::new(|| context.has_negatives());
    let mut cursor = Cursor::new(tokens);
    loop {
        cursor.skip_while(is_between);
        let start = cursor.at;
        if start == tokens.len() {
            return;
        }
        if plain_entry(reader, &mut cursor) {
            continue;
        }
        if cursor.kind(0) == Kind::Nothing && cursor.kind(1).ends_phrase() && start == 0 {
            reader.parsed.says_none = true;
            cursor.at += 1;
        } else if entry(reader, &mut cursor, &|| *has_negatives).is_none() {
            cursor.at = start;
            give_up(reader, &mut cursor);
        }
    }
}

/// A short cut for `C: ≤-2` before the next `D:`, which is how sheets and most students write.
fn plain_entry(reader: &mut Reader<'_>, cursor: &mut Cursor<'_>) -> bool {
    let [name, colon, rest @ ..] = &cursor.tokens[cursor.at..] else { return false };
    let (sign, signs) = match rest.first().map(|token| token.kind) {
        Some(Kind::Sign(sign)) => (sign, 1),
        _ => (Sign::Plain, 0),
    };
    let is_negative = rest.get(signs).is_some_and(|token| token.kind == Kind::Dash);
    let length = signs + usize::from(is_negative) + 1;
    let Some(number) = rest.get(length - 1).and_then(|token| token.number.as_ref()) else {
        return false;
    };
    let is_whole = match &rest[length..] {
        [close] => close.kind == Kind::Close,
        [comma, _, colon, ..] => comma.kind == Kind::Comma && colon.kind == Kind::Colon,
        _ => false,
    };
    if !is_whole
        || name.name.is_none()
        || colon.kind != Kind::Colon
        || reader.shape == Shape::WindowByNode
        || reader.context.players().is_some()
    {
        return false;
    }
    let number = if is_negative { number.times(&(-1).into()) } else { number.clone() };
    let entry = reader.entry(name, &rest[..length], Value::Number(sign, number));
    reader.parsed.entries.push(entry);
    cursor.at += length + 3;
    true
}

fn is_between(kind: Kind) -> bool {
    kind.ends_phrase()
        || matches!(kind, Kind::Open(_) | Kind::Close | Kind::Dash | Kind::Colon)
        || matches!(kind, Kind::And | Kind::So | Kind::Blank)
}

fn entry(
    reader: &mut Reader<'_>,
    cursor: &mut Cursor<'_>,
    has_negatives: &dyn Fn() -> bool,
) -> Option<()> {
    let letter = letter_before(cursor);
    let subjects = subjects(reader, cursor)?;
    link(cursor, subjects.last()?, has_negatives)?;
    let start = cursor.at;
    let value = value::read(reader, cursor, letter)?;
    let said = cursor.since(start);
    let aside = bracket_after(cursor, &value);
    if !(is_between(cursor.kind(0)) || is_subject(*cursor)) || goes_on(*cursor) {
        return None;
    }
    if let Some(aside) = aside {
        reader.remark(aside, subjects[0].node());
    }
    for name in names(subjects) {
        let entry = reader.entry(name, said, value.clone());
        reader.parsed.entries.push(entry);
    }
    Some(())
}

/// Whether a name is next, with something said of it.
fn is_subject(cursor: Cursor<'_>) -> bool {
    let Some(name) = cursor.name(0) else {
        return matches!(cursor.kind(0), Kind::Cut(_)) && cursor.is_open(1);
    };
    let next = cursor.kind(1);
    next.assigns()
        || matches!(next, Kind::Number | Kind::Open(_) | Kind::Cut(_))
        || (name.number.is_none() && (next.is_link() || next == Kind::And))
}

/// Whether more numbers follow the value, as in `D: 14, 5, 2`.
fn goes_on(mut cursor: Cursor<'_>) -> bool {
    cursor.skip_while(|kind| matches!(kind, Kind::Comma | Kind::And | Kind::Dash | Kind::Colon));
    cursor.kind(0) == Kind::Number && !is_subject(cursor) && cursor.kind(1) != Kind::Arrow
}

/// Reads the letter and the bracket of `β(C) = 2`.
fn letter_before(cursor: &mut Cursor<'_>) -> Option<CutKind> {
    let Kind::Cut(letter) = cursor.kind(0) else { return None };
    let is_applied = cursor.is_open(1) && cursor.name(2).is_some() && cursor.kind(3) == Kind::Close;
    let is_applied = is_applied && cursor.kind(4).assigns();
    cursor.at += if is_applied { 2 } else { 0 };
    is_applied.then_some(letter)
}

/// Reads `A`, or the names that share a value in `A = B = 3` and "A and B are 3".
fn subjects<'t>(reader: &Reader<'_>, cursor: &mut Cursor<'t>) -> Option<&'t [Token]> {
    // A value may be written on the edge that leads to its node.
    if let Some((from, to)) = cursor.name(0).zip(cursor.name(2))
        && cursor.kind(1).is_link()
        && cursor.kind(3).assigns()
        && reader.has_edge(from, to)
    {
        cursor.at += 2;
    }
    let start = cursor.at;
    cursor.name(0)?;
    cursor.at += 1;
    for _ in 1..MAX_SUBJECTS {
        let Some(next) = cursor.name(1).filter(|next| next.number.is_none()) else { break };
        let is_shared = match cursor.kind(0) {
            Kind::And | Kind::Comma => true,
            Kind::Sign(Sign::Plain) => cursor.kind(2) == Kind::Sign(Sign::Plain),
            _ => false,
        };
        if !is_shared || (next.kind != Kind::Name && next.node().is_none()) {
            break;
        }
        cursor.at += 2;
    }
    let subjects = cursor.since(start);
    cursor.eat(Kind::Close);
    Some(subjects)
}

/// Steps over what leads from a name to its value, unless that is a sign.
fn link(cursor: &mut Cursor<'_>, name: &Token, has_negatives: &dyn Fn() -> bool) -> Option<()> {
    let (Some(link), next) = (cursor.peek(0), cursor.peek(1)) else { return Some(()) };
    let is_link = match link.kind {
        Kind::Colon | Kind::Arrow => true,
        // `A - 3` is 3 and `A -3` is −3. `A-3` is 3 only where no value is negative.
        Kind::Dash => match next.filter(|next| link.touches(next) && next.number.is_some()) {
            Some(_) if name.touches(link) && has_negatives() => return None,
            Some(_) => name.touches(link),
            None => next.is_some_and(|next| !next.kind.ends_phrase()),
        },
        // The entry may be a pair, as in `(A, 3)`.
        Kind::Comma => {
            let before = cursor.at.checked_sub(2).map(|at| cursor.tokens[at].kind);
            matches!(before, Some(Kind::Open(_))) && cursor.name(1).is_none()
        }
        _ => false,
    };
    cursor.at += usize::from(is_link);
    Some(())
}

/// Steps over a bracket after a value, and returns it if it may say something else than the value.
fn bracket_after<'t>(cursor: &mut Cursor<'t>, value: &Value) -> Option<&'t [Token]> {
    if cursor.kind(0) != Kind::Open('(') {
        return None;
    }
    let inside = cursor.bracket(0)?;
    let is_next_entry = inside.first().is_some_and(|first| first.kind == Kind::Name)
        && cursor.kind(inside.len() + 2).assigns();
    if is_next_entry
        || has(inside, |kind| kind.is_negation() || matches!(kind, Kind::Correction | Kind::Or))
    {
        return None;
    }
    let start = cursor.at;
    cursor.at += inside.len() + 2;
    let mut numbers = inside.iter().filter_map(|token| token.number.as_ref());
    let agrees = numbers.all(|other| matches!(value, Value::Number(_, own) if own == other));
    (!agrees).then(|| cursor.since(start))
}

/// Quotes back all up to the next entry. If that is about one node, its value cannot be read.
fn give_up(reader: &mut Reader<'_>, cursor: &mut Cursor<'_>) {
    let (start, mut has_name) = (cursor.at, false);
    loop {
        has_name |= cursor.peek(0).is_some_and(|token| token.name.is_some());
        cursor.at += 1;
        let mut next = *cursor;
        next.skip_while(|kind| kind.ends_phrase() || matches!(kind, Kind::Close | Kind::And));
        let is_entry = if has(next.since(cursor.at), Kind::ends_phrase) {
            let phrase = next.tokens[next.at..].iter().take_while(|t| !t.kind.ends_phrase());
            is_subject(next)
                || phrase
                    .take(MAX_SUBJECTS)
                    .any(|token| token.node().is_some() && token.number.is_none())
        } else {
            let is_denied = cursor.previous().is_some_and(|last| last.kind.is_negation());
            has_name && !is_denied && next.kind(0) == Kind::Name && next.kind(1).assigns()
        };
        let ends_line = has(next.since(cursor.at), |kind| kind == Kind::Break);
        if is_entry || ends_line || next.at == cursor.tokens.len() {
            break;
        }
        cursor.at = next.at;
    }
    let (name, rest) = cursor.since(start).split_first().expect("it has moved on");
    let said = &rest[usize::from(rest.len() > 1 && rest[0].kind.assigns())..];
    let has_other_name = has(said, |kind| kind == Kind::Name) && reader.context.names.is_some();
    if name.name.is_none() || said.is_empty() || has_other_name {
        return reader.unread(cursor.since(start));
    }
    let entry = reader.entry(name, said, Value::Unreadable);
    reader.parsed.entries.push(entry);
    // "2, the others are 3" says something of more nodes than this one.
    let is_wider = has(said, |kind| matches!(kind, Kind::Rest | Kind::Colon));
    let node = name.node().filter(|_| !is_wider);
    reader.quote(said, node.map_or(Impact::Items(1), Impact::Value));
}
