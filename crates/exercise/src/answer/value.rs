//! What an entry says of its node: a number with its sign, a cut's name or a window.

use treemark_search::Number;
use treemark_search::game::{CutKind, Window};

use super::lex;
use super::mention::{WORDS_FOR_NONE, WORDS_FOR_UNSOLVABLE};
use crate::part::Shape;
use crate::text::{self, fold};

/// The meaning of an entry's text.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub enum Value {
    /// Nothing was written.
    Blank,
    /// A number, perhaps as a bound.
    Number(Sign, Number),
    /// α or β.
    Cut(CutKind),
    /// (α, β).
    Window(Window),
    /// Nodes, which [`Names::each`](crate::Names::each) resolves.
    Names,
    /// Something was written that is not what the part needs.
    Unreadable,
}

/// What stands before a number.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Sign {
    /// Nothing, or `=`.
    Plain,
    /// `≥`, `>=` or `α=`.
    AtLeast,
    /// `≤`, `<=` or `β=`.
    AtMost,
    /// `>`.
    Above,
    /// `<`.
    Below,
}

/// Longer spellings come first.
const SIGNS: [(&str, Sign); 11] = [
    (">=", Sign::AtLeast),
    ("=>", Sign::AtLeast),
    ("≥", Sign::AtLeast),
    ("<=", Sign::AtMost),
    ("=<", Sign::AtMost),
    ("≤", Sign::AtMost),
    (">", Sign::Above),
    ("<", Sign::Below),
    ("=", Sign::Plain),
    (":", Sign::Plain),
    ("≈", Sign::Plain),
];

const LETTERS: [(&str, CutKind); 10] = [
    ("alpha", CutKind::Alpha),
    ("阿尔法", CutKind::Alpha),
    ("α", CutKind::Alpha),
    ("ɑ", CutKind::Alpha),
    ("a", CutKind::Alpha),
    ("beta", CutKind::Beta),
    ("贝塔", CutKind::Beta),
    ("β", CutKind::Beta),
    ("ß", CutKind::Beta),
    ("b", CutKind::Beta),
];

impl Value {
    pub(super) fn read(shape: Shape, text: &str) -> Self {
        if let (Shape::NamedNumber, Ok(whole)) = (shape, text.parse::<i64>()) {
            return Self::Number(Sign::Plain, whole.into());
        } else if lex::is_nothing(text) {
            return Self::Blank;
        }
        let text = fold(text);
        let text = text.strip_suffix('.').unwrap_or(&text);
        let value = match shape {
            Shape::Name | Shape::Sequence => None,
            Shape::NamedNames => Some(Self::Names),
            Shape::Cost | Shape::NamedCost
                if WORDS_FOR_NONE.contains(&text) || WORDS_FOR_UNSOLVABLE.contains(&text) =>
            {
                Some(Self::Number(Sign::Plain, Number::INFINITY))
            }
            Shape::Cost | Shape::NamedCost => number(unbracket(text)),
            Shape::NamedCut if WORDS_FOR_NONE.contains(&text) => Some(Self::Blank),
            Shape::NamedCut => cut(unbracket(text)).map(Self::Cut),
            Shape::NamedNumber => number(unbracket(text)),
            Shape::NamedWindow => window(text).map(Self::Window),
        };
        value.unwrap_or(Self::Unreadable)
    }
}

fn unbracket(text: &str) -> &str {
    let inner = text.strip_prefix(['(', '[']).and_then(|rest| rest.strip_suffix([')', ']']));
    inner.unwrap_or(text).trim()
}

fn strip<'a, T: Copy>(text: &'a str, words: &[(&str, T)]) -> (Option<T>, &'a str) {
    let found = words.iter().find_map(|&(word, meaning)| Some((meaning, text.strip_prefix(word)?)));
    found.map_or((None, text), |(meaning, rest)| (Some(meaning), rest.trim_start()))
}

fn cut(text: &str) -> Option<CutKind> {
    let (kind, rest) = strip(text, &LETTERS);
    let rest = rest.replace(['-', '_', ' '], "");
    kind.filter(|_| ["", "cut", "cutoff", "prune", "pruning", "剪枝", "剪"].contains(&&*rest))
}

/// Splits `β ≤ 2` into its letter, sign and number. A letter needs a sign after it.
fn lettered(text: &str) -> Option<(Option<CutKind>, Sign, Number)> {
    let (letter, rest) = strip(text, &LETTERS);
    let (sign, rest) = strip(rest, &SIGNS);
    // A decimal comma, unless it could as well mark thousands.
    let number = match rest.split_once(',') {
        Some((whole, places)) if places.len() != 3 => text::number(&format!("{whole}.{places}")),
        _ => text::number(&lex::unquote(rest)),
    };
    (letter.is_none() || sign.is_some()).then_some((letter, sign.unwrap_or(Sign::Plain), number?))
}

fn number(text: &str) -> Option<Value> {
    let (letter, sign, number) = lettered(text)?;
    let sign = match (letter, sign) {
        (Some(CutKind::Alpha), Sign::Plain) => Sign::AtLeast,
        (Some(CutKind::Beta), Sign::Plain) => Sign::AtMost,
        _ => sign,
    };
    Some(Value::Number(sign, number))
}

fn window(text: &str) -> Option<Window> {
    let ends = match lex::split(text)[..] {
        [first, second] => [first, second],
        [only] => only.split_once(' ').map(<[&str; 2]>::from)?,
        _ => return None,
    };
    let [first, second] = ends.map(|end| lettered(end.replace(['"', '\''], "").trim()));
    match (first?, second?) {
        (
            (None | Some(CutKind::Alpha), Sign::Plain, alpha),
            (None | Some(CutKind::Beta), Sign::Plain, beta),
        )
        | ((Some(CutKind::Beta), Sign::Plain, beta), (Some(CutKind::Alpha), Sign::Plain, alpha)) => {
            Some(Window { alpha, beta })
        }
        _ => None,
    }
}
