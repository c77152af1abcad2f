//! What a file says, as a value that can be changed.

use super::{Kind, Node};
use crate::flow::{self, scalar};
use crate::text::{self, fold_key};

/// A scalar is its text, whatever YAML would make of it.
#[derive(Debug, Clone, Default, PartialEq)]
pub enum Yaml {
    /// Nothing.
    #[default]
    Null,
    /// A name, a number or a sentence.
    Text(String),
    /// Items in order.
    List(Vec<Yaml>),
    /// Keys with values, in order. Probabilities are keys, so one may come twice.
    Mapping(Vec<(String, Yaml)>),
}

impl Yaml {
    pub(super) fn of(node: Node<'_>) -> Self {
        let text = |node: Node<'_>| node.text().unwrap_or_default().to_owned();
        match node.kind() {
            Kind::Scalar if node.is_null() => Self::Null,
            Kind::Scalar => Self::Text(text(node)),
            Kind::List => Self::List(node.items().map(Self::of).collect()),
            Kind::Mapping => Self::Mapping(
                node.pairs().map(|(key, value)| (text(key), Self::of(value))).collect(),
            ),
        }
    }

    /// A scalar, trimmed as it will be when it is read back.
    pub fn text(text: impl AsRef<str>) -> Self {
        Self::Text(text::trim(text.as_ref()).into())
    }

    /// The text of a scalar.
    pub fn as_text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    /// The entries of a mapping.
    pub fn pairs(&self) -> &[(String, Self)] {
        if let Self::Mapping(pairs) = self { pairs } else { &[] }
    }

    /// The items of a list. Wherever a file may have a list, one item may stand alone.
    pub fn items(&self) -> &[Self] {
        match self {
            Self::Null => &[],
            Self::List(items) => items,
            Self::Text(_) | Self::Mapping(_) => std::slice::from_ref(self),
        }
    }

    /// The value of `field`, however its key is spelt.
    pub fn get(&self, field: &str) -> &Self {
        let pair = self.pairs().iter().find(|(key, _)| fold_key(key) == fold_key(field));
        pair.map_or(&Self::Null, |(_, value)| value)
    }

    /// Gives `field` a value. A new field comes last, and [`Yaml::Null`] removes one.
    pub fn set(&mut self, field: &str, value: Self) {
        let mut pairs = match std::mem::take(self) {
            Self::Mapping(pairs) => pairs,
            _ => Vec::new(),
        };
        match (pairs.iter().position(|(key, _)| fold_key(key) == fold_key(field)), value) {
            (Some(index), Self::Null) => drop(pairs.remove(index)),
            (None, Self::Null) => {}
            (Some(index), value) => pairs[index].1 = value,
            (None, value) => pairs.push((field.into(), value)),
        }
        *self = Self::Mapping(pairs);
    }

    /// It, on one line.
    pub fn flow(&self) -> String {
        match self {
            Self::Null => "null".into(),
            Self::Text(text) => scalar(text).into(),
            Self::List(items) => flow::nested(items.iter().map(Self::flow)),
            Self::Mapping(pairs) => flow::mapping(pairs.iter().map(|(key, v)| (key, v.flow()))),
        }
    }
}
