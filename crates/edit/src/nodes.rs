//! The notation `nodes:`, to and from a [`Graph`].

use treemark_exercise::text::fold;
use treemark_exercise::{Exercise, Keyword, Problem, Yaml};
use treemark_search::game::Player;

use crate::graph::Kind;
use crate::{Arc, Connector, Graph, Node};

/// The keys that hold a node's children, in one kind or another.
const CHILDREN: [&str; 5] = ["children", "to", "and", "or", "connectors"];

pub(crate) fn read(exercise: &Exercise, file: &Yaml, kind: Kind) -> Graph {
    let mut nodes = Vec::new();
    for (name, body) in file.get("nodes").pairs() {
        let mut node = node(name, body);
        node.is_goal |= goals(file).contains(&&**name);
        if let (Problem::Game(game), Some(id)) = (&exercise.problem, exercise.names.find(name)) {
            node.is_chance = game.tree.player(id) == Some(Player::Chance);
        }
        nodes.push(node);
    }
    let start = file.get("start").as_text().unwrap_or(&nodes[0].name).into();
    let is_two_way = is_true(file.get("two-way"));
    Graph { nodes, start, is_nested: false, is_two_way, kind }
}

fn is_true(flag: &Yaml) -> bool {
    flag.as_text().and_then(bool::from_word) == Some(true)
}

fn goals(file: &Yaml) -> Vec<&str> {
    file.get("goals").items().iter().filter_map(Yaml::as_text).collect()
}

fn node(name: &str, body: &Yaml) -> Node {
    let text = |field: &str| body.get(field).as_text().map(String::from);
    let listed = if let Yaml::List(_) = body { body } else { body.get("children") };
    let alone = [listed, body.get("to"), body.get("or")].into_iter().flat_map(arcs);
    let together = body.get("connectors").items().iter().map(connector);
    let together = together.chain([Connector { arcs: arcs(body.get("and")), cost: None }]);
    let together = together.filter(|connector| !connector.arcs.is_empty());
    Node {
        name: name.into(),
        is_named: true,
        value: body.as_text().map(String::from).or(text("value")),
        h: text("h"),
        is_goal: is_true(body.get("terminal")),
        is_chance: false,
        leaves: Vec::new(),
        connectors: alone.map(Connector::from).chain(together).collect(),
        body: body.clone(),
    }
}

fn connector(written: &Yaml) -> Connector {
    match written.get("to") {
        Yaml::Null => Connector { arcs: arcs(written), cost: None },
        to => Connector { arcs: arcs(to), cost: written.get("cost").as_text().map(String::from) },
    }
}

fn arcs(written: &Yaml) -> Vec<Arc> {
    let arc =
        |to: &str, number: &Yaml| Arc { to: to.into(), number: number.as_text().map(Into::into) };
    match written {
        Yaml::Mapping(pairs) => pairs.iter().map(|(to, number)| arc(to, number)).collect(),
        _ => written
            .items()
            .iter()
            .filter_map(Yaml::as_text)
            .map(|to| arc(to, &Yaml::Null))
            .collect(),
    }
}

pub(crate) fn write(graph: &Graph, file: &mut Yaml) {
    if *file.get("start") != Yaml::Null || graph.nodes[0].name != graph.start {
        file.set("start", Yaml::text(&graph.start));
    }
    let names = graph.nodes.iter().filter(|node| node.is_goal).map(|node| &*node.name);
    let (names, old) = (Vec::from_iter(names), goals(file));
    let is_same = names.len() == old.len() && names.iter().all(|name| old.contains(name));
    if graph.kind == Kind::StateSpace && !is_same {
        file.set("goals", Yaml::List(names.into_iter().map(Yaml::text).collect()));
    }
    let pairs = graph.nodes.iter().map(|node| (node.name.clone(), body(node, graph.kind)));
    file.set("nodes", Yaml::Mapping(pairs.collect()));
}

/// What has not changed stays as the author wrote it.
fn body(new: &Node, kind: Kind) -> Yaml {
    let old = node(&new.name, &new.body);
    let mut body = new.body.clone();
    let scalar = |text: &Option<String>| text.as_ref().map_or(Yaml::Null, Yaml::text);
    if body.as_text().is_some() && new.is_leaf() {
        return scalar(&new.value);
    }
    if old.h != new.h {
        body.set("h", scalar(&new.h));
    }
    if old.value != new.value {
        body.set("value", scalar(&new.value));
    }
    if kind == Kind::AndOr && old.is_goal != new.is_goal {
        body.set("terminal", scalar(&new.is_goal.then(|| "true".into())));
    }
    if old.connectors != new.connectors {
        let (own, children) = children(new, kind);
        for key in CHILDREN.into_iter().filter(|&key| key != own) {
            body.set(key, Yaml::Null);
        }
        body.set(own, if new.is_leaf() { Yaml::Null } else { children });
        let mut labels = body.get("edge-labels").pairs().to_vec();
        labels.retain(|(to, _)| new.arcs().any(|arc| arc.to == *to));
        body.set("edge-labels", if labels.is_empty() { Yaml::Null } else { Yaml::Mapping(labels) });
    }
    if new.is_leaf() && kind == Kind::Game && !old.is_leaf() {
        body.set("player", Yaml::Null);
    }
    if body == Yaml::Null { Yaml::Mapping(Vec::new()) } else { body }
}

/// The plainest key for the children of `node`, with its value.
fn children(node: &Node, kind: Kind) -> (&'static str, Yaml) {
    let is_plain = node.connectors.iter().all(|connector| connector.cost.is_none());
    let is_new = |(place, arc): (usize, &Arc)| node.arcs().take(place).all(|old| old.to != arc.to);
    let is_choice = node.connectors.iter().all(|connector| connector.arcs.len() == 1)
        && node.arcs().enumerate().all(is_new);
    match kind {
        Kind::Game => ("children", written_arcs(node.arcs())),
        Kind::StateSpace => ("to", written_arcs(node.arcs())),
        Kind::AndOr if is_plain && is_choice => ("or", written_arcs(node.arcs())),
        Kind::AndOr if is_plain && node.connectors.len() == 1 => ("and", written_arcs(node.arcs())),
        Kind::AndOr => ("connectors", Yaml::List(node.connectors.iter().map(written).collect())),
    }
}

fn written(connector: &Connector) -> Yaml {
    let arcs = written_arcs(connector.arcs.iter());
    let is_key = |arc: &Arc| ["to", "cost"].contains(&&*fold(&arc.to));
    if connector.cost.is_none() && !connector.arcs.iter().any(is_key) {
        return arcs;
    }
    let mut whole = Yaml::Mapping(vec![("to".into(), arcs)]);
    whole.set("cost", connector.cost.as_ref().map_or(Yaml::Null, Yaml::text));
    whole
}

fn written_arcs<'a>(arcs: impl Iterator<Item = &'a Arc> + Clone) -> Yaml {
    if arcs.clone().all(|arc| arc.number.is_none()) {
        return Yaml::List(arcs.map(|arc| Yaml::text(&arc.to)).collect());
    }
    let number = |arc: &Arc| Yaml::text(arc.number.as_deref().unwrap_or("1"));
    Yaml::Mapping(arcs.map(|arc| (arc.to.clone(), number(arc))).collect())
}

impl Node {
    /// Sets a field that says how it is drawn.
    pub(crate) fn set_look(&mut self, field: &str, value: Yaml) {
        // A game's node may be a bare value or a bare list, which has no room for a field.
        match std::mem::take(&mut self.body) {
            bare @ Yaml::Text(_) => self.body.set("value", bare),
            bare @ Yaml::List(_) => self.body.set("children", bare),
            fields => self.body = fields,
        }
        self.body.set(field, value);
    }
}
