//! Minimax and expectimax (Russell and Norvig, the chapter on adversarial search).

use super::{Bound, GameTree, Order, Player, Run, Window};
use crate::{NodeId, Number};

/// Caps on exact arithmetic, for one number and for a whole run, so that a file of awkward
/// fractions is refused at once. A hundred plies of tenths need about 700 bits.
const MAX_BITS: u64 = 4096;
const MAX_TOTAL_BITS: u64 = 10_000_000;

/// Why a chance node has no value.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ExpectationError {
    /// This node would average +∞ with −∞.
    #[error("+∞ and −∞ have no average")]
    Undefined(NodeId),
    /// The exact fractions had grown too long by this node.
    #[error("the exact fractions are too long")]
    TooPrecise(NodeId),
}

/// Backs up the value of every node: the largest child at MAX, the smallest at MIN and the average
/// at a chance node, which makes it expectimax.
///
/// A shared node is solved once, so the cost is linear in the number of edges.
///
/// ```
/// use treemark_search::game::{GameTreeBuilder, Order, Player, minimax};
///
/// //  MIN
/// //  / \
/// // 4   2
/// let mut tree = GameTreeBuilder::default();
/// let root = tree.inner(Player::Min);
/// let leaves = [4, 2].map(|value| (tree.leaf(value.into()), None));
/// tree.set_children(root, leaves.into_iter());
///
/// let run = minimax(&tree.finish(root)?, Order::LeftToRight)?;
/// assert_eq!(run.value(), &2.into());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn minimax(tree: &GameTree, order: Order) -> Result<Run, ExpectationError> {
    let mut search = Minimax { tree, order, run: Run::new(tree), bits: 0 };
    search.value(tree.root())?;
    Ok(search.run.finish())
}

struct Minimax<'a> {
    tree: &'a GameTree,
    order: Order,
    run: Run,
    bits: u64,
}

impl Minimax<'_> {
    fn value(&mut self, node: NodeId) -> Result<Number, ExpectationError> {
        if let Some(solved) = self.run.visit(node) {
            return Ok(solved.value.clone());
        }
        if let Some(value) = self.tree.static_value(node) {
            self.run.read_leaf(node, value, Window::OPEN);
            return Ok(value.clone());
        }
        self.run.enter(node, Window::OPEN);
        let value = match self.tree.player(node) {
            Some(player @ (Player::Max | Player::Min)) => self.best(node, player)?,
            _ => self.expectation(node)?,
        };
        self.run.leave(node, &value, Bound::Exact);
        Ok(value)
    }

    fn best(&mut self, node: NodeId, player: Player) -> Result<Number, ExpectationError> {
        let mut best = None;
        let mut best_value = Number::from(0);
        for child in self.order.arrange(self.tree.children(node)) {
            let value = self.value(child)?;
            if best.is_none() || player.prefers(&value, &best_value) {
                (best, best_value) = (Some(child), value);
            }
            self.run.back_up(node, child, best);
        }
        Ok(best_value)
    }

    fn expectation(&mut self, node: NodeId) -> Result<Number, ExpectationError> {
        let mut sum = Number::from(0);
        for (child, probability) in self.order.arrange(self.tree.branches(node)) {
            let probability = probability.expect("the builder checked every chance branch");
            let share = self.value(child)?.times(probability);
            sum = sum.checked_add(&share).ok_or(ExpectationError::Undefined(node))?;
            self.bits += share.excess_bits() + sum.excess_bits();
            if sum.excess_bits() > MAX_BITS || self.bits > MAX_TOTAL_BITS {
                return Err(ExpectationError::TooPrecise(node));
            }
            self.run.back_up(node, child, None);
        }
        Ok(sum)
    }
}
