//! What an instructor is told about a row of the gradebook.

use treemark_check::{Lang, format_points, tr};
use treemark_exercise::text::quote;
use treemark_exercise::{Keyword, Part};

use crate::trouble::Trouble;

#[derive(Debug, Clone)]
pub(crate) enum Remark {
    /// Why the row has no score.
    Unreadable(Trouble),
    Conflict {
        /// Whether the answers seem to come from different people.
        is_shared: bool,
    },
    /// Another of the student's files, which cannot be marked.
    AlsoUnreadable(String, Trouble),
    /// An earlier attempt, with its score.
    Earlier(String, Option<f64>),
    /// The same answer again, from the same person.
    Repeated(String),
    /// The same answer under the same id, from another account.
    OtherAccount(String),
    /// How many further submissions there are than the note lists.
    More(usize),
    /// Text in the answer that cost marks or was passed over because it could not be read.
    Unread(Vec<String>),
    /// It was made on a sheet with other numbers than its key has.
    OtherSheet,
    NoColumn(Part),
    Late,
    /// Perhaps with a missing student whose id or name is like it.
    NotOnRoster(Option<String>),
    /// The id in the answer, where the gradebook has another.
    WrittenAs(String),
    /// Another student, to whom the account, the name or the path points.
    PerhapsFrom(String),
    NoId,
    /// A submission of this student's that names no exercise.
    PerhapsIn(String),
}

impl Remark {
    /// Whether the row's mark may be wrong or missing until the instructor has looked.
    pub(crate) fn needs_attention(&self) -> bool {
        !matches!(
            self,
            Self::Earlier(..) | Self::Repeated(_) | Self::More(_) | Self::Late | Self::NoId
        )
    }

    pub(crate) fn describe(&self, lang: Lang) -> String {
        match self {
            Self::Unreadable(trouble) => trouble.explain(lang),
            Self::Conflict { is_shared: true } => tr!(
                lang,
                "Different people seem to have written this id: correct it in the answer that is not theirs.",
                "似乎有不同的人写了这个学号：请改正写错的那一份。"
            ),
            Self::Conflict { is_shared: false } => tr!(
                lang,
                "There are different answers, and nothing shows which is the later: remove all but one.",
                "有多份不同的答案，无法判断哪份在后：请只保留一份。"
            ),
            Self::AlsoUnreadable(source, trouble) => {
                tr!(lang, "Not marked: {source}. {}", "未批改：{source}。{}", trouble.explain(lang))
            }
            Self::Earlier(source, Some(score)) => tr!(
                lang,
                "An earlier attempt, {source}, would score {}.",
                "较早提交的 {source} 可得 {} 分。",
                format_points(*score)
            ),
            Self::Earlier(source, None) => tr!(
                lang,
                "An earlier attempt, {source}, cannot be read.",
                "较早提交的 {source} 无法读取。"
            ),
            Self::Repeated(source) => {
                tr!(lang, "{source} has the same answer.", "{source} 的答案与此相同。")
            }
            Self::OtherAccount(source) => tr!(
                lang,
                "{source} has the same id and answer, and came from another account or name.",
                "{source} 的学号和答案与此相同，但账号或姓名不同。"
            ),
            Self::More(count) => tr!(lang, "There are {count} more.", "另有 {count} 份。"),
            Self::Unread(texts) => {
                let texts = texts.iter().map(|text| quote(text)).collect::<Vec<_>>().join(", ");
                tr!(lang, "Could not read {texts}.", "无法识别 {texts}。")
            }
            Self::OtherSheet => tr!(
                lang,
                "It was made on a sheet with other numbers than the exercise that it is marked against.",
                "作答所用答题页上的数字，与批改所用的题目不同。"
            ),
            Self::NoColumn(part) => tr!(
                lang,
                "The table has no column for `{}`, which scores 0.",
                "表格没有 `{}` 一列，该部分记 0 分。",
                part.word()
            ),
            Self::Late => tr!(lang, "Late.", "迟交。"),
            Self::NotOnRoster(None) => tr!(lang, "Not on the roster.", "不在名单上。"),
            Self::NotOnRoster(Some(id)) => tr!(
                lang,
                "Not on the roster; perhaps {id}, who is missing.",
                "不在名单上；可能是未交的 {id}。"
            ),
            Self::WrittenAs(id) => {
                tr!(lang, "The answer gives the id {}.", "答案上写的学号是 {}。", quote(id))
            }
            Self::PerhapsFrom(who) => {
                tr!(
                    lang,
                    "Its account, name or path is that of {}.",
                    "它的账号、姓名或路径属于 {}。",
                    quote(who)
                )
            }
            Self::NoId => tr!(
                lang,
                "The answer gives no id; the student is known from the file or the name.",
                "答案上没有学号；学生是根据文件或姓名确定的。"
            ),
            Self::PerhapsIn(source) => {
                tr!(lang, "Perhaps it is in {source}.", "可能在 {source} 中。")
            }
        }
    }
}
