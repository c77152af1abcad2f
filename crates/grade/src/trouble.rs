//! Why one submission cannot be marked.

use std::path::Path;

use treemark_check::{Lang, format_points, tr, why_unreadable};
use treemark_exercise::text::quote;
use treemark_exercise::{Code, Diagnostic};

/// The extensions of the files that may hold answers, in a form that is not read.
const ARCHIVES: [&str; 4] = ["rar", "7z", "gz", "tar"];
const TABLES: [&str; 3] = ["xls", "ods", "numbers"];

#[derive(Debug, Clone)]
pub(crate) enum Trouble {
    Text(Box<Diagnostic>),
    /// A photo or a document, by its extension.
    NotText(String),
    /// A zip or a workbook that its library refuses, in the library's words.
    Damaged(String),
    PastLimit(&'static str),
    Empty,
    /// UTF-8, read in the encoding that was named for other files.
    Garbled(String),
    NoStudentColumn(Vec<String>),
    NoAnswerColumn(Vec<String>),
    SameColumn(String, String),
    /// A part or a node has no column, and the column with this header seems to hold it.
    UnmatchedColumn(String, String),
    /// A row has more cells than the header, or a quote that is never closed.
    Misaligned,
    /// What a spreadsheet made of what the student typed.
    Mangled(String),
    /// The page itself, in place of what it downloads.
    Sheet,
    /// A line from a sheet, without its end.
    CutShort,
    /// Text that could be worth too much to pass over, with the score of the rest.
    Unread(Vec<String>, f64),
    /// It has nothing for this part or question, and an earlier attempt has.
    LeavesOut(String),
    /// An entry table has scores, and is not among the tables of decisions.
    ScoresLeftOut,
    NoStudent,
    NoExercise,
    OtherExercise(String),
    NoVariant,
    /// What it gives as its version, if anything, and the versions that there are.
    NoVersion(Option<String>, String),
    /// The version that it gives and the one that it fits, each with what it would score.
    OtherVersion(Box<[(String, f64); 2]>),
    /// Another answer on its paper has that trouble.
    VersionInDoubt,
}

impl From<Diagnostic> for Trouble {
    fn from(diagnostic: Diagnostic) -> Self {
        Self::Text(diagnostic.into())
    }
}

impl Trouble {
    pub(crate) fn damaged(error: impl ToString) -> Self {
        Self::Damaged(error.to_string())
    }

    /// Whether it is a photo or a note, which may come with an answer and never was one.
    pub(crate) fn is_attachment(&self) -> bool {
        matches!(self, Self::NotText(_) | Self::Sheet)
            || matches!(self, Self::Text(error) if error.code == Code::MissingKey)
    }

    /// Whether it is mended by another encoding, another column or another copy of the file, and not by
    /// a person's mark.
    pub(crate) fn needs_other_reading(&self) -> bool {
        match self {
            Self::Text(error) => error.code == Code::Encoding,
            Self::NotText(kind) => ARCHIVES.contains(&&**kind) || TABLES.contains(&&**kind),
            Self::Damaged(_)
            | Self::Garbled(_)
            | Self::NoStudentColumn(_)
            | Self::NoAnswerColumn(_)
            | Self::SameColumn(..)
            | Self::UnmatchedColumn(..)
            | Self::ScoresLeftOut => true,
            _ => false,
        }
    }

    /// What is wrong, as a sentence that the student may read too.
    pub(crate) fn cause(&self, lang: Lang) -> String {
        let list = |headers: &[String]| {
            headers.iter().take(12).map(|header| quote(header)).collect::<Vec<_>>().join(", ")
        };
        match self {
            Self::Text(diagnostic) => why_unreadable(diagnostic, lang),
            Self::NotText(extension) => tr!(
                lang,
                "A {} file cannot be read: an answer must be plain text.",
                "无法读取 {} 文件：答案必须是纯文本。",
                quote(&format!(".{extension}"))
            ),
            Self::Damaged(why) => {
                tr!(lang, "The file cannot be opened ({why}).", "文件无法打开（{why}）。")
            }
            Self::PastLimit(limit) => {
                tr!(lang, "It is past the limit of {limit}.", "超过了上限（{limit}）。")
            }
            Self::Empty => tr!(lang, "It holds no answer.", "其中没有任何答案。"),
            Self::Garbled(text) => tr!(
                lang,
                "In the encoding that was named it reads {}, so the file seems to be UTF-8.",
                "按指定的编码读出的是 {}，该文件可能是 UTF-8。",
                quote(text)
            ),
            Self::NoStudentColumn(headers) => tr!(
                lang,
                "No column holds the students' ids; the headers are {}.",
                "找不到学号所在的列；表头是 {}。",
                list(headers)
            ),
            Self::NoAnswerColumn(headers) => tr!(
                lang,
                "No column holds a part of an answer; the headers are {}.",
                "找不到答案所在的列；表头是 {}。",
                list(headers)
            ),
            Self::SameColumn(first, second) => tr!(
                lang,
                "The columns {} and {} are for the same thing.",
                "{} 和 {} 两列的含义相同。",
                quote(first),
                quote(second)
            ),
            Self::UnmatchedColumn(key, header) => tr!(
                lang,
                "No column is headed `{}`, and the column {} looks like answers.",
                "没有表头为 `{}` 的列，而 {} 一列像是答案。",
                key,
                quote(header)
            ),
            Self::Misaligned => tr!(
                lang,
                "The row does not line up with the header: a cell with a comma lacks its quotes, or a quote is never closed.",
                "这一行与表头对不齐：含逗号的单元格缺少引号，或引号没有闭合。"
            ),
            Self::Mangled(text) => tr!(
                lang,
                "A spreadsheet has turned what was typed into {}.",
                "电子表格把填写的内容改成了 {}。",
                quote(text)
            ),
            Self::Sheet => tr!(
                lang,
                "This is the sheet itself, which holds no answer: its button downloads one.",
                "这是答题页本身，其中没有答案：请用页面上的按钮下载答案。"
            ),
            Self::CutShort => tr!(
                lang,
                "The pasted answer is cut short, by the form or by a comma outside quotes.",
                "粘贴的答案不完整：可能被表单截断，或被引号外的逗号分开。"
            ),
            Self::Unread(texts, _) => tr!(
                lang,
                "Could not read {}, which may be worth a tenth of the points or more.",
                "无法识别 {}，它可能涉及总分的十分之一或更多。",
                list(texts)
            ),
            Self::LeavesOut(item) => tr!(
                lang,
                "The last attempt leaves out `{item}`, which an earlier one answers.",
                "最后一次提交没有 `{item}` 的答案，而较早的一次有。"
            ),
            Self::ScoresLeftOut => {
                tr!(lang, "It holds scores as well as answers.", "其中除了答案还有分数。")
            }
            Self::NoStudent => tr!(lang, "It does not say whose it is.", "没有写学号。"),
            Self::NoExercise => {
                tr!(lang, "It does not say which exercise it answers.", "没有注明是哪道题的答案。")
            }
            Self::OtherExercise(id) => tr!(
                lang,
                "It is for {}, which is not among the exercises.",
                "它注明的题目是 {}，不在本次批改的题目中。",
                quote(id)
            ),
            Self::NoVariant => tr!(
                lang,
                "The exercise has no variant for this student.",
                "这道题没有这位学生的版本。"
            ),
            Self::NoVersion(None, all) => {
                tr!(
                    lang,
                    "It does not say which version it answers ({all}).",
                    "没有注明是哪一卷（{all}）。"
                )
            }
            Self::NoVersion(Some(written), all) => tr!(
                lang,
                "It gives the version {}, which is none of {all}.",
                "它注明的卷别 {} 不是 {all} 之一。",
                quote(written)
            ),
            Self::VersionInDoubt => tr!(
                lang,
                "Another answer on this paper may be to another version.",
                "这份试卷上的另一道题可能是另一卷的答案。"
            ),
            Self::OtherVersion(both) => tr!(
                lang,
                "It gives version {}, and may be an answer to another.",
                "它注明的是 {} 卷，但可能是另一卷的答案。",
                both[0].0
            ),
        }
    }

    /// [`Trouble::cause`], and what the instructor can do about it.
    pub(crate) fn explain(&self, lang: Lang) -> String {
        let run =
            |flag: &str| tr!(lang, "Grade again with `{flag}`.", "请加上 `{flag}` 重新批改。");
        let narrow = || {
            tr!(
                lang,
                "Name that encoding only for the files that have it, as in `--encoding FILE=gbk`, where FILE is a file, a folder or a zip.",
                "请只为使用该编码的文件指定编码，如 `--encoding FILE=gbk`，其中 FILE 是文件、文件夹或压缩包的名称。"
            )
        };
        let remedy = match self {
            Self::LeavesOut(_) => tr!(
                lang,
                "Give a score, or a transcript with all the parts that count.",
                "请直接给分，或录入应当计分的全部答案。"
            ),
            Self::Text(error)
                if error.code == Code::Encoding && !error.message.contains("UTF-") =>
            {
                narrow()
            }
            // A bare `--encoding gbk` would garble the files that are UTF-8.
            Self::Text(error) if error.code == Code::Encoding => {
                let file = Path::new(error.file()).file_name().unwrap_or_default().display();
                tr!(
                    lang,
                    "If it is GBK, grade again with `--encoding {file}=gbk`, or with `--encoding gbk` if every file is.",
                    "如果它是 GBK，请加上 `--encoding {file}=gbk` 重新批改；所有文件都是 GBK 时用 `--encoding gbk`。"
                )
            }
            Self::Garbled(_) => narrow(),
            Self::NotText(kind) if ARCHIVES.contains(&&**kind) => {
                tr!(lang, "Unpack it and grade again.", "请先解压，再重新批改。")
            }
            Self::NotText(kind) if TABLES.contains(&&**kind) => tr!(
                lang,
                "If it is a table of answers, save it as `.xlsx` and grade again.",
                "如果它是答案表格，请另存为 `.xlsx` 后重新批改。"
            ),
            Self::NotText(_) => tr!(
                lang,
                "Mark it by hand, or type the answer and the student's id into a text file and grade again.",
                "请人工批改，或把答案和学号录入文本文件后重新批改。"
            ),
            Self::Unread(_, rest) => tr!(
                lang,
                "The rest would score {}. Mark it by hand, or retype that text and grade again.",
                "其余部分可得 {} 分。请人工批改，或改写这段文字后重新批改。",
                format_points(*rest)
            ),
            Self::ScoresLeftOut => tr!(
                lang,
                "If they are yours, give it with `--adjust`.",
                "如果分数是你给的，请用 `--adjust` 指定该文件。"
            ),
            Self::NoStudentColumn(_) => run("--column student=HEADER"),
            Self::NoAnswerColumn(_) | Self::SameColumn(..) => run("--column PART=HEADER"),
            Self::UnmatchedColumn(key, _) => tr!(
                lang,
                "Grade again with `--column {0}=HEADER`, or with `--column {0}=` if that was not collected.",
                "请加上 `--column {0}=表头` 重新批改；若没有收这一部分，用 `--column {0}=`。",
                key
            ),
            Self::Damaged(_) => tr!(
                lang,
                "Download it again, or ask for another copy.",
                "请重新下载，或请学生重交。"
            ),
            Self::OtherExercise(_) => tr!(
                lang,
                "If it is for one of them, write that one's `id` there.",
                "如果它是其中一道题的答案，请把题目改成那道题的 `id`。"
            ),
            Self::Mangled(_) => tr!(
                lang,
                "Export the table again, with that column as text.",
                "请把该列设为文本后重新导出。"
            ),
            Self::NoVersion(..) => tr!(
                lang,
                "Give it in a line `version:`, or in a column `version`.",
                "请在 `version:` 一行或 `version` 一列中注明。"
            ),
            Self::OtherVersion(both) => {
                let advice = tr!(
                    lang,
                    "Look at the paper. If the version is wrong, correct it where the answer was typed, and grade again.",
                    "请核对试卷；如果卷别有误，请在录入答案的地方更正后重新批改。"
                );
                lang.then(&on_each_version(both, lang), &advice)
            }
            Self::NoExercise => tr!(
                lang,
                "Add `exercise:` to it, or put the exercise's id in the name of its file or folder.",
                "请加上 `exercise:`，或在文件名或文件夹名中写上题目的 id。"
            ),
            Self::Text(_)
            | Self::PastLimit(_)
            | Self::Empty
            | Self::Misaligned
            | Self::Sheet
            | Self::CutShort
            | Self::NoStudent
            | Self::VersionInDoubt
            | Self::NoVariant => return self.cause(lang),
        };
        lang.then(&self.cause(lang), &remedy)
    }
}

pub(crate) fn on_each_version(
    [(own, here), (other, there)]: &[(String, f64); 2],
    lang: Lang,
) -> String {
    let [here, there] = [here, there].map(|&points| format_points(points));
    tr!(
        lang,
        "It would score {here} on {own}, and {there} on {other}.",
        "按 {own} 卷可得 {here} 分，按 {other} 卷可得 {there} 分。"
    )
}
