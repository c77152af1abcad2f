//! All that students can be handed.

use serde::Deserialize;
use treemark::{
    App, DrawOptions, Exercise, Format, Homework, Key, Lang, Looks, Output, Paper, View, export,
};
use treemark_check::tr;
use treemark_exercise::FileNames;

use crate::homework::{self, Plan};
use crate::job::{Job, word};
use crate::render::fonts;
use crate::{Failure, Reply, Upload, archive};

#[derive(Deserialize)]
pub(crate) struct HandOut {
    from: Origin,
    what: Wanted,
    roster: Option<Upload>,
    /// The students' language.
    #[serde(deserialize_with = "word")]
    lang: Lang,
    fonts: Vec<Upload>,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Origin {
    Set(Upload),
    /// Practice shows its keys, so it is made from no student's numbers.
    Plan(Plan),
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Wanted {
    Sheets,
    /// The first student's, for the instructor to try.
    OneSheet,
    Exam {
        is_key: bool,
        is_letter: bool,
    },
    EntryTable,
    Moodle,
    Practice {
        app: Upload,
        is_scorm: bool,
    },
}

impl HandOut {
    pub(crate) fn run(&self, job: &Job<'_>) -> Result<Reply, Failure> {
        let (homework, mut exercises) = match &self.from {
            Origin::Set(set) => homework::load_set(set, job)?,
            Origin::Plan(plan) => plan.load()?,
        };
        if let Wanted::OneSheet = self.what {
            let first = exercises.iter().find_map(Exercise::variant).map(String::from);
            exercises.retain(|each| each.variant().is_none() || each.variant() == first.as_deref());
        }
        let (keys, mut warnings) = homework::keys(&exercises)?;
        let mut file = self.make(&homework, &keys, &mut warnings, job)?;
        let stem = FileNames::default().claim(&homework.id);
        if !file.name.starts_with(&stem) {
            file.name = format!("{stem}-{}", file.name);
        }
        Ok(Reply::download(file, warnings))
    }

    fn make(
        &self,
        homework: &Homework,
        keys: &[Key<'_>],
        warnings: &mut Vec<String>,
        job: &Job<'_>,
    ) -> Result<Output, Failure> {
        let (title, own) = (homework.title.as_deref(), job.settings.lang);
        let students = || match &self.roster {
            Some(roster) => homework::students(roster, job),
            None => Ok(homework.students.clone()),
        };
        let mut looks = Looks::default();
        looks.lang = self.lang;
        match &self.what {
            Wanted::Sheets | Wanted::OneSheet => {
                archive::as_one("sheets", treemark::homework_sheets(homework, keys, looks)?)
            }
            &Wanted::Exam { is_key, is_letter } => {
                let view = if is_key { View::Solution } else { View::Question };
                let mut options = DrawOptions::new(view, Format::Pdf);
                options.looks.lang = self.lang;
                options.paper = Some(if is_letter { Paper::Letter } else { Paper::A4 });
                // One key serves a class that has one set of numbers.
                let is_common = keys.iter().all(|key| key.exercise().variant().is_none());
                let students = if is_key && is_common { Vec::new() } else { students()? };
                let exam = treemark::exam(keys, title, &students, true, options)?;
                warnings.extend(exam.warnings().into_iter().take(1));
                let pdf = exam.one_file(&fonts(exam.foreign_characters(), &self.fonts, job)?)?;
                Ok(Output::new(if is_key { "keys.pdf" } else { "exam.pdf" }, pdf))
            }
            Wanted::EntryTable => Ok(treemark::entry_table(keys, &students()?, self.lang)?),
            Wanted::Moodle => {
                let quiz = export::moodle(keys, self.lang)?;
                warnings.extend(quiz.narrowed().first().map(|file| {
                    tr!(
                        own,
                        "{file} accepts conventions that prune differently. Moodle cannot do that, so it states the first.",
                        "{file} 接受剪枝结果不同的多种约定。Moodle 做不到这一点，因此题目只采用第一种。"
                    )
                }));
                warnings.extend((homework.due.is_some() || homework.late.is_some()).then(|| {
                    tr!(
                        own,
                        "Set the deadline and the penalty in Moodle.",
                        "截止时间和迟交扣分请在 Moodle 中设置。"
                    )
                }));
                let fonts = fonts(quiz.foreign_characters(), &self.fonts, job)?;
                Ok(quiz.file(&fonts)?)
            }
            Wanted::Practice { app, is_scorm } => {
                let (practice, app) =
                    (treemark::practice(keys, title, self.lang)?, App::read(&job.open(app))?);
                let left_out = practice.left_out().iter();
                warnings.extend(left_out.map(|why| tr!(own, "Left out: {why}", "未收入：{why}")));
                Ok(if *is_scorm { export::scorm(&practice, &app)? } else { practice.page(&app) })
            }
        }
    }
}
