//! New costs and estimates for an AND/OR graph.

use std::ops::RangeInclusive;

use treemark_check::and_or::AndOrKey;
use treemark_check::{Key, Solved};
use treemark_exercise::{AndOr, Problem};
use treemark_search::Number;
use treemark_search::and_or::{AndOrGraphBuilder, Connector};

use super::climb::{Shortfall, Template, span};

/// h is this many tenths of the most that it could be.
const TENTHS: RangeInclusive<i64> = 3..=10;

/// The numbers are one for each node's h, and then each cost that is not 0.
pub(super) struct Costs<'a> {
    problem: &'a AndOr,
    range: RangeInclusive<i64>,
    count: usize,
    cycles: usize,
}

fn costs(connector: &mut Connector) -> impl Iterator<Item = &mut Number> {
    let all = connector.arcs.iter_mut().map(|(_, cost)| cost).chain([&mut connector.cost]);
    all.filter(|cost| **cost != 0.into())
}

impl<'a> Costs<'a> {
    pub(super) fn new(key: &AndOrKey<'a>) -> Result<Self, &'static str> {
        let (problem, graph) = (key.problem(), &key.problem().graph);
        if problem.methods.iter().any(|method| !method.strategy.is_heuristic()) {
            return Err(
                "costs do not steer a blind search, so everyone's answer would be the same",
            );
        }
        let mut connectors =
            Vec::from_iter(graph.nodes().flat_map(|node| graph.connectors(node)).cloned());
        let all = Vec::from_iter(connectors.iter_mut().flat_map(costs).map(|cost| &*cost));
        Ok(Self {
            problem,
            count: all.len(),
            range: span(all.into_iter(), 1, 5),
            cycles: key.cycles().len(),
        })
    }
}

impl Template for Costs<'_> {
    fn ranges(&self) -> Vec<RangeInclusive<i64>> {
        [vec![TENTHS; self.problem.graph.nodes().len()], vec![self.range.clone(); self.count]]
            .concat()
    }

    fn problem(&self, numbers: &[i64]) -> Problem {
        let (mut problem, graph) = (self.problem.clone(), &self.problem.graph);
        let (tenths, new) = numbers.split_at(graph.nodes().len());
        let mut connectors =
            Vec::from_iter(graph.nodes().map(|node| graph.connectors(node).to_vec()));
        connectors
            .iter_mut()
            .flatten()
            .flat_map(costs)
            .zip(new)
            .for_each(|(cost, &new)| *cost = new.into());

        // No more than a connector comes to by its children's h, so it is monotone and never too high.
        let mut h = vec![Number::from(0); tenths.len()];
        for &node in graph
            .upward()
            .iter()
            .filter(|&&node| !graph.is_terminal(node) && !problem.methods.is_empty())
        {
            let prices = connectors[node.index()]
                .iter()
                .map(|each| each.price(problem.rule, |child| &h[child.index()]));
            let most = prices.min().and_then(|price| price.to_i64()).unwrap_or(*self.range.end());
            h[node.index()] = (most.saturating_mul(tenths[node.index()]) / 10).into();
        }
        let mut builder = AndOrGraphBuilder::default();
        for ((node, h), connectors) in graph.nodes().zip(h).zip(connectors) {
            let added =
                if graph.is_terminal(node) { builder.terminal() } else { builder.problem(h) };
            connectors.into_iter().for_each(|connector| builder.connect(added, connector));
        }
        problem.graph = builder.finish(graph.start()).into();
        Problem::AndOr(problem)
    }

    fn shortfall(&self, key: &Key<'_>, _: usize) -> Shortfall {
        let Solved::AndOr(solved) = key.solved() else { unreachable!("a graph stays a graph") };
        let mut shortfall = Shortfall::default();
        shortfall.count(solved.cycles().len(), self.cycles, "cycles");
        shortfall
    }
}
