//! The author's own key, which is an answer inside an exercise.

use crate::ask::{self, Offer};
use crate::part::Shape;
use crate::reader::Reader;
use crate::yaml::{Kind, Node};
use crate::{Answer, Entry, Part, answer};

pub(crate) fn read(
    reader: &mut Reader<'_>,
    node: Node<'_>,
    offer: Option<&Offer>,
) -> Option<Answer> {
    if node.kind() != Kind::Mapping {
        return reader.expected(node, "an answer", "one such as `{pruned: [I, J], move: B}`");
    }
    let mut expect = Answer::default();
    for (name, key, value) in reader.pairs(node) {
        // A whole answer file may be pasted in.
        if ["student", "name", "exercise"].contains(&name) {
            continue;
        }
        let Some(part) = ask::part(reader, key, offer) else { continue };
        if value.is_null() {
            reader.expected::<()>(value, "the right answer", "it here, or `none` for nothing");
        }
        let entries = entries(reader, part, value);
        expect.insert(part, key.at(), entries);
    }
    Some(expect)
}

fn entries(reader: &mut Reader<'_>, part: Part, node: Node<'_>) -> Vec<Entry> {
    match node.kind() {
        Kind::Mapping => (reader.pairs(node).into_iter())
            .map(|(name, key, value)| Entry::new(part, name, &flatten(value), key.at()))
            .collect(),
        Kind::List => {
            let item = |item: Node<'_>| match item.kind() {
                Kind::List => vec![Entry::new(part, &flatten(item), "", item.at())],
                _ => entries(reader, part, item),
            };
            node.items().flat_map(item).collect()
        }
        Kind::Scalar if matches!(part.shape(), Shape::Name | Shape::Sequence) => {
            vec![Entry::new(part, &flatten(node), "", node.at())]
        }
        Kind::Scalar => answer::entries(part, node.text().unwrap_or_default(), node.at()),
    }
}

/// A value on one line, for the answer grammar to read.
fn flatten(node: Node<'_>) -> String {
    let items: Vec<String> = match node.kind() {
        Kind::Scalar => return node.text().unwrap_or_default().into(),
        // In quotes, where a comma would cut a name in two.
        Kind::List => node
            .items()
            .map(|item| match item.text() {
                Some(text) if text.contains([',', ';']) => {
                    format!("'{}'", text.replace('\'', "''"))
                }
                _ => flatten(item),
            })
            .collect(),
        Kind::Mapping => node.pairs().map(|(k, v)| [k, v].map(flatten).join(": ")).collect(),
    };
    format!("[{}]", items.join(", "))
}
