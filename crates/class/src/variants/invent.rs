//! A tree of a given size that reveals as much as it can.

use treemark_check::{Key, Solved, game};
use treemark_exercise::{Exercise, Source, flow};

use super::MAX_NODES;
use super::climb::{self, Climb};
use super::game::Leaves;
use crate::Error;

/// A share of the usual tries, because here nearly each of them runs every misconception.
const FEWER: usize = 4;
const HEAD: &str =
    "title: Alpha-beta\nprompt: Search the tree with alpha-beta.\nconvention: {ties: prune}\n";

/// An alpha-beta exercise, as YAML, whose every inner node has `branching` children.
pub fn invent(depth: u32, branching: usize, seed: &str) -> Result<String, Error> {
    let nodes = (0..=depth.min(64))
        .try_fold(0_usize, |sum, ply| sum.checked_add(branching.checked_pow(ply)?));
    if depth < 2 || branching < 2 {
        return Err(Error::NoTree(
            "nothing can be pruned unless the depth and the branching are at least 2",
        ));
    } else if nodes.is_none_or(|nodes| nodes > MAX_NODES) {
        return Err(Error::NoTree("it would have more than the limit of 2,000 nodes"));
    }
    let blank = write(&vec![0; branching.pow(depth)], branching);
    let exercise = Exercise::load(Source::new("new", blank)).expect("a uniform tree loads");
    let key = Key::new(&exercise).expect("alpha-beta always has a result");
    let Solved::Game(solved) = key.solved() else { unreachable!("it is a game") };
    let mut leaves = Leaves::new(&key, solved).map_err(Error::NoTree)?;
    (leaves.work, leaves.reveals) = (None, game::misconceptions().collect());
    leaves.range = if branching.pow(depth) > 9 { -9..=9 } else { 0..=9 };

    let mut climb = Climb::new(&exercise, &leaves, climb::random(&[seed]));
    Ok(write(&climb.best(climb.tries() / FEWER).0, branching))
}

/// A line for each move at the root, or for each reply to one where that would be long.
fn write(leaves: &[i64], branching: usize) -> String {
    fn nested(leaves: &[i64], branching: usize) -> String {
        match leaves {
            [leaf] => leaf.to_string(),
            _ => flow::nested(
                leaves.chunks(leaves.len() / branching).map(|part| nested(part, branching)),
            ),
        }
    }
    let lines =
        leaves.chunks(leaves.len() / branching).map(|part| match part.len() > 16.max(branching) {
            true => format!(
                "  - - {}\n",
                Vec::from_iter(part.chunks(part.len() / branching).map(|p| nested(p, branching)))
                    .join("\n    - ")
            ),
            false => format!("  - {}\n", nested(part, branching)),
        });
    format!("{HEAD}tree:\n{}", lines.collect::<String>())
}
