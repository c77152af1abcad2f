//! How a node is shown.

use std::fmt;

/// What is drawn for a node, in place of its bare name.
#[derive(Debug, Clone, Default, PartialEq)]
#[non_exhaustive]
pub struct Look {
    /// Text in the node.
    pub label: Option<String>,
    /// A board in place of the node.
    pub board: Option<Board>,
    /// Text by the node. Under a leaf of a game it stands in place of the value.
    pub note: Option<Words>,
}

impl Look {
    /// Text in the node.
    pub fn label(text: impl Into<String>) -> Self {
        Self { label: Some(text.into()), ..Self::default() }
    }

    /// A board in place of the node.
    pub fn board(board: Board) -> Self {
        Self { board: Some(board), ..Self::default() }
    }

    /// The same, with text by the node.
    #[must_use]
    pub fn with_note(self, note: impl Into<Words>) -> Self {
        Self { note: Some(note.into()), ..self }
    }
}

/// Text in English and Chinese. A plain string is the same in both.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Words {
    en: Box<str>,
    zh: Option<Box<str>>,
}

impl Words {
    /// Text that differs between the two.
    pub fn new(en: impl Into<String>, zh: impl Into<String>) -> Self {
        Self { en: en.into().into(), zh: Some(zh.into().into()) }
    }

    /// The English.
    pub fn en(&self) -> &str {
        &self.en
    }

    /// The Chinese.
    pub fn zh(&self) -> &str {
        self.zh.as_deref().unwrap_or(&self.en)
    }
}

impl<T: Into<String>> From<T> for Words {
    fn from(text: T) -> Self {
        Self { en: text.into().into(), zh: None }
    }
}

/// A grid with a character on each square: `.` for none, and `X`, `O` and `Q` for the pieces that
/// a figure draws as shapes. It is written by rows, as in `X../.O./...`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Board {
    columns: usize,
    squares: Vec<char>,
}

impl Board {
    /// The most rows, and the most columns.
    pub const MAX_SIDE: usize = 20;

    /// The board whose rows are `text` between slashes, if they are of one length within the limit.
    pub fn parse(text: &str) -> Option<Self> {
        let mut lengths = text.split('/').map(|row| row.chars().count());
        let columns = lengths.next().filter(|length| (1..=Self::MAX_SIDE).contains(length))?;
        let is_grid = lengths.clone().count() < Self::MAX_SIDE && lengths.all(|l| l == columns);
        is_grid.then(|| Self { columns, squares: text.chars().filter(|&c| c != '/').collect() })
    }

    pub(crate) fn square(side: usize, piece: impl Fn(usize, usize) -> char) -> Self {
        let squares = (0..side * side).map(|square| piece(square / side, square % side));
        Self { columns: side, squares: squares.collect() }
    }

    /// The rows, from the top.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = &[char]> {
        self.squares.chunks(self.columns)
    }

    /// How many squares a row has.
    pub fn columns(&self) -> usize {
        self.columns
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Vec::from_iter(self.rows().map(String::from_iter)).join("/"))
    }
}
