//! `tree:`, the notation that is typed as the tree is drawn.

use std::collections::VecDeque;

use foldhash::HashSet;
use treemark_search::game::{GameTreeBuilder, Player};
use treemark_search::{NodeId, Number};

use crate::reader::Reader;
use crate::table::{NodeTable, too_many_nodes};
use crate::text::quote;
use crate::yaml::{Kind, Node};
use crate::{Code, MAX_NODES};

/// A node as it is written: its key, if it is named, and its value or children.
type Written<'d> = (Option<Node<'d>>, Node<'d>);

pub(super) fn read(
    reader: &mut Reader<'_>,
    tree: Node<'_>,
    layers: &[Player],
    table: &mut NodeTable,
) -> Option<(GameTreeBuilder, NodeId)> {
    let errors = reader.error_count();
    let root = match tree.kind() {
        Kind::Scalar => return reader.expected(tree, "a tree", "one such as `[[3, 12], [2, 4]]`"),
        Kind::List => (None, tree),
        Kind::Mapping => match tree.pairs().take(2).collect::<Vec<_>>()[..] {
            [(key, body)] => (Some(key), body),
            [_, (second, _)] => {
                let hint = "indent it under the root, or put all the top nodes under one name";
                return reader.fail(
                    Code::BadValue,
                    second.at(),
                    "the tree has a second root",
                    hint,
                );
            }
            _ => return reader.expected(tree, "a tree", "one such as `{A: [3, 12]}`"),
        },
    };
    let taken = written_names(reader, tree);
    let dotted = taken.iter().any(|name| name.contains('.'));
    let (builder, open) = (GameTreeBuilder::default(), VecDeque::new());
    let mut nested = Nested { reader, table, layers, builder, open, taken, dotted, letters: 0 };

    // Breadth first, because that is the order in which unnamed nodes get their letters.
    let root = nested.add(root, 0, None);
    while let Some((parent, body, depth)) = nested.open.pop_front() {
        let written = children(nested.reader, body);
        if nested.table.places.len() + written.len() > MAX_NODES {
            nested.reader.push(too_many_nodes(nested.reader.source, body.at()));
            return None;
        }
        let is_chance = layers[depth % layers.len()] == Player::Chance;
        let chance = Number::fraction(1, written.len() as u32).filter(|_| is_chance);
        let children = (1..).zip(written).map(|(position, child)| {
            (nested.add(child, depth + 1, Some((parent, position))), chance.clone())
        });
        let children: Vec<_> = children.collect();
        nested.builder.set_children(parent, children.into_iter());
    }
    (nested.reader.error_count() == errors).then_some((nested.builder, root))
}

struct Nested<'r, 'a, 'd> {
    reader: &'r mut Reader<'a>,
    table: &'r mut NodeTable,
    layers: &'r [Player],
    builder: GameTreeBuilder,
    /// Inner nodes whose children are still to be added, with their depths.
    open: VecDeque<(NodeId, Node<'d>, usize)>,
    taken: HashSet<&'d str>,
    /// Whether a written name could clash with one such as `B.1`.
    dotted: bool,
    letters: usize,
}

impl<'d> Nested<'_, '_, 'd> {
    fn add(
        &mut self,
        (key, body): Written<'d>,
        depth: usize,
        place: Option<(NodeId, usize)>,
    ) -> NodeId {
        let is_leaf = body.kind() == Kind::Scalar;
        let node = if is_leaf {
            let value = if body.text() == Some("") {
                let example = "its value or its children, as in `B: 3` or `B: [3, 12]`";
                self.reader.expected(body, "a value or children", example)
            } else {
                self.reader.number(body)
            };
            self.builder.leaf(value.unwrap_or_else(|| 0.into()))
        } else {
            let node = self.builder.inner(self.layers[depth % self.layers.len()]);
            self.open.push_back((node, body, depth));
            node
        };
        self.table.places.push(key.unwrap_or(body).at() as u32);
        match (key, place) {
            (Some(key), _) => self.table.names.push(key.text().unwrap_or_default()),
            (None, Some((parent, position))) if is_leaf => {
                self.table.names.push_child(parent, position);
                if self.dotted && self.taken.contains(&*self.table.names.get(node)) {
                    let name = self.table.quoted(node);
                    let message = format!("this leaf is called {name}, and so is another node");
                    self.reader.report(Code::DuplicateName, body.at(), message, "rename that node");
                }
            }
            (None, _) => {
                let name = self.next_letters();
                self.table.names.push(&name);
            }
        }
        node
    }

    /// A, B, … Z, AA, AB and so on, without the names in use.
    fn next_letters(&mut self) -> String {
        loop {
            self.letters += 1;
            let (mut name, mut rest) = (String::new(), self.letters);
            while rest > 0 {
                name.insert(0, char::from(b'A' + ((rest - 1) % 26) as u8));
                rest = (rest - 1) / 26;
            }
            if !self.taken.contains(&*name) {
                return name;
            }
        }
    }
}

fn written_names<'d>(reader: &mut Reader<'_>, tree: Node<'d>) -> HashSet<&'d str> {
    let mut names = HashSet::default();
    for mapping in tree.descendants().filter(|node| node.kind() == Kind::Mapping) {
        for (key, _) in mapping.pairs() {
            if let Some(name) = reader.name(key).filter(|name| !names.insert(*name)) {
                let message = format!("duplicate name: two nodes are called {}", quote(name));
                let hint = "rename one of them; to share a node between parents, use `nodes`";
                reader.report(Code::DuplicateName, key.at(), message, hint);
            }
        }
    }
    names
}

/// In a list, `{B: …}` is a child called B, and `{H: 2, I: 4}` an unnamed child over H and I.
fn children<'d>(reader: &mut Reader<'_>, body: Node<'d>) -> Vec<Written<'d>> {
    let named = |(key, body)| (Some(key), body);
    let children: Vec<Written<'d>> = if body.kind() == Kind::Mapping {
        body.pairs().map(named).collect()
    } else {
        let child = |item: Node<'d>| match item.kind() {
            Kind::Mapping if item.pairs().nth(1).is_none() => {
                item.pairs().next().map_or((None, item), named)
            }
            _ => (None, item),
        };
        body.items().map(child).collect()
    };
    let unnamed = children.iter().find(|(key, body)| key.is_none() && body.kind() == Kind::Mapping);
    if let Some((_, body)) = unnamed.filter(|_| children.iter().any(|(key, _)| key.is_some())) {
        let message = "it is not clear whether these are siblings or an unnamed node's children";
        reader.report(Code::BadValue, body.at(), message, "give each item of the list one name");
    } else if children.is_empty() {
        reader.expected::<()>(body, "children", "some, or a number to make this node a leaf");
    }
    children
}
