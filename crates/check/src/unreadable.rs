//! Why an answer cannot be read, for the student who wrote it.

use treemark_exercise::text::quote;
use treemark_exercise::{Code, Diagnostic};

use crate::{Lang, tr};

/// An error from reading an answer, as a sentence in `lang`.
pub fn why_unreadable(error: &Diagnostic, lang: Lang) -> String {
    let (number, line) = (error.position().0, quote(error.line().trim()));
    let (message, hint) = (&error.message, error.hint.as_deref().unwrap_or_default());
    match error.code {
        Code::Encoding => tr!(
            lang,
            "The file is not plain text in the expected encoding, from line {number}.",
            "文件不是所需编码的纯文本（自第 {number} 行起）。"
        ),
        Code::Limit => tr!(lang, "It is too large: {message}.", "文件超过了大小上限。"),
        Code::Conflict => {
            tr!(lang, "The file is an exercise, not an answer.", "这个文件是题目，不是答案。")
        }
        Code::MissingKey => tr!(
            lang,
            "The file has no part of an answer: {hint}.",
            "文件中没有答案的任何部分：每部分应单独一行，如 `pruned: [I, J]`、`move: B`。"
        ),
        Code::UnknownKey => {
            tr!(
                lang,
                "Line {number} has an {message}: {hint}",
                "第 {number} 行 {line} 的标题拼写有误。"
            )
        }
        Code::DuplicateKey => tr!(
            lang,
            "{message}, differently, the second time on line {number}.",
            "第 {number} 行 {line} 与前面的同一部分不一致。"
        ),
        _ => tr!(lang, "It cannot be opened: {message}.", "文件无法打开（{message}）。"),
    }
}
