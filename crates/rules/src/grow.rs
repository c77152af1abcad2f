//! The breadth-first growth that every kind of graph shares.

use std::fmt::Display;
use std::hash::Hash;

use compact_str::{CompactString, ToCompactString};
use foldhash::{HashMap, HashSet};
use treemark_search::NodeId;

use crate::{Look, Refusal};

const MAX_NODES: usize = 1_000_000;
const MAX_ARCS: usize = 5_000_000;
/// No figure takes more nodes than this, so no more need a look.
const MAX_LOOKS: usize = 200_000;

/// The states that have been generated. A state's index is its node, and they are expanded in order.
pub(crate) struct Growth<S> {
    pub(crate) states: Vec<S>,
    /// `None` in a tree, where equal states stay apart.
    known: Option<HashMap<S, NodeId>>,
    arcs: usize,
}

impl<S: Clone + Eq + Hash> Growth<S> {
    pub(crate) fn new(start: S, merges: bool) -> Self {
        let known = merges.then(|| HashMap::from_iter([(start.clone(), NodeId::new(0))]));
        Self { states: vec![start], known, arcs: 0 }
    }

    /// The node for a successor, which is new unless it merges with an earlier one.
    pub(crate) fn reach(&mut self, state: S) -> Result<NodeId, Refusal> {
        let new = NodeId::new(self.states.len());
        let node =
            self.known.as_mut().map_or(new, |known| *known.entry(state.clone()).or_insert(new));
        if node == new {
            self.states.push(state);
        }
        self.arcs += 1;
        let limit = match (self.states.len() > MAX_NODES, self.arcs > MAX_ARCS) {
            (false, false) => return Ok(node),
            (true, _) => "1,000,000 nodes",
            (false, true) => "5,000,000 arcs",
        };
        let hint = if self.known.is_some() { "" } else { ", or write `merge: true`" };
        let message = format!("these rules build more than the limit of {limit}");
        Err(Refusal::new(None, message, format!("use a smaller size{hint}")).limit())
    }

    pub(crate) fn looks(&self, look: impl Fn(&S) -> Look) -> Vec<Look> {
        let is_drawable = self.states.len() <= MAX_LOOKS;
        if is_drawable { self.states.iter().map(look).collect() } else { Vec::new() }
    }
}

pub(crate) fn names(states: impl Iterator<Item = impl Display>) -> Vec<CompactString> {
    states.map(|state| state.to_compact_string()).collect()
}

/// Puts a, b, … z, aa after each name that several nodes have.
pub(crate) fn tell_apart(names: &mut [CompactString]) {
    let mut repeated: HashMap<CompactString, usize> = HashMap::default();
    let mut taken = HashSet::default();
    for name in names.iter().filter(|&name| !taken.insert(name.clone())) {
        repeated.insert(name.clone(), 0);
    }
    for name in names {
        let Some(count) = repeated.get_mut(name) else { continue };
        let lettered = std::iter::repeat_with(|| {
            *count += 1;
            let places =
                std::iter::successors(Some(*count), |n| Some((n - 1) / 26).filter(|&n| n > 0));
            let letters: Vec<char> =
                places.map(|n| char::from(b'a' + ((n - 1) % 26) as u8)).collect();
            name.chars().chain(letters.into_iter().rev()).collect::<CompactString>()
        });
        *name =
            { lettered }.find(|new| taken.insert(new.clone())).expect("there is no last letter");
    }
}
