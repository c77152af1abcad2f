//! An exercise's fields outside its graph, as controls that a page can show.

use serde::Serialize;
use treemark::{Exercise, Keyword, Lang};
use treemark_check::tr;
use treemark_exercise::Yaml;
use treemark_exercise::text::fold;

use crate::choices::{self, Choice};

#[derive(Serialize)]
pub(crate) struct Form {
    title: String,
    prompt: String,
    menus: Vec<Menu>,
    parts: Vec<Asked>,
    questions: Vec<Question>,
}

#[derive(Serialize)]
struct Menu {
    path: &'static [&'static str],
    title: &'static str,
    options: Vec<Item>,
    chosen: usize,
}

#[derive(Serialize)]
struct Item {
    /// One word, a list of them, or none to leave the field out.
    words: Vec<String>,
    text: String,
}

/// A part that can be asked for.
#[derive(Serialize)]
struct Asked {
    word: &'static str,
    title: &'static str,
    points: f64,
    is_asked: bool,
}

#[derive(Serialize)]
struct Question {
    id: String,
    prompt: String,
    points: f64,
    is_by_hand: bool,
}

impl Form {
    pub(crate) fn of(exercise: &Exercise, lang: Lang) -> Self {
        let file = exercise.yaml().unwrap_or_default();
        let part = |(part, usual)| {
            let asked = exercise.ask.iter().find(|(own, _)| *own == part);
            let points = asked.map_or(usual, |&(_, points)| points);
            Asked {
                word: Keyword::word(part),
                title: lang.part(part),
                points,
                is_asked: asked.is_some(),
            }
        };
        let question = |each: &treemark::Question| Question {
            id: each.id.clone(),
            prompt: each.prompt.clone().unwrap_or_default(),
            points: each.points,
            is_by_hand: each.is_marked_by_hand(),
        };
        Self {
            title: exercise.title.clone().unwrap_or_default(),
            prompt: exercise.prompt.clone().unwrap_or_default(),
            menus: choices::of(exercise)
                .iter()
                .map(|each| menu(each, exercise, &file, lang))
                .collect(),
            parts: exercise.offered_parts().map(part).collect(),
            questions: exercise.questions.iter().map(question).collect(),
        }
    }
}

fn menu(choice: &'static Choice, exercise: &Exercise, file: &Yaml, lang: Lang) -> Menu {
    let item = |[words, en, zh]: &[&str; 3]| Item {
        words: words.split(' ').map(String::from).collect(),
        text: lang.pick(en, zh).into(),
    };
    let mut options = Vec::from_iter(choice.options.iter().map(item));
    if choice.may_accept_all {
        let words = choice.options.iter().map(|[word, ..]| (*word).into()).collect();
        options.push(Item { words, text: tr!(lang, "Accept any of these", "以上都算对") });
    }

    let written = choice.path.iter().fold(file, |within, field| within.get(field));
    let mut words =
        Vec::from_iter(written.items().iter().filter_map(Yaml::as_text).map(|w| fold(w).into()));
    if choice.path == ["algorithm"] {
        words = vec![choices::search(exercise).into()];
    }
    let chosen = options.iter().position(|each| each.words == words).unwrap_or_else(|| {
        let text = match &words[..] {
            [] => unstated(choice, exercise, &options, lang),
            _ => in_words(&words, &options, lang),
        };
        options.insert(0, Item { words, text });
        0
    });
    Menu { path: choice.path, title: lang.pick(choice.title[0], choice.title[1]), options, chosen }
}

fn unstated(choice: &Choice, exercise: &Exercise, options: &[Item], lang: Lang) -> String {
    let is_deepening = choices::search(exercise) == "iterative-deepening";
    match options {
        _ if exercise.origin.is_some() => tr!(lang, "As the rules have it", "由规则决定"),
        [.., last] if is_deepening && choice.path == ["convention", "revisit"] => {
            tr!(lang, "{} (by default)", "{}（默认）", last.text)
        }
        _ => tr!(lang, "{} (by default)", "{}（默认）", options[0].text),
    }
}

/// A list that the author has typed.
fn in_words(words: &[String], options: &[Item], lang: Lang) -> String {
    let text =
        |word: &String| options.iter().find(|each| each.words == [&**word]).map(|each| &*each.text);
    match words.iter().map(text).collect::<Option<Vec<_>>>() {
        Some(texts) => texts.join(lang.pick(" / ", "／")),
        None => words.join(", "),
    }
}
