//! `cuts`: nodes, each with α or β. The kind may follow its nodes, as in `C, E: α`, or lead them,
//! as in "α at C, E".

use std::collections::BTreeSet;

use treemark_search::game::CutKind;

use super::Impact;
use super::mentioned::{self, Target};
use super::reader::Reader;
use super::token::{Cursor, Kind, Token, has, names};
use crate::{Sign, Value};

/// What is said of some nodes: a kind of cut, or that there is none.
#[derive(Clone, Copy)]
enum Claim<'t> {
    Cut(CutKind, &'t Token),
    NoCut,
}

#[derive(Clone, Copy)]
enum Piece<'t> {
    Target(Target<'t>),
    Claim(Claim<'t>),
}

#[derive(Default)]
struct Cuts<'t> {
    /// The claim that the names from here on are listed under.
    leading: Option<Claim<'t>>,
    /// Names that wait for the claim that follows them.
    waiting: Vec<Target<'t>>,
}

pub(super) fn read(reader: &mut Reader<'_>, tokens: &[Token]) {
    let (mut cursor, mut cuts, mut pieces) = (Cursor::new(tokens), Cuts::default(), Vec::new());
    while cursor.at < tokens.len() {
        let start = cursor.at;
        pieces.clear();
        let is_read = phrase(reader, &mut cursor, &mut pieces).is_some();
        cursor.skip_while(|kind| !kind.ends_phrase());
        // A kind on its own belongs to the names before it or just after it, as in `(α, C)`.
        let is_alone = matches!(pieces[..], [Piece::Claim(Claim::Cut(..))])
            && cuts.waiting.is_empty()
            && !is_heading(reader, cursor.since(start), cursor.peek(0))
            && cursor.name(1).is_none();
        if is_alone || !(is_read && cuts.take(reader, &pieces)) {
            cuts.leading = None;
            give_up(reader, cursor.since(start));
        }
        if cursor.kind(0).ends_sentence() {
            cuts.settle(reader, None);
        }
        cursor.at += 1;
    }
    cuts.settle(reader, None);
    quote_bounds(reader, tokens);
    reader.parsed.says_none |= matches!(tokens, [only] if only.kind == Kind::Dash);
}

/// Where a cut has no kind, the letter in `C (2 ≤ α)` may be meant as one.
fn quote_bounds(reader: &mut Reader<'_>, tokens: &[Token]) {
    let blanks = reader.parsed.entries.iter().filter(|entry| entry.value == Value::Blank);
    let starts = BTreeSet::from_iter(blanks.map(|entry| entry.at));
    for (at, token) in tokens.iter().enumerate() {
        if token.name.is_some()
            && starts.contains(&token.start)
            && let Some(inside) = (Cursor { at, ..Cursor::new(tokens) }).bracket(1)
            && has(inside, |kind| matches!(kind, Kind::Cut(_)))
        {
            reader.unread(inside);
        }
    }
}

/// Whether a list may follow, as after `α:`. In "all are α" nothing does, and `α: 有` ends in a filler.
fn is_heading(reader: &Reader<'_>, phrase: &[Token], next: Option<&Token>) -> bool {
    let Some(colon) = phrase.iter().rfind(|token| token.kind.assigns()) else { return false };
    let end = next.map_or(reader.text.len(), |next| next.start);
    !reader.text[colon.end..end].contains(char::is_alphanumeric)
}

impl<'t> Cuts<'t> {
    /// False, with nothing changed, if the pieces of a phrase do not pair up.
    fn take(&mut self, reader: &mut Reader<'_>, pieces: &[Piece<'t>]) -> bool {
        let is_claim = |piece: &Piece<'_>| matches!(piece, Piece::Claim(_));
        let has_none = pieces.iter().any(|piece| matches!(piece, Piece::Claim(Claim::NoCut)));
        if has_none && pieces.iter().all(is_claim) && (pieces.len() > 1 || self.waiting.is_empty())
        {
            // "No cuts", "no β cuts" or `β: none`.
            self.leading = None;
            reader.parsed.says_none = true;
            return true;
        }
        let leads =
            pieces.first().is_some_and(is_claim) && (pieces.len() > 1 || self.waiting.is_empty());
        if pieces.windows(2).any(|pair| pair.iter().all(is_claim))
            || (leads && pieces.len() > 1 && pieces.last().is_some_and(is_claim))
        {
            return false;
        }
        if leads {
            self.settle(reader, None);
        } else if pieces.iter().any(is_claim) {
            self.leading = None;
        }
        for &piece in pieces {
            match piece {
                Piece::Claim(claim) if leads => self.leading = Some(claim),
                Piece::Claim(claim) => self.settle(reader, Some(claim)),
                Piece::Target(target) => {
                    self.waiting.push(target);
                    if self.leading.is_some() {
                        self.settle(reader, self.leading);
                    }
                }
            }
        }
        true
    }

    /// Gives `claim` to the names that wait. With none, they are cuts of no stated kind.
    fn settle(&mut self, reader: &mut Reader<'_>, claim: Option<Claim<'_>>) {
        for target in self.waiting.drain(..) {
            let entry = match claim {
                Some(Claim::Cut(kind, word)) => {
                    target.entry(reader, std::slice::from_ref(word), Value::Cut(kind))
                }
                None => target.entry(reader, &[], Value::Blank),
                Some(Claim::NoCut) => {
                    reader.parsed.says_none = true;
                    continue;
                }
            };
            reader.parsed.entries.push(entry);
        }
    }
}

fn phrase<'t>(
    reader: &Reader<'_>,
    cursor: &mut Cursor<'t>,
    pieces: &mut Vec<Piece<'t>>,
) -> Option<()> {
    let mut targets = Vec::new();
    while !cursor.kind(0).ends_phrase() {
        let (at, token) = (cursor.at, cursor.peek(0)?);
        let latest = pieces.iter().rev().take(2).find_map(|piece| match piece {
            Piece::Target(target) => Some(target),
            Piece::Claim(_) => None,
        });
        match token.kind {
            Kind::Cut(kind) if is_kind(reader, *cursor, pieces.last()) => {
                pieces.push(Piece::Claim(Claim::Cut(kind, token)));
                cursor.at += 1;
                // The other kind may be denied, as in `β (not α)`.
                if let Some([not, other]) = cursor.bracket(0)
                    && not.kind == Kind::Not
                    && matches!(other.kind, Kind::Cut(other) if other != kind)
                {
                    cursor.at += 4;
                }
            }
            _ if token.name.is_some() => mentioned::item(reader, cursor, &mut targets)?,
            Kind::Open(_) if !pieces.is_empty() && comparison(reader, cursor) => {}
            Kind::Open(_) => targets.extend(mentioned::pair(reader, cursor)),
            Kind::Nothing | Kind::No | Kind::Not => pieces.push(Piece::Claim(Claim::NoCut)),
            Kind::Under if mentioned::whereabouts(reader, cursor, latest) => {}
            // "A cut under C" is at C, and "α of A" is a reason.
            Kind::Under if reader.slice(token) == "of" && cursor.name(1).is_some() => return None,
            Kind::Rest if has(&cursor.tokens[at.saturating_sub(1)..], Kind::is_negation) => {}
            Kind::Number | Kind::Times | Kind::Or | Kind::Except | Kind::Rest => return None,
            Kind::Foreign | Kind::Correction => return None,
            _ => {}
        }
        pieces.extend(targets.drain(..).map(Piece::Target));
        cursor.at = cursor.at.max(at + 1);
    }
    Some(())
}

/// Steps over the numbers that justify a cut, as in `α (2 ≤ 3)`.
fn comparison(reader: &Reader<'_>, cursor: &mut Cursor<'_>) -> bool {
    if reader.context.names.is_none() {
        return false;
    }
    let Some(inside) = cursor.bracket(0) else { return false };
    // In `(β = 2 ≤ α = 3, α cut)` the last letter is the answer itself.
    let is_sign = |at: usize| inside.get(at).is_some_and(|token| token.kind.assigns());
    let is_claim = |at: usize| {
        matches!(inside[at].kind, Kind::Cut(_)) && !is_sign(at + 1) && !is_sign(at.wrapping_sub(1))
    };
    let compares = !(0..inside.len()).any(is_claim)
        && has(inside, |kind| matches!(kind, Kind::Sign(sign) if sign != Sign::Plain))
        && !has(inside, |kind| kind == Kind::Foreign || kind.is_negation());
    cursor.at += if compares { inside.len() + 2 } else { 0 };
    compares
}

/// Whether `alpha` or `a` is a kind of cut here, and not the node of that name.
fn is_kind(reader: &Reader<'_>, cursor: Cursor<'_>, last: Option<&Piece<'_>>) -> bool {
    let Some(token) = cursor.name(0) else { return true };
    let (word, after) = (reader.slice(token), &reader.text[token.end..]);
    let is_spelt = word.chars().filter(|c| c.is_alphabetic()).count() > 1;
    let is_after_colon = cursor.previous().is_some_and(|last| last.kind.assigns());
    match last {
        Some(Piece::Target(_)) => {
            let is_subject = cursor.kind(1).assigns() || matches!(cursor.kind(1), Kind::Cut(_));
            let is_listed = cursor.previous().is_some_and(|last| last.kind == Kind::And);
            is_after_colon || (!is_subject && !is_listed && (is_spelt || word >= "a"))
        }
        Some(Piece::Claim(_)) => false,
        None if is_spelt => {
            let mut next = Cursor { at: cursor.at + 1, ..cursor };
            next.skip_while(|kind| kind.assigns() || matches!(kind, Kind::Open(_)));
            let is_at = next.kind(0) == Kind::At && next.name(1).is_some();
            is_at || next.kind(0) == Kind::Name
        }
        None => word >= "a" && ["剪", "-cut", " cut at"].iter().any(|cut| after.starts_with(cut)),
    }
}

/// Quotes a phrase back. If it is about one node, that node has a cut which cannot be read.
fn give_up(reader: &mut Reader<'_>, phrase: &[Token]) {
    let start = phrase.iter().position(|token| !matches!(token.kind, Kind::Open(_)));
    let end = phrase.iter().rposition(|token| token.kind != Kind::Close);
    let phrase = start.zip(end).and_then(|(start, end)| phrase.get(start..=end)).unwrap_or(phrase);
    match phrase {
        [name, colon, said @ ..]
            if name.name.is_some()
                && colon.kind.assigns()
                && (names(said).next().is_none() || reader.context.names.is_none()) =>
        {
            let entry = reader.entry(name, said, Value::Unreadable);
            reader.parsed.entries.push(entry);
            reader.quote(said, name.node().map_or(Impact::Items(1), Impact::Value));
        }
        _ => reader.unread(phrase),
    }
}
