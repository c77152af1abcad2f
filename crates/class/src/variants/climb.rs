//! Hill climbing over an exercise's numbers, until it meets some demands.

use std::ops::RangeInclusive;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use sha2::{Digest, Sha256};
use treemark_check::Key;
use treemark_exercise::{Code, Exercise, Keyword, Problem};
use treemark_search::Number;

/// How many tries, times the size of the graph, one search may take.
const BUDGET: usize = 1_000_000;
/// The tries without a gain after which a climb starts afresh.
const PATIENCE: usize = 600;
/// Any difference in hardness outweighs all that is merely hidden.
const HARD: usize = 1000;

/// The numbers that may change, and what must hold of the result.
pub(super) trait Template: Sync {
    /// What each number may be.
    fn ranges(&self) -> Vec<RangeInclusive<i64>>;
    /// The problem with these numbers.
    fn problem(&self, numbers: &[i64]) -> Problem;
    /// What is still lacking. It may stop counting once that is past `ceiling`.
    fn shortfall(&self, key: &Key<'_>, ceiling: usize) -> Shortfall;
    /// Numbers that are likely to do, for when no climb from random ones does.
    fn fallback(&self) -> Option<Vec<i64>> {
        None
    }
}

#[derive(Debug, Clone, Default)]
pub(super) struct Shortfall {
    /// 0 where every demand is met.
    pub(super) size: usize,
    /// The first that is not, to follow "with".
    pub(super) unmet: String,
}

impl Shortfall {
    pub(super) fn add(&mut self, size: usize, demand: impl FnOnce() -> String) {
        if self.size == 0 && size > 0 {
            self.unmet = demand();
        }
        self.size += size;
    }

    /// Demands that `found` of `what` be the template's `wanted`.
    pub(super) fn count(&mut self, found: usize, wanted: usize, what: &str) {
        self.add(HARD * found.abs_diff(wanted), || {
            format!("as many {what} as the template ({wanted})")
        });
    }

    pub(super) fn require(&mut self, holds: bool, demand: &str) {
        self.add(HARD * usize::from(!holds), || demand.into());
    }
}

/// The same words always give the same stream.
pub(super) fn random(words: &[&str]) -> ChaCha8Rng {
    let hash =
        words.iter().fold(Sha256::new(), |hash, word| hash.chain_update(word).chain_update([0]));
    ChaCha8Rng::from_seed(hash.finalize().into())
}

/// Whole numbers that cover `numbers`: at least `count` of them, and none below `floor`.
pub(super) fn span<'n>(
    numbers: impl Iterator<Item = &'n Number>,
    floor: i64,
    count: i64,
) -> RangeInclusive<i64> {
    const LIMIT: f64 = 1e9;
    let finite = Vec::from_iter(
        numbers.filter(|number| number.is_finite()).map(|n| n.to_f64().clamp(-LIMIT, LIMIT)),
    );
    let low = finite.iter().map(|n| n.floor() as i64).min().unwrap_or_default().max(floor);
    low..=finite.iter().map(|n| n.ceil() as i64).fold(low + count - 1, i64::max)
}

/// `exercise` with new numbers that meet every demand, or what the best try still lacked.
pub(super) fn vary(
    exercise: &Exercise,
    template: &dyn Template,
    random: ChaCha8Rng,
) -> Result<Exercise, Shortfall> {
    let mut climb = Climb::new(exercise, template, random);
    let mut best = climb.best(climb.tries());
    if let Some(numbers) = template.fallback().filter(|_| best.1.size > 0) {
        // A walk that never leaves what meets the demands still changes most numbers.
        let walked = climb.from(numbers, climb.tries(), PATIENCE.max(8 * climb.ranges.len())).0;
        best = if walked.1.size < best.1.size { walked } else { best };
    }
    if best.1.size == 0 { Ok(climb.finish(&best.0)) } else { Err(best.1) }
}

type Try = (Vec<i64>, Shortfall);

pub(super) struct Climb<'t> {
    template: &'t dyn Template,
    ranges: Vec<RangeInclusive<i64>>,
    exercise: Exercise,
    /// The template's own, which a variant may have too.
    warnings: Vec<Code>,
    random: ChaCha8Rng,
}

impl<'t> Climb<'t> {
    pub(super) fn new(exercise: &Exercise, template: &'t dyn Template, random: ChaCha8Rng) -> Self {
        let mut exercise = exercise.clone();
        (exercise.expect, exercise.flaws) = (None, Vec::new());
        let warnings =
            Key::new(&exercise).iter().flat_map(Key::audit).map(|found| found.code).collect();
        Self { template, ranges: template.ranges(), exercise, warnings, random }
    }

    pub(super) fn tries(&self) -> usize {
        BUDGET / self.exercise.names.nodes().len().max(50)
    }

    /// The best of climbs from random numbers, which stop at the first that lacks nothing.
    pub(super) fn best(&mut self, mut tries: usize) -> Try {
        let mut best: Option<Try> = None;
        while tries > 0 && best.as_ref().is_none_or(|best| best.1.size > 0) {
            let numbers =
                self.ranges.iter().map(|range| self.random.random_range(range.clone())).collect();
            let (top, used) = self.from(numbers, tries, 0);
            best = best.filter(|best| best.1.size <= top.1.size).or(Some(top));
            tries -= used;
        }
        best.expect("there is at least one try")
    }

    pub(super) fn finish(mut self, numbers: &[i64]) -> Exercise {
        self.exercise.problem = self.template.problem(numbers);
        self.exercise
    }

    /// Takes any change that is no worse, for at least `least` tries. Also says how many it took.
    fn from(&mut self, numbers: Vec<i64>, tries: usize, least: usize) -> (Try, usize) {
        let shortfall = self.judge(&numbers, usize::MAX);
        let (mut best, mut used, mut last_gain) = ((numbers, shortfall), 1, 0);
        // In a large graph a few changed numbers seldom matter, and a fresh start does more.
        let patience = PATIENCE.min(self.tries() / 32);
        while used < tries && (used < least || (best.1.size > 0 && used - last_gain < patience)) {
            let next = self.nudged(&best.0);
            let shortfall = self.judge(&next, best.1.size);
            last_gain = if shortfall.size < best.1.size { used } else { last_gain };
            best = if shortfall.size <= best.1.size { (next, shortfall) } else { best };
            used += 1;
        }
        (best, used)
    }

    fn nudged(&mut self, numbers: &[i64]) -> Vec<i64> {
        let mut next = numbers.to_vec();
        // As 32 bits, so that the stream is used alike on every machine.
        let count = numbers.len() as u32;
        for _ in 0..self.random.random_range(1..=3_u32) {
            let [index, other] = [(); 2].map(|()| self.random.random_range(0..count) as usize);
            // Ties are what many misconceptions need, and chance seldom gives them.
            let is_copy =
                self.random.random_ratio(1, 4) && self.ranges[index].contains(&next[other]);
            next[index] = if is_copy {
                next[other]
            } else {
                self.random.random_range(self.ranges[index].clone())
            };
        }
        next
    }

    fn judge(&mut self, numbers: &[i64], ceiling: usize) -> Shortfall {
        self.exercise.problem = self.template.problem(numbers);
        let Ok(key) = Key::new(&self.exercise) else {
            return Shortfall { size: usize::MAX, unmet: "a search that ends".into() };
        };
        let mut shortfall = self.template.shortfall(&key, ceiling);
        if shortfall.size < HARD && shortfall.size <= ceiling {
            let new = key
                .audit()
                .into_iter()
                .map(|found| found.code)
                .find(|code| !self.warnings.contains(code));
            new.inspect(|code| shortfall.add(1, || format!("no warning `{}`", code.word())));
        }
        shortfall
    }
}
