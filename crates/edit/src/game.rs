//! What is typed for a game tree in one go: a row of leaves, a layer, or a node's probabilities.

use treemark_exercise::text::{narrow, number};

use crate::{Graph, Node, Refusal};

impl Graph {
    /// Gives the leaves under `name` these values, from left to right. A node with only leaves under
    /// it gets as many as there are values. Returns the node's name.
    pub(crate) fn set_leaves(&mut self, name: &str, row: &str) -> Result<String, Refusal> {
        let (values, mut name) = (items(row)?, name.to_owned());
        let children = Vec::from_iter(self.node(&name)?.arcs().map(|arc| arc.to.clone()));
        let is_last_layer =
            children.iter().all(|child| self.find(child).is_some_and(Node::is_leaf));
        if is_last_layer && !values.is_empty() && values.len() != children.len().max(1) {
            self.keep_names();
            for extra in (values.len()..children.len()).rev() {
                self.unlink(&name, extra)?;
            }
            name = self.grow(&name, values.len().saturating_sub(children.len()))?;
        }

        let leaves = self.leaves(&name);
        if leaves.len() != values.len() {
            return Err(Refusal::Leaves { typed: values.len(), wanted: leaves.len() });
        }
        for (leaf, value) in leaves.iter().zip(values) {
            self.node(leaf)?.value = Some(value);
        }
        Ok(name)
    }

    /// Gives each leaf under `name` this many children. Returns the node's name.
    pub(crate) fn add_layer(&mut self, name: &str, count: usize) -> Result<String, Refusal> {
        if self.node(name)?.is_leaf() {
            return self.grow(name, count);
        }
        for leaf in self.leaves(name) {
            self.grow(&leaf, count)?;
        }
        Ok(name.into())
    }

    /// With none, the chances are equal.
    pub(crate) fn set_chances(&mut self, name: &str, row: &str) -> Result<(), Refusal> {
        let (chances, node) = (items(row)?, self.node(name)?);
        if !chances.is_empty() && chances.len() != node.connectors.len() {
            return Err(Refusal::Chances { typed: chances.len(), wanted: node.connectors.len() });
        }
        // In a `tree`, 70 would be read back as a name, and the chances as equal.
        let is_share = |text: &str| number(text).is_some_and(|p| p > 0.into() && p < 1.into());
        if let Some(odd) = chances.iter().find(|text| !is_share(text)) {
            return Err(Refusal::NoProbability(odd.clone()));
        }
        for (place, arc) in node.arcs_mut().enumerate() {
            arc.number = chances.get(place).cloned();
        }
        Ok(())
    }

    fn grow(&mut self, name: &str, count: usize) -> Result<String, Refusal> {
        let mut name = name.to_owned();
        for _ in 0..count {
            let child = self.link(&name, None)?;
            name = self.parent(&child).map_or(name, |(parent, _)| parent.name.clone());
        }
        Ok(name)
    }

    fn leaves(&self, name: &str) -> Vec<String> {
        let leaves = self.reached(name).into_iter().filter(|node| node.is_leaf());
        leaves.map(|leaf| leaf.name.clone()).collect()
    }
}

/// The values in `row`. A tuple in round brackets is one value.
fn items(row: &str) -> Result<Vec<String>, Refusal> {
    let (mut items, mut is_in_tuple) = (vec![String::new()], false);
    for c in narrow(row).chars() {
        is_in_tuple = c == '(' || (is_in_tuple && c != ')');
        if !is_in_tuple && (c.is_whitespace() || ",;、|[]".contains(c)) {
            items.push(String::new());
        } else if let Some(last) = items.last_mut() {
            last.push(c);
        }
    }
    items.retain(|item| !item.is_empty());

    // In `1,5 2,5` the commas may be decimal points, and then half of the leaves are not meant.
    let chars = Vec::from_iter(row.trim().chars());
    let is_tight = |w: &[char]| w[0].is_ascii_digit() && w[1] == ',' && w[2].is_ascii_digit();
    let is_spaced = |w: &[char]| w[0].is_ascii_digit() && w[1] == ' ';
    if !row.contains('(') && chars.windows(3).any(is_tight) && chars.windows(2).any(is_spaced) {
        return Err(Refusal::Commas);
    }
    Ok(items)
}
