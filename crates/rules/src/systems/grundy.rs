//! Grundy's game.

use std::cmp::Reverse;
use std::fmt;

use treemark_search::Number;
use treemark_search::game::Player;

use crate::{Game, Refusal, Words};

/// A move splits one heap of coins into two unequal heaps, and who cannot move loses.
#[derive(Debug, Clone)]
pub struct Grundy {
    coins: u8,
    layers: Vec<Player>,
}

/// Largest first.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Heaps(Vec<u8>);

impl Grundy {
    /// One heap of 3 to 40 coins, with the players in the order of `layers`.
    pub fn new(coins: usize, layers: Vec<Player>) -> Result<Self, Refusal> {
        Ok(Self { coins: Refusal::unless_within("coins", coins, 3..=40)? as u8, layers })
    }
}

impl Game for Grundy {
    type Position = Heaps;

    fn start(&self) -> Heaps {
        Heaps(vec![self.coins])
    }

    fn moves(&self, Heaps(heaps): &Heaps) -> Vec<Heaps> {
        let splits = heaps.iter().enumerate().flat_map(|(index, &heap)| {
            (1..heap.div_ceil(2)).map(move |smaller| {
                let mut next = [heaps, &[smaller][..]].concat();
                next[index] -= smaller;
                next.sort_unstable_by_key(|&heap| Reverse(heap));
                Heaps(next)
            })
        });
        let mut moves: Vec<Heaps> = splits.collect();
        moves.sort_unstable_by(|a, b| b.cmp(a));
        moves.dedup();
        moves
    }

    fn value(&self, _: &Heaps, to_move: Player) -> Number {
        i64::from(to_move == Player::Min).into()
    }

    fn layers(&self) -> Vec<Player> {
        self.layers.clone()
    }

    fn about(&self) -> Option<Words> {
        Some(Words::new(
            "A move splits a heap into two unequal heaps, and who cannot move loses: 1 is a win for MAX, and 0 for MIN.",
            "每一步把一堆钱币分成数目不等的两堆，无法再分者输：1 表示 MAX 胜，0 表示 MIN 胜。",
        ))
    }
}

impl fmt::Display for Heaps {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.0[0])?;
        self.0[1..].iter().try_for_each(|heap| write!(f, "-{heap}"))
    }
}
