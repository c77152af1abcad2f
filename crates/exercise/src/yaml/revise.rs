//! Writes a changed value back into its file. Only the entries that differ are written anew, and
//! every comment stays.

use std::ops::Range;

use super::{Kind, Node, Yaml, parse, scan};
use crate::flow::scalar;
use crate::{Diagnostic, Exercise, Source};

/// A mapping that would make a longer line than this gets a line for each key.
const WIDTH: usize = 90;

impl Exercise {
    /// All that its file says.
    #[doc(hidden)]
    pub fn yaml(&self) -> Result<Yaml, Diagnostic> {
        Ok(Yaml::of(parse(self.source(), self.punctuation)?.root()))
    }

    /// Its file, changed so that it says `new`. There is none if the file's layout is so unusual
    /// that the result would say anything else.
    #[doc(hidden)]
    pub fn revised(&self, new: &Yaml) -> Option<String> {
        let source = self.source();
        let document = parse(source, self.punctuation).ok()?;
        let comments = scan::comments(source, self.punctuation).ok()?;
        let mut reviser = Reviser { text: source.text(), comments, out: String::new() };
        reviser.file(document.root(), new.pairs());

        let revised = Source::new(source.name(), reviser.out);
        let is_faithful = Yaml::of(parse(&revised, self.punctuation).ok()?.root()) == *new;
        is_faithful.then(|| revised.text().into())
    }
}

struct Reviser<'a> {
    text: &'a str,
    /// Where each starts, in order.
    comments: Vec<usize>,
    out: String,
}

/// A key that has lines of its own.
struct Entry<'a> {
    key: &'a str,
    value: Node<'a>,
    /// The comments and blank lines above it, which go where it goes.
    above: Range<usize>,
    lines: Range<usize>,
}

impl<'a> Reviser<'a> {
    fn file(&mut self, root: Node<'a>, new: &[(String, Yaml)]) {
        if self.is_block(root) {
            // What stands above the first key is about the whole file.
            let start = self.line_start(root.items().next().map_or(0, Node::at));
            self.copy(0..start);
            self.block(root, start..self.text.len(), new);
            return;
        }
        self.copy_comments(0..self.text.len(), "");
        for (key, value) in new {
            self.write(key, value, "", false, None);
        }
    }

    /// `span` is the lines of the mapping `old`.
    fn block(&mut self, old: Node<'a>, span: Range<usize>, new: &[(String, Yaml)]) {
        let entries = self.entries(old, span.clone());
        let indent = self.indent(entries[0].lines.start);
        let origins = origins(&entries, new);
        let mut removed = (0..entries.len()).filter(|&at| !origins.contains(&Some(at))).peekable();
        for ((key, value), &origin) in new.iter().zip(&origins) {
            let Some(origin) = origin else {
                self.write(key, value, indent, false, None);
                continue;
            };
            while let Some(earlier) = removed.next_if(|&at| at < origin) {
                self.remove(&entries[earlier], indent);
            }
            self.revise(&entries[origin], key, value, indent);
        }
        for later in removed {
            self.remove(&entries[later], indent);
        }
        self.copy(entries[entries.len() - 1].lines.end..span.end);
    }

    fn revise(&mut self, old: &Entry<'a>, key: &str, value: &Yaml, indent: &str) {
        self.copy(old.above.clone());
        if old.key == key && Yaml::of(old.value) == *value {
            self.copy(old.lines.clone());
            return;
        }
        let (start, rest) = (old.lines.start, self.next_line(old.lines.start)..old.lines.end);
        let remark = self.comments_in(start..rest.start).first().copied();
        if self.is_block(old.value) && !value.pairs().is_empty() {
            self.line(format!("{indent}{}:", scalar(key)), remark);
            self.block(old.value, rest, value.pairs());
        } else {
            self.copy_comments(rest, indent);
            self.write(key, value, indent, old.value.kind() == Kind::Mapping, remark);
        }
    }

    fn remove(&mut self, old: &Entry<'a>, indent: &str) {
        if !self.comments_in(old.above.clone()).is_empty() {
            self.copy(old.above.clone());
        }
        self.copy_comments(old.lines.clone(), indent);
    }

    /// `had_braces` says that the author likes this mapping on one line.
    fn write(
        &mut self,
        key: &str,
        value: &Yaml,
        indent: &str,
        had_braces: bool,
        remark: Option<usize>,
    ) {
        let (pairs, head) = (value.pairs(), format!("{indent}{}:", scalar(key)));
        let line = format!("{head} {}", value.flow());
        let is_deep =
            pairs.iter().all(|(_, each)| matches!(each, Yaml::List(_) | Yaml::Mapping(_)));
        if pairs.is_empty() || (line.chars().count() <= WIDTH && (had_braces || !is_deep)) {
            self.line(line, remark);
            return;
        }
        self.line(head, remark);
        for (key, value) in pairs {
            self.write(key, value, &format!("{indent}  "), false, None);
        }
    }

    /// The comment at `remark` keeps its column, if there is room.
    fn line(&mut self, line: String, remark: Option<usize>) {
        self.out += &line;
        if let Some(at) = remark {
            let column = self.text[self.line_start(at)..at].chars().count();
            self.out += &" ".repeat(column.saturating_sub(line.chars().count()).max(1));
            self.copy(at..self.next_line(at));
        } else {
            self.out.push('\n');
        }
    }

    fn copy(&mut self, lines: Range<usize>) {
        self.out += &self.text[lines];
        if !self.out.is_empty() && !self.out.ends_with('\n') {
            self.out.push('\n');
        }
    }

    fn copy_comments(&mut self, span: Range<usize>, indent: &str) {
        for at in self.comments_in(span).to_vec() {
            self.out += indent;
            self.copy(at..self.next_line(at));
        }
    }

    fn entries(&self, mapping: Node<'a>, span: Range<usize>) -> Vec<Entry<'a>> {
        let starts = Vec::from_iter(mapping.pairs().map(|(key, _)| self.line_start(key.at())));
        let (mut entries, mut done) = (Vec::new(), span.start);
        for (index, (key, value)) in mapping.pairs().enumerate() {
            let (start, mut end) = (starts[index], *starts.get(index + 1).unwrap_or(&span.end));
            while self.says_nothing(self.line_start(end - 1)) {
                end = self.line_start(end - 1);
            }
            let key = key.text().unwrap_or_default();
            entries.push(Entry { key, value, above: done..start, lines: start..end });
            done = end;
        }
        entries
    }

    /// Whether `node` is a mapping in which each key starts a line.
    fn is_block(&self, node: Node<'_>) -> bool {
        let starts_line = |(key, _): (Node<'_>, _)| {
            let before = &self.text[self.line_start(key.at())..key.at()];
            before.trim_end_matches(['"', '\'']).bytes().all(|byte| byte == b' ')
        };
        node.kind() == Kind::Mapping
            && !self.text[node.at()..].starts_with(['{', '｛'])
            && node.items().next().is_some()
            && node.pairs().all(starts_line)
    }

    fn says_nothing(&self, line: usize) -> bool {
        let end = self.next_line(line);
        let end = self.comments_in(line..end).first().map_or(end, |&comment| comment);
        self.text[line..end].trim().is_empty()
    }

    fn comments_in(&self, span: Range<usize>) -> &[usize] {
        let place = |at: usize| self.comments.partition_point(|&comment| comment < at);
        &self.comments[place(span.start)..place(span.end)]
    }

    fn indent(&self, line: usize) -> &'a str {
        let rest = &self.text[line..];
        &rest[..rest.len() - rest.trim_start_matches(' ').len()]
    }

    fn line_start(&self, at: usize) -> usize {
        self.text.as_bytes()[..at].iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1)
    }

    fn next_line(&self, at: usize) -> usize {
        self.text[at..].find('\n').map_or(self.text.len(), |end| at + end + 1)
    }
}

/// For each of `new`, the entry that it was.
fn origins(old: &[Entry<'_>], new: &[(String, Yaml)]) -> Vec<Option<usize>> {
    let mut origins = Vec::new();
    for (key, _) in new {
        origins.push((0..old.len()).find(|&at| old[at].key == key && !origins.contains(&Some(at))));
    }
    // A new key in the place of one that has gone is that one, renamed.
    for at in 0..old.len().min(new.len()) {
        if origins[at].is_none() && !origins.contains(&Some(at)) {
            origins[at] = Some(at);
        }
    }
    origins
}
