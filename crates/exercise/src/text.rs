//! Text as people type it: full-width forms, letter case, near misses and spelt-out infinities.

use std::borrow::Cow;

use treemark_search::Number;

/// The plain character that `c` stands for when it is typed with a Chinese input method or pasted
/// from a word processor. NFKC would do part of this, but it also turns `①` and `n₁` into other
/// people's names.
#[inline]
pub(crate) fn fold_char(c: char) -> char {
    if c.is_ascii() { c } else { fold_wide(c) }
}

fn fold_wide(c: char) -> char {
    match c {
        '！'..='～' => char::from((c as u32 - '！' as u32) as u8 + b'!'),
        '−' | '–' | '—' | '‐' | '‑' | '﹣' => '-',
        '、' | '┋' => ',',
        '。' => '.',
        '∶' => ':',
        '【' | '〔' => '[',
        '】' | '〕' => ']',
        '≦' | '⩽' => '≤',
        '≧' | '⩾' => '≥',
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        _ if is_blank(c) => ' ',
        _ => c,
    }
}

/// White space, and the invisible characters that chat programs leave behind.
pub(crate) fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}

#[inline]
pub(crate) fn trim(text: &str) -> &str {
    // Every name and value passes through here several times.
    let is_bare = |end: Option<&u8>| end.is_some_and(u8::is_ascii_graphic);
    let text = text.trim_ascii();
    if is_bare(text.as_bytes().first()) && is_bare(text.as_bytes().last()) {
        return text;
    }
    text.trim_matches(is_blank)
}

/// `text` with full-width forms made plain and its ends trimmed. Letter case is kept.
pub fn narrow(text: &str) -> String {
    trim(text).chars().map(fold_char).collect()
}

/// [`narrow`] in lower case: two texts that fold alike are the same word.
pub fn fold(text: &str) -> Cow<'_, str> {
    let text = trim(text);
    if !text.is_ascii() {
        text.chars().map(fold_char).flat_map(char::to_lowercase).collect()
    } else if text.bytes().any(|byte| byte.is_ascii_uppercase()) {
        text.to_ascii_lowercase().into()
    } else {
        text.into()
    }
}

/// A student's id, folded, and without the leading zeros that a spreadsheet drops from a number.
pub fn bare_id(id: &str) -> String {
    let id = fold(id);
    let digits = id.strip_suffix(".0").unwrap_or(&id).trim_start_matches('0');
    if digits.bytes().all(|byte| byte.is_ascii_digit()) { digits.into() } else { id.into() }
}

/// [`fold`] for keys, in which `cut_names`, `cut names` and `cut-names` are one.
pub(crate) fn fold_key(text: &str) -> Cow<'_, str> {
    let folded = fold(text);
    if folded.contains(['_', ' ']) { folded.replace(['_', ' '], "-").into() } else { folded }
}

/// Reads a number however it is typed: `−3`, `５.０`, `7 / 3`, `25%`, `+∞`, `-.inf`.
pub fn number(text: &str) -> Option<Number> {
    if text.len() > 200 {
        return None;
    }
    if let Ok(number) = text.parse() {
        return Some(number);
    }
    let text = fold(text);
    let (sign, magnitude) = match text.strip_prefix(['-', '负']) {
        Some(rest) => ("-", rest.trim_start()),
        None => ("+", text.trim_start_matches(['+', '正']).trim_start()),
    };
    let magnitude = match magnitude.split_once('/') {
        Some((numer, denom)) => format!("{}/{}", numer.trim(), denom.trim()),
        None => match magnitude {
            "∞" | ".inf" | "infinity" | "\\infty" | "无穷" | "无穷大" => "inf".into(),
            _ if magnitude.ends_with('%') => magnitude.replace('%', "e-2"),
            _ => magnitude.into(),
        },
    };
    format!("{sign}{magnitude}").parse().ok()
}

/// The candidate that `word` is most likely a slip for. Of equals, the first wins.
pub fn nearest<T: AsRef<str>>(word: &str, candidates: impl IntoIterator<Item = T>) -> Option<T> {
    // Both caps keep a file full of long wrong names from costing quadratic time.
    const MAX_CANDIDATES: usize = 1000;
    const MAX_CHARS: usize = 40;
    let word = fold(word);
    let length = word.chars().count();
    let allowed = (length / 3).max(1);
    let distances = candidates.into_iter().take(MAX_CANDIDATES).filter_map(|candidate| {
        let other = fold(candidate.as_ref());
        let is_comparable =
            length <= MAX_CHARS && other.chars().count().abs_diff(length) <= allowed;
        let distance = is_comparable.then(|| strsim::osa_distance(&word, &other))?;
        (distance <= allowed).then_some((distance, candidate))
    });
    distances.min_by_key(|(distance, _)| *distance).map(|(_, candidate)| candidate)
}

/// `text` with nothing in it that a terminal, XML or a spreadsheet would act on: line breaks
/// become spaces, and other control characters a visible replacement.
pub fn printable(text: &str) -> Cow<'_, str> {
    let is_active = |c: char| {
        c.is_control()
            || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
    };
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~')) || !text.contains(is_active) {
        return text.into();
    }
    let shown = |c: char| if c.is_whitespace() { ' ' } else { char::REPLACEMENT_CHARACTER };
    text.chars().map(|c| if is_active(c) { shown(c) } else { c }).collect()
}

/// Someone's text, fit to be quoted in a message: [`printable`], short, and between backticks.
pub fn quote(text: &str) -> String {
    let end = text.char_indices().nth(60).map_or(text.len(), |(end, _)| end);
    format!("`{}{}`", printable(&text[..end]), if end < text.len() { "…" } else { "" })
}
