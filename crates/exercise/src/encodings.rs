//! Which files the user has named an encoding for.

use crate::Encoding;

/// Encodings by path. A file that has none is UTF-8, or what its byte-order mark says.
#[derive(Debug, Clone, Default)]
pub struct Encodings(Vec<(String, &'static Encoding)>);

impl Encodings {
    /// The encoding of the file at `path`: that of the scope which the path holds furthest in.
    pub fn get(&self, path: &str) -> Option<&'static Encoding> {
        let named = self.0.iter().filter_map(|(scope, encoding)| {
            let end = if scope.is_empty() { 0 } else { path.rfind(scope)? + scope.len() };
            Some(((end, scope.len()), *encoding))
        });
        named.max_by_key(|&(fit, _)| fit).map(|(_, encoding)| encoding)
    }
}

/// From pairs of a scope and an encoding. An empty scope covers every file.
impl FromIterator<(String, &'static Encoding)> for Encodings {
    fn from_iter<I: IntoIterator<Item = (String, &'static Encoding)>>(pairs: I) -> Self {
        Self(pairs.into_iter().collect())
    }
}
