//! A whole search, as data.

use super::label::MAX_BITS;
use super::labels::State;
use super::{AndOrGraph, Label, Labels, Method, Search, TooCostly};
use crate::{NodeId, Number};

const MAX_REVISIONS: usize = 2_000_000;

/// What one expansion changes at one node.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Revision {
    /// The node.
    pub node: NodeId,
    /// Its estimate, if that is new.
    pub cost: Option<Number>,
    /// The connector that its mark moves to from another.
    pub moved_to: Option<usize>,
    /// Its label, if that is new.
    pub label: Option<Label>,
}

impl Revision {
    pub(super) fn between(node: NodeId, old: &State, new: &State) -> Option<Self> {
        let cost = (new.cost != old.cost).then(|| new.cost.clone());
        let moved_to = new.mark.filter(|_| old.mark.is_some() && new.mark != old.mark);
        let label = new.label().filter(|_| new.label() != old.label());
        (cost.is_some() || moved_to.is_some() || label.is_some()).then_some(Self {
            node,
            cost,
            moved_to,
            label,
        })
    }
}

/// One expansion, and all that follows from it.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cycle {
    /// The node that is expanded.
    pub node: NodeId,
    /// What changes, from the bottom up.
    pub revisions: Vec<Revision>,
    /// The open nodes that a blind search drops because they no longer matter.
    pub dropped: Vec<NodeId>,
    /// The start's estimate afterwards.
    pub estimate: Number,
}

/// A finished search.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Run {
    /// What is known at the end.
    pub labels: Labels,
    /// Everything that happened, in order.
    pub cycles: Vec<Cycle>,
}

/// Expands nodes by `method` until the start is labelled. `graph` must have no cycle.
///
/// With an h that never overestimates, AO* and ordered search end with a solution of least cost.
///
/// ```
/// use treemark_search::and_or::{AndOrGraphBuilder, Connector, CostRule, Method, Strategy, search};
///
/// //     start
/// //     /   \
/// //  near   far     h is 1 and 5, so only `near` is expanded
/// //     \   /
/// //      goal
/// let mut graph = AndOrGraphBuilder::default();
/// let [start, near, far] = [0, 1, 5].map(|h| graph.problem(h.into()));
/// let goal = graph.terminal();
/// for (from, to, cost) in [(start, near, 1), (start, far, 1), (near, goal, 2), (far, goal, 5)] {
///     graph.connect(from, Connector::new([(to, cost.into())]));
/// }
///
/// let run = search(&graph.finish(start), Method::new(Strategy::AoStar, CostRule::Sum))?;
/// assert!(run.cycles.iter().map(|cycle| cycle.node).eq([start, near]));
/// assert_eq!(run.labels.cost(start), &3.into());
/// # Ok::<(), treemark_search::and_or::TooCostly>(())
/// ```
pub fn search(graph: &AndOrGraph, method: Method) -> Result<Run, TooCostly> {
    let (mut search, mut cycles, mut work) = (Search::new(graph, method), Vec::new(), 0);
    let mut open = vec![graph.start()];
    while let Some(node) = search.next_choice() {
        let revisions = search.expand(node);
        work += revisions.len();
        if work > MAX_REVISIONS {
            return Err(TooCostly::Revisions(node));
        } else if revisions
            .iter()
            .filter_map(|each| each.cost.as_ref())
            .any(|cost| cost.excess_bits() > MAX_BITS)
        {
            return Err(TooCostly::Digits(node));
        }
        let mut dropped = Vec::new();
        if !method.strategy.is_heuristic() && !search.is_finished() {
            dropped = std::mem::replace(&mut open, search.open_list());
            open.sort_unstable();
            dropped.extend(
                graph.children(node).filter(|child| !dropped.contains(child)).collect::<Vec<_>>(),
            );
            dropped.retain(|&other| search.is_open(other) && open.binary_search(&other).is_err());
        }
        cycles.push(Cycle { node, revisions, dropped, estimate: search.estimate().clone() });
    }
    Ok(Run { labels: search.labels().clone(), cycles })
}
