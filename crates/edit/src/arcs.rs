//! Adds, orders, groups and removes a node's arcs. An arc is known by its place among all of them.

use treemark_exercise::text::fold;

use crate::graph::Kind;
use crate::{Arc, Connector, Graph, Node, Refusal};

impl Graph {
    /// Gives `parent` a last child, which is new unless `name` is a node's. Returns the child's name.
    pub(crate) fn link(&mut self, parent: &str, name: Option<&str>) -> Result<String, Refusal> {
        let parent = self.make_inner(parent)?;
        // Students may type a name in either case, so `b` beside `B` is a slip.
        let alike = |name: &str| self.nodes.iter().find(|node| fold(&node.name) == fold(name));
        let to = match name.and_then(|name| self.find(name).or(alike(name))) {
            Some(known) if self.is_nested => return Err(Refusal::Taken(known.name.clone())),
            // A second cost would quietly turn the road into two arrows.
            Some(known) if self.is_two_way && known.arcs().any(|arc| arc.to == parent) => {
                return Err(Refusal::Road(known.name.clone()));
            }
            Some(known) => known.name.clone(),
            None => self.add(name)?,
        };
        let kind = self.kind;
        let parent = self.node(&parent)?;
        parent.connectors.push(Arc { to: to.clone(), number: None }.into());
        parent.settle(kind);
        Ok(to)
    }

    /// Returns its name, which is new if it was a leaf without one.
    fn make_inner(&mut self, name: &str) -> Result<String, Refusal> {
        let node = self.node(name)?;
        if node.is_named || !node.is_leaf() {
            return Ok(name.into());
        }
        let fresh = self.fresh_name();
        self.rename(name, &fresh)?;
        Ok(fresh)
    }

    pub(crate) fn unlink(&mut self, parent: &str, arc: usize) -> Result<(), Refusal> {
        let (kind, reached) = (self.kind, self.reached_names());
        let node = self.node(parent)?;
        let (connector, place) = node.locate(arc)?;
        node.connectors[connector].arcs.remove(place);
        node.settle(kind);
        self.drop_cut_off(&reached)
    }

    pub(crate) fn remove(&mut self, name: &str) -> Result<(), Refusal> {
        if self.node(name)?.name.clone() == self.start {
            return Err(Refusal::Start);
        }
        let (kind, reached) = (self.kind, self.reached_names());
        self.nodes.retain(|node| node.name != name);
        for node in self.nodes.iter_mut().filter(|node| node.arcs().any(|arc| arc.to == name)) {
            for connector in &mut node.connectors {
                connector.arcs.retain(|arc| arc.to != name);
            }
            node.settle(kind);
        }
        self.drop_cut_off(&reached)
    }

    pub(crate) fn reached_names(&self) -> Vec<String> {
        self.reached(&self.start).iter().map(|node| node.name.clone()).collect()
    }

    /// What hung from a removed arc goes with it. A map's towns stay, to be joined up again.
    pub(crate) fn drop_cut_off(&mut self, reached_before: &[String]) -> Result<(), Refusal> {
        if self.kind == Kind::Game && self.find(&self.start).is_some_and(Node::is_leaf) {
            return Err(Refusal::BareRoot);
        }
        if self.kind != Kind::StateSpace {
            let reached = self.reached_names();
            let is_cut_off =
                |name: &String| reached_before.contains(name) && !reached.contains(name);
            self.nodes.retain(|node| !is_cut_off(&node.name));
        }
        Ok(())
    }

    /// Names are made up from the tree's shape, so they are written down before that changes.
    pub(crate) fn keep_names(&mut self) {
        for node in &mut self.nodes {
            node.is_named |= !node.is_leaf();
        }
    }
}

impl Node {
    /// Which connector has `arc`, and where in it.
    fn locate(&self, arc: usize) -> Result<(usize, usize), Refusal> {
        let connectors = self.connectors.iter().enumerate();
        let mut all =
            connectors.flat_map(|(own, each)| (0..each.arcs.len()).map(move |at| (own, at)));
        all.nth(arc).ok_or_else(|| Refusal::Gone(self.name.clone()))
    }

    /// Makes the rest agree with its children, after one has come or gone.
    pub(crate) fn settle(&mut self, kind: Kind) {
        self.connectors.retain(|connector| !connector.arcs.is_empty());
        match kind {
            Kind::Game => {
                self.value = self.is_leaf().then(|| "0".into());
                // The old probabilities no longer add up to 1.
                for arc in self.arcs_mut() {
                    arc.number = None;
                }
            }
            Kind::AndOr => self.is_goal &= self.is_leaf(),
            Kind::StateSpace => {}
        }
    }

    /// At the end of its connector, an arc takes the whole connector past the next.
    pub(crate) fn shift(&mut self, arc: usize, by: isize) -> Result<(), Refusal> {
        let (connector, place) = self.locate(arc)?;
        let beside = |at: usize, count: usize| at.checked_add_signed(by).filter(|&to| to < count);
        if let Some(other) = beside(place, self.connectors[connector].arcs.len()) {
            self.connectors[connector].arcs.swap(place, other);
        } else if let Some(other) = beside(connector, self.connectors.len()) {
            self.connectors.swap(connector, other);
        }
        Ok(())
    }

    /// Puts `arc` into one connector with the arc before it, or parts the two.
    pub(crate) fn join(&mut self, arc: usize, is_and: bool) -> Result<(), Refusal> {
        let (own, place) = self.locate(arc)?;
        let (before, _) = self.locate(arc.saturating_sub(1))?;
        if is_and == (before == own) {
            return Ok(());
        }
        if self.connectors[before..=own].iter().any(|connector| connector.cost.is_some()) {
            return Err(Refusal::WholeCost);
        }
        if is_and {
            let joined = self.connectors.remove(own);
            self.connectors[before].arcs.extend(joined.arcs);
        } else if place > 0 {
            let arcs = self.connectors[own].arcs.split_off(place);
            self.connectors.insert(own + 1, Connector { arcs, cost: None });
        }
        Ok(())
    }

    pub(crate) fn set_cost(&mut self, arc: usize, cost: Option<String>) -> Result<(), Refusal> {
        let (own, place) = self.locate(arc)?;
        match &mut self.connectors[own] {
            Connector { cost: whole @ Some(_), .. } => *whole = cost,
            Connector { arcs, .. } => arcs[place].number = cost,
        }
        Ok(())
    }
}
