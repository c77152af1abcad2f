//! A pass over the text before the parser sees it.
//!
//! It refuses what would make the parser slow, huge or silently wrong, and disguises the scalars
//! that the parser would change. It finds where tokens start and end, and leaves all structure to
//! the parser.

use crate::text::{fold_char, is_blank};
use crate::{Code, Diagnostic, MAX_NODES, Source};

/// Past this the parser's time is quadratic, and it would refuse in the end anyway.
const MAX_BRACKETS: usize = 128;
/// The parser keeps about 150 bytes for each token. A named leaf takes two.
const MAX_TOKENS: usize = 2 * MAX_NODES + 10_000;

/// Which characters are punctuation.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Punctuation {
    /// Only YAML's own punctuation counts.
    Ascii,
    /// Their full-width forms too, wherever the ASCII ones would end a key or an item.
    FullWidth,
}

/// A copy of the text, byte for byte as long, in which every plain scalar parses as a string.
pub(super) fn mask(source: &Source, punctuation: Punctuation) -> Result<Vec<u8>, Diagnostic> {
    Ok(scan(source, punctuation)?.masked)
}

/// The byte at which each comment starts. It runs to the end of its line.
pub(super) fn comments(
    source: &Source,
    punctuation: Punctuation,
) -> Result<Vec<usize>, Diagnostic> {
    Ok(scan(source, punctuation)?.comments)
}

fn scan(source: &Source, punctuation: Punctuation) -> Result<Scan<'_>, Diagnostic> {
    let mut scan = Scan {
        source,
        text: source.text(),
        masked: source.text().as_bytes().to_vec(),
        punctuation,
        at: 0,
        line_start: 0,
        brackets: Vec::new(),
        indent: None,
        key_column: None,
        in_value: false,
        tokens: 0,
        comments: Vec::new(),
    };
    scan.characters()?;
    scan.indentation()?;
    while let Some(c) = scan.peek(scan.at) {
        scan.token(c)?;
    }
    match scan.brackets.last() {
        Some(&open) => Err(scan.unclosed(open)),
        None => Ok(scan),
    }
}

struct Scan<'a> {
    source: &'a Source,
    text: &'a str,
    masked: Vec<u8>,
    punctuation: Punctuation,
    at: usize,
    line_start: usize,
    /// Where each open bracket is.
    brackets: Vec<usize>,
    /// The column of the latest key or dash. A scalar goes on over lines indented further.
    indent: Option<usize>,
    /// The column of what would be this line's key.
    key_column: Option<usize>,
    /// Whether this line's key is behind us.
    in_value: bool,
    tokens: usize,
    comments: Vec<usize>,
}

impl Scan<'_> {
    fn characters(&mut self) -> Result<(), Diagnostic> {
        for (at, c) in self.text.char_indices() {
            match c {
                ' '..='~' | '\t' | '\n' | '\r' => {}
                // The parser would take these for line breaks, and no editor does.
                '\u{85}' | '\u{2028}' | '\u{2029}' => self.masked[at..][..c.len_utf8()].fill(b' '),
                _ if c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}') => {
                    let message =
                        format!("the file holds the control character U+{:04X}", c as u32);
                    return Err(self.error(
                        at,
                        message,
                        "delete it, and save the file as plain text",
                    ));
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn token(&mut self, c: char) -> Result<(), Diagnostic> {
        let in_brackets = !self.brackets.is_empty();
        let column = self.at - self.line_start;
        match c {
            ' ' | '\t' => self.punctuate(' '),
            '\n' | '\r' => {
                self.at += 1;
                self.line_start = self.at;
                if !in_brackets {
                    (self.key_column, self.in_value) = (None, false);
                    self.indentation()?;
                }
            }
            '#' => self.comment(),
            // The fence of a block that was copied from Markdown.
            '`' if column == 0 && self.text[self.at..].starts_with("```") => {
                self.masked[self.at] = b'#';
                self.comment();
            }
            '%' if column == 0 && self.tokens == 0 => self.at = self.line_end(self.at),
            '-' | '.' if column == 0 && self.is_document_marker(self.at) => {
                if c == '-' && self.tokens > 0 {
                    let hint = "keep one exercise to a file, and delete this line";
                    return Err(self.error(self.at, "`---` starts a second document", hint));
                }
                self.at += 3;
            }
            '?' if self.is_bare_question_mark() => {
                let hint = "write a leaf whose value is not given in quotes: `\"?\"`";
                return Err(self.error(self.at, "YAML cannot read a `?` by itself", hint));
            }
            '-' | '?' if self.is_blank_after(self.at) => {
                self.indent = if in_brackets { self.indent } else { Some(column) };
                self.punctuate(c);
            }
            ':' if in_brackets => self.punctuate(c),
            ':' if self.ends_key(self.at) => {
                (self.indent, self.in_value) = (self.key_column.or(Some(column)), true);
                self.punctuate(c);
            }
            ',' if in_brackets => self.punctuate(c),
            ']' | '}' if in_brackets => {
                let open = self.brackets.pop().expect("a bracket is open");
                if (self.masked[open] == b'[') != (c == ']') {
                    return Err(self.unclosed(open));
                }
                self.punctuate(c);
            }
            '*' | '&' | '!' => {
                let message =
                    format!("`{c}` starts a YAML alias, anchor or tag, which are refused");
                let hint = "put quotes round the text; to share a node, name it under `nodes`";
                return Err(self.error(self.at, message, hint));
            }
            _ => {
                self.key_column = self.key_column.or(Some(column));
                self.value(c)?;
            }
        }
        Ok(())
    }

    fn comment(&mut self) {
        self.comments.push(self.at);
        self.at = self.line_end(self.at);
    }

    fn value(&mut self, c: char) -> Result<(), Diagnostic> {
        self.tokens += 1;
        if self.tokens > MAX_TOKENS {
            return Err(crate::table::too_many_nodes(self.source, self.at));
        }
        match c {
            '[' | '{' if self.brackets.len() == MAX_BRACKETS => {
                return Err(super::syntax::too_deep(self.source, self.at));
            }
            '[' | '{' => {
                self.brackets.push(self.at);
                self.punctuate(c);
            }
            '"' | '\'' if self.text.as_bytes()[self.at].is_ascii() => self.quoted(c as u8)?,
            '|' | '>' if self.brackets.is_empty() && self.is_block_header() => {
                self.at = self.line_end(self.at);
                while let Some(next) = self.next_line_within(self.at) {
                    self.at = self.line_end(next);
                }
            }
            _ => self.plain(),
        }
        Ok(())
    }

    fn quoted(&mut self, quote: u8) -> Result<(), Diagnostic> {
        let (bytes, open) = (self.text.as_bytes(), self.at);
        self.at += 1;
        loop {
            match bytes.get(self.at..) {
                Some([b'\\', _, ..]) if quote == b'"' => self.at += 2,
                Some([b'\'', b'\'', ..]) if quote == b'\'' => self.at += 2,
                Some([byte, ..]) if *byte == quote => break,
                Some([_, ..]) => self.at += 1,
                _ => return Err(self.unclosed(open)),
            }
        }
        self.at += 1;
        Ok(())
    }

    /// Whether the `?` here stands for a value. To YAML it opens a key, which a `:` would follow.
    fn is_bare_question_mark(&self) -> bool {
        let rest = self.text[self.at + 1..].trim_start_matches([' ', '\t']);
        if !self.brackets.is_empty() {
            return rest.trim_start().starts_with([',', '，', ']', '}']);
        }
        let opens_key = || rest.lines().any(|line| line.trim_start().starts_with(':'));
        (rest.is_empty() || rest.starts_with(['\n', '\r', '#'])) && !opens_key()
    }

    /// `>-` opens a block of text. `>3` would too, but in this field it is a bound.
    fn is_block_header(&self) -> bool {
        let rest = &self.text[self.at + 1..self.line_end(self.at)];
        let header = rest.split('#').next().unwrap_or_default().trim_end();
        self.text.as_bytes()[self.at] == b'|' || matches!(header, "" | "-" | "+")
    }

    fn plain(&mut self) {
        let start = self.at;
        self.skip_char();
        self.skip_words();
        let end = self.at;
        while matches!(self.peek(self.at), Some('\n' | '\r')) {
            let Some(next) = self.next_line_within(self.at) else { break };
            let line_end = std::mem::replace(&mut self.at, next);
            self.skip_words();
            if self.at == next {
                self.at = line_end;
                break;
            }
        }
        // Only a scalar on one line is borrowed, and only such a one could be taken for a number.
        if self.at == end && needs_disguise(self.text[start..end].trim_end()) {
            self.masked[start] = b'_';
        }
    }

    /// Moves to the end of the plain text on this line.
    fn skip_words(&mut self) {
        let in_brackets = !self.brackets.is_empty();
        while let Some(c) = self.peek(self.at) {
            match c {
                '\n' | '\r' => break,
                ',' | '[' | ']' | '{' | '}' if in_brackets => break,
                ':' if self.ends_key(self.at) => break,
                '#' if self.masked[self.at - 1].is_ascii_whitespace() => break,
                _ => self.skip_char(),
            }
        }
    }

    fn ends_key(&self, colon: usize) -> bool {
        if self.text.as_bytes()[colon] == b':' {
            self.is_blank_after(colon)
        } else {
            !self.brackets.is_empty() || !self.in_value
        }
    }

    /// The first character of the next line that is not empty, if a scalar would go on there.
    fn next_line_within(&self, line_end: usize) -> Option<usize> {
        let rest = &self.text[line_end..];
        let next = rest.find(|c| !matches!(c, ' ' | '\t' | '\n' | '\r'))?;
        let line = &rest[rest[..next].rfind(['\n', '\r'])? + 1..];
        let column = line.len() - line.trim_start_matches(' ').len();
        let is_within = !self.brackets.is_empty() || Some(column) > self.indent;
        is_within.then_some(line_end + next)
    }

    /// YAML takes a no-break or full-width space for part of the key, and says nothing.
    fn indentation(&mut self) -> Result<(), Diagnostic> {
        let line = &self.text[self.at..self.line_end(self.at)];
        let content = line.trim_start_matches(is_blank);
        let margin = &line[..line.len() - content.len()];
        let Some((offset, c)) = margin.char_indices().find(|&(_, c)| c != ' ') else {
            return Ok(());
        };
        if content.is_empty() || content.starts_with('#') {
            self.masked[self.at..][..margin.len()].fill(b' ');
            self.at += margin.len();
            return Ok(());
        }
        let what = match c {
            '\t' => "a tab".into(),
            '\u{a0}' => "a no-break space (U+00A0)".into(),
            '\u{3000}' => "a full-width space (U+3000)".into(),
            _ => format!("the invisible character U+{:04X}", c as u32),
        };
        let message = format!("this line is indented with {what}");
        Err(self.error(self.at + offset, message, "indent with ordinary spaces, here and below"))
    }

    /// The character at `at`, as the punctuation that it stands for.
    #[inline]
    fn peek(&self, at: usize) -> Option<char> {
        let byte = *self.text.as_bytes().get(at)?;
        if byte.is_ascii() { Some(byte.into()) } else { self.peek_wide(at) }
    }

    fn peek_wide(&self, at: usize) -> Option<char> {
        let c = self.text[at..].chars().next()?;
        let plain = fold_char(c);
        let counts = self.punctuation == Punctuation::FullWidth && ":,[]{} ".contains(plain);
        Some(match c {
            '\u{85}' | '\u{2028}' | '\u{2029}' => ' ',
            // These open a title more often than a list.
            '【' | '】' => c,
            _ if counts => plain,
            _ => c,
        })
    }

    /// Passes one character, which the parser is to see as `c`.
    fn punctuate(&mut self, c: char) {
        let start = self.at;
        self.skip_char();
        self.masked[start..self.at].fill(b' ');
        self.masked[start] = c as u8;
    }

    fn skip_char(&mut self) {
        self.at = self.text.ceil_char_boundary(self.at + 1);
    }

    fn is_blank_after(&self, at: usize) -> bool {
        self.peek(at + 1).is_none_or(|c| c.is_ascii_whitespace())
    }

    fn is_document_marker(&self, at: usize) -> bool {
        matches!(self.text.get(at..at + 3), Some("---" | "...")) && self.is_blank_after(at + 2)
    }

    fn line_end(&self, at: usize) -> usize {
        self.text[at..].find(['\n', '\r']).map_or(self.text.len(), |end| at + end)
    }

    fn unclosed(&self, open: usize) -> Diagnostic {
        let (open_char, close) = match self.masked[open] {
            b'[' => ('[', ']'),
            b'{' => ('{', '}'),
            quote => (quote.into(), quote.into()),
        };
        let hint = super::typing_hint(self.source, open);
        let hint = hint.unwrap_or_else(|| format!("add the `{close}` that is missing"));
        self.error(open, format!("this `{open_char}` is never closed"), &hint)
    }

    fn error(&self, at: usize, message: impl Into<String>, hint: &str) -> Diagnostic {
        Diagnostic::new(Code::Syntax, self.source, at, message).hint(hint)
    }
}

/// Whether the parser might take this for a number, a boolean, a null or a block of text.
fn needs_disguise(scalar: &str) -> bool {
    scalar.starts_with(|c| matches!(c, '0'..='9' | '+' | '-' | '.' | '~' | '>'))
        || ["true", "false", "null"].iter().any(|word| scalar.eq_ignore_ascii_case(word))
}
