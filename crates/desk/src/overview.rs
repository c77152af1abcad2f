//! How a class stands, and what is left for a person.

use serde::Serialize;
use treemark::{Class, Homework, Key, Keyword, Lang, Layout, Platform};
use treemark_check::tr;
use treemark_grade::internal::{Case, Standing};

/// A warning names no more students than this.
const MAX_NAMED: usize = 10;

#[derive(Serialize)]
pub(crate) struct Overview<'a> {
    exercises: Vec<Column<'a>>,
    students: Vec<Standing<'a>>,
    queue: Vec<Case>,
    warnings: Vec<String>,
    /// The platform that the answers seem to come from.
    platform: Option<&'static str>,
    /// For each platform, whom its column and its zip of pages would leave out.
    left_out: Vec<LeftOut>,
}

#[derive(Serialize)]
struct Column<'a> {
    id: &'a str,
    title: Option<&'a str>,
    max: f64,
}

#[derive(Serialize)]
struct LeftOut {
    platform: &'static str,
    of_column: Option<String>,
    of_zip: Option<String>,
}

impl<'a> Overview<'a> {
    pub(crate) fn new(
        class: &'a Class<'_>,
        homework: &'a Homework,
        keys: &'a [Key<'a>],
        mut warnings: Vec<String>,
        lang: Lang,
    ) -> Self {
        let column = |id: &'a str| {
            let exercise = keys.iter().map(Key::exercise).find(|each| each.id == id)?;
            Some(Column { id, title: exercise.title.as_deref(), max: exercise.max_score() })
        };
        warnings.extend(class.untimed_warning().map(|what| {
            let (_, ids) = named(class.untimed().collect()).unwrap_or_default();
            let remedy = tr!(
                lang,
                "Their ids: {ids}. For Moodle, choose its grading worksheet as the roster. Elsewhere, click a student and type their days late.",
                "学号：{ids}。使用 Moodle 时，请把它的评分工作表选为名单；其他情况请点击学生，填写迟交天数。"
            );
            lang.then(&what, &remedy)
        }));
        let platform = class.layouts().find_map(|layout| match layout {
            Layout::Canvas => Some(Platform::Canvas.word()),
            Layout::Moodle => Some(Platform::Moodle.word()),
            _ => None,
        });
        Self {
            exercises: homework.exercises.iter().filter_map(|each| column(&each.id)).collect(),
            students: class.standings(),
            queue: class.queue(),
            warnings,
            platform,
            left_out: Platform::WORDS
                .iter()
                .map(|&(_, each)| left_out(class, each, lang))
                .collect(),
        }
    }
}

/// How many `ids` there are, if any, and the first of them.
fn named(ids: Vec<&str>) -> Option<(usize, String)> {
    let more = if ids.len() > MAX_NAMED { ", …" } else { "" };
    (!ids.is_empty()).then(|| (ids.len(), ids[..ids.len().min(MAX_NAMED)].join(", ") + more))
}

fn left_out(class: &Class<'_>, platform: Platform, lang: Lang) -> LeftOut {
    let of_column = named(class.left_out_of(platform).collect()).map(|(count, ids)| {
        tr!(
            lang,
            "Left out, with no id that the platform would know ({count}): {ids}",
            "有 {count} 位学生没有平台能识别的学号，未列入：{ids}"
        )
    });
    let of_zip = named(class.not_returned_by(platform).collect()).map(|(count, ids)| {
        tr!(
            lang,
            "Left out, with no upload on the platform that is surely theirs ({count}): {ids}",
            "有 {count} 位学生在平台上没有可确认的提交，未列入：{ids}"
        )
    });
    LeftOut { platform: platform.word(), of_column, of_zip }
}
