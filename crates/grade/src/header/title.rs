//! What the title of one column means.

use std::sync::LazyLock;

use regex_lite::Regex;
use treemark_exercise::Part;
use treemark_exercise::text::{fold, narrow};

use super::words::WORDS;
use super::{Field, Headers, MAX_HEADER_BYTES, Slot};

impl Headers<'_> {
    pub(super) fn meaning(&self, title: &str) -> Option<(Field, usize)> {
        /// A question's number, the question, and a remark in brackets such as `(必填)`.
        static QUESTION: LazyLock<Regex> = LazyLock::new(|| {
            Regex::new(r"(?s)^(?:[Qq]?[0-9]+ ?[,.):] *)?((.+?) ?(?:\(.*\))?)[ *:?]*$")
                .expect("it is valid")
        });
        if title.len() > MAX_HEADER_BYTES {
            return None;
        }
        let title = narrow(title);
        if let Some(slot) = self.of_any_exercise(&title, |title| self.reply(title)) {
            return Some((Field::Answer(slot), 0));
        }
        let parts = QUESTION.captures(&title)?;
        // `1.2` and `q1: move` only look as if they start with a question's number.
        let is_whole = self.is_node(&title)
            || halves(&title).any(|(id, _)| self.assignment.named(id).is_some());
        is_whole.then_some(&*title).into_iter().chain([&parts[1], &parts[2], &title]).find_map(
            |title| {
                let word = letters(title);
                let fixed = WORDS.iter().find_map(|(field, words)| {
                    Some((field.clone(), words.iter().position(|known| *known == word)?))
                });
                fixed.or_else(|| Some((Field::Answer(self.slot(title)?), 0)))
            },
        )
    }

    /// Reads `pruned`, `A`, `values [A]`, `A value` or `question a`, perhaps after an exercise's id.
    fn slot(&self, title: &str) -> Option<Slot> {
        self.of_any_exercise(title, |title| {
            if let Some(reply) = self.reply(title) {
                return Some(reply);
            }
            let (part, node) = match Part::from_heading(title).filter(|&part| self.may_be(part)) {
                Some(part) => (Some(part), None),
                None if self.is_node(title) => (None, Some(title)),
                None => {
                    halves(title).flat_map(|(a, b)| [(a, b), (b, a)]).find_map(|(part, node)| {
                        let part = Part::from_heading(part).filter(|part| part.is_by_node())?;
                        self.is_node(node).then_some((Some(part), Some(node)))
                    })?
                }
            };
            Some(Slot { part, node: node.map(String::from), ..Slot::default() })
        })
    }

    /// What `of_one` makes of `title`, or of what follows an exercise's id in it.
    fn of_any_exercise(&self, title: &str, of_one: impl Fn(&str) -> Option<Slot>) -> Option<Slot> {
        let of_named = |(id, rest): (&str, &str)| {
            Some(Slot { question: Some(self.assignment.named(id)?), ..of_one(rest)? })
        };
        // A form numbers its own questions too, so the exercise must ask for that part.
        let of_numbered = |(number, rest): (&str, &str)| {
            let (index, slot) = (self.assignment.numbered(number)?, of_one(rest)?);
            let exercise = self.assignment.questions[index].exercise();
            let is_asked = slot.part.is_none_or(|part| exercise.asks(part));
            is_asked.then_some(Slot { question: Some(index), ..slot })
        };
        let unspaced = title.find('题').map(|at| title.split_at(at + '题'.len_utf8()));
        halves(title)
            .find_map(of_named)
            .or_else(|| of_one(title))
            .or_else(|| halves(title).chain(unspaced).find_map(of_numbered))
    }

    /// A column called "Open" is the frontier only where one is asked for.
    fn may_be(&self, part: Part) -> bool {
        part != Part::Frontier || self.assignment.exercises().any(|exercise| exercise.asks(part))
    }

    pub(crate) fn is_node(&self, name: &str) -> bool {
        self.assignment.exercises().any(|exercise| exercise.names.find(name).is_some())
    }
}

pub(crate) fn letters(title: &str) -> String {
    fold(title).chars().filter(|c| c.is_alphanumeric()).collect()
}

/// Each way of cutting a title in two.
fn halves(title: &str) -> impl Iterator<Item = (&str, &str)> {
    const SEPARATORS: [char; 10] = [' ', '.', ':', '-', '_', '[', ']', '(', ')', '的'];
    title
        .match_indices(SEPARATORS)
        .map(|(at, _)| (title[..at].trim_matches(SEPARATORS), title[at..].trim_matches(SEPARATORS)))
}
