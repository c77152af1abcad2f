//! The notation `tree:`, to and from a [`Graph`].

use treemark_exercise::{Exercise, Yaml};
use treemark_search::NodeId;
use treemark_search::game::{GameTree, Player};

use crate::graph::Kind;
use crate::{Arc, Graph, Node};

/// A node's key, if it has one, and what follows that.
type Written<'a> = (Option<&'a str>, &'a Yaml);

/// The exercise has read `written` already, so it tells names from probabilities, and has made up
/// the names that are missing.
pub(crate) fn read(exercise: &Exercise, tree: &GameTree, written: &Yaml) -> Graph {
    let (mut nodes, mut open) = (Vec::new(), vec![(tree.root(), item(written))]);
    let name = |node: NodeId| exercise.names.get(node).into_owned();
    while let Some((id, (key, body))) = open.pop() {
        let mut node = Node {
            name: name(id),
            is_named: key.is_some(),
            value: body.as_text().map(String::from),
            is_chance: tree.player(id) == Some(Player::Chance),
            ..Node::default()
        };
        for (child, mut written) in tree.children(id).zip(children(body)) {
            let mut number = None;
            if exercise.drawing.edge_labels.contains_key(&(id, child)) {
                (number, written) = (written.0.map(String::from), item(written.1));
            }
            node.connectors.push(Arc { to: name(child), number }.into());
            open.push((child, written));
        }
        nodes.push(node);
    }
    Graph { nodes, start: name(tree.root()), is_nested: true, is_two_way: false, kind: Kind::Game }
}

fn children(body: &Yaml) -> Vec<Written<'_>> {
    match body {
        Yaml::Mapping(pairs) => pairs.iter().map(|(key, body)| (Some(&**key), body)).collect(),
        _ => body.items().iter().map(item).collect(),
    }
}

fn item(written: &Yaml) -> Written<'_> {
    match written.pairs() {
        [(key, body)] => (Some(key), body),
        _ => (None, written),
    }
}

pub(crate) fn write(graph: &Graph) -> Yaml {
    graph.find(&graph.start).map_or(Yaml::Null, |root| as_item(graph, root))
}

fn as_item(graph: &Graph, node: &Node) -> Yaml {
    let body = body(graph, node);
    if node.is_named { Yaml::Mapping(vec![(node.name.clone(), body)]) } else { body }
}

fn body(graph: &Graph, node: &Node) -> Yaml {
    if let Some(value) = &node.value {
        return Yaml::text(value);
    }
    let children = Vec::from_iter(node.arcs().filter_map(|arc| graph.find(&arc.to)));
    let chances: Option<Vec<String>> = node.arcs().map(|arc| arc.number.clone()).collect();
    let items = children.iter().map(|child| as_item(graph, child));
    if let Some(chances) = chances {
        Yaml::Mapping(chances.into_iter().zip(items).collect())
    } else if children.iter().all(|child| child.is_named) && (node.is_named || children.len() > 1) {
        Yaml::Mapping(children.iter().map(|each| (each.name.clone(), body(graph, each))).collect())
    } else {
        Yaml::List(items.collect())
    }
}
