//! The text of one part, cut into entries.

use super::{Entry, Value, lex};
use crate::Part;
use crate::part::Shape;
use crate::text::{self, fold_char};

/// The most entries that are read from one line with only spaces between them.
const MAX_RUN: usize = 200;

/// Reads the entries in `text`, which starts at byte `at` of its file.
pub(crate) fn entries(part: Part, text: &str, at: usize) -> Vec<Entry> {
    let pieces = lex::split(text);
    let mut entries: Vec<Entry> = Vec::with_capacity(pieces.len());
    // The kind of cut that the names from here on are listed under.
    let mut kind: Option<&str> = None;
    for piece in pieces {
        let (at, piece) = (at + lex::offset(text, piece), lex::without_dash(piece));
        if part.shape() == Shape::Name {
            let has_colon = lex::bare(piece).any(|(_, c, _)| c == ':');
            let (name, said) = lex::pair(piece).filter(|_| has_colon).unwrap_or((piece, ""));
            entries.push(Entry::new(part, &lex::unquote(name), said, at));
        } else if part.shape() == Shape::Sequence {
            let names = lex::between_arrows(piece).into_iter().filter(|name| !name.is_empty());
            entries.extend(names.map(|name| Entry::new(part, &lex::unquote(name), "", at)));
        } else if part.shape() == Shape::Cost {
            entries.extend(
                lex::between_arrows(piece).into_iter().flat_map(|piece| costs(part, piece, at)),
            );
        } else if part.shape() == Shape::NamedNames {
            reductions(part, piece, at, &mut entries);
        } else if let Some((cut, names)) = kind_first(part, piece, kind) {
            kind = Some(cut);
            entries.extend(
                lex::split(names)
                    .into_iter()
                    .map(|name| Entry::new(part, &lex::unquote(name), cut, at)),
            );
        } else if let Some(previous) =
            entries.last_mut().filter(|last| continues(part, last, piece))
        {
            let comma = if previous.text.is_empty() { "" } else { "," };
            previous.text.extend([comma, &lex::unquote(piece)]);
            previous.value = Value::read(part.shape(), &previous.text);
        } else {
            named(part, piece, at, &mut entries);
        }
    }
    entries
}

/// Reads `4`, `3 4 5`, or `n1: 4`, where the name only says when.
fn costs(part: Part, piece: &str, at: usize) -> Vec<Entry> {
    let entry = |text: &str| Entry::new(part, "", &lex::unquote(text), at);
    let words: Vec<Entry> = piece.split_whitespace().map(entry).collect();
    let named = lex::pair(piece).map(|(_, said)| vec![entry(said)]);
    let readings = [vec![entry(piece)], words].into_iter().chain(named);
    let mut readings =
        readings.filter(|entries| entries.iter().all(|entry| entry.value != Value::Unreadable));
    readings.next().unwrap_or_else(|| vec![entry(piece)])
}

/// Reads `a: [b, c]`, `a → b → c`, or a further child of the entry before.
fn reductions(part: Part, piece: &str, at: usize, entries: &mut Vec<Entry>) {
    // `{a: b}` as an item of a list
    let inner = (lex::first(piece) == Some('{')).then(|| lex::split(piece));
    let piece = if let Some(&[inner]) = inner.as_deref() { inner } else { piece };
    let colon = lex::bare(piece).find(|&(_, c, _)| c == ':' || c == '=');
    let chain = match colon {
        Some((end, _, after)) => vec![&piece[..end], piece[after..].trim_start_matches('>')],
        None => lex::between_arrows(piece),
    };
    match (&chain[..], entries.last()) {
        ([child], Some(last)) => entries.push(Entry::new(part, last.name(), child, at)),
        ([alone], None) => entries.push(Entry::new(part, &lex::unquote(alone), "", at)),
        _ => entries.extend(
            chain
                .windows(2)
                .map(|pair| Entry::new(part, &lex::unquote(pair[0]), text::trim(pair[1]), at)),
        ),
    }
}

/// Reads `α at C` and `alpha: [C, E]`, or a bare name after one of them, as a cut and its nodes.
fn kind_first<'t>(
    part: Part,
    piece: &'t str,
    latest: Option<&'t str>,
) -> Option<(&'t str, &'t str)> {
    if part.shape() != Shape::NamedCut {
        return None;
    }
    let is_cut =
        |text: &str| matches!(Value::read(Shape::NamedCut, &lex::unquote(text)), Value::Cut(_));
    // `a` and `b` may be names.
    let is_spelt = |word: &str| word.len() > 1 && is_cut(word);
    match lex::within_reach(piece).split_once(" at ").or_else(|| lex::pair(piece)) {
        Some((cut, names)) => (is_spelt(cut) && !is_spelt(names)).then_some((cut, names)),
        None => latest.filter(|_| !is_spelt(piece)).map(|cut| (cut, piece)),
    }
}

/// Whether `piece` is more of the value before it: on a line of its own, after a decimal comma,
/// or the second half of a window without brackets.
fn continues(part: Part, previous: &Entry, piece: &str) -> bool {
    let is_open = match previous.value {
        Value::Blank => true,
        Value::Unreadable => part.shape() == Shape::NamedWindow && previous.text.len() < 40,
        Value::Number(..) => {
            !previous.text.contains(',') && piece.bytes().all(|b| b.is_ascii_digit())
        }
        _ => false,
    };
    if !is_open {
        return false;
    }
    let piece = lex::unquote(piece);
    // `B=3` would pass for `β=3`, so a piece that starts like a name must spell the letter out.
    let is_name = piece.chars().nth(1).is_some_and(|c| ":=<>≤≥ ".contains(fold_char(c)))
        && piece.starts_with(|c| fold_char(c).is_ascii_alphabetic());
    let reads_as = |shape| Value::read(shape, &piece) != Value::Unreadable;
    !is_name && (reads_as(part.shape()) || reads_as(Shape::NamedNumber))
}

/// Reads `A: 3`, or a run such as `A=3 B=3 C≤2` that has only spaces between its entries.
fn named(part: Part, piece: &str, at: usize, entries: &mut Vec<Entry>) {
    let unquoted = lex::unquote(piece);
    let mut rest = match (lex::first(piece) == Some('{')).then(|| lex::split(piece)).as_deref() {
        // `{C: alpha}` as an item of a list
        Some(&[inner]) => inner,
        _ => &unquoted,
    };
    for done in 0.. {
        let (name, said) = lex::pair(rest).unwrap_or((rest, ""));
        let entry = |said: &str| {
            let said = said
                .strip_prefix(|c| fold_char(c) == '=')
                .filter(|s| !s.starts_with(['<', '>']))
                .unwrap_or(said);
            Entry::new(part, &lex::unquote(name), &lex::unquote(said), at)
        };
        let whole = (lex::within_reach(said) == said).then(|| entry(said));
        let next = whole.as_ref().is_none_or(|entry| entry.value == Value::Unreadable).then(|| {
            let spaces =
                lex::bare(lex::within_reach(said)).filter(|&(_, c, _)| c == ' ' || c == '\t');
            let mut splits =
                spaces.take(4).map(|(at, ..)| (entry(&said[..at]), text::trim(&said[at..])));
            splits.find(|(entry, rest)| entry.value != Value::Unreadable && starts_entry(rest))
        });
        match next.flatten().filter(|_| done < MAX_RUN) {
            Some((entry, after)) => {
                entries.push(entry);
                rest = after;
            }
            None => return entries.push(whole.unwrap_or_else(|| entry(said))),
        }
    }
}

fn starts_entry(text: &str) -> bool {
    let is_word = lex::first(text).is_some_and(|c| c.is_alphanumeric() || "\"'".contains(c));
    is_word && lex::pair(text).is_some_and(|(_, said)| !said.is_empty())
}
