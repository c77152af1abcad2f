//! Enums that a file spells as words.

use treemark_search::game::{CutKind, CutNames, Cutoffs, Order, Player, Ties, Values};

use crate::text;

/// A choice with a fixed spelling in files and in JSON.
pub trait Keyword: Copy + PartialEq + 'static {
    /// Every choice, with its spelling.
    const WORDS: &'static [(&'static str, Self)];

    /// The spelling of this choice.
    fn word(self) -> &'static str {
        let entry = Self::WORDS.iter().find(|(_, choice)| *choice == self);
        entry.expect("every choice is listed").0
    }

    /// The choice spelt `word`, in any letter case.
    fn from_word(word: &str) -> Option<Self> {
        let word = text::fold_key(word);
        Self::WORDS.iter().find(|(spelling, _)| *spelling == word).map(|&(_, choice)| choice)
    }
}

macro_rules! keywords {
    ($type:ty { $($variant:ident = $word:literal),+ $(,)? }) => {
        impl $crate::Keyword for $type {
            const WORDS: &'static [(&'static str, Self)] = &[$(($word, Self::$variant)),+];
        }
    };
}
pub(crate) use keywords;

impl Keyword for bool {
    const WORDS: &'static [(&'static str, Self)] =
        &[("true", true), ("false", false), ("yes", true), ("no", false)];
}

keywords!(Player { Max = "max", Min = "min", Chance = "chance" });
keywords!(Ties { Prune = "prune", Keep = "keep" });
keywords!(Cutoffs { Deep = "deep", Shallow = "shallow" });
keywords!(Order { LeftToRight = "left-to-right", RightToLeft = "right-to-left" });
keywords!(Values { FailSoft = "fail-soft", FailHard = "fail-hard", Minimax = "minimax" });
keywords!(CutNames { Bound = "bound", Node = "node" });
keywords!(CutKind { Alpha = "alpha", Beta = "beta" });
