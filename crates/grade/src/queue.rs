//! The open decisions, with all that a page needs to put each before a person.

use serde::Serialize;
use treemark_check::{format_points, tr};

use crate::attempts::Row;
use crate::decisions::{Item, Overruled, Verdict};
use crate::doubt::Doubt;
use crate::intake::is_text;
use crate::open::{Matter, Open};
use crate::remark::Remark;
use crate::student::Student;
use crate::trouble::{Trouble, on_each_version};
use crate::{Class, Status};

/// One thing for a person to settle.
#[derive(Debug, Serialize)]
pub struct Case {
    /// What is asked.
    pub kind: Asked,
    /// The id that it is filed under, which may be nobody's.
    pub student: String,
    /// The name that goes with that id.
    pub name: String,
    /// The ids of the exercises that it is about.
    pub exercises: Vec<String>,
    /// Why treemark cannot settle it. For a question, this is its prompt.
    pub why: String,
    /// What to look at.
    pub papers: Vec<Paper>,
    /// The ids of the students whose it may be.
    pub candidates: Vec<String>,
    /// The question, as the column `part` has it.
    pub part: String,
    /// The student's text, by which a later run tells that the answer has changed.
    pub text: Option<String>,
    /// Their answer as a file would have it, if there is text that a person could mend.
    pub draft: Option<String>,
    /// The version of their paper, if that is known.
    pub version: Option<String>,
    /// The most points that can be given.
    pub max: Option<f64>,
    /// What the part that could be read would score, or the score that is in doubt.
    pub rest: Option<f64>,
}

/// In the order in which they are best settled.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Asked {
    /// Whose each paper is.
    Whose,
    /// Which of one student's papers counts.
    Which,
    /// Which exercise a paper answers.
    Exercise,
    /// The score of an exercise.
    Score,
    /// The score of a question.
    Reply,
    /// How many days late the work was.
    Late,
    /// Whether a score that was given can stand. The total does not wait for this.
    Doubt,
}

/// A file or a row that was handed in.
#[derive(Debug, PartialEq, Serialize)]
pub struct Paper {
    /// Its path, through any zips.
    pub source: String,
    /// There is none for a photo or a document.
    pub text: Option<String>,
}

impl Class<'_> {
    /// What [`Class::left_to_do`] counts, with the files of one conflict together, and then the
    /// scores that are most in doubt.
    #[doc(hidden)]
    pub fn queue(&self) -> Vec<Case> {
        let mut cases = Vec::new();
        for student in self.students.iter().filter(|student| !student.is_excused()) {
            cases.extend(self.cases_about_files(student));
            cases.extend(student.rows.iter().filter_map(|row| self.doubt(student, row)));
        }
        cases.extend(self.open_decisions().iter().filter_map(|open| self.case_about_marks(open)));
        cases.sort_by_key(|case| case.kind);
        cases
    }

    fn cases_about_files(&self, student: &Student) -> Vec<Case> {
        let mut cases = Vec::<Case>::new();
        for row in &student.rows {
            let Some(kind) = asked_of_files(student, row) else { continue };
            let mut case = self.case(kind, student, Some(row));
            case.papers = papers(row).collect();
            case.candidates = self.candidates(student, row);
            let is_same = |known: &&mut Case| {
                let sources =
                    |case: &Case| Vec::from_iter(case.papers.iter().map(|p| p.source.clone()));
                known.kind == kind && sources(known) == sources(&case)
            };
            // One file may hold the answers to every exercise.
            match cases.iter_mut().find(is_same) {
                Some(known) => known.absorb(case),
                None => cases.push(case),
            }
        }
        cases
    }

    fn case_about_marks(&self, open: &Open<'_>) -> Option<Case> {
        let Open { student, row, matter } = open;
        let question = row.and_then(|row| self.assignment.questions.get(row.question?));
        let key = question.map(|question| question.key_of(student.id(), *row));
        match matter {
            Matter::Answer(_) => None,
            Matter::LateDays => Some(self.case(Asked::Late, student, None)),
            Matter::Score => {
                let (row, mut case) = ((*row)?, self.case(Asked::Score, student, *row));
                case.max = Some(key?.exercise().max_score());
                case.text = Some(student.unmarked_text(row).into());
                let script =
                    row.unmarked.as_ref().zip(key).map(|(own, key)| own.as_file(key.exercise()));
                let text = row.text_of(&row.source).map(String::from);
                case.draft = script.or(text).filter(|text| !text.is_empty());
                case.papers.extend(papers(row).chain(student.unplaced().flat_map(papers)));
                if let Some(file) = student.unplaced().next().filter(|_| row.source.is_empty()) {
                    case.why = self.why(file);
                } else if let Some(Remark::PerhapsIn(source)) = row.remarks.first() {
                    let holder = student.rows.iter().find(|other| other.source == *source);
                    case.papers.extend(holder.into_iter().flat_map(papers));
                }
                if row.source.is_empty() {
                    let text = case.papers.iter().find_map(|paper| paper.text.clone());
                    case.draft = text.filter(|text| !text.is_empty());
                }
                Some(case.with_photos_of(student))
            }
            Matter::Reply(item, text) => {
                let Item::Reply(place, _) = item else { return None };
                let (question, case) =
                    (key?.questions().nth(*place)?, self.case(Asked::Reply, student, *row));
                let (why, max) =
                    (question.prompt(self.options.lang), Some(question.question().points));
                let case = Case { why, max, part: item.word(), text: Some((*text).into()), ..case };
                Some(case.with_photos_of(student))
            }
        }
    }

    fn doubt(&self, student: &Student, row: &Row) -> Option<Case> {
        let (index, points, lang) = (row.question?, row.points()?, self.options.lang);
        let exercise = self.assignment.exercises().nth(index)?;
        let is_grave = |remark: &Remark| match remark {
            Remark::Changed | Remark::Later(_) | Remark::OtherSheet => true,
            // What was not understood may be the right answer, in other words.
            Remark::Unread(_) => points < exercise.max_score(),
            _ => false,
        };
        let overruled =
            Vec::from_iter(student.overruled.iter().filter(|each| each.exercise == index));
        if !student.is_in_class || (overruled.is_empty() && !row.remarks.iter().any(is_grave)) {
            return None;
        }
        let mut case = self.case(Asked::Doubt, student, Some(row));
        let mut whys = vec![case.why];
        for Overruled { table, part, points, .. } in overruled {
            let (what, points) = (format!("{}{part}", exercise.id), format_points(*points));
            whys.push(tr!(
                lang,
                "{table} gives {what} a score of {points}, and a later decision another.",
                "{table} 给 {what} 的分数是 {points}，而之后的决定给了别的分数。"
            ));
        }
        for remark in &row.remarks {
            if let Remark::Decided(ruling) = remark
                && let Verdict::Score { item: None, before: Some(own), .. } = ruling.verdict
            {
                let own = format_points(own);
                whys.push(tr!(lang, "treemark would give it {own}.", "treemark 会给 {own} 分。"));
            }
        }
        case.why =
            lang.sentences(whys.into_iter().filter(|why| !why.is_empty())).unwrap_or_default();
        (case.max, case.rest) = (Some(exercise.max_score()), Some(points));
        case.text = Some(student.handed_in(index));
        let is_unread = row.remarks.iter().any(|remark| matches!(remark, Remark::Unread(_)));
        case.draft =
            row.marked.as_ref().filter(|_| is_unread).map(|(own, _)| own.as_file(exercise));
        case.papers.extend(papers(row));
        Some(case.with_photos_of(student))
    }

    fn case(&self, kind: Asked, student: &Student, row: Option<&Row>) -> Case {
        let exercise = row.and_then(|row| self.assignment.exercises().nth(row.question?));
        let version = row.and_then(|row| {
            self.assignment.questions[row.question?].versions.get(row.marks()?.version?)
        });
        let rest = row.into_iter().flat_map(|row| &row.remarks).find_map(|remark| match remark {
            Remark::Unreadable(Trouble::Unread(_, rest)) => Some(*rest),
            _ => None,
        });
        Case {
            kind,
            student: student.id().into(),
            name: student.name().into(),
            exercises: Vec::from_iter(exercise.map(|exercise| exercise.id.clone())),
            why: row.map(|row| self.why(row)).unwrap_or_default(),
            papers: Vec::new(),
            candidates: Vec::new(),
            part: String::new(),
            text: None,
            draft: None,
            version: version.and_then(|key| key.exercise().version.clone()),
            max: None,
            rest,
        }
    }

    /// A note also says how to retype a file or fill in a table, which a page does in its own way.
    fn why(&self, row: &Row) -> String {
        let lang = self.options.lang;
        let sentence = |remark: &Remark| match remark {
            Remark::Unreadable(trouble @ Trouble::OtherVersion(both)) => {
                lang.then(&trouble.cause(lang), &on_each_version(both, lang))
            }
            Remark::Unreadable(trouble) if !trouble.needs_other_reading() => trouble.cause(lang),
            Remark::Conflict(doubt, _) => doubt.cause(lang) + lang.pick(".", "。"),
            _ => remark.describe(lang),
        };
        let is_stranger = row.remarks.iter().any(|each| matches!(each, Remark::NotOnRoster(_)));
        let told = |remark: &&Remark| match remark {
            Remark::Unreadable(Trouble::NoVariant) => !is_stranger,
            Remark::ToMark(_) => false,
            _ => remark.needs_attention(),
        };
        lang.sentences(row.remarks.iter().filter(told).map(sentence)).unwrap_or_default()
    }

    fn candidates(&self, student: &Student, row: &Row) -> Vec<String> {
        let mut ids = Vec::from_iter(student.is_in_class.then(|| student.id()));
        for remark in &row.remarks {
            match remark {
                Remark::Conflict(_, all) => {
                    ids.extend(all.iter().map(|&at| self.students[at].id()))
                }
                Remark::NotOnRoster(Some(guesses)) => ids.extend(guesses.split(" / ")),
                _ => {}
            }
        }
        let is_first = |&(place, id): &(usize, &&str)| !ids[..place].contains(id);
        ids.iter().enumerate().filter(is_first).map(|(_, &id)| id.into()).collect()
    }
}

fn asked_of_files(student: &Student, row: &Row) -> Option<Asked> {
    let is_about_owner = |remark: &Remark| matches!(remark, Remark::Conflict(doubt, _) if !matches!(**doubt, Doubt::Answers | Doubt::Time(_)));
    match (row.status, row.question, row.remarks.first()) {
        (Status::Missing, ..) => None,
        _ if !student.is_in_class => Some(Asked::Whose),
        (Status::Conflict, ..) if row.remarks.iter().any(is_about_owner) => Some(Asked::Whose),
        (Status::Conflict, ..) => Some(Asked::Which),
        (_, None, Some(Remark::Unreadable(Trouble::NoExercise))) => Some(Asked::Exercise),
        // The file is shown with each exercise that it may answer, and goes once those have scores.
        (_, None, _) if student.rows.iter().any(|row| row.status == Status::Missing) => None,
        (_, None, _) => Some(Asked::Exercise),
        (_, Some(_), _) => None,
    }
}

fn papers(row: &Row) -> impl Iterator<Item = Paper> {
    row.sources().filter(|source| !source.is_empty()).map(|source| {
        let text = row.text_of(source).map(String::from);
        let text = text.or_else(|| row.marked.as_ref().map(|(script, _)| script.text()));
        Paper { source: source.into(), text: text.filter(|_| is_text(source)) }
    })
}

impl Case {
    fn absorb(&mut self, other: Self) {
        self.exercises.extend(other.exercises);
        for (own, other) in self.papers.iter_mut().zip(other.papers) {
            if let Some((text, more)) = own.text.as_mut().zip(other.text) {
                *text = format!("{text}\n\n{more}").trim().into();
            }
        }
    }

    fn with_photos_of(mut self, student: &Student) -> Self {
        for row in &student.rows {
            let others = row.remarks.iter().filter_map(|remark| match remark {
                Remark::AlsoUnreadable(source, _) | Remark::NotCounted(source) => Some(&**source),
                _ => None,
            });
            for source in row.sources().chain(others).filter(|source| !is_text(source)) {
                let photo = Paper { source: source.into(), text: None };
                if !self.papers.contains(&photo) {
                    self.papers.push(photo);
                }
            }
        }
        self
    }
}
