//! Each part as a box, which takes what any legal run has there.

use treemark_exercise::Part;
use treemark_search::state_space::Search;
use treemark_search::{NodeId, Number};

use super::{StateSpaceKey, runs};
use crate::quiz::{Field, Input, distinct, every_run};

pub(super) fn fields(key: &StateSpaceKey<'_>, part: Part) -> Option<Vec<Field>> {
    let starts = key.problem.methods.iter().map(|&method| Search::new(&key.problem.space, method));
    let all = every_run(
        starts,
        |search| search.goal().is_some(),
        |search| {
            let longer = distinct(search.choices()).into_iter().filter_map(|state| {
                let mut search = search.clone();
                search.expand(state).ok().map(|_| search)
            });
            longer.collect()
        },
    )?;
    let names = |states: Vec<NodeId>| {
        Vec::from_iter(states.into_iter().map(|state| key.exercise.names.get(state).into_owned()))
    };
    let input = match part {
        // The goal that ends a search may be listed as expanded or not.
        Part::Expanded => Input::List(distinct(all.iter().flat_map(|run| {
            let (mut without, goal) = (runs::order(run), run.goal().map(|goal| goal.state));
            without.pop_if(|last| Some(*last) == goal);
            [without.iter().copied().chain(goal).collect(), without]
                .into_iter()
                .filter(|o: &Vec<_>| !o.is_empty())
                .map(names)
        }))),
        Part::Path => Input::List(distinct(
            all.iter().map(|run| names(run.solution(&[]).unwrap_or_default())),
        )),
        _ => Input::Number(distinct(
            all.iter().map(|run| run.goal().map_or(Number::INFINITY, |goal| goal.g.clone())),
        )),
    };
    Some(vec![Field::new("", input)])
}
