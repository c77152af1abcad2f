//! The one line that a sheet copies, wherever a student has pasted it.

use treemark_exercise::text::fold;

/// A class's worth. Past it, the last line holds all the rest and cannot be read.
const MAX_LINES: usize = 1000;

/// Each line in `text`, without the words around it or its repeats.
pub(super) fn all(text: &str) -> Vec<&str> {
    // Every answer passes through here, and a search for the word is much quicker than for braces.
    let braces = text.match_indices("student").filter_map(|(at, _)| {
        Some(
            text[..at]
                .trim_end_matches(['"', '“', '”', '＂', ' '])
                .strip_suffix(['{', '｛'])?
                .len(),
        )
    });
    let starts = Vec::from_iter(braces.filter(|&at| begins(&text[at..])).take(MAX_LINES));
    let ends = starts.iter().skip(1).copied().chain([text.len()]);
    let mut lines = Vec::from_iter(starts.iter().zip(ends).map(|(&start, end)| {
        let line = &text[start..end];
        let closed = line.trim_end_matches(|c| !matches!(c, '}' | '｝'));
        if is_whole(closed) { closed } else { line }
    }));
    lines.dedup();
    lines
}

/// Whether `text` starts as a line does, even if a form has curled its quotes.
pub(super) fn begins(text: &str) -> bool {
    fold(&text[..text.floor_char_boundary(40)]).replace(' ', "").starts_with("{\"student\":")
}

/// The exercise comes last in a line.
pub(super) fn is_whole(line: &str) -> bool {
    fold(line).contains("\"exercise\"")
}
