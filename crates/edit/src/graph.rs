//! An exercise's nodes as they are written, whatever its kind and its notation.

use std::collections::HashMap;

use serde::Serialize;
use treemark_exercise::text::fold;
use treemark_exercise::{Exercise, Problem, Yaml};

use crate::{Refusal, nested, nodes};

/// Nodes are looked up one by one, and nobody clicks through more.
pub(crate) const MAX_NODES: usize = 1000;

/// All the nodes, with those that the start does not lead to.
#[derive(Debug, Serialize)]
pub struct Graph {
    /// In the order of the file.
    pub nodes: Vec<Node>,
    /// The name of the root, or of the start.
    pub start: String,
    /// Whether it is written as a `tree`, in which a node has one parent and no place of its own.
    pub is_nested: bool,
    /// Whether each edge of a state space goes back too.
    pub is_two_way: bool,
    #[serde(skip)]
    pub(crate) kind: Kind,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Kind {
    Game,
    AndOr,
    StateSpace,
}

/// One node. Its numbers are the author's text.
#[derive(Debug, Clone, Default, PartialEq, Serialize)]
pub struct Node {
    /// What the figure calls it.
    pub name: String,
    /// Whether that name is written, and not made up.
    pub is_named: bool,
    /// What a game's leaf is worth.
    pub value: Option<String>,
    /// Its estimate.
    pub h: Option<String>,
    /// Whether it is a goal, or a terminal node.
    pub is_goal: bool,
    /// Whether chance moves here.
    pub is_chance: bool,
    /// The values of the leaves under it, as [`Edit::Leaves`](crate::Edit::Leaves) takes them.
    pub leaves: Vec<String>,
    /// In a game or a state space each has one arc.
    pub connectors: Vec<Connector>,
    /// All that is written under its name, from which the fields above were read.
    #[serde(skip)]
    pub(crate) body: Yaml,
}

/// The arcs that together solve their parent.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Connector {
    /// There is at least one.
    pub arcs: Vec<Arc>,
    /// The cost of the whole, where the arcs have none.
    pub cost: Option<String>,
}

/// The way to one child.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Arc {
    /// The child's name.
    pub to: String,
    /// Its cost or its probability, if one is written.
    pub number: Option<String>,
}

impl Graph {
    /// Fails if the nodes are built from rules, or are too many.
    pub fn of(exercise: &Exercise) -> Result<Self, Refusal> {
        let mut graph = Self::read(exercise, &exercise.yaml()?)?;
        for at in 0..graph.nodes.len() {
            let under = graph.reached(&graph.nodes[at].name).into_iter();
            graph.nodes[at].leaves = under.filter_map(|node| node.value.clone()).collect();
        }
        Ok(graph)
    }

    pub(crate) fn read(exercise: &Exercise, file: &Yaml) -> Result<Self, Refusal> {
        if *file.get("from") != Yaml::Null {
            return Err(Refusal::Rules);
        }
        if exercise.names.nodes().len().max(file.get("nodes").pairs().len()) > MAX_NODES {
            return Err(Refusal::TooMany);
        }
        Ok(match &exercise.problem {
            Problem::Game(game) if *file.get("tree") != Yaml::Null => {
                nested::read(exercise, &game.tree, file.get("tree"))
            }
            Problem::Game(_) => nodes::read(exercise, file, Kind::Game),
            Problem::AndOr(_) => nodes::read(exercise, file, Kind::AndOr),
            _ => nodes::read(exercise, file, Kind::StateSpace),
        })
    }

    pub(crate) fn write(&self, file: &mut Yaml) {
        if self.is_nested {
            file.set("tree", nested::write(self))
        } else {
            nodes::write(self, file)
        }
    }

    pub(crate) fn find(&self, name: &str) -> Option<&Node> {
        self.nodes.iter().find(|node| node.name == name)
    }

    pub(crate) fn node(&mut self, name: &str) -> Result<&mut Node, Refusal> {
        let node = self.nodes.iter_mut().find(|node| node.name == name);
        node.ok_or_else(|| Refusal::Gone(name.into()))
    }

    /// The first node that has an arc to `name`, with that arc's place among its own.
    pub(crate) fn parent(&self, name: &str) -> Option<(&Node, usize)> {
        self.nodes.iter().find_map(|node| Some((node, node.arcs().position(|arc| arc.to == name)?)))
    }

    /// `name` and all that it leads to, each once, depth first and from left to right.
    pub(crate) fn reached(&self, name: &str) -> Vec<&Node> {
        let mut unseen =
            HashMap::<_, _>::from_iter(self.nodes.iter().map(|node| (&*node.name, node)));
        let (mut reached, mut open) = (Vec::new(), vec![name]);
        while let Some(name) = open.pop() {
            if let Some(node) = unseen.remove(name) {
                reached.push(node);
                open.extend(node.arcs().rev().map(|arc| &*arc.to));
            }
        }
        reached
    }

    /// Adds a leaf that nothing leads to yet, and gives its name.
    pub(crate) fn add(&mut self, name: Option<&str>) -> Result<String, Refusal> {
        if self.nodes.len() >= MAX_NODES {
            return Err(Refusal::TooMany);
        }
        let is_named = name.is_some() || !self.is_nested;
        let name = match name {
            Some(name) => name.into(),
            None if is_named => self.fresh_name(),
            // It needs a name only until the tree is written, and no author can type this one.
            None => format!("\0{}", self.nodes.len()),
        };
        self.nodes.push(Node {
            name: name.clone(),
            is_named,
            value: (self.kind == Kind::Game).then(|| "0".into()),
            is_goal: self.kind == Kind::AndOr,
            ..Node::default()
        });
        Ok(name)
    }

    /// The first of A, B, … Z, AA that is free, in the letter case of the start's name.
    pub(crate) fn fresh_name(&self) -> String {
        let first = if self.start.starts_with(char::is_lowercase) { b'a' } else { b'A' };
        let letters = |mut rest: usize| {
            let mut name = String::new();
            while rest > 0 {
                name.insert(0, char::from(first + ((rest - 1) % 26) as u8));
                rest = (rest - 1) / 26;
            }
            name
        };
        let taken = Vec::from_iter(self.nodes.iter().map(|node| fold(&node.name)));
        (1..).map(letters).find(|name| !taken.contains(&fold(name))).expect("names never run out")
    }

    /// What the figure will call `name`, once the file is read again.
    pub(crate) fn shown_name(&self, name: &str) -> String {
        let is_numbered = self.find(name).is_some_and(|node| !node.is_named && node.is_leaf());
        match self.parent(name).filter(|_| is_numbered) {
            Some((parent, place)) => format!("{}.{}", parent.name, place + 1),
            None => name.into(),
        }
    }
}

impl Node {
    pub(crate) fn arcs(&self) -> impl DoubleEndedIterator<Item = &Arc> + Clone {
        self.connectors.iter().flat_map(|connector| &connector.arcs)
    }

    pub(crate) fn arcs_mut(&mut self) -> impl Iterator<Item = &mut Arc> {
        self.connectors.iter_mut().flat_map(|connector| &mut connector.arcs)
    }

    pub(crate) fn is_leaf(&self) -> bool {
        self.connectors.is_empty()
    }
}

impl From<Arc> for Connector {
    fn from(arc: Arc) -> Self {
        Self { arcs: vec![arc], cost: None }
    }
}
