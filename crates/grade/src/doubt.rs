//! Why a row is a conflict.

use treemark_check::{Lang, tr};
use treemark_exercise::text::quote;

/// What may show whose a submission is, the strongest first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Sign {
    /// What a platform or a form knows the sender by: a user name, a number or an address.
    Login,
    AccountName,
    /// The id in another answer from the same sender.
    OtherAnswer,
    /// In the answer, or in its row's column of ids.
    Id,
    /// In a sheet's line, where its row has another.
    PastedId,
    Name,
    Path,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Doubt {
    /// There are different answers, and none is known to be the last.
    Answers,
    /// There are different answers, and one has this for a time.
    Time(String),
    /// These two senders both gave this student's id or name.
    Senders([String; 2]),
    /// Two signs point to different people, who are named.
    Signs([(Sign, String); 2]),
    /// It may be from any of these.
    Namesakes(Vec<String>),
    /// The answers of one sender give these two ids.
    SeveralIds(String, [String; 2]),
    /// A team has one answer, and its members each have their own exercise.
    TeamWithVariants,
}

impl Sign {
    fn describe(self, lang: Lang) -> &'static str {
        match self {
            Self::Login => lang.pick("the account", "账号"),
            Self::AccountName => lang.pick("the account's name", "账号的姓名"),
            Self::OtherAnswer => lang.pick("the sender's other answer", "同一提交者的其他答案"),
            Self::Id => lang.pick("the id", "学号"),
            Self::PastedId => lang.pick("the id in the pasted line", "所粘贴答案中的学号"),
            Self::Name => lang.pick("the name", "姓名"),
            Self::Path => lang.pick("the file's path", "文件路径"),
        }
    }
}

impl Doubt {
    /// What is in doubt, without a full stop.
    pub(crate) fn cause(&self, lang: Lang) -> String {
        match self {
            Self::Answers => tr!(
                lang,
                "There are different answers, and nothing shows which is the later",
                "有多份不同的答案，无法判断哪份在后"
            ),
            Self::Time(text) => tr!(
                lang,
                "There are different answers, and the time {} cannot be read",
                "有多份不同的答案，而时间 {} 无法识别",
                quote(text)
            ),
            Self::Senders([first, second]) => tr!(
                lang,
                "Different people seem to have handed in as this student, {} and {}",
                "似乎有不同的人以这位学生的身份提交（{} 和 {}）",
                quote(first),
                quote(second)
            ),
            Self::Signs([(sign, who), (same, other)]) if sign == same => tr!(
                lang,
                "There are two students in {}, {} and {}",
                "{}指向两位学生（{} 和 {}）",
                sign.describe(lang),
                quote(who),
                quote(other)
            ),
            Self::Signs([(sign, who), (other_sign, other)]) => tr!(
                lang,
                "By {} it is from {}, and by {} from {}",
                "按{}是 {} 的答案，按{}却是 {} 的",
                sign.describe(lang),
                quote(who),
                other_sign.describe(lang),
                quote(other)
            ),
            Self::Namesakes(all) => tr!(
                lang,
                "It may be from {}",
                "它可能是 {} 的答案",
                Vec::from_iter(all.iter().map(|who| quote(who))).join(lang.pick(" or ", " 或 "))
            ),
            Self::SeveralIds(sender, [first, second]) => tr!(
                lang,
                "{} has handed in as both {} and {}",
                "{} 提交的答案写了两个学号（{} 和 {}）",
                quote(sender),
                quote(first),
                quote(second)
            ),
            Self::TeamWithVariants => tr!(
                lang,
                "It is a team's, and each student has a variant of their own",
                "这是小组的答案，而每位学生的题目版本不同"
            ),
        }
    }

    /// The cause, and what to change in the files.
    pub(crate) fn describe(&self, lang: Lang) -> String {
        let [en, zh] = match self {
            Self::Answers => [
                ". If one is another student's or for another exercise, correct it or move it out; otherwise keep only the last.",
                "。如果其中有别的学生或别的题目的答案，请改正或移走；否则请只保留最后一份。",
            ],
            Self::Time(_) => [
                ": write this student's times as in `2026-03-02 21:34`, or keep only the last row.",
                "：请把这位学生的时间写成 `2026-03-02 21:34` 的形式，或只保留最后一行。",
            ],
            Self::Senders(_) => [
                ": correct the id in the answer that is not this student's, or remove it.",
                "：请改正不属于这位学生的那份答案的学号，或将其删除。",
            ],
            Self::Signs([(sign, _), (same, _)]) if sign == same => {
                [": correct the id or the name that is wrong.", "：请改正写错的学号或姓名。"]
            }
            Self::Signs(_) => [": correct the one that is wrong.", "：请改正错误的一项。"],
            Self::Namesakes(_) => [": write the student's id in it.", "：请在其中写上学号。"],
            Self::SeveralIds(..) => [": correct the id that is wrong.", "：请改正写错的那个。"],
            Self::TeamWithVariants => [
                ": give it the id of the student whose variant it answers.",
                "：请只写所答版本对应的学号。",
            ],
        };
        self.cause(lang) + lang.pick(en, zh)
    }
}
