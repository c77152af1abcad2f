//! Costs, as they are read from an answer and written for people.

use treemark_exercise::{Entry, Value};
use treemark_search::Number;

/// A cost as a textbook prints it: `∞` needs no sign.
pub fn cost(number: &Number) -> String {
    format!("{number:#}").replace('+', "")
}

pub(crate) fn number(entry: &Entry) -> Option<&Number> {
    if let Value::Number(_, number) = &entry.value { Some(number) } else { None }
}
