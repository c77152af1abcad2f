//! Simulated students. Their alpha-beta shares no code with the one that is being tested.

use std::collections::{BTreeMap, BTreeSet};

use rand::RngExt;
use rand::seq::IteratorRandom;
use rand_chacha::ChaCha8Rng;

const INF: i32 = 1000;

pub(crate) struct Tree {
    name: String,
    value: i32,
    children: Vec<Tree>,
}

#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Work {
    pruned: BTreeSet<String>,
    /// Whether each cut is called α.
    cuts: BTreeMap<String, bool>,
    values: BTreeMap<String, i32>,
    chosen: String,
}

impl Tree {
    /// Two or three children to a node, and leaves from −9 to 9.
    pub(crate) fn random(rng: &mut ChaCha8Rng, name: &str, plies: usize) -> Self {
        let count = if plies == 0 { 0 } else { rng.random_range(2..=3) };
        let children = (0..count).map(|i| Self::random(rng, &format!("{name}{i}"), plies - 1));
        Self { children: children.collect(), name: name.into(), value: rng.random_range(-9..=9) }
    }

    pub(crate) fn yaml(&self) -> String {
        let children: Vec<String> = self.children.iter().map(Self::yaml).collect();
        match children.is_empty() {
            true => format!("{}: {}", self.name, self.value),
            false => format!("{}: {{{}}}", self.name, children.join(", ")),
        }
    }

    fn minimax(&self, is_max: bool) -> i32 {
        let values = self.children.iter().map(|child| child.minimax(!is_max));
        if is_max { values.max() } else { values.min() }.unwrap_or(self.value)
    }

    fn names(&self) -> Vec<&str> {
        let below = self.children.iter().flat_map(Self::names);
        [&*self.name].into_iter().chain(below).collect()
    }

    /// What a student with this misconception hands in. With `""`, the key.
    pub(crate) fn work(&self, fault: &str) -> Work {
        let mut work = Work::default();
        let value = self.search(fault, fault != "swapped-players", (-INF, INF), &mut work);
        if fault == "bound-as-best-move" {
            let looks_tied = |c: &&Tree| work.values[&c.name] == value && c.minimax(false) != value;
            work.chosen = self
                .children
                .iter()
                .find(looks_tied)
                .map_or(work.chosen.clone(), |c| c.name.clone());
        }
        work
    }

    fn search(&self, fault: &str, is_max: bool, (alpha, beta): (i32, i32), work: &mut Work) -> i32 {
        let mut children: Vec<&Tree> = self.children.iter().collect();
        if children.is_empty() {
            return self.value;
        } else if fault == "reversed-order" {
            children.reverse();
        }
        // Everything is turned so that this node wants the largest.
        let (sign, own, opposing) = if is_max { (1, alpha, beta) } else { (-1, -beta, -alpha) };
        let (mut best, mut trigger): (i32, Option<&Tree>) = (-INF, None);
        for child in children {
            if let Some(trigger) = trigger
                && !(fault == "leaves-never-pruned" && child.children.is_empty())
            {
                work.pruned.insert(child.name.clone());
                work.pruned.extend((fault == "trigger-crossed-out").then(|| trigger.name.clone()));
                work.cuts.insert(self.name.clone(), is_max == (fault == "swapped-cut-names"));
                continue;
            }
            let (low, high) = match fault {
                "window-not-passed-down" if self.name.len() == 1 => (-INF, INF),
                "shallow-cutoffs" => (best, INF),
                _ => (own.max(best), opposing),
            };
            let window = if is_max { (low, high) } else { (-high, -low) };
            let value = sign * child.search(fault, !is_max, window, work);
            if value > best && self.name.len() == 1 {
                work.chosen = child.name.clone();
            }
            best = best.max(value);
            let stops = match fault {
                "no-pruning" => false,
                "tie-rule" => best > opposing,
                "alpha-cuts-only" => best >= opposing && !is_max,
                "beta-cuts-only" => best >= opposing && is_max,
                "unfinished-child" => opposing < INF,
                "like-with-like" => best >= opposing || (own > -INF && best >= own),
                _ => best >= opposing,
            };
            trigger = trigger.or(stops.then_some(child));
        }
        let written = match fault {
            "values-from-pruned-leaves" => self.minimax(is_max),
            "value-convention" => (sign * best).clamp(alpha, beta),
            _ => sign * best,
        };
        work.values.insert(self.name.clone(), written);
        sign * best
    }
}

impl Work {
    /// The same with one slip, at an item picked at random: a mark forgotten or put in the wrong
    /// place, a cut misnamed, a value miscopied, or another move.
    pub(crate) fn slipped(&self, tree: &Tree, rng: &mut ChaCha8Rng) -> Self {
        let mut work = self.clone();
        while work == *self {
            let mut item =
                rng.random_range(0..=self.pruned.len() + self.cuts.len() + self.values.len());
            let mut falls_in =
                |count: usize| item.checked_sub(count).map(|rest| item = rest).is_none();
            if falls_in(self.pruned.len()) {
                if rng.random() {
                    work.pruned.remove(self.pruned.iter().choose(rng).unwrap());
                } else {
                    work.pruned
                        .insert(tree.names().into_iter().skip(1).choose(rng).unwrap().into());
                }
            } else if falls_in(self.cuts.len()) {
                *work.cuts.values_mut().choose(rng).unwrap() ^= true;
            } else if falls_in(self.values.len()) {
                *work.values.values_mut().choose(rng).unwrap() = rng.random_range(-9..=9);
            } else {
                work.chosen = tree.children.iter().choose(rng).unwrap().name.clone();
            }
        }
        work
    }

    pub(crate) fn yaml(&self) -> String {
        let name = |is_alpha: &bool| if *is_alpha { "alpha" } else { "beta" };
        let cuts: BTreeMap<_, _> =
            self.cuts.iter().map(|(node, kind)| (node, name(kind))).collect();
        let pruned = Vec::from_iter(&self.pruned);
        format!(
            "pruned: {pruned:?}\ncuts: {cuts:?}\nvalues: {:?}\nmove: {}",
            self.values, self.chosen
        )
    }
}
