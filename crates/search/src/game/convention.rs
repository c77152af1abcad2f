//! The points on which textbooks differ about alpha-beta.

use super::Player;

/// One textbook's way of running alpha-beta and writing down the result.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Convention {
    /// Whether equality stops a node.
    pub ties: Ties,
    /// Which ancestors may supply the bound.
    pub cutoffs: Cutoffs,
    /// The order in which children are searched.
    pub order: Order,
    /// What is written at a node. It never changes what is pruned.
    pub values: Values,
    /// Which cut is called α.
    pub cut_names: CutNames,
}

/// Whether equality stops a node.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum Ties {
    /// A MIN node stops at a value ≤ α, and a MAX node at one ≥ β.
    #[default]
    Prune,
    /// A MIN node stops at a value < α, and a MAX node at one > β.
    Keep,
}

/// Which ancestors may supply the bound.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum Cutoffs {
    /// Any ancestor.
    #[default]
    Deep,
    /// The parent alone.
    Shallow,
}

/// The order in which children are searched.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum Order {
    /// As they are read.
    #[default]
    LeftToRight,
    /// The last child first.
    RightToLeft,
}

/// What is written at a node.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum Values {
    /// The best value seen there.
    #[default]
    FailSoft,
    /// That value, clamped to the window that the node was entered with.
    FailHard,
    /// The node's true minimax value, pruned leaves included.
    Minimax,
}

/// Which cut is called α.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum CutNames {
    /// After the bound that is reached: an α cut stops a MIN node.
    #[default]
    Bound,
    /// After the node's own value: an α cut stops a MAX node.
    Node,
}

/// The name of a cut.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum CutKind {
    /// An α cut.
    Alpha,
    /// A β cut.
    Beta,
}

impl CutNames {
    /// What the cut that stops a node of `player` is called.
    pub fn kind(self, player: Player) -> CutKind {
        match (self, player) {
            (Self::Bound, Player::Min) | (Self::Node, Player::Max) => CutKind::Alpha,
            _ => CutKind::Beta,
        }
    }
}

impl Order {
    /// Puts items that are listed left to right into this order.
    pub fn arrange<T>(self, mut items: impl Iterator<Item = T>) -> impl Iterator<Item = T> {
        let held: Vec<T> =
            if self == Self::RightToLeft { items.by_ref().collect() } else { Vec::new() };
        held.into_iter().rev().chain(items)
    }
}
