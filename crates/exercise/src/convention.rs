//! `convention:`, where each key takes one choice or a list of accepted ones.

use crate::Keyword;
use crate::reader::Reader;
use crate::yaml::Node;

/// Multiplies the `accepted` conventions by the choices that `node` gives for one `field`. The
/// first choices stay first.
pub(crate) fn combine<C: Copy + PartialEq, T: Keyword>(
    reader: &mut Reader<'_>,
    node: Option<Node<'_>>,
    accepted: &mut Vec<C>,
    field: fn(&mut C) -> &mut T,
) {
    let Some(node) = node else { return };
    let Some(choices) = reader.each(node, Reader::keyword::<T>) else { return };
    if choices.is_empty() {
        reader.expected::<()>(node, "at least one choice", "one, or delete the key");
        return;
    }
    for mut convention in std::mem::take(accepted) {
        for &choice in &choices {
            *field(&mut convention) = choice;
            if !accepted.contains(&convention) {
                accepted.push(convention);
            }
        }
    }
}
