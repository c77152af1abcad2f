//! The exercises that are being graded, and which of them a submission answers.

use std::collections::BTreeMap;

use treemark_check::{Key, format_points};
use treemark_exercise::text::{bare_id, fold};
use treemark_exercise::{Answer, Diagnostic, Exercise, Part, Source};

use crate::attempts::Row;
use crate::header::letters;
use crate::numbering::Numbered;
use crate::trouble::Trouble;

pub(crate) struct Assignment<'a> {
    pub(crate) questions: Vec<Question<'a>>,
    /// The questions whose ids are such as `q1`, each with its place.
    numbered: Vec<(usize, Numbered)>,
}

/// The exercises that have one id.
pub(crate) struct Question<'a> {
    /// The one for no student in particular, or else the first.
    pub(crate) key: &'a Key<'a>,
    /// By the bare id of their student, which several seldom share.
    variants: BTreeMap<String, Vec<&'a Key<'a>>>,
    /// The versions of a paper, among which each answer chooses.
    pub(crate) versions: Vec<&'a Key<'a>>,
}

impl<'a> Question<'a> {
    pub(crate) fn exercise(&self) -> &'a Exercise {
        self.key.exercise()
    }

    /// The key, if it is the same for everyone.
    pub(crate) fn common_key(&self) -> Option<&'a Key<'a>> {
        (self.variants.is_empty() && self.versions.is_empty()).then_some(self.key)
    }

    pub(crate) fn key_for(&self, student: &str) -> Option<&'a Key<'a>> {
        let general = self.exercise().student.is_none().then_some(self.key);
        self.variant_for(student).or(general)
    }

    /// The key that `row` was marked with, or else one with the same parts and questions.
    pub(crate) fn key_of(&self, student: &str, row: Option<&Row>) -> &'a Key<'a> {
        let version = row.and_then(|row| self.versions.get(row.marks()?.version?).copied());
        version.or_else(|| self.key_for(student)).unwrap_or(self.key)
    }

    pub(crate) fn variant_for(&self, student: &str) -> Option<&'a Key<'a>> {
        let is_theirs =
            |key: &&Key<'_>| key.exercise().student.as_deref().map(fold) == Some(fold(student));
        match &self.variants.get(&bare_id(student))?[..] {
            [only] => Some(only),
            several => several.iter().copied().find(is_theirs),
        }
    }

    pub(crate) fn variants(&self) -> impl Iterator<Item = &'a Key<'a>> {
        self.variants.values().flatten().copied()
    }
}

impl<'a> Assignment<'a> {
    pub(crate) fn new(keys: &'a [Key<'a>]) -> Self {
        let mut all = Self { questions: Vec::new(), numbered: Vec::new() };
        for key in keys {
            let index = all.named(&key.exercise().id).unwrap_or_else(|| {
                all.questions.push(Question {
                    key,
                    variants: BTreeMap::new(),
                    versions: Vec::new(),
                });
                all.questions.len() - 1
            });
            match &key.exercise().student {
                Some(id) => all.questions[index].variants.entry(bare_id(id)).or_default().push(key),
                None if key.exercise().version.is_some() => all.questions[index].versions.push(key),
                None => all.questions[index].key = key,
            }
        }
        let ids = all.exercises().map(|exercise| Numbered::read(&exercise.id)).enumerate();
        all.numbered = ids.filter_map(|(index, id)| Some((index, id?))).collect();
        all
    }

    pub(crate) fn exercises(&self) -> impl Iterator<Item = &'a Exercise> {
        self.questions.iter().map(Question::exercise)
    }

    /// Every part that some exercise asks for.
    pub(crate) fn parts(&self) -> Vec<Part> {
        let asked = self.exercises().flat_map(|exercise| &exercise.ask);
        let mut parts: Vec<Part> = asked.map(|&(part, _)| part).collect();
        parts.sort_unstable();
        parts.dedup();
        parts
    }

    /// The id of every question under some exercise's figure, in the order of the files.
    pub(crate) fn reply_ids(&self) -> Vec<&'a str> {
        let mut ids = Vec::new();
        for question in self.exercises().flat_map(|exercise| &exercise.questions) {
            if !ids.contains(&question.id.as_str()) {
                ids.push(question.id.as_str());
            }
        }
        ids
    }

    /// Reads a file that answers one of the exercises.
    pub(crate) fn read(&self, source: &Source) -> Result<Answer, Diagnostic> {
        Answer::read_for(source, &self.with_replies())
    }

    /// Cuts a file into its answers.
    pub(crate) fn split(&self, source: &Source) -> Result<Vec<Source>, Diagnostic> {
        Answer::split_for(source, &|title| self.is_title(title), &self.with_replies())
    }

    fn with_replies(&self) -> Vec<&'a Exercise> {
        self.exercises().filter(|exercise| !exercise.questions.is_empty()).collect()
    }

    pub(crate) fn named(&self, id: &str) -> Option<usize> {
        self.exercises().position(|exercise| exercise.has_id(id))
    }

    /// Whether a line that holds only `text` says which exercise the lines under it answer.
    pub(crate) fn is_title(&self, text: &str) -> bool {
        let is_sibling = || self.sibling(text).is_some();
        // `2` may be an item of a list, and `q1` a node.
        let is_named = self.named(text).or_else(|| self.headed(text)).is_some();
        (is_named || (!self.numbered.is_empty() && is_sibling()))
            && text.contains(char::is_alphabetic)
            && self.exercises().all(|exercise| exercise.names.find(text).is_none())
    }

    /// The question that a homework's sheet heads with `text`: its number, its title and perhaps its
    /// points. A title alone, such as "Minimax", may head a part of another answer.
    fn headed(&self, text: &str) -> Option<usize> {
        if !text.starts_with(char::is_numeric) {
            return None;
        }
        let written = letters(text);
        self.exercises().zip(1..).position(|(exercise, number)| {
            let Some(title) = &exercise.title else { return false };
            let points = letters(&format_points(exercise.max_score()));
            let rest = written.strip_prefix(&format!("{number}{}", letters(title)));
            rest.is_some_and(|rest| rest.is_empty() || rest.trim_end_matches('分') == points)
        })
    }

    /// The question that is called `q2` where `text` is "Question 2" or "第2题".
    pub(crate) fn numbered(&self, text: &str) -> Option<usize> {
        self.sibling(text).flatten()
    }

    /// [`Self::in_series`] for a name as it is written.
    fn sibling(&self, text: &str) -> Option<Option<usize>> {
        let name = Numbered::read(text)?;
        if let Some(found) = self.in_series(&name) {
            return Some(found);
        }
        // "Problem 2" is q2, unless some exercises are called problems.
        let is_spelt_out = ["problem", "exercise"].iter().any(|word| fold(text).starts_with(word));
        let question = self.in_series(&Numbered { series: "q".into(), ..name })??;
        is_spelt_out.then_some(Some(question))
    }

    /// If the ids are numbered as `name` is, the question that has its number, or `Some(None)`
    /// for `q2` where only `q1` is being graded.
    fn in_series(&self, name: &Numbered) -> Option<Option<usize>> {
        let mut series = self.numbered.iter().filter(|(_, id)| id.series == name.series).peekable();
        series.peek()?;
        Some(series.find(|(_, id)| id.number == name.number).map(|&(index, _)| index))
    }

    /// The question that a submission answers: the one that it names, or the only one, or the one
    /// that its path names, from the file outward.
    pub(crate) fn find(&self, written: Option<&str>, path: &str) -> Result<usize, Trouble> {
        if let Some(id) = written {
            let is_title = |exercise: &Exercise| {
                exercise.title.as_deref().is_some_and(|title| fold(title) == fold(id))
            };
            let mut titled =
                self.exercises().enumerate().filter(|(_, exercise)| is_title(exercise));
            let by_title = if let (Some((only, _)), None) = (titled.next(), titled.next()) {
                Some(only)
            } else {
                None
            };
            let by_number = || self.numbered(id).or_else(|| self.headed(id));
            let found = self.named(id).or(by_title).or_else(by_number);
            return found.ok_or_else(|| Trouble::OtherExercise(id.into()));
        }
        if self.questions.len() == 1 {
            return Ok(0);
        }
        let mut names = path.rsplit(['/', '\\']);
        names.find_map(|name| self.named_in(name)).unwrap_or(Err(Trouble::NoExercise))
    }

    /// Fails if the name that a student gave a file is that of a sibling of the only question, as
    /// `q2.txt` is of `q1`.
    pub(crate) fn check_name(&self, file: &str) -> Result<(), Trouble> {
        if self.questions.len() > 1 || self.numbered.is_empty() {
            return Ok(());
        }
        self.named_in(file).transpose().map(|_| ())
    }

    /// The question that `name` has in it. `None` if it names none.
    pub(crate) fn named_in(&self, name: &str) -> Option<Result<usize, Trouble>> {
        let name = fold(name);
        let ids: Vec<_> = self.exercises().map(|exercise| fold(&exercise.id)).collect();
        let found = (0..ids.len()).filter(|&index| has_word(&name, &ids[index]));
        // `tie-break` names that exercise, and not `tie` as well.
        if let Some(longest) = found.clone().max_by_key(|&index| ids[index].len()) {
            let is_alone = found.into_iter().all(|index| ids[longest].contains(&*ids[index]));
            return Some(is_alone.then_some(longest).ok_or(Trouble::NoExercise));
        }
        if self.numbered.is_empty() {
            return None;
        }
        let (written, question) = Numbered::all_in(&name)
            .find_map(|(written, own)| Some((written, self.in_series(&own)?)))?;
        Some(question.ok_or_else(|| Trouble::OtherExercise(written.into())))
    }
}

/// Whether `word` is in `text`, and not as `q1` is in `q10`.
pub(crate) fn has_word(text: &str, word: &str) -> bool {
    let joins = |c: char| c.is_ascii_alphanumeric();
    text.match_indices(word)
        .any(|(at, _)| !text[..at].ends_with(joins) && !text[at + word.len()..].starts_with(joins))
}
