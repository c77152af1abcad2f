//! New leaf values for a game tree.

use std::ops::RangeInclusive;

use treemark_check::game::GameKey;
use treemark_check::{Key, Misconception, Solved};
use treemark_exercise::{Game, Problem};
use treemark_search::game::CutKind;
use treemark_search::{NodeId, Number};

use super::climb::{Shortfall, Template, span};

pub(super) struct Leaves<'a> {
    game: &'a Game,
    leaves: Vec<NodeId>,
    pub(super) range: RangeInclusive<i64>,
    /// `None` where any will do.
    pub(super) work: Option<Work>,
    pub(super) reveals: Vec<&'static Misconception>,
}

/// What makes two trees of one shape equally hard.
pub(super) struct Work {
    leaves_read: usize,
    alpha_cuts: usize,
    beta_cuts: usize,
}

impl Work {
    fn of(key: &GameKey<'_>) -> Self {
        let (solution, tree) = (key.solution(0), &key.game().tree);
        let cuts = |kind| {
            solution.run().cuts().filter(|cut| solution.cut_kind(cut.node) == Some(kind)).count()
        };
        let leaves_read =
            solution.run().visits().iter().filter(|visit| tree.is_leaf(visit.node)).count();
        Self { leaves_read, alpha_cuts: cuts(CutKind::Alpha), beta_cuts: cuts(CutKind::Beta) }
    }
}

impl<'a> Leaves<'a> {
    pub(super) fn new(key: &Key<'_>, solved: &GameKey<'a>) -> Result<Self, &'static str> {
        let (game, looks) = (solved.game(), &key.exercise().drawing.looks);
        let leaves = Vec::from_iter(game.tree.nodes().filter(|&node| game.tree.is_leaf(node)));
        if leaves
            .iter()
            .filter_map(|leaf| looks.get(leaf))
            .any(|look| look.board.is_some() || look.note.is_some())
        {
            return Err("a leaf has a `board` or a `note`, which a new value would contradict");
        }
        let range =
            span(leaves.iter().filter_map(|&leaf| game.tree.static_value(leaf)), i64::MIN, 10);
        Ok(Self {
            game,
            leaves,
            range,
            work: Some(Work::of(solved)),
            reveals: key.reveals().unwrap_or_default(),
        })
    }
}

impl Template for Leaves<'_> {
    fn ranges(&self) -> Vec<RangeInclusive<i64>> {
        vec![self.range.clone(); self.leaves.len()]
    }

    fn problem(&self, numbers: &[i64]) -> Problem {
        let mut game = self.game.clone();
        self.leaves
            .iter()
            .zip(numbers)
            .for_each(|(&leaf, &value)| game.tree.set_static_value(leaf, value.into()));
        Problem::Game(game)
    }

    fn shortfall(&self, key: &Key<'_>, ceiling: usize) -> Shortfall {
        let Solved::Game(solved) = key.solved() else { unreachable!("a game stays a game") };
        let mut shortfall = Shortfall::default();
        if let Some((wanted, found)) = self.work.as_ref().map(|wanted| (wanted, Work::of(solved))) {
            shortfall.count(found.leaves_read, wanted.leaves_read, "leaves read");
            shortfall.count(found.alpha_cuts, wanted.alpha_cuts, "α cuts");
            shortfall.count(found.beta_cuts, wanted.beta_cuts, "β cuts");
        }
        // A chance root has no move.
        shortfall.require(
            solved.solution(0).best_moves().len() <= 1,
            "one best move and the template's leaves read and cuts",
        );
        // Running the misconceptions is what takes the time.
        if shortfall.size == 0 {
            for hidden in self.reveals.iter().filter(|misconception| solved.hides(misconception)) {
                shortfall.add(1, || format!("one best move that still reveal `{}`", hidden.id()));
                if shortfall.size > ceiling {
                    break;
                }
            }
        }
        shortfall
    }

    /// The template's own order of values, spread over the range.
    fn fallback(&self) -> Option<Vec<i64>> {
        let values: Vec<&Number> =
            self.leaves.iter().filter_map(|&leaf| self.game.tree.static_value(leaf)).collect();
        let mut sorted = values.clone();
        sorted.sort_unstable();
        sorted.dedup();
        let step = ((self.range.end() - self.range.start()) / sorted.len() as i64).max(1);
        Some(
            values
                .iter()
                .map(|value| {
                    self.range.start() + step * sorted.partition_point(|v| v < value) as i64
                })
                .collect(),
        )
    }
}
