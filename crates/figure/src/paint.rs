//! Turns a diagram and its layout into shapes and text.

mod arcs;
pub(crate) mod boards;
mod canvas;
mod edges;
mod nodes;
mod notes;

pub(crate) use canvas::Canvas;
pub(crate) use edges::rounded;

use crate::diagram::{Diagram, Tone};
use crate::layout::Layout;
use crate::picture::{Group, Role};
use crate::{Picture, Theme};

pub(crate) fn paint(diagram: &Diagram, layout: &Layout, canvas: &Canvas, theme: Theme) -> Picture {
    let name = |node: usize| diagram.nodes[node].name.clone();
    let edges = diagram.edges.iter().zip(&layout.edges);
    // A note on an edge hides what is under it, so the edges with one are painted last.
    let (tagged, bare): (Vec<_>, Vec<_>) = edges.partition(|(edge, _)| edge.note.is_some());
    let edges = bare.into_iter().chain(tagged).map(|(edge, route)| Group {
        role: Role::Edge(name(edge.from), name(edge.to)),
        is_pruned: edge.tone == Tone::Pruned,
        items: edges::paint(edge, route, theme),
    });
    let arcs = diagram.connectors.iter().zip(&layout.arcs).map(|(edges, arc)| {
        let first = &diagram.edges[edges.start];
        let items = arcs::paint(arc, first.tone, theme);
        Group { role: Role::Connector(name(first.from)), is_pruned: false, items }
    });
    let nodes = diagram.nodes.iter().zip(&layout.nodes).map(|(node, &bounds)| Group {
        role: Role::Node(node.name.clone()),
        is_pruned: node.tone == Tone::Pruned,
        items: nodes::paint(node, bounds, theme),
    });
    canvas.frame(diagram, edges.chain(arcs).chain(nodes).collect(), theme)
}
