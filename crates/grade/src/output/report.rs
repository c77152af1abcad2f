//! The instructor's report: what needs attention, and what to teach again.

use std::collections::BTreeMap;
use std::io;

use askama::Template;
use treemark_check::{Lang, Misconception, format_points, tr};
use treemark_exercise::Keyword;
use treemark_figure::View;

use super::figure::figure;
use super::histogram::{self, Bar};
use super::links::{Link, Links};
use super::prose::prose;
use crate::attempts::Row;
use crate::lookalike::Lookalike;
use crate::remark::Remark;
use crate::score::Score;
use crate::student::Student;
use crate::total::Total;
use crate::{Class, Status};

/// Longer lists are for the gradebook.
const MAX_LINES: usize = 5000;
/// The rest of a longer list is folded, so that what comes after it can be found.
const MAX_UNFOLDED: usize = 20;
/// More students than this behind one misconception are folded.
const MAX_INLINE: usize = 8;
const MAX_BLANKS: usize = 1000;
const MAX_DOWNLOADS: usize = 10;

#[derive(Template)]
#[template(path = "report.html")]
struct Page<'a> {
    lang: Lang,
    title: String,
    counts: Vec<(Status, usize)>,
    /// With several exercises, the counts are not of students.
    has_several: bool,
    to_do: Vec<String>,
    lateness: Option<String>,
    /// Each decision, with its student and its exercise.
    decisions: List<(Link<'a>, &'a str, String)>,
    /// Set where there are totals.
    class: Option<&'a Class<'a>>,
    /// Which platform each folder and zip was taken to be from.
    downloads: String,
    attention: List<Line<'a>>,
    /// Whether one of those rows has no score and is inside a zip.
    has_zipped: bool,
    missing: List<String>,
    /// A warning for each platform's file that has blank scores.
    blanks: Vec<String>,
    sections: Vec<Section<'a>>,
    students: List<Link<'a>>,
}

struct List<T> {
    shown: Vec<T>,
    more: usize,
}

impl<T> FromIterator<T> for List<T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        let mut items = items.into_iter();
        Self { shown: items.by_ref().take(MAX_LINES).collect(), more: items.count() }
    }
}

impl<T> List<T> {
    fn len(&self) -> usize {
        self.shown.len() + self.more
    }

    fn unfolded(&self) -> &[T] {
        &self.shown[..self.shown.len().min(MAX_UNFOLDED)]
    }

    fn folded(&self) -> &[T] {
        &self.shown[self.unfolded().len()..]
    }
}

struct Line<'a> {
    link: Link<'a>,
    /// `None` for a file that answers no exercise.
    exercise: Option<&'a str>,
    row: &'a Row,
    note: String,
}

struct Section<'a> {
    id: &'a str,
    title: &'a str,
    summary: String,
    bars: Vec<Bar>,
    /// Each part and question, with the share of its points that the class earned.
    parts: Vec<(String, f64)>,
    misconceptions: Vec<Held<'a>>,
    /// Those whose faulty answers no misconception explains.
    slips: List<Link<'a>>,
    figure: Option<String>,
    /// `None` where the variants are too many to compare.
    lookalikes: Vec<Lookalike<'a>>,
}

struct Held<'a> {
    misconception: &'static Misconception,
    students: List<Link<'a>>,
    percent: f64,
}

pub(super) fn page(class: &Class<'_>, pages: &[Option<String>]) -> io::Result<String> {
    let lang = class.options.lang;
    let missing =
        class.students.iter().filter(|student| !student.is_excused()).filter_map(|student| {
            let rows = student.rows.iter().filter(|row| row.status == Status::Missing);
            let ids: Vec<&str> = rows
                .filter_map(|row| Some(&*class.assignment.questions[row.question?].exercise().id))
                .collect();
            let which = if student.has_handed_in() {
                format!(" ({})", ids.join(", "))
            } else {
                String::new()
            };
            (!ids.is_empty()).then(|| {
                format!("{} {}", student.id(), student.name()).trim_end().to_owned() + &which
            })
        });
    let links = Links::new(&class.students, pages);
    let attention = class.doubtful().into_iter().map(|(student, row)| Line {
        link: links.to(student, row.question),
        exercise: row.question.map(|index| &*class.assignment.questions[index].exercise().id),
        row,
        note: class.note(row),
    });
    let count = |status| class.expected_rows().filter(|(_, row)| row.status == status).count();
    let counts = Status::WORDS.iter().map(|&(_, status)| (status, count(status)));
    let members = class.students.iter().filter(|student| student.is_in_class);
    let page = Page {
        lang,
        title: tr!(lang, "Class report", "全班批改报告"),
        counts: counts.filter(|&(status, count)| count > 0 || status != Status::Pending).collect(),
        has_several: class.assignment.questions.len() > 1,
        to_do: class.left_to_do(),
        lateness: class.lateness_warning(),
        decisions: class
            .students
            .iter()
            .flat_map(|student| decisions(class, student, &links))
            .collect(),
        class: class.has_totals().then_some(class),
        downloads: downloads(class),
        attention: attention.collect(),
        has_zipped: class.rows().any(|(_, row)| {
            row.marks().is_none()
                && row.points().is_none()
                && row.source.to_lowercase().contains(".zip/")
        }),
        missing: missing.collect(),
        blanks: class
            .platforms()
            .filter_map(|platform| class.blanks_warning(platform, MAX_BLANKS))
            .collect(),
        sections: (0..class.assignment.questions.len())
            .map(|index| section(class, index, &links))
            .collect(),
        students: members.map(|student| links.to(student, None)).collect(),
    };
    page.render().map_err(io::Error::other)
}

fn decisions<'a>(
    class: &'a Class<'_>,
    student: &'a Student,
    links: &Links<'a>,
) -> Vec<(Link<'a>, &'a str, String)> {
    let lang = class.options.lang;
    let mut all = Vec::from_iter(
        student.rulings.iter().map(|each| (links.to(student, None), "", each.describe(lang))),
    );
    for row in &student.rows {
        let exercise = row.question.map(|index| &*class.assignment.questions[index].exercise().id);
        let about = exercise.filter(|_| student.identity.is_some()).unwrap_or(&row.source);
        let rulings = row.remarks.iter().filter_map(Remark::ruling);
        all.extend(
            rulings.map(|ruling| (links.to(student, row.question), about, ruling.describe(lang))),
        );
    }
    all
}

fn total(class: &Class<'_>, student: &Student) -> String {
    let lang = class.options.lang;
    let total = class.total(student);
    let points = total.points().map(format_points).unwrap_or_default();
    match total {
        Total::Points { late, .. } if late > 0.0 => {
            tr!(lang, "{points} (late: −{})", "{points}（迟交 −{}）", format_points(late))
        }
        Total::Points { .. } | Total::Zero => points,
        Total::Excused => tr!(lang, "excused", "免交"),
        Total::Waiting(status) => status.describe(lang).into(),
        Total::Late => tr!(lang, "late", "迟交天数不明"),
    }
}

fn downloads(class: &Class<'_>) -> String {
    let lang = class.options.lang;
    let named = class.downloads.iter().take(MAX_DOWNLOADS).map(|(path, layout)| {
        let (path, platform) = (if path.is_empty() { "." } else { path }, layout.title());
        tr!(
            lang,
            "{path} was read as a download from {platform}.",
            "{path} 按 {platform} 的下载格式读取。"
        )
    });
    let more = class.downloads.len().checked_sub(MAX_DOWNLOADS).filter(|&more| more > 0);
    let more = more.map(|count| tr!(lang, "There are {count} more.", "另有 {count} 个。"));
    let none = || tr!(lang, "No platform was assumed.", "未按任何平台的下载格式读取。");
    lang.sentences(named.chain(more)).unwrap_or_else(none)
}

fn section<'a>(class: &'a Class<'a>, index: usize, links: &Links<'a>) -> Section<'a> {
    let (lang, question) = (class.options.lang, &class.assignment.questions[index]);
    let exercise = question.exercise();
    let rows = || class.rows().filter(|(_, row)| row.question == Some(index));
    let (students, scores): (Vec<&Student>, Vec<&Score>) =
        rows().filter_map(|(student, row)| Some((student, row.marks()?))).unzip();
    // A class's marks show what to teach again long before its texts are marked.
    let is_pending = scores.iter().any(|score| !score.to_mark.is_empty());
    let by_hand = exercise.questions.iter().filter(|each| is_pending && each.is_marked_by_hand());
    let (count, max) =
        (scores.len(), exercise.max_score() - by_hand.map(|each| each.points).sum::<f64>());
    let mut totals: Vec<f64> = scores.iter().map(|score| score.total).collect();
    // A whole score from a person includes the texts that the other totals still lack.
    if !is_pending {
        let unmarked = rows().filter(|(_, row)| row.marks().is_none());
        totals.extend(unmarked.filter_map(|(_, row)| row.points()));
    }
    totals.sort_by(f64::total_cmp);
    let summary = summary(&totals, totals.len() - count, max, is_pending, lang);

    let percent = |earned: f64, points: f64| (100.0 * earned / (points * count as f64)).round();
    let parts = exercise.ask.iter().filter(|&&(_, points)| points > 0.0).map(|&(part, points)| {
        let earned: f64 = scores.iter().filter_map(|score| score.of(part)).sum();
        (lang.part(part).into(), percent(earned, points))
    });
    let questions = exercise.questions.iter().enumerate();
    let questions = questions
        .filter(|(_, each)| each.points > 0.0 && !each.is_marked_by_hand())
        .map(|(index, each)| {
            let earned: f64 = scores.iter().filter_map(|score| *score.replies.get(index)?).sum();
            (format!("({})", each.id), percent(earned, each.points))
        });

    let (mut held, mut slips, mut rates) = (BTreeMap::new(), Vec::new(), BTreeMap::new());
    for (&student, score) in students.iter().zip(&scores) {
        for &misconception in &score.diagnosis {
            held.entry(misconception.id()).or_insert((misconception, Vec::new())).1.push(student);
        }
        if score.diagnosis.is_empty() && max - score.total > 1e-9 {
            slips.push(student);
        }
        for &node in &score.errors {
            *rates.entry(node).or_insert(0.0) += 1.0 / count as f64;
        }
    }
    let linked = |students: Vec<&'a Student>| List {
        more: students.len().saturating_sub(MAX_LINES),
        shown: students.iter().take(MAX_LINES).map(|each| links.to(each, Some(index))).collect(),
    };
    let held = held.into_values().map(|(misconception, students)| Held {
        misconception,
        percent: (100.0 * students.len() as f64 / count as f64).round(),
        students: linked(students),
    });
    let mut misconceptions: Vec<Held<'a>> = held.collect();
    misconceptions.sort_by_key(|held| std::cmp::Reverse(held.students.len()));

    Section {
        id: &exercise.id,
        title: exercise.title.as_deref().unwrap_or(&exercise.id),
        summary,
        bars: if totals.is_empty() || max == 0.0 {
            Vec::new()
        } else {
            histogram::bars(&totals, max)
        },
        parts: parts.chain(questions).filter(|_| count > 0).collect(),
        misconceptions,
        slips: linked(slips),
        lookalikes: class.lookalikes(index),
        figure: question.common_key().and_then(|key| figure(key, View::ErrorRates(&rates), lang)),
    }
}

/// Of the sorted `totals`, `by_hand` were given as a whole, and so have no parts.
fn summary(totals: &[f64], by_hand: usize, max: f64, is_pending: bool, lang: Lang) -> String {
    let count = totals.len();
    if count == 0 {
        return tr!(lang, "No answer was graded.", "没有已批改的答案。");
    }
    let middle = (totals[count / 2] + totals[(count - 1) / 2]) / 2.0;
    let [mean, median, max] =
        [totals.iter().sum::<f64>() / count as f64, middle, max].map(format_points);
    if is_pending {
        return tr!(
            lang,
            "{count} answers. Without what you mark by hand, the mean is {mean} and the median {median}, out of {max}.",
            "共 {count} 份答案。不计人工批改的小题，平均分 {mean}，中位数 {median}，满分 {max}。"
        );
    }
    let figures = tr!(
        lang,
        "{count} graded. The mean is {mean} and the median {median}, out of {max}.",
        "已批改 {count} 份。平均分 {mean}，中位数 {median}，满分 {max}。"
    );
    if by_hand == 0 {
        return figures;
    }
    let rest = tr!(
        lang,
        "The parts and the mistakes below leave out the {by_hand} that you scored as a whole.",
        "下面的各部分得分率和错误统计不含你整题给分的 {by_hand} 份。"
    );
    lang.then(&figures, &rest)
}

fn outcome(row: &Row, lang: Lang) -> String {
    row.points().map_or_else(|| row.status.describe(lang).into(), format_points)
}
