//! A graded class.

use std::collections::BTreeMap;
use std::path::PathBuf;

use rayon::prelude::*;
use treemark_check::{Key, Lang};
use treemark_exercise::Keyword;
use treemark_exercise::text::{fold, nearest};

use crate::assignment::Assignment;
use crate::attempts::Row;
use crate::header::Headers;
use crate::identity::{Identity, Register};
use crate::intake::{Intake, Submission};
use crate::remark::Remark;
use crate::roster::Roster;
use crate::trouble::Trouble;
use crate::{Error, Options};

/// A worksheet holds little more.
const MAX_ROWS: usize = 1_000_000;
/// With more strangers than this, the roster is another class's.
const MAX_GUESSES: usize = 200;

/// How one student stands on one exercise.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Status {
    /// It has a score. No other does.
    Graded,
    /// What was handed in cannot be marked.
    Unreadable,
    /// Nothing was handed in.
    Missing,
    /// There are different answers, and no way to tell the later.
    Conflict,
}

impl Keyword for Status {
    const WORDS: &'static [(&'static str, Self)] = &[
        ("graded", Self::Graded),
        ("unreadable", Self::Unreadable),
        ("missing", Self::Missing),
        ("conflict", Self::Conflict),
    ];
}

impl Status {
    pub(crate) fn describe(self, lang: Lang) -> &'static str {
        let chinese = match self {
            Self::Graded => "已批改",
            Self::Unreadable => "无法读取",
            Self::Missing => "未交",
            Self::Conflict => "答案冲突",
        };
        lang.pick(self.word(), chinese)
    }
}

/// Every student's marks, ready to be written.
pub struct Class<'a> {
    pub(crate) assignment: Assignment<'a>,
    /// In the roster's order, then by id, and then the submissions that are nobody's.
    pub(crate) students: Vec<Student>,
    pub(crate) options: &'a Options<'a>,
}

pub(crate) struct Student {
    pub(crate) identity: Option<Identity>,
    pub(crate) name: Option<String>,
    pub(crate) canvas_id: Option<String>,
    pub(crate) rows: Vec<Row>,
}

impl Student {
    pub(crate) fn id(&self) -> &str {
        self.identity.as_ref().map_or("", |identity| &identity.id)
    }

    pub(crate) fn name(&self) -> &str {
        self.name.as_deref().unwrap_or_default()
    }

    pub(crate) fn has_handed_in(&self) -> bool {
        self.rows.iter().any(|row| row.status != Status::Missing)
    }
}

impl<'a> Class<'a> {
    /// Marks every answer in `submissions`: files, folders, zips and tables.
    pub fn grade(
        keys: &'a [Key<'a>],
        submissions: &[PathBuf],
        options: &'a Options<'a>,
    ) -> Result<Self, Error> {
        let assignment = Assignment::new(keys);
        let headers = Headers::new(&assignment, &options.columns)?;
        let roster = options.roster.as_ref().map(|path| Roster::open(path, &headers, options));
        let roster = roster.transpose()?.unwrap_or_else(|| Roster::of_variants(keys));
        let all =
            Intake { assignment: &assignment, headers: &headers, options }.read(submissions)?;
        // An empty gradebook must not take the place of a good one.
        if all.iter().all(|submission| submission.is_bundle) {
            let first =
                all.into_iter().next().and_then(|only| only.script.err().zip(Some(only.origin)));
            let unusable = |(trouble, origin): (Trouble, crate::intake::Origin)| {
                Error::Unusable(origin.source, trouble.explain(options.lang))
            };
            return Err(first.map_or(Error::NoSubmissions, unusable));
        }

        let piles = piles(all, &roster, &assignment);
        if piles.len() * assignment.questions.len() > MAX_ROWS {
            return Err(Error::TooLarge("1,000,000 rows in the gradebook"));
        }
        let students =
            piles.into_par_iter().map(|(who, pile)| student(who, pile, &roster, &assignment));
        let mut students: Vec<Student> = students.collect();
        if options.roster.is_some() {
            note_strangers(&mut students, &roster);
        }
        Ok(Self { assignment, students, options })
    }

    /// How many rows of the gradebook have `status`.
    pub fn count(&self, status: Status) -> usize {
        self.rows().filter(|(_, row)| row.status == status).count()
    }

    /// Whether something that was handed in could not be marked. A photo beside an answer that
    /// could is only noted.
    pub fn has_unmarked(&self) -> bool {
        self.rows().flat_map(|(_, row)| &row.remarks).any(|remark| match remark {
            Remark::AlsoUnreadable(_, trouble) => !trouble.is_attachment(),
            other => matches!(other, Remark::Unreadable(_) | Remark::Conflict { .. }),
        })
    }

    /// A line for each row that the instructor should look at, those without a score first.
    pub fn attention(&self) -> impl Iterator<Item = String> {
        self.doubtful().into_iter().map(|(student, row)| {
            let subject = [student.id(), &row.source].into_iter().filter(|text| !text.is_empty());
            format!("{}: {}", subject.collect::<Vec<_>>().join(", "), self.note(row))
        })
    }

    pub(crate) fn doubtful(&self) -> Vec<(&Student, &Row)> {
        let rows = self.rows().filter(|(_, row)| row.remarks.iter().any(Remark::needs_attention));
        let mut rows: Vec<_> = rows.collect();
        rows.sort_by_key(|(_, row)| row.status == Status::Graded);
        rows
    }

    pub(crate) fn rows(&self) -> impl Iterator<Item = (&Student, &Row)> {
        self.students.iter().flat_map(|student| student.rows.iter().map(move |row| (student, row)))
    }

    pub(crate) fn note(&self, row: &Row) -> String {
        let lang = self.options.lang;
        let sentences = row.remarks.iter().map(|remark| remark.describe(lang));
        lang.sentences(sentences).unwrap_or_default()
    }
}

/// Each person's submissions, in the gradebook's order.
fn piles(
    mut all: Vec<Submission>,
    roster: &Roster,
    assignment: &Assignment<'_>,
) -> Vec<(Option<Identity>, Vec<Submission>)> {
    let register = Register::new(roster, assignment, &all);
    let identities: Vec<_> = all.par_iter_mut().map(|each| register.identify(each)).collect();
    let members =
        (0..roster.members.len()).map(|member| (Some(register.member(member)), Vec::new()));
    let mut members: Vec<_> = members.collect();
    let (mut others, mut nobodys) = (BTreeMap::new(), Vec::new());
    for (identity, mut submission) in identities.into_iter().zip(all) {
        let pile = match identity {
            Some(Identity { member: Some(member), .. }) => &mut members[member].1,
            Some(other) => {
                &mut others
                    .entry(fold(&other.id).into_owned())
                    .or_insert((Some(other), Vec::new()))
                    .1
            }
            None => {
                submission.script = submission.script.and(Err(Trouble::NoStudent));
                nobodys.push((None, vec![submission]));
                continue;
            }
        };
        // Most piles hold one, and room for four would double the memory of a large class.
        pile.reserve_exact(usize::from(pile.is_empty()));
        pile.push(submission);
    }
    members.into_iter().chain(others.into_values()).chain(nobodys).collect()
}

fn student(
    identity: Option<Identity>,
    mut pile: Vec<Submission>,
    roster: &Roster,
    assignment: &Assignment<'_>,
) -> Student {
    let accounts = || pile.iter().filter_map(|submission| submission.origin.account.as_deref());
    let listed = identity.as_ref().and_then(|who| roster.members[who.member?].1.clone());
    let written = || pile.iter().find_map(|submission| submission.name.clone());
    let name =
        listed.or_else(written).or_else(|| accounts().find_map(|account| account.name.clone()));
    // Canvas trusts its own id above the student's, so it is given only where there is no doubt.
    let is_disputed =
        pile.iter().flat_map(|each| &each.remarks).any(|r| matches!(r, Remark::PerhapsFrom(_)));
    let mut ids = accounts().filter_map(|account| account.canvas_id.as_ref());
    let canvas_id = ids.next().filter(|first| !is_disputed && ids.all(|id| id == *first)).cloned();

    let unplaced: Vec<_> =
        pile.extract_if(.., |submission| submission.question.is_none()).collect();
    let mut rows = Vec::with_capacity(assignment.questions.len());
    for (index, question) in assignment.questions.iter().enumerate() {
        let attempts: Vec<_> = pile.extract_if(.., |each| each.question == Some(index)).collect();
        let key = identity.as_ref().and_then(|who| question.key_for(&who.id));
        if !attempts.is_empty() {
            rows.push(Row::settle(attempts, key));
        } else if identity.is_some() {
            let mut row = Row::missing(index);
            row.remarks
                .extend(unplaced.first().map(|each| Remark::PerhapsIn(each.origin.source.clone())));
            rows.push(row);
        }
    }
    rows.extend(unplaced.into_iter().map(|submission| Row::settle(vec![submission], None)));
    Student { identity, name, canvas_id, rows }
}

fn note_strangers(students: &mut [Student], roster: &Roster) {
    let (members, others) = students.split_at_mut(roster.members.len());
    let absent = || members.iter().filter(|member| !member.has_handed_in()).map(Student::id);
    let strangers = others.iter_mut().filter(|student| student.identity.is_some());
    for (index, stranger) in strangers.enumerate() {
        let namesakes = roster.namesakes(stranger.name()).iter().map(|&member| &members[member]);
        let mut guesses: Vec<&str> =
            namesakes.filter(|m| !m.has_handed_in()).map(Student::id).take(3).collect();
        if guesses.is_empty() && index < MAX_GUESSES {
            guesses.extend(nearest(stranger.id(), absent()));
        }
        let guess = (!guesses.is_empty()).then(|| guesses.join(" / "));
        for row in stranger.rows.iter_mut().filter(|row| row.status != Status::Missing) {
            row.remarks.push(Remark::NotOnRoster(guess.clone()));
        }
    }
}
