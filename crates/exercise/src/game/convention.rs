//! The conventions of alpha-beta.

use treemark_search::game::{Convention, Ties, Values};

use crate::Code;
use crate::convention::combine;
use crate::reader::Reader;
use crate::yaml::Node;

const KEYS: [&str; 5] = ["ties", "cutoffs", "order", "values", "cut-names"];

/// Every accepted combination, with the first choices first, and whether `ties` was stated.
pub(super) fn read(
    reader: &mut Reader<'_>,
    node: Option<Node<'_>>,
) -> Option<(Vec<Convention>, bool)> {
    let mut accepted = vec![Convention::default()];
    let Some(node) = node else { return Some((accepted, false)) };
    let fields = reader.fields(node, &KEYS, "such as `{ties: keep}`")?;
    combine(reader, fields.get("ties"), &mut accepted, |c| &mut c.ties);
    combine(reader, fields.get("cutoffs"), &mut accepted, |c| &mut c.cutoffs);
    combine(reader, fields.get("order"), &mut accepted, |c| &mut c.order);
    combine(reader, fields.get("values"), &mut accepted, |c| &mut c.values);
    combine(reader, fields.get("cut-names"), &mut accepted, |c| &mut c.cut_names);

    accepted.retain(|c| (c.values, c.ties) != (Values::FailHard, Ties::Keep));
    if accepted.is_empty() {
        let message = "`values: fail-hard` cannot go with `ties: keep`: clamping would make ties, \
                       and so change what is pruned";
        let at = fields.get("values").unwrap_or(node).at();
        return reader.fail(Code::Conflict, at, message, "write `fail-soft`, or `ties: prune`");
    }
    Some((accepted, fields.get("ties").is_some()))
}
