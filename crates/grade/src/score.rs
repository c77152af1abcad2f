//! What is kept of an answer and of its marks. Whole ones would not fit in memory for the largest
//! classes, so a student's page reads the answer again.

use std::cell::LazyCell;
use std::sync::Arc;

use treemark_check::{Key, Misconception, Verdict};
use treemark_exercise::exhaustive::{Meaning, Reply, Shape};
use treemark_exercise::{
    Answer, Encoding, Entry, Exercise, Keyword, Mention, Part, Response, Source,
};
use treemark_search::NodeId;

use crate::decisions::Item;
use crate::header::Slot;
use crate::memo::Memo;

/// A note quotes no more than this.
const MAX_UNREAD: usize = 8;
/// It has this many bytes of a text to be marked, and the student's page has all.
const MAX_TO_MARK: usize = 8000;

/// An answer as it was written.
#[derive(Debug, Clone)]
pub(crate) enum Script {
    /// A file that was read once already.
    File(Source),
    Row(Vec<(Slot, String)>),
}

impl Script {
    /// As a person would read it.
    pub(crate) fn text(&self) -> String {
        match self {
            Self::File(source) => source.text().trim().into(),
            Self::Row(cells) => Vec::from_iter(cells.iter().map(|(_, text)| &**text)).join("\n"),
        }
    }

    /// As a file would have it, for a person to mend. A row's headers become headings.
    pub(crate) fn as_file(&self, exercise: &Exercise) -> String {
        let Self::Row(cells) = self else { return self.text() };
        let mut lines = Vec::<(String, String)>::new();
        for (slot, text) in cells.iter().filter(|(_, text)| !text.trim().is_empty()) {
            let heading =
                match (slot.reply.as_deref(), slot.parts().find(|&part| exercise.asks(part))) {
                    (Some(""), _) => "questions:".into(),
                    (Some(id), _) => format!("({id})"),
                    (None, Some(part)) => format!("{}:", part.word()),
                    (None, None) => continue,
                };
            let entry = slot.node.as_ref().map_or(text.clone(), |node| format!("{node}: {text}"));
            match lines.iter_mut().find(|(own, _)| *own == heading) {
                Some((_, entries)) => *entries += &format!(", {entry}"),
                None => lines.push((heading, entry)),
            }
        }
        Vec::from_iter(lines.iter().map(|(heading, entries)| format!("{heading} {entries}")))
            .join("\n")
    }

    pub(crate) fn answer(&self) -> Answer {
        let cells = match self {
            Self::File(source) => {
                return Answer::read(source).unwrap_or_else(|_| Answer::uncut(source));
            }
            Self::Row(cells) => cells,
        };
        let mut answer = Answer::default();
        for (slot, text) in cells {
            if let Some(id) = &slot.reply {
                answer.write_question(Some(id.as_str()).filter(|id| !id.is_empty()), text);
            }
            for part in slot.parts() {
                match &slot.node {
                    Some(node) => answer.write_entry(part, node, text),
                    None => answer.write(part, text),
                }
            }
        }
        answer
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Score {
    pub(crate) total: f64,
    pub(crate) parts: Vec<(Part, f64)>,
    /// The points for each question, in the order of its exercise.
    pub(crate) replies: Vec<Option<f64>>,
    /// The id of each question that a person has to mark, with its answer.
    pub(crate) to_mark: Vec<(String, String)>,
    pub(crate) diagnosis: Vec<&'static Misconception>,
    /// The nodes where something is not right, in the parts that were handed in.
    pub(crate) errors: Vec<NodeId>,
    /// What the grammar or the exercise's names could make nothing of.
    pub(crate) unread: Vec<String>,
    /// Whether so much is unread that `total` is no score.
    pub(crate) is_provisional: bool,
    /// Whether it earns nothing and has not one item.
    pub(crate) is_blank: bool,
    /// The parts and questions that it has nothing for.
    pub(crate) left_out: Vec<Item>,
    pub(crate) is_from_other_sheet: bool,
    /// Which of its exercise's versions it was marked against.
    pub(crate) version: Option<usize>,
}

/// The scores of a class's different answers, by their question and their fingerprint.
pub(crate) struct Scores(Memo<(usize, String), Score>);

impl Scores {
    pub(crate) fn new() -> Self {
        Self(Memo::new())
    }

    /// Answers that are the same share one score. `key` must be everyone's key to `question`.
    pub(crate) fn of(&self, question: usize, key: &Key<'_>, answer: &Answer) -> Arc<Score> {
        // A fingerprint leaves the questions out.
        if !key.exercise().questions.is_empty() {
            return Score::new(key, answer).into();
        }
        let identity = (question, answer.fingerprint());
        self.0.get(&identity).unwrap_or_else(|| {
            let bytes = identity.1.capacity();
            self.0.keep(identity, Score::new(key, answer), bytes)
        })
    }
}

impl Score {
    pub(crate) fn new(key: &Key<'_>, answer: &Answer) -> Self {
        let report = key.score(answer);
        let (mut errors, mut left_out, mut has_stray) = (Vec::new(), Vec::new(), false);
        // The report does not keep the entries, and few answers need them again.
        let response = LazyCell::new(|| key.exercise().read(answer));
        for part in &report.parts {
            // Only the exercise finds a frontier, or any part of a file that has questions.
            let needs_exercise = part.part == Part::Frontier || !report.questions.is_empty();
            if (needs_exercise && response.part(part.part).is_some())
                || answer.parts().any(|(given, _)| given == part.part)
            {
                for mark in part.marks.iter().filter(|mark| mark.verdict != Verdict::Right) {
                    errors.extend(mark.node);
                    has_stray |= mark.node.is_none();
                }
            } else if part.score == 0.0 {
                left_out.push(Item::Part(part.part));
            }
        }
        let blanks =
            report.questions.iter().enumerate().filter(|(_, each)| each.written.is_empty());
        left_out.extend(blanks.map(|(place, each)| Item::Reply(place, each.id.clone())));
        let mut unread = report.unread.clone();
        if has_stray {
            unread.extend(strays(key, &response));
        }
        errors.sort_unstable();
        errors.dedup();
        unread.truncate(MAX_UNREAD);
        let to_mark = report.questions.iter().filter(|each| each.score.is_none()).map(|each| {
            (each.id.clone(), each.written[..each.written.floor_char_boundary(MAX_TO_MARK)].into())
        });
        Self {
            replies: report.questions.iter().map(|each| each.score).collect(),
            to_mark: to_mark.collect(),
            total: report.score(),
            parts: report.parts.iter().map(|part| (part.part, part.score)).collect(),
            diagnosis: report.diagnosis.iter().map(|each| each.misconception).collect(),
            errors,
            unread,
            is_provisional: report.is_provisional,
            is_blank: report.score() == 0.0
                && report.questions.iter().all(|each| each.written.is_empty())
                && response.parts().all(|(_, entries)| entries.is_empty()),
            left_out,
            is_from_other_sheet: answer.is_from_other_sheet(key.exercise()),
            version: None,
        }
    }

    pub(crate) fn of(&self, part: Part) -> Option<f64> {
        self.parts.iter().find(|(scored, _)| *scored == part).map(|&(_, points)| points)
    }

    /// Whether it earns points on `item`, or may once a person has marked it.
    pub(crate) fn earns_on(&self, item: &Item) -> bool {
        match item {
            Item::Part(part) => self.of(*part).is_some_and(|points| points > 0.0),
            Item::Reply(place, _) => self.replies.get(*place).is_some_and(|&own| own != Some(0.0)),
        }
    }

    /// Gives `item` these points, and returns those that it had.
    pub(crate) fn set(&mut self, item: &Item, points: f64) -> Option<f64> {
        let before = match item {
            Item::Part(part) => {
                let (_, own) = self.parts.iter_mut().find(|(own, _)| own == part)?;
                Some(std::mem::replace(own, points))
            }
            Item::Reply(place, id) => {
                self.to_mark.retain(|(own, _)| own != id);
                self.replies.get_mut(*place)?.replace(points)
            }
        };
        self.total += points - before.unwrap_or(0.0);
        before
    }

    /// Unread text that is what `encoding` makes of UTF-8, as `伪` is of `α`. The fault is then in
    /// the command line, and the student must not pay for it.
    pub(crate) fn garbled(&self, encoding: &'static Encoding) -> Option<&str> {
        self.unread.iter().map(String::as_str).find(|text| {
            str::from_utf8(&encoding.encode(text).0).is_ok_and(|original| original != *text)
        })
    }
}

/// The names in `response` that the exercise does not have.
fn strays(key: &Key<'_>, response: &Response) -> Vec<String> {
    let asked = response.parts().filter(|&(part, _)| key.exercise().asks(part));
    let mentions = asked.flat_map(|(_, entries)| entries.iter().filter_map(Entry::mention));
    let unknown = mentions.filter_map(|mention| mention.node().err());
    unknown
        .filter(|name| !key.exercise().has_board(name))
        .take(MAX_UNREAD)
        .map(String::from)
        .collect()
}

/// Whether two answers say the same, however each is typed.
pub(crate) fn agree(key: &Key<'_>, a: &Answer, b: &Answer) -> bool {
    let [a, b] = [a, b].map(|answer| key.exercise().read(answer));
    let said = |response: &Response, part: Part| {
        let meaning = |entry: &Entry| {
            let (from, to) = match entry.mention() {
                // In any other part an edge stands for the node that it leads to.
                Some(&Mention::Edge(from, to)) if part.shape() == Shape::Graph => {
                    (Some(from), Ok(to))
                }
                Some(mention) => (None, mention.node().map_err(String::from)),
                None => (None, Err(String::new())),
            };
            ((from, to), entry.value.clone())
        };
        let mut entries: Vec<_> = response.part(part)?.iter().map(meaning).collect();
        if !part.is_ordered() {
            entries.sort_by(|a, b| a.0.cmp(&b.0));
        }
        Some(entries)
    };
    // Unread text may be where they differ, unless it is a title or a date.
    let unread = |response: &Response| {
        let in_parts = response.unread.iter().filter(|unread| unread.part.is_some());
        in_parts.map(|unread| unread.text.clone()).collect::<Vec<_>>()
    };
    let is_same = |(a, b): (&Reply, &Reply)| {
        a.meaning == b.meaning
            && (a.text == b.text || !matches!(a.meaning, Meaning::Text | Meaning::Unread))
    };
    unread(&a) == unread(&b)
        && a.replies.iter().zip(&b.replies).all(is_same)
        && a.parts().chain(b.parts()).all(|(part, _)| said(&a, part) == said(&b, part))
}
