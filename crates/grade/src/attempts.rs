//! From all that a student handed in for one exercise to one row of the gradebook.

use std::sync::Arc;

use treemark_check::Key;
use treemark_exercise::Exercise;

use crate::Status;
use crate::decisions::Item;
use crate::doubt::Doubt;
use crate::identity::different_senders;
use crate::intake::{Account, Stamp, Submission};
use crate::remark::Remark;
use crate::score::{Score, Script, agree};
use crate::trouble::Trouble;

/// A note lists no more of a student's other submissions than this.
const MAX_LISTED: usize = 10;

pub(crate) struct Row {
    /// `None` for a submission that names no exercise.
    pub(crate) question: Option<usize>,
    pub(crate) status: Status,
    /// Only a row that is graded or pending has these.
    pub(crate) marked: Option<(Script, Arc<Score>)>,
    pub(crate) source: String,
    pub(crate) remarks: Vec<Remark>,
    /// The instructor's score for the whole exercise.
    given: Option<f64>,
    pub(crate) sent: Option<Box<Sent>>,
    /// For a person to read where there is no score: the source and the text of each answer.
    held: Box<[(String, String)]>,
    /// The first of those, if it was read as an answer.
    pub(crate) unmarked: Option<Box<Script>>,
    /// If a person's copy is marked, what stands for the answer that it was copied from.
    pub(crate) original: Option<Box<str>>,
}

/// Who sent a row's answer and when, as far as a platform or a form tells.
pub(crate) struct Sent {
    pub(crate) account: Option<Box<Account>>,
    pub(crate) when: Option<Box<Stamp>>,
    pub(crate) is_late: bool,
}

impl Row {
    pub(crate) fn missing(question: usize) -> Self {
        let (marked, source, remarks, given, sent, held, unmarked, original) = Default::default();
        let (question, status) = (Some(question), Status::Missing);
        Self { question, status, marked, source, remarks, given, sent, held, unmarked, original }
    }

    /// `attempts` are to one question, whose key for this student is `key`.
    pub(crate) fn settle(mut attempts: Vec<Submission>, key: Option<&Key<'_>>) -> Self {
        let not_chosen = keep_chosen(&mut attempts);
        for attempt in &mut attempts {
            match (&attempt.script, key) {
                (Ok(script), Some(key)) => {
                    attempt.score.get_or_insert_with(|| Score::new(key, &script.answer()).into());
                }
                (Ok(_), None) => attempt.refuse(Trouble::NoVariant),
                (Err(_), _) => {}
            }
        }
        let time = attempts.iter().find_map(|each| each.origin.when.as_ref()?.illegible());
        let why_no_order = time.map_or(Doubt::Answers, |time| Doubt::Time(time.into()));
        // One person's attempt never replaces another's.
        let senders = different_senders(&attempts);
        let (mut latest, earlier) =
            if senders.is_some() { (attempts, Vec::new()) } else { split_off_earlier(attempts) };
        // An answer comes before a file that cannot be read, and that before a photo.
        latest.sort_by_key(|each| {
            (each.script.is_err(), each.script.as_ref().is_err_and(Trouble::is_attachment))
        });
        let mut conflicts = take_conflicts(&mut latest, senders);
        let mut latest = latest.into_iter();
        let first = latest.next().expect("the last attempt is not before itself");

        let (mut others, mut differing) = (not_chosen, Vec::new());
        let answer = std::cell::LazyCell::new(|| first.script.as_ref().map(Script::answer).ok());
        let version = |score: &Option<Arc<Score>>| score.as_ref().and_then(|score| score.version);
        for other in latest {
            let source = other.origin.source;
            match other.script {
                Err(trouble) => others.push(Remark::AlsoUnreadable(source, trouble)),
                Ok(script)
                    if conflicts.is_empty()
                        && version(&other.score) == version(&first.score)
                        && answer.as_ref().is_some_and(|first| {
                            key.is_some_and(|key| agree(key, first, &script.answer()))
                        }) =>
                {
                    others.push(Remark::Repeated(source));
                }
                Ok(script) => differing.push((source, script.text())),
            }
        }
        let has_earlier = !earlier.is_empty();
        let fuller = first.score.as_ref().and_then(|score| fuller(score, &earlier));
        let scored = |each: Submission| {
            Remark::Earlier(
                each.origin.source,
                each.score.filter(|score| !score.is_provisional).map(|score| score.total),
            )
        };
        others.extend(earlier.into_iter().map(scored));
        let unlisted =
            others.len().saturating_sub(MAX_LISTED) + differing.len().saturating_sub(MAX_LISTED);
        others.truncate(MAX_LISTED);
        differing.truncate(MAX_LISTED);
        if conflicts.is_empty() && !differing.is_empty() {
            conflicts.push(Remark::Conflict(why_no_order.into(), Vec::new()));
        }

        let Submission { origin, question, script, refused, score, mut remarks, .. } = first;
        let (status, marked, opening) = match &script {
            Err(trouble) => (Status::Unreadable, None, Some(Remark::Unreadable(trouble.clone()))),
            Ok(_) if !conflicts.is_empty() => (Status::Conflict, None, None),
            Ok(_) if let Some(score) = score.as_ref().filter(|score| score.is_provisional) => {
                let trouble = Trouble::Unread(score.unread.clone(), score.total);
                (Status::Unreadable, None, Some(Remark::Unreadable(trouble)))
            }
            // A form that is sent again for another exercise must not wipe this one out.
            Ok(_) if has_earlier && score.as_ref().is_some_and(|score| score.is_blank) => {
                (Status::Unreadable, None, Some(Remark::Unreadable(Trouble::Empty)))
            }
            // Nor must one that is sent again to correct one part.
            Ok(_) if let Some((item, ..)) = &fuller => (
                Status::Unreadable,
                None,
                Some(Remark::Unreadable(Trouble::LeavesOut(item.word()))),
            ),
            Ok(script) => {
                let script = script.clone();
                let score = score.expect("every answer has been scored");
                remarks.extend(score.is_from_other_sheet.then_some(Remark::OtherSheet));
                let unread =
                    (!score.unread.is_empty()).then(|| Remark::Unread(score.unread.clone()));
                if score.to_mark.is_empty() {
                    (Status::Graded, Some((script, score)), unread)
                } else {
                    remarks.splice(..0, unread);
                    let to_mark = Remark::ToMark((score.to_mark.clone(), score.total).into());
                    (Status::Pending, Some((script, score)), Some(to_mark))
                }
            }
        };
        remarks.splice(..0, opening.into_iter().chain(conflicts));
        remarks.extend(origin.is_late.then_some(Remark::Late));
        remarks.extend(others.into_iter().chain((unlisted > 0).then_some(Remark::More(unlisted))));
        let source = differing
            .iter()
            .fold(origin.source.clone(), |all, (source, _)| format!("{all}; {source}"));
        let mut unmarked = None;
        if marked.is_none() {
            let unread = match &script {
                Err(Trouble::Text(error)) => error.source().text().trim().into(),
                _ => String::new(),
            };
            unmarked = script.ok().map(Box::new).or(refused);
            let text = unmarked.as_ref().map_or(unread, |script| script.text());
            differing.insert(0, (origin.source, text));
            differing.extend(fuller.filter(|_| status == Status::Unreadable).map(|(_, held)| held));
        }
        let sent = (origin.account.is_some() || origin.when.is_some()).then(|| {
            Sent { account: origin.account, when: origin.when, is_late: origin.is_late }.into()
        });
        Self {
            question,
            status,
            marked,
            source,
            remarks,
            given: None,
            sent,
            held: differing.into(),
            unmarked,
            original: None,
        }
    }

    /// The instructor's score stands whatever was handed in, so no doubt about that is left.
    pub(crate) fn give(&mut self, points: f64) {
        (self.status, self.given) = (Status::Graded, Some(points));
        if let Some((_, score)) = &mut self.marked {
            let score = Arc::make_mut(score);
            (score.total, score.to_mark) = (points, Vec::new());
        }
        self.drop_doubts();
    }

    fn drop_doubts(&mut self) {
        self.remarks
            .retain(|each| !each.needs_attention() || matches!(each, Remark::NotOnRoster(_)));
    }

    /// Takes a person's copy of the answer in place of what was handed in. When and from which account
    /// that came still holds.
    pub(crate) fn replace_answer(&mut self, script: Script, score: Score) {
        for remark in &mut self.remarks {
            if let Remark::AlsoUnreadable(source, _) = remark {
                *remark = Remark::NotCounted(std::mem::take(source));
            }
        }
        self.drop_doubts();
        self.remarks.extend(score.is_from_other_sheet.then_some(Remark::OtherSheet));
        self.remarks
            .extend((!score.unread.is_empty()).then(|| Remark::Unread(score.unread.clone())));
        self.status = Status::Graded;
        if !score.to_mark.is_empty() {
            self.status = Status::Pending;
            self.remarks.insert(0, Remark::ToMark((score.to_mark.clone(), score.total).into()));
        }
        self.marked = Some((script, score.into()));
    }

    /// A question for a person to mark that is left blank may be answered in `attachment`, so it waits
    /// for them too.
    pub(crate) fn await_blanks(&mut self, exercise: &Exercise, attachment: &str) {
        let Some((_, score)) = &mut self.marked else { return };
        for (place, question) in exercise.questions.iter().enumerate() {
            if question.is_marked_by_hand() && score.replies[place].is_some() {
                let score = Arc::make_mut(score);
                score.replies[place] = None;
                score.to_mark.push((question.id.clone(), format!("→ {attachment}")));
                self.status = Status::Pending;
                self.remarks.retain(|remark| !matches!(remark, Remark::ToMark(_)));
                self.remarks.insert(0, Remark::ToMark((score.to_mark.clone(), score.total).into()));
            }
        }
    }

    /// The photos and notes that came with its answer, or in place of one.
    pub(crate) fn attachments(&self) -> impl Iterator<Item = &str> {
        self.remarks.iter().filter_map(|remark| match remark {
            Remark::Unreadable(why) if why.is_attachment() && self.question.is_none() => {
                Some(&*self.source)
            }
            Remark::AlsoUnreadable(source, why) if why.is_attachment() => Some(source),
            _ => None,
        })
    }

    /// The score, from the marks or from the instructor.
    pub(crate) fn points(&self) -> Option<f64> {
        self.given.or(self.score().map(|score| score.total))
    }

    /// Each file or row that may be the one that counts.
    pub(crate) fn sources(&self) -> impl Iterator<Item = &str> {
        let own = self.held.is_empty().then_some(&*self.source);
        own.into_iter().chain(self.held.iter().map(|(source, _)| &**source))
    }

    pub(crate) fn text_of(&self, source: &str) -> Option<&str> {
        self.held.iter().find(|(own, _)| own == source).map(|(_, text)| &**text)
    }

    /// `None` unless the row is graded.
    pub(crate) fn score(&self) -> Option<&Score> {
        self.marks().filter(|_| self.status == Status::Graded)
    }

    /// What is marked so far, which for a pending row is no score.
    pub(crate) fn marks(&self) -> Option<&Score> {
        self.marked.as_ref().map(|(_, score)| &**score)
    }
}

/// Something that `score` leaves out and one of the `earlier` attempts earns points on, with the source
/// and the text of that attempt.
fn fuller(score: &Score, earlier: &[Submission]) -> Option<(Item, (String, String))> {
    earlier.iter().rev().find_map(|attempt| {
        let (script, own) = attempt.script.as_ref().ok().zip(attempt.score.as_ref())?;
        let item = score.left_out.iter().find(|item| own.earns_on(item))?;
        Some((item.clone(), (attempt.origin.source.clone(), script.text())))
    })
}

/// If the instructor has chosen among `attempts`, takes the others out and gives a remark on each.
fn keep_chosen(attempts: &mut Vec<Submission>) -> Vec<Remark> {
    if !attempts.iter().any(Submission::is_chosen) {
        return Vec::new();
    }
    let others = Vec::from_iter(attempts.extract_if(.., |each| !each.is_chosen()));
    let remark = |other: Submission| match attempts.iter().all(|chosen| other.is_after(chosen)) {
        true => Remark::Later(other.origin.source),
        false => Remark::NotCounted(other.origin.source),
    };
    let remarks = others.into_iter().map(remark).collect();
    for chosen in attempts {
        chosen.remarks.retain(|remark| !remark.is_conflict());
    }
    remarks
}

/// The doubts about whose the `latest` attempts are, which have the answers first.
fn take_conflicts(latest: &mut [Submission], senders: Option<[String; 2]>) -> Vec<Remark> {
    let mut doubts = Vec::from_iter(senders.map(|two| (Doubt::Senders(two).into(), Vec::new())));
    for (index, attempt) in latest.iter_mut().enumerate() {
        // What a photo is called holds no answer back.
        let is_attachment = index > 0 && attempt.script.as_ref().is_err_and(Trouble::is_attachment);
        for remark in attempt.remarks.extract_if(.., |remark| remark.is_conflict()) {
            if let Remark::Conflict(doubt, members) = remark
                && !is_attachment
                && doubts.len() < MAX_LISTED
                && doubts.iter().all(|(known, _)| *known != doubt)
            {
                doubts.push((doubt, members));
            }
        }
    }
    doubts.into_iter().map(|(doubt, members)| Remark::Conflict(doubt, members)).collect()
}

/// Those that may be the last, and those that are known to be earlier.
fn split_off_earlier(attempts: Vec<Submission>) -> (Vec<Submission>, Vec<Submission>) {
    let timed = attempts.iter().filter(|attempt| attempt.origin.when.is_some());
    let last = timed.reduce(|last, next| if next.is_after(last) { next } else { last });
    let Some(last) = last else { return (attempts, Vec::new()) };
    // An attempt that may be someone else's is replaced only from its own account or address.
    let is_replaced = |attempt: &Submission| {
        let sender = attempt.origin.sender();
        let is_theirs = !attempt.remarks.iter().any(Remark::is_conflict)
            || (sender.is_some() && sender == last.origin.sender());
        is_theirs && last.is_after(attempt)
    };
    let is_earlier: Vec<bool> = attempts.iter().map(is_replaced).collect();
    let mut is_earlier = is_earlier.into_iter();
    attempts.into_iter().partition(|_| is_earlier.next() == Some(false))
}
