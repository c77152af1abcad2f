//! The nodes and branches that one item of a list points at: `I`, `C→I`, `(C, I)`, `C: [I, J]`.

use treemark_search::NodeId;

use super::reader::Reader;
use super::token::{Cursor, Kind, Token, are_names, names};
use crate::shape::Shape;
use crate::text::narrow;
use crate::{Entry, Value};

/// A node, or the edge that leads to it.
#[derive(Clone, Copy)]
pub(super) struct Target<'t> {
    pub(super) from: Option<&'t Token>,
    pub(super) to: &'t Token,
}

impl<'t> Target<'t> {
    pub(super) fn node(to: &'t Token) -> Self {
        Self { from: None, to }
    }

    fn edge(from: &'t Token, to: &'t Token) -> Self {
        Self { from: Some(from), to }
    }

    pub(super) fn entry(self, reader: &Reader<'_>, said: &[Token], value: Value) -> Entry {
        match self.from {
            Some(from) => reader.edge([from, self.to], said, value),
            None => reader.entry(self.to, said, value),
        }
    }
}

/// Reads `(C, I)` as an edge. Two siblings in brackets, and the whole list `[C, I]`, are nodes.
pub(super) fn pair<'t>(reader: &Reader<'_>, cursor: &mut Cursor<'t>) -> Option<Target<'t>> {
    let [from, comma, to] = cursor.bracket(0)? else { return None };
    let is_whole = cursor.at == 0 && cursor.kind(5).ends_sentence();
    let is_list = match cursor.kind(0) {
        Kind::Open('{') => true,
        Kind::Open('[') => is_whole && reader.context.problem.is_some(),
        _ => false,
    };
    if is_list || comma.kind != Kind::Comma || from.kind != Kind::Name && from.node().is_none() {
        return None;
    }
    let is_edge = match from.node().zip(to.node()) {
        _ if reader.has_edge(from, to) => to.name.is_some() && !matches!(to.kind, Kind::Cut(_)),
        Some((from, to)) => !is_whole && !reader.context.are_siblings(from, to),
        None => false,
    };
    cursor.at += if is_edge { 5 } else { 0 };
    is_edge.then(|| Target::edge(from, to))
}

/// Reads the item that starts with a name, and adds what it points at to `targets`. `None` where
/// it has two readings, as `I-K` has.
pub(super) fn item<'t>(
    reader: &Reader<'_>,
    cursor: &mut Cursor<'t>,
    targets: &mut Vec<Target<'t>>,
) -> Option<()> {
    let start = cursor.at;
    let mut last = cursor.name(0)?;
    cursor.at += 1;
    let is_kind = |token: &Token| reader.shape == Shape::CutByNode && token.kind != Kind::Name;
    while cursor.kind(0).is_link()
        && let Some(next) = cursor.name(1).filter(|to| !is_kind(to) || reader.has_edge(last, to))
    {
        cursor.at += 2;
        last = next;
    }
    let chain = cursor.since(start);
    if reader.shape == Shape::Nodes {
        // `n1-n4` may be a range.
        let is_range = chain.len() == 3 && chain[1].kind == Kind::Dash;
        targets.extend(names(chain).map(Target::node));
        return (!is_range).then_some(());
    }
    if chain.len() == 1 && children(reader, last, cursor, targets) {
        return Some(());
    }
    targets.push(along(reader, chain)?);
    Some(())
}

/// What a name, an edge or a line of play points at.
fn along<'t>(reader: &Reader<'_>, chain: &'t [Token]) -> Option<Target<'t>> {
    let is_top = |token: &Token| token.node().is_some() && token.node() == reader.context.top();
    let is_path = names(chain).zip(names(chain).skip(1)).all(|(a, b)| reader.has_edge(a, b));
    let are_siblings = |a: &Token, b: &Token| {
        a.node().zip(b.node()).is_some_and(|(a, b)| reader.context.are_siblings(a, b))
    };
    match chain {
        [only] => Some(Target::node(only)),
        // A line of play begins with its move.
        [first, _, second, ..] if reader.shape == Shape::Choice && is_path => {
            let has_root = is_top(first) || reader.context.problem.is_none();
            Some(if has_root { Target::edge(first, second) } else { Target::node(first) })
        }
        [from, _, to] if is_path => Some(Target::edge(from, to)),
        // "I to K" may be a range.
        [from, _, to] if are_siblings(from, to) => None,
        // `B > C` may compare the two.
        [from, link, to] if link.kind == Kind::Arrow && narrow(reader.slice(link)) != ">" => {
            Some(Target::edge(from, to))
        }
        [lower, link, upper] if link.kind == Kind::Dash && reader.has_edge(upper, lower) => {
            Some(Target::edge(upper, lower))
        }
        [first, .., from, _, to] if is_path && is_top(first) => Some(Target::edge(from, to)),
        _ => None,
    }
}

/// Reads the children that follow `parent` in `C: I`, `C → {I, J}`, `C(I, J)` or "C's I".
fn children<'t>(
    reader: &Reader<'_>,
    parent: &'t Token,
    cursor: &mut Cursor<'t>,
    targets: &mut Vec<Target<'t>>,
) -> bool {
    let link = cursor.kind(0);
    let ahead = usize::from(matches!(link, Kind::Colon | Kind::Owns) || link.is_link());
    // A number or a letter after a colon is more likely a value or a kind of cut.
    let is_child = |token: &Token| match token.kind {
        Kind::Name if link != Kind::Owns && ahead == 1 => reader.shape != Shape::CutByNode,
        Kind::Cut(_) => false,
        _ => token.node().is_some() && reader.has_edge(parent, token),
    };
    let listed = match (cursor.bracket(ahead), cursor.name(ahead)) {
        (Some(inside), _) if are_names(inside) && names(inside).all(is_child) => inside,
        (None, Some(child)) if ahead == 1 && is_child(child) => std::slice::from_ref(child),
        _ => return false,
    };
    cursor.at += ahead + listed.len() + if cursor.is_open(ahead) { 2 } else { 0 };
    // A node that is searched keeps a child, so `F (G, H)` with all of them means F itself.
    let count = |node: NodeId| reader.context.tree().map(|tree| tree.children(node).count());
    let is_all = parent.node().and_then(count) == Some(names(listed).count());
    if ahead == 0 && (is_all || reader.shape != Shape::Branches) {
        targets.push(Target::node(parent));
    } else {
        targets.extend(names(listed).map(|child| Target::edge(parent, child)));
    }
    true
}

/// Steps over "under C" or "from C", where that only says where the latest target is.
pub(super) fn whereabouts(
    reader: &Reader<'_>,
    cursor: &mut Cursor<'_>,
    latest: Option<&Target<'_>>,
) -> bool {
    let Some(above) = cursor.name(1).and_then(Token::node) else { return false };
    let node = latest.and_then(|target| target.to.node());
    let is_there =
        node.is_some_and(|node| reader.context.is_under(node, above)) && !cursor.kind(2).is_link();
    cursor.at += if is_there { 2 } else { 0 };
    is_there
}
