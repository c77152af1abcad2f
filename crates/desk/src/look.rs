//! All that follows an edit: the figure, the key, what it reveals, and the problems.

use serde::Serialize;
use serde_json::json;
use treemark::{Diagnostic, Exercise, Figure, Key, Keyword, Lang, Looks, View};
use treemark_check::tr;
use treemark_edit::{Edit, Graph, Refusal};

use crate::form::Form;
use crate::gist::gist;
use crate::job::Text;
use crate::{Failure, Reply};

/// A browser takes seconds over a larger figure, and nobody can read it there.
pub(crate) const MAX_DRAWN: usize = 3000;

#[derive(Default, Serialize)]
pub(crate) struct Look {
    problems: Vec<Problem>,
    /// There is none if the file does not load.
    loaded: Option<Loaded>,
}

#[derive(Serialize)]
pub(crate) struct Problem {
    line: usize,
    column: usize,
    severity: &'static str,
    code: &'static str,
    /// What it comes to, where the message is not in the reader's language.
    gist: Option<&'static str>,
    message: String,
    hint: Option<String>,
}

#[derive(Serialize)]
struct Loaded {
    kind: &'static str,
    form: Form,
    graph: Option<Graph>,
    /// Why there is no graph to click.
    locked: Option<String>,
    has_rules: bool,
    /// There is none if the exercise has no key.
    solved: Option<Solved>,
}

#[derive(Serialize)]
struct Solved {
    figure: Result<String, String>,
    key: Vec<String>,
    rules: Vec<String>,
    reveals: Option<Vec<Revealed>>,
    lazy_share: Option<f64>,
}

#[derive(Serialize)]
pub(crate) struct Revealed {
    id: &'static str,
    text: &'static str,
}

pub(crate) fn look(file: &Text, shows_key: bool, lang: Lang) -> Look {
    let exercise = match file.load() {
        Ok(exercise) => exercise,
        Err(errors) => return Look { problems: problems(errors.0, lang), loaded: None },
    };
    let (found, solved) = match treemark::solve(&exercise) {
        Ok(key) => (key.audit(), Some(solved(&key, shows_key, lang))),
        Err(error) => (vec![error], None),
    };
    let graph = Graph::of(&exercise);
    let loaded = Loaded {
        kind: exercise.problem.word(),
        form: Form::of(&exercise, lang),
        has_rules: matches!(graph, Err(Refusal::Rules)),
        locked: graph.as_ref().err().map(|why| why.describe(lang)),
        graph: graph.ok(),
        solved,
    };
    Look { problems: problems(found, lang), loaded: Some(loaded) }
}

fn solved(key: &Key<'_>, shows_key: bool, lang: Lang) -> Solved {
    let view = if shows_key { View::Solution } else { View::Question };
    Solved {
        figure: figure(key, view, MAX_DRAWN, lang),
        key: if is_drawn(key.exercise(), MAX_DRAWN) { key.summary(lang) } else { Vec::new() },
        rules: key.rules(lang),
        reveals: reveals(key, lang),
        lazy_share: key.lazy_share(),
    }
}

/// SVG, or why there is none.
pub(crate) fn figure(
    key: &Key<'_>,
    view: View<'_>,
    max_nodes: usize,
    lang: Lang,
) -> Result<String, String> {
    if !is_drawn(key.exercise(), max_nodes) {
        return Err(tr!(lang, "It is too large to show here.", "规模太大，无法在此显示。"));
    }
    let mut looks = Looks::default();
    looks.lang = lang;
    let figure = Figure::new(key, view, looks).map_err(|error| error.to_string())?;
    Ok(figure.picture(0).svg())
}

fn is_drawn(exercise: &Exercise, max_nodes: usize) -> bool {
    // Of a puzzle, only what the search reaches is drawn.
    exercise.problem.is_puzzle() || exercise.names.nodes().len() <= max_nodes
}

pub(crate) fn reveals(key: &Key<'_>, lang: Lang) -> Option<Vec<Revealed>> {
    let all = key.reveals()?.into_iter();
    Some(all.map(|each| Revealed { id: each.id(), text: each.describe(lang) }).collect())
}

pub(crate) fn problems(found: Vec<Diagnostic>, lang: Lang) -> Vec<Problem> {
    let problem = |each: Diagnostic| {
        let ((line, column), severity) = (each.position(), each.severity.word());
        let (code, gist) = (each.code.word(), gist(each.code, lang));
        Problem { line, column, severity, code, gist, message: each.message, hint: each.hint }
    };
    found.into_iter().map(problem).collect()
}

pub(crate) fn edit(file: &Text, edit: &Edit, lang: Lang) -> Result<Reply, Failure> {
    let loaded = file.load().map_err(|_| {
        Failure::Said(tr!(lang, "Mend the error in the text first.", "请先改正文本中的错误。"))
    })?;
    let edited = treemark_edit::apply(&loaded, edit, lang).map_err(|refusal| match refusal {
        Refusal::Invalid(error) => {
            let hint = error.hint.map(|hint| format!(": {hint}")).unwrap_or_default();
            Failure::Said(format!(
                "{}{}{hint}",
                gist(error.code, lang).unwrap_or_default(),
                error.message
            ))
        }
        other => Failure::Said(other.describe(lang)),
    })?;
    Reply::of(json!({ "text": edited.text, "next": edited.next, "dropped": edited.dropped }))
}
