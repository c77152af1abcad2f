//! An answer file, cut at its headings.

use std::collections::BTreeSet;

use super::{Answer, Value, entries, lex};
use crate::part::Shape;
use crate::text::{self, fold_key, is_blank, nearest, quote, trim};
use crate::{Code, Diagnostic, Keyword, Part, Source};

#[derive(Clone, Copy, PartialEq)]
enum Heading {
    Student,
    Name,
    Exercise,
    Sheet,
    Part(Part),
    /// A key of an exercise, which shows that the wrong file was handed in.
    Graph,
    /// A line that is understood and has no bearing on the marks.
    Format,
}

impl Heading {
    fn read(word: &str) -> Option<Self> {
        let word = lex::unquote(word);
        Some(match &*fold_key(&word) {
            "student" | "student-id" | "id" | "学号" => Self::Student,
            "name" | "姓名" => Self::Name,
            "exercise" | "题目" | "题号" => Self::Exercise,
            "sheet" => Self::Sheet,
            "tree" | "nodes" => Self::Graph,
            "format" => Self::Format,
            word => Self::Part(Part::from_heading(word)?),
        })
    }
}

/// A heading, or a line that is none, with all that is written under it.
struct Field<'a> {
    heading: Option<Heading>,
    word: &'a str,
    body: &'a str,
    line: &'a str,
}

impl<'a> Field<'a> {
    fn new(line: &'a str) -> Self {
        let (word, body) = lex::pair(line).unwrap_or((line, &line[line.len()..]));
        let is_after_colon = lex::last(&line[..lex::offset(line, body)]) == Some(':');
        let body = body.strip_prefix('=').filter(|_| !is_after_colon).unwrap_or(body);
        let plain = Self { heading: Heading::read(word), word, body, line };
        if plain.heading.is_some() { plain } else { Self::decorated(line).unwrap_or(plain) }
    }

    /// A heading after a number, or in the marks of Markdown or of Chinese: `(1) **move:** B`.
    fn decorated(line: &'a str) -> Option<Self> {
        let is_in = |set: &'static str| move |c: char| set.contains(text::fold_char(c));
        let rest = line.trim_start_matches(is_in("0123456789.,()[#* "));
        let (word, body) = rest.split_at(rest.find(is_in(":*]")).unwrap_or(rest.len()));
        let heading = Heading::read(word).filter(|_| rest.len() < line.len());
        heading.map(|_| Self { heading, word, body: body.trim_start_matches(is_in(":*] ")), line })
    }

    fn part(&self) -> Option<Part> {
        match self.heading {
            Some(Heading::Part(part)) => Some(part),
            _ => None,
        }
    }
}

pub(super) fn read(source: &Source) -> Result<Answer, Diagnostic> {
    let text = &*lex::without_comments(source.text());
    let fail = |code: Code, at: usize, message: String, hint: &str| {
        Err(Diagnostic::new(code, source, at, message).hint(hint))
    };
    let fields = fields(text);
    if let Some(field) = fields.iter().find(|field| field.heading == Some(Heading::Graph)) {
        let message = "this is an exercise, not an answer".into();
        return fail(
            Code::Conflict,
            lex::offset(text, field.word),
            message,
            "hand in the answer file",
        );
    }
    let parts: BTreeSet<Part> = fields.iter().filter_map(Field::part).collect();
    let mut answer = Answer::default();
    let mut seen: Vec<&Field<'_>> = Vec::new();
    for field in &fields {
        let (at, body) = (lex::offset(text, field.word), trim(field.body));
        let Some(heading) = field.heading else {
            let is_absent = |part: Part| !parts.contains(&part);
            let near =
                nearest(&lex::unquote(field.word), Part::WORDS.iter().map(|(word, _)| *word));
            if let Some(word) =
                near.filter(|word| !body.is_empty() && Part::from_word(word).is_some_and(is_absent))
            {
                let message = format!("unknown part {}", quote(field.word));
                return fail(Code::UnknownKey, at, message, &format!("did you mean `{word}`?"));
            }
            answer.ignored.push(field.line.into());
            continue;
        };
        if lex::is_nothing(body) {
            continue;
        }
        match seen.iter().find(|earlier| earlier.heading == field.heading) {
            Some(earlier) if trim(earlier.body) == body => continue,
            Some(_) => {
                let message = format!("{} is given twice", quote(field.word));
                return fail(Code::DuplicateKey, at, message, "delete the one that is not meant");
            }
            None => seen.push(field),
        }
        match heading {
            Heading::Part(part) => {
                answer.insert(part, at, entries(part, body, lex::offset(text, body)))
            }
            _ => label(&mut answer, heading, body),
        }
    }
    if parts.is_empty() {
        let hint = "write each on its own line, such as `pruned: [I, J]` and `move: B`";
        return fail(Code::MissingKey, 0, "the file has no part of an answer".into(), hint);
    }
    Ok(answer)
}

pub(super) fn cover(source: &Source) -> Answer {
    let (text, mut answer) = (lex::without_comments(source.text()), Answer::default());
    let is_legible = |body: &str| !lex::is_nothing(body) && !body.contains(['\u{fffd}', '\0']);
    for field in fields(&text).iter().rev().filter(|field| is_legible(field.body)) {
        // The `id` of an exercise that was handed in by mistake is no student's.
        match field.heading {
            Some(Heading::Graph) => return Answer::default(),
            Some(heading) => label(&mut answer, heading, field.body),
            None => {}
        }
    }
    answer
}

fn label(answer: &mut Answer, heading: Heading, body: &str) {
    let words = lex::unquote(body);
    match heading {
        Heading::Student => answer.student = Some(text::narrow(&words)),
        Heading::Name => answer.name = Some(words.into_owned()),
        Heading::Exercise => answer.exercise = Some(words.into_owned()),
        Heading::Sheet => answer.sheet = Some(words.into_owned()),
        Heading::Part(_) | Heading::Graph | Heading::Format => {}
    }
}

fn fields(text: &str) -> Vec<Field<'_>> {
    let is_content = |line: &&str| {
        let line = trim(line);
        !(line.is_empty() || line == "---" || line == "..." || line.starts_with("```"))
    };
    let mut lines = text.split(['\n', '\r']).filter(is_content).peekable();
    if let Some(&first) = lines.peek().filter(|line| lex::first(line) == Some('{')) {
        let last = lines.last().unwrap_or(first);
        let braced = &text[lex::offset(text, first)..lex::offset(text, last) + last.len()];
        return lex::split(braced).into_iter().map(Field::new).collect();
    }

    let mut fields: Vec<Field<'_>> = Vec::new();
    let mut block = Block::default();
    for line in lines {
        let indent = line.chars().take_while(|&c| is_blank(c)).count();
        let next = Field::new(trim(line));
        match fields.last_mut().filter(|field| block.holds(field, &next, indent)) {
            Some(field) => {
                let end = lex::offset(text, line) + line.len();
                field.body = &text[lex::offset(text, field.body)..end];
                block.inner = block.inner.or(Some(indent).filter(|&indent| indent > block.indent));
            }
            None => {
                block = Block { indent, inner: None, is_bare: next.body.is_empty() };
                fields.push(next);
            }
        }
    }
    fields
}

/// How the latest field is laid out.
#[derive(Default)]
struct Block {
    indent: usize,
    /// The indentation of the lines under it, once there is one.
    inner: Option<usize>,
    /// Whether its heading stands alone on its line.
    is_bare: bool,
}

impl Block {
    /// Whether the line `next` belongs under `field`. Indentation decides where there is some;
    /// where it was lost, a line belongs if it reads as an entry.
    fn holds(&self, field: &Field<'_>, next: &Field<'_>, indent: usize) -> bool {
        let is_indented = indent > self.indent;
        let Some(part) = field.part() else {
            return next.heading.is_none()
                && is_indented
                && (self.is_bare || field.heading.is_none());
        };
        // The brackets at the end of `solution: a → {b, c}` close only that entry.
        let is_closed = !self.is_bare
            && matches!(lex::first(field.body), Some('[' | '{'))
            && matches!(lex::last(field.body), Some(']' | '}'));
        if next.heading.is_some() {
            // A node may be called `name` or `move`.
            let is_in_line = is_indented && self.inner.is_none_or(|inner| indent >= inner);
            // Any line reads as a reduction, and `Solution:` may be the title of a whole answer.
            let is_part = part.shape() == Shape::NamedNames && next.part().is_some();
            return is_in_line && !is_part && !is_closed && reads_as_entry(part, next.line);
        }
        let is_flush_entry = || match part.shape() {
            Shape::Name | Shape::Sequence | Shape::Cost => {
                let is_open = self.is_bare || lex::last(field.body) == Some(',');
                is_open && lex::bare(next.line).all(|(_, c, _)| c != ':')
            }
            Shape::NamedNames => {
                self.is_bare
                    || lex::between_arrows(next.line).len() > 1
                    || lex::last(next.line).is_some_and(|c| "]}".contains(c))
            }
            _ => reads_as_entry(part, next.line),
        };
        is_indented
            || matches!(lex::first(next.line), Some('-' | '[' | '{' | ']' | '}'))
            || (self.inner.is_none() && !is_closed && is_flush_entry())
    }
}

fn reads_as_entry(part: Part, line: &str) -> bool {
    let entries = entries(part, lex::within_reach(line), 0);
    entries.first().is_some_and(|entry| !matches!(entry.value, Value::Blank | Value::Unreadable))
}
