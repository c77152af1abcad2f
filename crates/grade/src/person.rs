//! People's names, which platforms and students spell in many ways.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// A longer text is no name, and each of its words would cost another spelling.
const MAX_WORDS: usize = 8;

/// What files and folders are called when they are named for the work.
#[rustfmt::skip]
const GENERIC: &[&str] = &[
    "answer", "answers", "assignment", "class", "download", "ex", "exam", "exercise", "export",
    "final", "form", "grades", "homework", "hw", "lab", "problem", "project", "ps", "pset", "q",
    "question", "quiz", "report", "responses", "section", "solution", "submission", "submissions",
    "task", "test", "week",
];
const GENERIC_CHINESE: [&str; 6] = ["作业", "答案", "实验", "习题", "附件", "提交"];
/// More words that stand beside a student's name in that of a file, and are no part of it.
#[rustfmt::skip]
const BESIDE: &[&str] = &[
    "alpha", "alphabeta", "beta", "by", "copy", "draft", "game", "minimax", "my", "pruning", "s",
    "search", "solutions", "tree", "v",
];
#[rustfmt::skip]
const BESIDE_CHINESE: &[&str] = &[
    "的", "第", "班", "级", "组", "题", "次", "同学", "学号", "姓名", "报告", "练习", "课后", "副本",
    "人工智能", "博弈", "搜索", "剪枝", "与或",
];
const NUMERALS: &str = "一二三四五六七八九十";

/// A name as words in lower case, without punctuation.
pub(crate) struct Name(Vec<String>);

impl Name {
    /// `José` and `Jose` are one name.
    pub(crate) fn without_accents(text: &str) -> Self {
        if text.is_ascii() {
            return Self::of(&text.to_ascii_lowercase());
        }
        let is_accent = |c: &char| matches!(c, '\u{300}'..='\u{36f}');
        let letters = text.nfkd().filter(|c| !is_accent(c)).flat_map(char::to_lowercase);
        Self::of(&String::from_iter(letters.map(unbarred)).replace('ß', "ss"))
    }

    /// It does not matter whether an accent is stored with its letter or after it.
    pub(crate) fn with_accents(text: &str) -> Self {
        Self::of(&String::from_iter(text.nfkd().flat_map(char::to_lowercase)))
    }

    fn of(text: &str) -> Self {
        let words = text.split(|c: char| !c.is_alphanumeric() && !is_combining_mark(c));
        Self(words.filter(|word| !word.is_empty()).map(String::from).collect())
    }

    pub(crate) fn words(&self) -> &[String] {
        &self.0
    }

    /// Its words run together, from each word round to the one before it. That covers a family
    /// name that comes first or last, however many words it has.
    pub(crate) fn spellings(&self) -> impl Iterator<Item = String> {
        (0..self.0.len().min(MAX_WORDS))
            .map(|first| self.0[first..].iter().chain(&self.0[..first]).map(|word| &**word))
            .map(String::from_iter)
    }

    pub(crate) fn is_same(&self, other: &Self) -> bool {
        self.0 == other.0 || self.spellings().any(|this| other.spellings().any(|that| this == that))
    }

    /// As `Ada` is of `Ada Quill`.
    pub(crate) fn is_part_of(&self, other: &Self) -> bool {
        self.0.len() <= MAX_WORDS && self.0.iter().all(|word| other.0.contains(word))
    }

    /// Whether the two are in one script and have nothing in common, so that neither is a short
    /// form or a transcription of the other.
    pub(crate) fn is_unlike(&self, other: &Self) -> bool {
        let (this, that) = (self.0.concat(), other.0.concat());
        let is_in = |name: &Self, letters: &str| {
            name.0.iter().take(MAX_WORDS).any(|word| word.len() > 1 && letters.contains(word))
        };
        this != that
            && !this.is_empty()
            && !that.is_empty()
            && this.is_ascii() == that.is_ascii()
            && !is_in(self, &that)
            && !is_in(other, &this)
    }
}

/// Unicode does not count a bar or a missing dot as an accent.
fn unbarred(letter: char) -> char {
    match letter {
        'ø' => 'o',
        'ł' => 'l',
        'đ' => 'd',
        'ı' => 'i',
        _ => letter,
    }
}

/// Whether `text` is a word for the work, such as `hw3` or `第一次作业`, and so names nobody.
pub(crate) fn is_generic(text: &str) -> bool {
    let mut words = text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    words.all(|word| {
        GENERIC.iter().any(|generic| generic.eq_ignore_ascii_case(word))
            || GENERIC_CHINESE.iter().any(|generic| word.contains(generic))
            || word.ends_with('班')
    })
}

pub(crate) fn is_han(letter: char) -> bool {
    matches!(letter, '\u{3400}'..='\u{9fff}')
}

fn chinese_work() -> impl Iterator<Item = &'static str> {
    GENERIC_CHINESE.iter().chain(BESIDE_CHINESE).copied()
}

/// Whether there is nothing in `word` but the work and its number, as in `hw3` and `第一次作业`.
pub(crate) fn is_work(word: &str) -> bool {
    let letters = word.trim_end_matches(|c: char| c.is_ascii_digit());
    if word.is_ascii() {
        return word.len() - letters.len() <= 2
            && GENERIC.iter().chain(BESIDE).any(|known| known.eq_ignore_ascii_case(letters));
    }
    let rest = chinese_work().fold(letters.to_owned(), |rest, known| rest.replace(known, ""));
    rest != letters && rest.chars().all(|c| c.is_ascii_digit() || NUMERALS.contains(c))
}

/// As `的作业` does. Chinese has no spaces to show where a name before it ends.
pub(crate) fn starts_with_work(text: &str) -> bool {
    chinese_work().any(|word| text.starts_with(word))
}

/// As `计科班` and `实验二` do.
pub(crate) fn ends_with_work(text: &str) -> bool {
    let text = text.trim_end_matches(|c| NUMERALS.contains(c));
    chinese_work().any(|word| text.ends_with(word))
}

/// Whether `text` has the shape of a person's name: a few words with capitals, or a few characters.
pub(crate) fn looks_like_name(text: &str) -> bool {
    let words = Vec::from_iter(text.split([' ', ',']).filter(|word| !word.is_empty()).take(6));
    let is_letter = |c: char| c.is_alphabetic() || is_combining_mark(c) || "'’-.·".contains(c);
    let is_proper = |word: &&str| !word.starts_with(char::is_lowercase);
    (1..=5).contains(&words.len())
        && words.iter().all(|word| word.chars().all(is_letter))
        && words.iter().any(|word| word.chars().count() > 1)
        && words.first().into_iter().chain(words.last()).all(is_proper)
        && text.chars().filter(|&c| is_han(c)).count() <= 4
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_same(a: &str, b: &str) -> bool {
        Name::without_accents(a).is_same(&Name::without_accents(b))
    }

    #[test]
    fn order_accents_and_punctuation_do_not_change_a_name() {
        for (a, b) in [
            ("Ada Quill", "QUILL, Ada"),
            ("Ana de la Vega", "delavegaana"),
            ("Zoë O'Neil-Brandt", "Zoe\u{308} ONeil Brandt"),
            ("Søren Weiß", "Soren Weiss"),
            ("张三", "三 张"),
            ("김하늘", "하늘 김"),
        ] {
            assert!(is_same(a, b), "{a}");
        }
    }

    #[test]
    fn a_longer_name_is_another_name() {
        for (a, b) in
            [("Li Wei", "Li Weiming"), ("张三", "张三丰"), ("王林", "林王"), ("かと", "かど")]
        {
            assert!(!is_same(a, b), "{a}");
        }
    }
}
