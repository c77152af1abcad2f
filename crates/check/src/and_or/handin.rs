//! An answer with its names looked up, once for all the runs that it is marked against.

use std::collections::BTreeMap;

use treemark_exercise::{Answer, Entry, Exercise, Part};
use treemark_search::NodeId;

use crate::by_node::ByNode;

/// A node, or a name that the exercise does not have, and where it is written.
pub(super) type Named = (Result<NodeId, String>, usize);

pub(super) struct Handin<'a> {
    answer: &'a Answer,
    pub(super) asked: &'a [(Part, f64)],
    pub(super) expanded: Vec<Named>,
    pub(super) solved: Vec<Named>,
    pub(super) costs: ByNode<'a>,
    /// The children that are chosen at each node, and where that is first written.
    pub(super) solution: BTreeMap<NodeId, (Vec<NodeId>, usize)>,
    /// Names in `costs` and `solution` that the exercise does not have.
    strays: Vec<(Part, String, usize)>,
}

impl<'a> Handin<'a> {
    pub(super) fn new(exercise: &Exercise, answer: &'a Answer, asked: &'a [(Part, f64)]) -> Self {
        let (names, count) = (&exercise.names, exercise.names.nodes().len());
        let entries = |part: Part| answer.part(part).unwrap_or_default().iter();
        let named = |entry: &Entry| {
            let at = entry.at;
            names.each(entry.name()).into_iter().map(move |node| (node, at))
        };
        let mut strays = Vec::new();
        let mut known = |part: Part, entry: &Entry, text: &str| -> Vec<NodeId> {
            let nodes = names.each(text).into_iter();
            nodes
                .filter_map(|node| node.map_err(|name| strays.push((part, name, entry.at))).ok())
                .collect()
        };
        let costs = entries(Part::Costs).flat_map(|entry| {
            known(Part::Costs, entry, entry.name()).into_iter().map(move |node| (node, entry))
        });
        let costs = ByNode::new(count, costs);
        let mut solution: BTreeMap<NodeId, (Vec<NodeId>, usize)> = BTreeMap::new();
        for entry in entries(Part::Solution) {
            let children = known(Part::Solution, entry, entry.text());
            for parent in known(Part::Solution, entry, entry.name()).into_iter().take(1) {
                solution.entry(parent).or_insert((Vec::new(), entry.at)).0.extend(&children);
            }
        }
        solution.retain(|_, (children, _)| {
            children.sort_unstable();
            children.dedup();
            !children.is_empty()
        });
        // No run is longer than the graph, so twice that is wrong whatever follows.
        let expanded = entries(Part::Expanded).flat_map(named).take(2 * count + 8).collect();
        let solved =
            entries(Part::Solved).filter(|entry| !entry.is_denial()).flat_map(named).collect();
        Self { answer, asked, expanded, solved, costs, solution, strays }
    }

    pub(super) fn gives(&self, part: Part) -> bool {
        self.answer.part(part).is_some()
    }

    pub(super) fn entries(&self, part: Part) -> &'a [Entry] {
        self.answer.part(part).unwrap_or_default()
    }

    pub(super) fn strays(&self, part: Part) -> impl Iterator<Item = (&str, usize)> {
        let strays = self.strays.iter().filter(move |(found_in, ..)| *found_in == part);
        strays.map(|(_, name, at)| (name.as_str(), *at))
    }
}
