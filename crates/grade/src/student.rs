//! From everyone's submissions to each student's rows.

use std::collections::{BTreeMap, BTreeSet};

use rayon::prelude::*;
use sha2::{Digest, Sha256};
use treemark_exercise::text::fold;

use crate::assignment::Assignment;
use crate::attempts::Row;
use crate::decisions::{Decisions, Overruled, Ruling, Verdict};
use crate::identity::{Finding, Identity, Register, forget_shared_addresses, hold_contested};
use crate::intake::{Origin, Submission};
use crate::lateness::Lateness;
use crate::remark::Remark;
use crate::roster::Roster;
use crate::trouble::Trouble;
use crate::whereabouts::note_misfiled;
use crate::{Error, Status, version};

const NOTHING: &str = "no answer";

pub(crate) struct Student {
    pub(crate) identity: Option<Identity>,
    pub(crate) name: Option<String>,
    pub(crate) canvas_id: Option<String>,
    /// False for a stranger or a stray file, of whom no other answer is expected.
    pub(crate) is_in_class: bool,
    pub(crate) rows: Vec<Row>,
    /// Their number in the Moodle worksheet that is the roster.
    pub(crate) participant: Option<String>,
    /// The decisions that are about all their rows.
    pub(crate) rulings: Vec<Ruling>,
    pub(crate) overruled: Vec<Overruled>,
    pub(crate) lateness: Lateness,
    /// The name and the size of each of their photos and documents.
    originals: Box<str>,
}

/// One person's submissions, or one that is nobody's.
pub(crate) type Pile = (Option<Identity>, Vec<Submission>);

impl Student {
    /// Without a roster from the instructor, whoever seems to be a student is in the class.
    pub(crate) fn new(
        (identity, mut pile): Pile,
        roster: &Roster,
        has_roster: bool,
        assignment: &Assignment<'_>,
    ) -> Self {
        hold_contested(&mut pile);
        version::hold_whole_paper(&mut pile);
        let member = identity.as_ref().and_then(|who| Some(&roster.members[who.member?]));
        let accounts = || pile.iter().filter_map(|submission| submission.origin.account.as_deref());
        let written =
            || pile.iter().filter(|each| each.team.is_none()).find_map(|each| each.name.clone());
        let name = member.and_then(|member| member.name.clone()).or_else(written);
        let name = name.or_else(|| accounts().find_map(|account| account.name.clone()));

        // Canvas trusts its own id above the student's, so it is given only where there is no doubt.
        let is_disputed = pile.iter().flat_map(|each| &each.remarks).any(Remark::is_conflict);
        let mut ids = accounts().filter_map(|account| account.canvas_id());
        let uploaded = ids.next().filter(|first| !is_disputed && ids.all(|id| id == *first));
        let canvas_id = member.and_then(|member| member.canvas_id.as_deref()).or(uploaded);
        let canvas_id = canvas_id.map(String::from);

        let is_students = |each: &Submission| {
            each.student.is_some() || each.origin.account.is_some() || each.script.is_ok()
        };
        let is_in_class =
            member.is_some() || (!has_roster && identity.is_some() && pile.iter().any(is_students));

        let originals = originals(&pile);
        let unplaced: Vec<_> =
            pile.extract_if(.., |submission| submission.question.is_none()).collect();
        let mut rows = Vec::with_capacity(assignment.questions.len());
        for (index, question) in assignment.questions.iter().enumerate() {
            let attempts: Vec<_> =
                pile.extract_if(.., |each| each.question == Some(index)).collect();
            let key = identity.as_ref().and_then(|who| question.key_for(&who.id));
            if !attempts.is_empty() {
                rows.push(Row::settle(attempts, key));
            } else if is_in_class {
                let mut row = Row::missing(index);
                let perhaps = unplaced.first().map(|each| each.origin.source.clone());
                row.remarks.extend(perhaps.map(Remark::PerhapsIn));
                rows.push(row);
            }
        }
        note_misfiled(&mut rows, assignment);
        rows.extend(unplaced.into_iter().map(|submission| Row::settle(vec![submission], None)));
        let files = rows
            .iter()
            .flat_map(Row::attachments)
            .filter_map(|path| path.rsplit(['/', '\\']).next());
        let attachments = Vec::from_iter(files).join(", ");
        for row in rows.iter_mut().filter(|_| !attachments.is_empty()) {
            if let Some(index) = row.question {
                row.await_blanks(assignment.questions[index].exercise(), &attachments);
            }
        }
        let participant = member.and_then(|member| member.participant.clone());
        let (rulings, overruled, lateness) = (Vec::new(), Vec::new(), Lateness::Untimed);
        Self {
            identity,
            name,
            canvas_id,
            is_in_class,
            rows,
            participant,
            rulings,
            overruled,
            lateness,
            originals,
        }
    }

    pub(crate) fn id(&self) -> &str {
        self.identity.as_ref().map_or("", |identity| &identity.id)
    }

    pub(crate) fn name(&self) -> &str {
        self.name.as_deref().unwrap_or_default()
    }

    pub(crate) fn has_handed_in(&self) -> bool {
        self.rows.iter().any(|row| row.status != Status::Missing)
    }

    /// A stranger has none for an exercise that they did not answer.
    pub(crate) fn row(&self, question: usize) -> Option<&Row> {
        self.rows.iter().find(|row| row.question == Some(question))
    }

    /// What a person sees of an answer that has no marks. A score that is given to it records this, so
    /// that a later run can tell when another has come in its place.
    pub(crate) fn unmarked_text<'a>(&'a self, row: &'a Row) -> &'a str {
        let mut texts =
            [row].into_iter().chain(self.unplaced()).filter_map(|row| row.text_of(&row.source));
        texts.find(|text| !text.is_empty()).unwrap_or(&self.originals)
    }

    /// What stands for their answer to `question` in a decision on it, whether it has marks or not.
    pub(crate) fn handed_in(&self, question: usize) -> String {
        let Some(row) = self.row(question) else { return NOTHING.into() };
        match (&row.original, &row.marked, self.unmarked_text(row)) {
            (Some(original), ..) => original.to_string(),
            (None, Some((script, _)), _) => {
                let digest = Sha256::digest(script.text());
                digest[..8].iter().fold("answer ".into(), |all, byte| format!("{all}{byte:02x}"))
            }
            (None, None, "") => NOTHING.into(),
            (None, None, text) => text.into(),
        }
    }

    pub(crate) fn points(&self, question: usize) -> Option<f64> {
        self.row(question)?.points()
    }

    pub(crate) fn row_mut(&mut self, question: usize) -> &mut Row {
        let place = self.rows.partition_point(|row| row.question.is_some_and(|own| own < question));
        if self.row(question).is_none() {
            self.rows.insert(place, Row::missing(question));
        }
        &mut self.rows[place]
    }

    /// The rows of files that answer no exercise.
    pub(crate) fn unplaced(&self) -> impl Iterator<Item = &Row> {
        self.rows.iter().filter(|row| row.question.is_none())
    }

    pub(crate) fn has_page(&self) -> bool {
        self.identity.is_some() && self.has_handed_in()
    }

    /// So is a file that the instructor has set aside.
    pub(crate) fn is_excused(&self) -> bool {
        let of_file =
            self.rows.iter().take(1).flat_map(|row| &row.remarks).filter_map(Remark::ruling);
        let mut rulings = self.rulings.iter().chain(of_file);
        rulings.any(|ruling| matches!(ruling.verdict, Verdict::Excused | Verdict::SetAside))
    }

    pub(crate) fn late_days(&self) -> Option<u32> {
        self.rulings.iter().find_map(|ruling| match ruling.verdict {
            Verdict::LateDays(days) => Some(days),
            _ => None,
        })
    }

    /// Once no exercise is missing, a photo needs nobody's attention. Nor does any other file that
    /// answers no exercise, if the instructor has scored what it may have been, or has chosen another.
    pub(crate) fn drop_needless_files(&mut self, is_homework: bool) {
        if !self.is_in_class || self.rows.iter().any(|row| row.status == Status::Missing) {
            return;
        }
        let is_decided =
            |row: &Row| row.source.is_empty() || row.remarks.iter().any(Remark::is_choice);
        let is_decided = self.rows.iter().filter(|row| row.question.is_some()).any(is_decided);
        let is_photo = |row: &Row| matches!(row.remarks.first(), Some(Remark::Unreadable(why)) if why.is_attachment());
        let is_needless = |row: &mut Row| {
            row.question.is_none() && (is_decided || (is_homework && is_photo(row)))
        };
        for file in Vec::from_iter(self.rows.extract_if(.., is_needless)) {
            // The photo's account may be the only way to hand the page back.
            let first = &mut self.rows[0];
            first.sent = first.sent.take().or(file.sent);
            first.remarks.push(Remark::NotCounted(file.source));
        }
    }
}

/// A second download has the same files again, and must give the same text.
fn originals(pile: &[Submission]) -> Box<str> {
    let describe = |origin: &Origin| {
        let name = origin.source.rsplit(['/', '\\']).next().unwrap_or_default();
        (origin.size > 0).then(|| format!("→ {name} ({} B)", origin.size))
    };
    let all = BTreeSet::from_iter(pile.iter().filter_map(|each| describe(&each.origin)));
    Vec::from_iter(all).join("\n").into()
}

/// In the gradebook's order: that of the roster, then by id, and then what is nobody's.
pub(crate) fn piles(
    mut all: Vec<Submission>,
    roster: &Roster,
    assignment: &Assignment<'_>,
    decisions: &Decisions,
) -> Result<Vec<Pile>, Error> {
    forget_shared_addresses(&mut all);
    let register = Register::new(roster, assignment, &all);
    let mut findings: Vec<Finding> = all.par_iter().map(|each| register.identify(each)).collect();
    decisions.assign(&mut all, &mut findings, roster)?;

    let empty = |member| (Some(Identity::of_member(member, roster)), Vec::new());
    let mut members: Vec<Pile> = (0..roster.members.len()).map(empty).collect();
    let (mut others, mut nobodys) = (BTreeMap::new(), Vec::new());
    let mut file = |owner: Identity, submission: Submission| {
        let (_, pile) = match owner.member {
            Some(member) => &mut members[member],
            None => others.entry(fold(&owner.id).into_owned()).or_insert((Some(owner), Vec::new())),
        };
        // Most piles hold one, and room for four would double the memory of a large class.
        pile.reserve_exact(usize::from(pile.is_empty()));
        pile.push(submission);
    };
    for (mut finding, mut submission) in findings.into_iter().zip(all) {
        submission.is_certified = finding.is_certified;
        submission.remarks.append(&mut finding.remarks);
        if finding.owners.len() > 1 {
            let copies = copies(&submission, &finding);
            for (owner, copy) in finding.owners.into_iter().zip(copies) {
                file(owner, copy);
            }
        } else if let Some(owner) = finding.owners.pop() {
            file(owner, submission);
        } else {
            submission.refuse(Trouble::NoStudent);
            nobodys.push((None, vec![submission]));
        }
    }
    Ok(members.into_iter().chain(others.into_values()).chain(nobodys).collect())
}

/// A team's submission, once for each of its members.
fn copies(submission: &Submission, finding: &Finding) -> Vec<Submission> {
    let mut ids = Vec::from_iter(finding.owners.iter().map(|owner| &*owner.id));
    ids.sort_unstable();
    let team = ids.join(", ");
    let mut copies = Vec::new();
    for index in 0..finding.owners.len() {
        let mut copy = Submission { team: Some(team.as_str().into()), ..submission.clone() };
        copy.remarks.push(Remark::Team(team.clone()));
        if let Some(account) = &mut copy.origin.account
            && finding.uploader != Some(index)
        {
            account.disown();
        }
        copies.push(copy);
    }
    copies
}
