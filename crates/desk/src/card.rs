//! What the bank shows of one exercise.

use serde::Serialize;
use treemark::{Lang, View};
use treemark_figure::math_html;

use crate::choices;
use crate::job::Text;
use crate::look::{self, Problem, Revealed};

/// Past this a thumbnail is a grey bar.
const MAX_DRAWN: usize = 400;

/// An exercise that does not load has only its problems.
#[derive(Default, Serialize)]
pub(crate) struct Card {
    problems: Vec<Problem>,
    kind: &'static str,
    search: String,
    /// As HTML, with its mathematics set.
    title: Option<String>,
    tags: Vec<String>,
    nodes: usize,
    points: f64,
    figure: Option<String>,
    reveals: Option<Vec<Revealed>>,
    /// Whether each student can have their own numbers.
    can_vary: bool,
}

pub(crate) fn card(file: &Text, lang: Lang) -> Card {
    let exercise = match file.load() {
        Ok(exercise) => exercise,
        Err(errors) => return Card { problems: look::problems(errors.0, lang), ..Card::default() },
    };
    let card = Card {
        kind: exercise.problem.word(),
        search: choices::search_title(&exercise, lang),
        title: exercise.title.as_deref().map(math_html),
        tags: exercise.tags.clone(),
        nodes: exercise.names.nodes().len(),
        points: exercise.max_score(),
        ..Card::default()
    };
    match treemark::solve(&exercise) {
        Ok(key) => Card {
            problems: look::problems(key.audit(), lang),
            figure: look::figure(&key, View::Question, MAX_DRAWN, lang).ok(),
            reveals: look::reveals(&key, lang),
            can_vary: treemark::why_no_variants(&key).is_none(),
            ..card
        },
        Err(error) => Card { problems: look::problems(vec![error], lang), ..card },
    }
}
