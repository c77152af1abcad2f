//! Errors and warnings that point into a file.

use std::fmt;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};

use crate::text::{fold_char, printable};
use crate::{Code, Keyword, Severity, Source};

/// How much of a long line is shown after the trouble, in characters.
const CONTEXT: usize = 60;

/// Something wrong at one place in a file. `Display` shows the line and what to do.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Diagnostic {
    /// What kind of trouble it is.
    pub code: Code,
    /// What is wrong.
    pub message: String,
    /// What to do about it.
    pub hint: Option<String>,
    /// How much it matters: by default, as much as its code does.
    pub severity: Severity,
    source: Source,
    at: usize,
}

impl Diagnostic {
    /// A diagnostic at byte `at` of `source`.
    pub fn new(code: Code, source: &Source, at: usize, message: impl Into<String>) -> Self {
        let (message, source) = (message.into(), source.clone());
        Self { code, message, hint: None, severity: code.severity(), source, at }
    }

    /// Adds what to do.
    #[must_use]
    pub fn hint(mut self, hint: impl Into<String>) -> Self {
        self.hint = Some(hint.into());
        self
    }

    /// The file's name.
    pub fn file(&self) -> &str {
        self.source.name()
    }

    /// The file that it points into.
    pub fn source(&self) -> &Source {
        &self.source
    }

    /// The text of the line that it points at.
    pub fn line(&self) -> String {
        let (_, before, after) = self.source.line(self.at);
        [before, after].concat()
    }

    /// The line and the column, both from 1. The column counts characters.
    pub fn position(&self) -> (usize, usize) {
        let (line, before, _) = self.source.line(self.at);
        (line, before.chars().count() + 1)
    }

    /// The byte of the file that it points at, by which a file's diagnostics are sorted.
    pub fn offset(&self) -> usize {
        self.at
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (line, before, after) = self.source.line(self.at);
        let before = printable(before).into_owned();
        let after = match after.char_indices().nth(CONTEXT) {
            Some((end, _)) => format!("{}…", printable(&after[..end])),
            None => printable(after).into_owned(),
        };
        let ends_word = |&(_, c): &(usize, char)| ",:]}#".contains(fold_char(c));
        let word = after.char_indices().skip(1).find(ends_word).map_or(after.len(), |(end, _)| end);
        let span = before.len()..before.len() + after[..word].trim_end().len();

        let level = if self.severity == Severity::Error { Level::ERROR } else { Level::WARNING };
        let title = level.primary_title(printable(&self.message)).id(self.code.word());
        let (mut group, file) = (Group::with_title(title), printable(self.file()));
        if self.source.text().is_empty() {
            group = group.element(Origin::path(file));
        } else {
            let snippet = Snippet::source(before + &after).path(file).line_start(line);
            group = group.element(snippet.annotation(AnnotationKind::Primary.span(span)));
        }
        if let Some(hint) = &self.hint {
            group = group.element(Level::HELP.message(printable(hint)));
        }
        f.write_str(&Renderer::plain().render(&[group]))
    }
}

impl std::error::Error for Diagnostic {}

/// All that is wrong with a file, in the order of its lines.
#[derive(Debug, Clone)]
pub struct Diagnostics(pub Vec<Diagnostic>);

impl From<Diagnostic> for Diagnostics {
    fn from(diagnostic: Diagnostic) -> Self {
        Self(vec![diagnostic])
    }
}

impl fmt::Display for Diagnostics {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let shown: Vec<String> = self.0.iter().map(Diagnostic::to_string).collect();
        f.write_str(&shown.join("\n\n"))
    }
}

impl std::error::Error for Diagnostics {}
