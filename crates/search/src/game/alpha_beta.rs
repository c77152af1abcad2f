//! Alpha-beta (Knuth and Moore, 1975; Nilsson, the section on searching game trees).

use super::{Bound, Convention, Cut, CutTest, Cutoffs, GameTree, Habits, Player, Run, Window};
use crate::{NodeId, Number};

/// Finds the minimax value of the root, and stops searching a node as soon as its value can no
/// longer matter.
///
/// The search is fail-soft. The other ways of writing values prune the same branches, so they are
/// read off the same run: see [`Visit::fail_hard`](super::Visit::fail_hard).
///
/// ```
/// use treemark_search::game::{Convention, GameTreeBuilder, Player, alpha_beta};
///
/// //   MAX
/// //   / \
/// //  3  MIN
/// //     / \
/// //    2   9    MAX has 3, and MIN can force 2: the 9 is never read.
/// let mut tree = GameTreeBuilder::default();
/// let (max, min) = (tree.inner(Player::Max), tree.inner(Player::Min));
/// let [three, two, nine] = [3, 2, 9].map(|value| tree.leaf(value.into()));
/// tree.set_children(max, [(three, None), (min, None)].into_iter());
/// tree.set_children(min, [(two, None), (nine, None)].into_iter());
///
/// let run = alpha_beta(&tree.finish(max)?, Convention::default());
/// assert_eq!(run.value(), &3.into());
/// assert!(run.visit(nine).is_none());
/// # Ok::<(), treemark_search::game::ShapeError>(())
/// ```
///
/// # Panics
/// If the tree has a shared node or a chance node.
pub fn alpha_beta(tree: &GameTree, convention: Convention) -> Run {
    alpha_beta_with(tree, convention, Habits::default())
}

/// [`alpha_beta`], as someone with these habits would run it.
///
/// # Panics
/// If the tree has a shared node or a chance node.
pub fn alpha_beta_with(tree: &GameTree, convention: Convention, habits: Habits) -> Run {
    assert!(tree.shared_node().is_none(), "alpha-beta needs a tree");
    let mut search = AlphaBeta { tree, convention, habits, run: Run::new(tree) };
    search.value(tree.root(), 0, &Bounds::default());
    search.run.finish()
}

/// The leaves that alpha-beta reads in a uniform tree when the best child is always first:
/// b^⌈d/2⌉ + b^⌊d/2⌋ − 1.
pub fn best_case_leaves(branching: u64, plies: u32) -> u64 {
    let power = |exponent: u32| branching.saturating_pow(exponent);
    power(plies.div_ceil(2)).saturating_add(power(plies / 2)) - 1
}

/// α and β, each with the ancestor that it came from, once one has.
#[derive(Clone, Default)]
struct Bounds {
    alpha: Option<(Number, NodeId)>,
    beta: Option<(Number, NodeId)>,
}

impl Bounds {
    fn of(&self, player: Player) -> Option<&(Number, NodeId)> {
        if player == Player::Max { &self.alpha } else { &self.beta }.as_ref()
    }

    fn tighten(&mut self, player: Player, value: &Number, node: NodeId) {
        let bound = if player == Player::Max { &mut self.alpha } else { &mut self.beta };
        if bound.as_ref().is_none_or(|(known, _)| player.prefers(value, known)) {
            *bound = Some((value.clone(), node));
        }
    }

    fn window(&self) -> Window {
        Window {
            alpha: self.alpha.clone().map_or(Number::NEG_INFINITY, |(value, _)| value),
            beta: self.beta.clone().map_or(Number::INFINITY, |(value, _)| value),
        }
    }
}

struct AlphaBeta<'a> {
    tree: &'a GameTree,
    convention: Convention,
    habits: Habits,
    run: Run,
}

impl AlphaBeta<'_> {
    fn value(&mut self, node: NodeId, depth: usize, above: &Bounds) -> (Number, Bound) {
        let tree = self.tree;
        if let Some(value) = tree.static_value(node) {
            self.run.read_leaf(node, value, above.window());
            return (value.clone(), Bound::Exact);
        }
        let player = tree.player(node).filter(|&player| player != Player::Chance);
        let player = player.expect("alpha-beta has no chance nodes");
        self.run.enter(node, above.window());

        let passes_window = (self.habits.passes_window)(depth);
        let inherits = passes_window && self.convention.cutoffs == Cutoffs::Deep;
        let mut below = if inherits { above.clone() } else { Bounds::default() };
        let opposing = above.of(player.opponent());
        let mut best = Best::new(player);
        let mut cut: Option<Cut> = None;

        for child in self.convention.order.arrange(tree.children(node)) {
            if let Some(cut) = &mut cut
                && (self.habits.prunes_leaves || !tree.is_leaf(child))
            {
                cut.pruned.push(child);
                best.may_be_better = true;
                continue;
            }
            let (value, bound) = self.value(child, depth + 1, &below);
            best.take(child, value, bound);
            self.run.back_up(node, child, best.child);
            if passes_window {
                below.tighten(player, &best.value, node);
            }
            let test = CutTest {
                player,
                best: &best.value,
                opposing_bound: opposing.map(|(value, _)| value),
                own_bound: above.of(player).map(|(value, _)| value),
                ties: self.convention.ties,
            };
            if cut.is_none() && (self.habits.stops)(&test) {
                let against = opposing.map(|&(_, ancestor)| ancestor);
                cut = Some(Cut { node, player, after: child, against, pruned: Vec::new() });
            }
        }

        if let Some(cut) = cut {
            self.run.stop(cut);
        }
        let bound = best.bound();
        self.run.leave(node, &best.value, bound);
        (best.value, bound)
    }
}

/// A node's best value so far, and which way its minimax value could still differ from that.
struct Best {
    player: Player,
    child: Option<NodeId>,
    value: Number,
    may_be_better: bool,
    may_be_worse: bool,
}

impl Best {
    fn new(player: Player) -> Self {
        Self { player, child: None, value: 0.into(), may_be_better: false, may_be_worse: false }
    }

    /// The bounds that mean "this or better" and "this or worse" to the player.
    fn sides(&self) -> (Bound, Bound) {
        match self.player {
            Player::Max => (Bound::Lower, Bound::Upper),
            _ => (Bound::Upper, Bound::Lower),
        }
    }

    fn take(&mut self, child: NodeId, value: Number, bound: Bound) {
        let (or_better, or_worse) = self.sides();
        self.may_be_better |= bound == or_better;
        if self.child.is_none() || self.player.prefers(&value, &self.value) {
            (self.child, self.value, self.may_be_worse) = (Some(child), value, bound == or_worse);
        } else if value == self.value {
            self.may_be_worse &= bound == or_worse;
        }
    }

    fn bound(&self) -> Bound {
        let (or_better, or_worse) = self.sides();
        let is_unbeatable =
            !self.value.is_finite() && self.player.prefers(&self.value, &Number::from(0));
        if self.may_be_worse {
            or_worse
        } else if self.may_be_better && !is_unbeatable {
            or_better
        } else {
            Bound::Exact
        }
    }
}
