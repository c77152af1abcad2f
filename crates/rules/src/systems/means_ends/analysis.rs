//! The procedure itself. It keeps the first plan that it finds for each sub-problem.

use super::{Domain, Operator, Term};
use crate::trace::Trace;
use crate::{Look, Refusal, Words};

const MAX_PROBLEMS: usize = 10_000;
const MAX_DEPTH: usize = 200;

type State<'a> = Vec<&'a str>;
/// The value that each variable must have, where it matters.
type Goal<'a> = Vec<Option<&'a str>>;

struct Analysis<'d, 'a> {
    domain: &'d Domain<'a>,
    /// The problems that are being worked on. To meet one again is to go round in a circle.
    pending: Vec<(State<'a>, Goal<'a>)>,
    count: usize,
}

pub(super) fn analyse<'a>(
    domain: &Domain<'a>,
    start: &[&'a str],
    goal: &[Option<&'a str>],
) -> Result<Trace, Refusal> {
    Ok(Analysis { domain, pending: Vec::new(), count: 0 }.reduce(start, goal)?.0)
}

impl<'a> Analysis<'_, 'a> {
    /// What was tried, and the state that it ends in if it succeeds.
    fn reduce(
        &mut self,
        state: &[&'a str],
        goal: &[Option<&'a str>],
    ) -> Result<(Trace, Option<State<'a>>), Refusal> {
        self.count += 1;
        if self.count > MAX_PROBLEMS || self.pending.len() > MAX_DEPTH {
            let message =
                "the analysis is past the limit of 10,000 problems, or of 200 within each other";
            return Err(Refusal::new(None, message, "use a nearer goal").limit());
        }
        let mut trace = Trace { look: Look::label(label(state, goal)), ..Trace::default() };
        let Some((variable, wanted)) = self.difference(state, goal) else {
            return Err(Refusal::new(None, "the start is a goal already", "change one of them"));
        };
        let problem = (state.to_vec(), goal.to_vec());
        if self.pending.contains(&problem) {
            return Ok((trace, None));
        }
        self.pending.push(problem);
        let (mut tried, mut end) = (Vec::new(), None);
        for operator in &self.domain.operators {
            if end.is_none() && operator.effects[variable].value(state, wanted) == Some(wanted) {
                let mut parts = Vec::new();
                end = self.split(state, goal, (operator, wanted), &mut parts)?;
                trace.reductions.push(parts);
                tried.push(operator.called_with(wanted));
            }
        }
        self.pending.pop();
        let difference = &self.domain.differences[variable];
        let tried = if tried.is_empty() { "—".into() } else { tried.join(", ") };
        trace.look.note = Some(Words::new(
            format!("difference: {}\nkey operator: {tried}", difference.en()),
            format!("差别：{}\n关键算符：{tried}", difference.zh()),
        ));
        Ok((trace, end))
    }

    /// Reaches the preconditions of a key operator, applies it and goes on, as far as each succeeds.
    fn split(
        &mut self,
        state: &[&'a str],
        goal: &[Option<&'a str>],
        (operator, argument): (&Operator<'a>, &'a str),
        parts: &mut Vec<Trace>,
    ) -> Result<Option<State<'a>>, Refusal> {
        let values =
            |terms: &[Term<'a>]| Goal::from_iter(terms.iter().map(|t| t.value(state, argument)));
        let Some(before) = self.reach(state, &values(&operator.preconditions), parts)? else {
            return Ok(None);
        };
        let changes = values(&operator.effects).into_iter().zip(&before);
        let after: State<'a> = changes.map(|(new, old)| new.unwrap_or(old)).collect();
        let name = operator.called_with(argument);
        let look = Look::label(label(&before, &Goal::from_iter(after.iter().copied().map(Some))));
        parts.push(Trace { look: look.with_note(&name), operator: Some(name), ..Trace::default() });
        self.reach(&after, goal, parts)
    }

    /// A goal that holds already is no sub-problem.
    fn reach(
        &mut self,
        state: &[&'a str],
        goal: &[Option<&'a str>],
        parts: &mut Vec<Trace>,
    ) -> Result<Option<State<'a>>, Refusal> {
        if self.difference(state, goal).is_none() {
            return Ok(Some(state.into()));
        }
        let (trace, end) = self.reduce(state, goal)?;
        parts.push(trace);
        Ok(end)
    }

    /// The most important variable that is not as `goal` wants it, and what is wanted.
    fn difference(&self, state: &[&str], goal: &[Option<&'a str>]) -> Option<(usize, &'a str)> {
        let differs =
            |&variable: &usize| Some((variable, goal[variable].filter(|&v| v != state[variable])?));
        self.domain.order.iter().find_map(differs)
    }
}

impl<'a> Term<'a> {
    fn value(self, state: &[&'a str], argument: &'a str) -> Option<&'a str> {
        match self {
            Self::Any => None,
            Self::Value(value) => Some(value),
            Self::Parameter => Some(argument),
            Self::SameAs(variable) => Some(state[variable]),
        }
    }
}

impl Operator<'_> {
    fn called_with(&self, argument: &str) -> String {
        match self.effects.contains(&Term::Parameter) {
            true => format!("{}({argument})", self.name),
            false => self.name.into(),
        }
    }
}

fn label(state: &[&str], goal: &[Option<&str>]) -> String {
    let goal = Vec::from_iter(goal.iter().map(|value| value.unwrap_or("–")));
    format!("({})⇒({})", state.join(","), goal.join(","))
}
