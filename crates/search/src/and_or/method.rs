//! Which search is run, by whose book, and with what faults.

use super::CostRule;

/// A way of searching an AND/OR graph.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Method {
    /// What decides the node to expand.
    pub strategy: Strategy,
    /// How costs add up.
    pub rule: CostRule,
    /// The points on which books differ.
    pub convention: Convention,
    /// The points that a student can get wrong.
    pub habits: Habits,
}

impl Method {
    /// The search as the first book has it.
    pub fn new(strategy: Strategy, rule: CostRule) -> Self {
        Self { strategy, rule, convention: Convention::default(), habits: Habits::default() }
    }
}

/// What decides the node to expand.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Strategy {
    /// The shallowest open node that still matters.
    BreadthFirst,
    /// The newest open node that still matters.
    DepthFirst {
        /// A node this deep that is not terminal counts as unsolvable. The start is at 0.
        limit: Option<usize>,
    },
    /// A tip of the cheapest potential solution tree. It is AO* on a tree.
    Ordered {
        /// How many layers grow under that tip at each step.
        levels: usize,
    },
    /// A tip of the marked solution graph.
    AoStar,
}

impl Strategy {
    /// Whether it is steered by h.
    pub fn is_heuristic(self) -> bool {
        matches!(self, Self::Ordered { .. } | Self::AoStar)
    }
}

/// One textbook's choices.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Convention {
    /// The side from which [`search`](super::search()) takes nodes that are equally good.
    pub tip: Tip,
    /// Whether a tie may be broken otherwise.
    pub ties: Ties,
    /// When a terminal node is labelled solved.
    pub terminals: Moment,
    /// When a dead end is labelled unsolvable.
    pub dead_ends: Moment,
}

impl Default for Convention {
    fn default() -> Self {
        Self {
            tip: Tip::First,
            ties: Ties::Any,
            terminals: Moment::Generation,
            dead_ends: Moment::Expansion,
        }
    }
}

/// A side.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tip {
    /// The left.
    First,
    /// The right.
    Last,
}

/// How ties may be broken.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ties {
    /// In any way.
    Any,
    /// A blind search takes nodes in order from the [`Tip`]'s side. Of equally cheap connectors, a
    /// solved one is marked, or else the one that was, or else the first.
    Listed,
}

/// When a node is recognised for what it is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Moment {
    /// As soon as it is generated.
    Generation,
    /// When it is chosen for expansion, which then counts as a step.
    Expansion,
}

/// How someone decides at each choice point. The default is the textbook.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Habits {
    /// Whether they expand the open node of least h, wherever it is.
    pub leaves_marked_path: bool,
    /// What they do at the ancestors of the expanded node.
    pub revising: Revising,
}

/// What is done at an ancestor when a cost below it changes.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Revising {
    /// Its cost and its mark are worked out again.
    #[default]
    CostAndMark,
    /// Its cost follows the connector that was marked first.
    CostOnly,
    /// Both stay, unless that connector turns out unsolvable.
    Nothing,
}
