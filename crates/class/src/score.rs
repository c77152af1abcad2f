//! What is kept of an answer and of its marks. Whole ones would not fit in memory for the largest
//! classes, so a student's page reads the answer again.

use treemark_check::{Key, Misconception, Verdict};
use treemark_exercise::{Answer, Encoding, Mention, Part, Source, Value};
use treemark_search::NodeId;

use crate::header::Slot;

/// A note quotes no more than this.
const MAX_UNREAD: usize = 3;

/// An answer as it was written.
#[derive(Debug, Clone)]
pub(crate) enum Script {
    File(Source),
    Row(Vec<(Slot, String)>),
}

impl Script {
    pub(crate) fn answer(&self) -> Answer {
        let cells = match self {
            Self::File(source) => return Answer::read(source).expect("it was read once already"),
            Self::Row(cells) => cells,
        };
        let mut answer = Answer::default();
        for (slot, text) in cells {
            slot.parts().for_each(|part| match &slot.node {
                Some(node) => answer.write_entry(part, node, text),
                None => answer.write(part, text),
            });
        }
        answer
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Score {
    pub(crate) total: f64,
    pub(crate) parts: Vec<(Part, f64)>,
    pub(crate) diagnosis: Vec<&'static Misconception>,
    /// The nodes where something is not right, in the parts that were handed in.
    pub(crate) errors: Vec<NodeId>,
    /// What the grammar or the exercise's names could make nothing of.
    pub(crate) unread: Vec<String>,
    pub(crate) is_from_other_sheet: bool,
}

impl Score {
    pub(crate) fn new(key: &Key<'_>, answer: &Answer) -> Self {
        let report = key.score(answer);
        let (mut errors, mut unread) = (Vec::new(), key.passed_over(answer));
        for part in &report.parts {
            let Some(entries) = answer.part(part.part) else { continue };
            let faults = || part.marks.iter().filter(|mark| mark.verdict != Verdict::Right);
            errors.extend(faults().filter_map(|mark| mark.node));
            let has_stray = faults().any(|mark| mark.node.is_none());
            for entry in entries.iter().filter(|_| !part.is_right()) {
                let is_unknown = |mention: &Mention| matches!(mention, Mention::Unknown(_));
                if has_stray && key.exercise().names.mentions(entry.name()).iter().any(is_unknown) {
                    unread.push(entry.name().to_owned());
                } else if entry.value == Value::Unreadable
                    && (part.part.is_by_node() || part.part.is_ordered())
                {
                    unread.push(entry.text().to_owned());
                }
            }
        }
        errors.sort_unstable();
        errors.dedup();
        unread.truncate(MAX_UNREAD);
        Self {
            total: report.score(),
            parts: report.parts.iter().map(|part| (part.part, part.score)).collect(),
            diagnosis: report.diagnosis.iter().map(|each| each.misconception).collect(),
            errors,
            unread,
            is_from_other_sheet: answer.is_from_other_sheet(key.exercise()),
        }
    }

    pub(crate) fn of(&self, part: Part) -> Option<f64> {
        self.parts.iter().find(|(scored, _)| *scored == part).map(|&(_, points)| points)
    }

    /// Unread text that is what `encoding` makes of UTF-8, as `伪` is of `α`. The fault is then in
    /// the command line, and the student must not pay for it.
    pub(crate) fn garbled(&self, encoding: &'static Encoding) -> Option<&str> {
        self.unread.iter().map(String::as_str).find(|text| {
            str::from_utf8(&encoding.encode(text).0).is_ok_and(|original| original != *text)
        })
    }
}
