//! Writes YAML in the flow style, which keeps a node or a part on one line.

use std::borrow::Cow;
use std::fmt::Display;

use treemark_search::Number;

use crate::text::printable;

/// `text` as a scalar, in quotes unless it is plainly safe.
pub fn scalar(text: &str) -> Cow<'_, str> {
    let is_word = text.starts_with(char::is_alphanumeric)
        && text.chars().all(|c| c.is_alphanumeric() || "._-".contains(c))
        && !text.eq_ignore_ascii_case("null");
    if is_word || text.parse::<Number>().is_ok() {
        return text.into();
    }
    let escaped = text.chars().map(|c| match c {
        '"' | '\\' => format!("\\{c}"),
        '\n' => "\\n".into(),
        _ if c == '\u{feff}' || printable(&c.to_string()) != c.to_string() => {
            format!("\\u{:04x}", c as u32)
        }
        _ => c.into(),
    });
    format!("\"{}\"", escaped.collect::<String>()).into()
}

/// A list of texts.
pub fn list(items: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    nested(items.into_iter().map(|item| scalar(item.as_ref()).into_owned()))
}

/// A list whose items are YAML already.
pub fn nested(items: impl IntoIterator<Item = impl Display>) -> String {
    format!("[{}]", Vec::from_iter(items.into_iter().map(|item| item.to_string())).join(", "))
}

/// A mapping from texts to values that are YAML already.
pub fn mapping(pairs: impl IntoIterator<Item = (impl AsRef<str>, impl Display)>) -> String {
    let pairs = pairs.into_iter().map(|(key, value)| format!("{}: {value}", scalar(key.as_ref())));
    format!("{{{}}}", Vec::from_iter(pairs).join(", "))
}
