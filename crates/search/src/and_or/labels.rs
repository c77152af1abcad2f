//! What is known of each node, at the end of a labelling or at any point of a search.

use super::{AndOrGraph, Connector};
use crate::{NodeId, Number};

/// How far a search has got with a node.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    /// It has not been generated.
    Unseen,
    /// It has been generated, and not expanded.
    Generated,
    /// Its successors have been generated.
    Expanded,
}

/// What a node is known to be.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Label {
    /// It has a solution.
    Solved,
    /// It has none.
    Unsolvable,
}

#[derive(Debug, Clone, PartialEq)]
pub(super) struct State {
    pub(super) stage: Stage,
    /// +∞ is the label "unsolvable".
    pub(super) cost: Number,
    pub(super) mark: Option<usize>,
    /// The connectors that tie for the mark, which is one of them.
    pub(super) options: Vec<usize>,
    pub(super) is_solved: bool,
    /// Solved, however the ties at and below it are broken.
    pub(super) is_sure: bool,
}

impl State {
    pub(super) fn new(stage: Stage, cost: Number, is_solved: bool) -> Self {
        Self { stage, cost, mark: None, options: Vec::new(), is_solved, is_sure: is_solved }
    }

    pub(super) fn label(&self) -> Option<Label> {
        let unsolvable =
            (self.stage != Stage::Unseen && !self.cost.is_finite()).then_some(Label::Unsolvable);
        self.is_solved.then_some(Label::Solved).or(unsolvable)
    }
}

/// The label, the cost and the marked connector of every node.
#[derive(Debug, Clone)]
pub struct Labels(pub(super) Vec<State>);

impl Labels {
    /// How far the search has got with `node`. A labelling expands every node.
    pub fn stage(&self, node: NodeId) -> Stage {
        self.0[node.index()].stage
    }

    /// What `node` is known to be, with ties broken in favour of what is solved.
    pub fn label(&self, node: NodeId) -> Option<Label> {
        self.0[node.index()].label()
    }

    /// Whether `node` is solved however ties are broken.
    pub fn is_surely_solved(&self, node: NodeId) -> bool {
        self.0[node.index()].is_sure
    }

    /// The least cost of `node`, or its current estimate. It is +∞ if `node` is unsolvable.
    pub fn cost(&self, node: NodeId) -> &Number {
        &self.0[node.index()].cost
    }

    /// The index of the connector that is marked at `node`.
    pub fn mark(&self, node: NodeId) -> Option<usize> {
        self.0[node.index()].mark
    }

    /// The indices of the connectors that could as well be marked at `node`, the marked one too.
    pub fn options(&self, node: NodeId) -> &[usize] {
        &self.0[node.index()].options
    }

    /// The nodes that the marks lead to from the start, depth first from the left, each with its
    /// marked connector. Once the start is solved, this is the solution graph.
    pub fn marked_graph<'g>(&self, graph: &'g AndOrGraph) -> Vec<(NodeId, Option<&'g Connector>)> {
        let marked = |node: NodeId| Some(&graph.connectors(node)[self.mark(node)?]);
        let nodes = walk(graph, |node| marked(node).into_iter());
        nodes.into_iter().map(|node| (node, marked(node))).collect()
    }
}

/// The nodes that the start leads to through the connectors that `ways` gives, each once, depth
/// first from the left.
pub(super) fn walk<'g, I: Iterator<Item = &'g Connector>>(
    graph: &AndOrGraph,
    ways: impl Fn(NodeId) -> I,
) -> Vec<NodeId> {
    let mut is_seen = vec![false; graph.nodes().len()];
    let (mut open, mut found) = (vec![graph.start()], Vec::new());
    while let Some(node) = open.pop() {
        if !std::mem::replace(&mut is_seen[node.index()], true) {
            found.push(node);
            let first = open.len();
            open.extend(ways(node).flat_map(Connector::children));
            open[first..].reverse();
        }
    }
    found
}
