//! The only module that knows serde_yaml.
//!
//! serde_yaml gives no positions, and turns `1.10` into 1.1 before anyone sees it. So it is handed
//! a copy of the file, of the same length, in which [`scan`] has disguised every such scalar as a
//! word. The slice that the parser borrows from the copy then tells where the scalar is, and its
//! text is taken from the same place in the original.

mod document;
mod revise;
mod scan;
mod syntax;
mod value;

use std::fmt;

use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Visitor};

pub(crate) use document::{Document, Kind, Node};
pub(crate) use scan::Punctuation;
pub(crate) use syntax::{list_hint, typing_hint};
pub use value::Yaml;

use crate::{Diagnostic, Source};

pub(crate) fn parse(source: &Source, punctuation: Punctuation) -> Result<Document, Diagnostic> {
    let masked = scan::mask(source, punctuation)?;
    let mut builder = Builder { masked: &masked, cursor: 0, document: Document::new(source) };
    match builder.deserialize(serde_yaml::Deserializer::from_slice(&masked)) {
        Ok(()) => Ok(builder.document),
        Err(error) => {
            let at = error.location().map_or(builder.cursor, |location| location.index());
            Err(syntax::explain(source, at, &error.to_string()))
        }
    }
}

/// The text of one double-quoted scalar, with its escapes undone.
pub(crate) fn unescape(quoted: &str) -> Option<String> {
    serde_yaml::from_str(quoted).ok()
}

struct Builder<'a> {
    masked: &'a [u8],
    /// Just past the last thing whose place is known.
    cursor: usize,
    document: Document,
}

impl Builder<'_> {
    /// Where the next value starts, for those that the parser cannot lend a slice of.
    fn next_start(&mut self) -> usize {
        let mut in_comment = false;
        while let Some(&byte) = self.masked.get(self.cursor) {
            in_comment = byte == b'#' || (in_comment && !matches!(byte, b'\n' | b'\r'));
            if !in_comment && !byte.is_ascii_whitespace() && !b",:]}-".contains(&byte) {
                break;
            }
            self.cursor += 1;
        }
        self.cursor
    }

    fn open(&mut self, kind: Kind, bracket: u8) -> usize {
        let at = self.next_start();
        self.cursor += usize::from(self.masked.get(at) == Some(&bracket));
        self.document.open(kind, at)
    }
}

impl<'de> DeserializeSeed<'de> for &mut Builder<'de> {
    type Value = ();

    fn deserialize<D: de::Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for &mut Builder<'de> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("text, a list or a mapping")
    }

    fn visit_borrowed_str<E>(self, text: &'de str) -> Result<(), E> {
        let at = text.as_ptr().addr() - self.masked.as_ptr().addr();
        let is_quoted = matches!(self.masked.get(at + text.len()), Some(b'"' | b'\''));
        self.cursor = at + text.len() + usize::from(is_quoted);
        self.document.push_slice(at..at + text.len(), is_quoted);
        Ok(())
    }

    fn visit_str<E>(self, text: &str) -> Result<(), E> {
        let at = self.next_start();
        self.document.push_string(text, at);
        Ok(())
    }

    fn visit_unit<E>(self) -> Result<(), E> {
        self.document.push_slice(self.cursor..self.cursor, false);
        Ok(())
    }

    fn visit_none<E: de::Error>(self) -> Result<(), E> {
        self.visit_unit()
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        let list = self.open(Kind::List, b'[');
        while items.next_element_seed(&mut *self)?.is_some() {}
        self.document.close(list);
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut pairs: A) -> Result<(), A::Error> {
        let mapping = self.open(Kind::Mapping, b'{');
        while pairs.next_key_seed(&mut *self)?.is_some() {
            pairs.next_value_seed(&mut *self)?;
        }
        self.document.close(mapping);
        Ok(())
    }
}
