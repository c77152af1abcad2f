//! The key as text, as JSON and as an answer file.

use std::borrow::Cow;

use serde::Serialize;
use treemark_exercise::{Keyword, Part, flow};
use treemark_search::NodeId;
use treemark_search::state_space::Search;

use super::{StateSpaceKey, rules, runs};
use crate::json::Exact;
use crate::notation::cost;
use crate::template::blank_part;
use crate::{Lang, tr};

/// `S → A → G`
pub(super) fn arrows(key: &StateSpaceKey<'_>, path: &[NodeId], lang: Lang) -> String {
    lang.join(path.iter().map(|&state| key.exercise.names.in_prose(state)), 500, " → ", " → ")
}

pub(super) fn answer(key: &StateSpaceKey<'_>, part: Part, lang: Lang) -> String {
    let run = key.run();
    match (part, run.solution(&[])) {
        (Part::Expanded, _) => {
            lang.list(run.expanded().map(|path| key.exercise.names.in_prose(path.state)))
        }
        (Part::Path, Some(path)) => arrows(key, &path, lang),
        _ => lang.list(run.goal().map(|goal| cost(&goal.g))),
    }
}

pub(super) fn summary(key: &StateSpaceKey<'_>, lang: Lang) -> Vec<String> {
    let (algorithm, states) = (rules::algorithm(key, lang), key.problem.space.states().len());
    let opening =
        match key.run().goal().map(|goal| (key.exercise.names.in_prose(goal.state), cost(&goal.g)))
        {
            Some((goal, g)) => tr!(
                lang,
                "{algorithm} on {states} states reaches {goal} at cost {g}.",
                "{algorithm}，共 {states} 个状态，到达 {goal}，费用是 {g}。"
            ),
            None => tr!(
                lang,
                "{algorithm} on {states} states finds no path to a goal.",
                "{algorithm}，共 {states} 个状态，无解。"
            ),
        };
    let row = |part| tr!(lang, "{}: {}", "{}：{}", lang.part(part), answer(key, part, lang));
    vec![opening, row(Part::Expanded), row(Part::Path)]
}

impl StateSpaceKey<'_> {
    pub(crate) fn json(&self) -> impl Serialize {
        #[derive(Serialize)]
        struct Json<'a> {
            algorithm: &'a str,
            nodes: usize,
            solvable: bool,
            expanded: Vec<Cow<'a, str>>,
            path: Option<Vec<Cow<'a, str>>>,
            cost: Option<Exact<'a>>,
        }

        let run = self.run();
        let names = |states: Vec<NodeId>| {
            states.into_iter().map(|state| self.exercise.names.get(state)).collect()
        };
        Json {
            algorithm: run.method().strategy.word(),
            nodes: self.problem.space.states().len(),
            solvable: run.goal().is_some(),
            expanded: names(runs::order(run)),
            path: run.solution(&[]).map(names),
            cost: run.goal().map(|goal| Exact(&goal.g)),
        }
    }
}

/// What `run` has for `part`, as an answer file would.
pub(super) fn write(key: &StateSpaceKey<'_>, run: &Search<'_>, part: Part) -> String {
    let list = |states: Vec<NodeId>| {
        flow::list(states.into_iter().map(|state| key.exercise.names.get(state)))
    };
    match part {
        // Where the start is a goal and is tested at once, it is all that there is to list.
        Part::Expanded if run.expanded().len() == 0 => list(vec![key.problem.space.start()]),
        Part::Expanded => list(runs::order(run)),
        Part::Path => list(run.solution(&[]).unwrap_or_default()),
        _ => run.goal().map_or("none".into(), |goal| goal.g.to_string()),
    }
}

pub(super) fn blank(part: Part, lang: Lang) -> Vec<String> {
    blank_part(part, (part != Part::Cost).then_some("[X, Y, Z]"), std::iter::empty::<&str>(), lang)
}
