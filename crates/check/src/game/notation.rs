//! Values, cuts and windows as a textbook prints them.

use treemark_search::Number;
use treemark_search::game::{Bound, CutKind, Window};

/// `3`, `≤2` or `≥5`.
pub fn bounded((value, bound): (&Number, Bound)) -> String {
    format!("{}{value:#}", sign(bound).unwrap_or_default())
}

/// `α` or `β`.
pub fn letter(kind: CutKind) -> &'static str {
    match kind {
        CutKind::Alpha => "α",
        CutKind::Beta => "β",
    }
}

/// `(3, +∞)`.
pub fn window(window: &Window) -> String {
    format!("({:#}, {:#})", window.alpha, window.beta)
}

/// `C ≤ 2`.
pub(super) fn equation(name: &str, (value, bound): (&Number, Bound)) -> String {
    format!("{name} {} {value:#}", sign(bound).unwrap_or("="))
}

pub(super) fn sign(bound: Bound) -> Option<&'static str> {
    match bound {
        Bound::Exact => None,
        Bound::Upper => Some("≤"),
        Bound::Lower => Some("≥"),
    }
}
