//! DOT. Graphviz cannot keep a note beside its node, so notes become further lines of the label.

use graphviz_rust::dot_structures as dot;
use graphviz_rust::printer::{DotPrinter, PrinterContext};
use treemark_check::Verdict;
use treemark_exercise::text::printable;

use super::Xml;
use crate::Theme;
use crate::diagram::{Arrow, Diagram, Edge, Node, Note, Shape, Tone};
use crate::theme::Ink;

const FONT: &str = "DejaVu Sans";

pub(crate) fn write(diagram: &Diagram, theme: Theme) -> String {
    let plain = theme.colour(Ink::Plain).to_string();
    let mut graph = Attributes::default();
    // Without this Graphviz reorders children, and their order decides what is pruned.
    graph
        .set("ordering", "out")
        .set("splines", "line")
        .set("nodesep", "0.2")
        .set("ranksep", "0.45");
    graph
        .set("pad", "0.15")
        .set("bgcolor", theme.colour(Ink::Paper))
        .set("fontname", FONT)
        .set("fontcolor", &plain);
    if diagram.edges.len() >= diagram.nodes.len() {
        // Shared nodes need edges that bend round others, and freedom to reorder.
        graph.0.drain(..2);
    }
    if let Some(caption) = &diagram.caption {
        graph.lines("label", [caption]);
    }
    let (mut node, mut edge) = (Attributes::default(), Attributes::default());
    node.set("width", "0.66").set("height", "0.66").set("margin", "0.04,0.01");
    edge.set("dir", "none");
    for defaults in [&mut node, &mut edge] {
        defaults
            .set("fontname", FONT)
            .set("fontsize", "13")
            .set("color", &plain)
            .set("fontcolor", &plain);
    }

    let defaults = [
        dot::GraphAttributes::Graph(graph.0),
        dot::GraphAttributes::Node(node.0),
        dot::GraphAttributes::Edge(edge.0),
    ];
    let nodes = diagram.nodes.iter().enumerate().map(|(index, each)| {
        dot::Stmt::Node(dot::Node::new(node_id(index), node_attributes(index, each, theme).0))
    });
    let edges = diagram.edges.iter().enumerate().map(|(index, each)| {
        let [from, to] = [each.from, each.to].map(|end| dot::Vertex::N(node_id(end)));
        let attributes = edge_attributes(index, each, theme).0;
        dot::Stmt::Edge(dot::Edge { ty: dot::EdgeTy::Pair(from, to), attributes })
    });
    let stmts = defaults.into_iter().map(dot::Stmt::GAttribute).chain(nodes).chain(edges).collect();
    let graph = dot::Graph::DiGraph { id: quoted(&escape(&diagram.title)), strict: false, stmts };
    graph.print(PrinterContext::default().with_inline_size(usize::MAX)) + "\n"
}

/// Ids are generated, so that no name can be taken for a keyword.
fn node_id(index: usize) -> dot::NodeId {
    dot::NodeId(dot::Id::Plain(format!("n{index}")), None)
}

fn node_attributes(index: usize, node: &Node, theme: Theme) -> Attributes {
    let notes = node.left.iter().chain(&node.right).chain(&node.below).map(note);
    let lines: Vec<String> = node.label.iter().cloned().chain(notes).collect();
    let is_wide = lines.iter().any(|line| crate::metrics::width(line, 13.0, false) > 48.0);
    let shape = match node.shape {
        Shape::Square if is_wide => "box",
        Shape::Square => "square",
        Shape::Circle if is_wide => "ellipse",
        Shape::Circle => "circle",
        Shape::Diamond => "diamond",
        Shape::TriangleUp => "triangle",
        Shape::TriangleDown => "invtriangle",
    };
    let fill = match node.tone {
        Tone::Focus => Ink::Focus,
        _ if node.is_leaf || node.tone.is_faint() => Ink::Paper,
        _ => Ink::Fill,
    };
    let mut attributes = Attributes::default();
    attributes.set("id", format!("n{index}")).set("shape", shape).label(node, theme);
    attributes.set("style", if node.tone == Tone::Pruned { "filled,dashed" } else { "filled" });
    attributes.set("fillcolor", node.shade.map_or(theme.colour(fill), |share| theme.shade(share)));
    match node.tone {
        Tone::Plain => &mut attributes,
        Tone::Strong | Tone::Focus => attributes.set("penwidth", "2.2"),
        Tone::Source => attributes.set("penwidth", "3").set("color", theme.colour(Ink::Cut)),
        Tone::Waiting | Tone::Pruned => attributes
            .set("color", theme.colour(Ink::Faint))
            .set("fontcolor", theme.colour(Ink::Faint)),
    };
    attributes
}

fn edge_attributes(index: usize, edge: &Edge, theme: Theme) -> Attributes {
    let mut attributes = Attributes::default();
    attributes.set("id", format!("e{index}"));
    let (ink, width) = match edge.tone {
        Tone::Plain => (Ink::Plain, None),
        Tone::Strong | Tone::Focus => (Ink::Value, Some("3.5")),
        Tone::Source => (Ink::Cut, Some("2.5")),
        Tone::Waiting | Tone::Pruned => (Ink::Faint, None),
    };
    let ink = edge.stroke.map_or(ink, |stroke| stroke.ink);
    if ink != Ink::Plain {
        attributes.set("color", theme.colour(ink));
    }
    if let Some(width) = width {
        attributes.set("penwidth", width);
    }
    if edge.tone == Tone::Pruned {
        attributes.set("style", "dashed");
    }
    if edge.arrow == Some(Arrow::Up) {
        attributes.set("dir", "back");
    }
    if edge.stroke.is_some() {
        // A bar for an arrowhead, set back from the node by two lengths of plain line.
        attributes.set("dir", "forward").set("arrowhead", "nonenonetee").set("arrowsize", "1.3");
    }
    if let Some(each) = &edge.note {
        attributes
            .lines("label", [format!("  {}", note(each))])
            .set("fontcolor", theme.colour(each.ink));
    }
    attributes
}

fn note(note: &Note) -> String {
    let badge = note.badge.map_or("", |verdict| match verdict {
        Verdict::Right => "✓",
        Verdict::Partial => "◐",
        Verdict::Wrong => "✗",
        Verdict::Missing => "○",
    });
    format!("{badge} {}", note.text).trim().into()
}

#[derive(Default)]
struct Attributes(Vec<dot::Attribute>);

impl Attributes {
    /// For values that are ours, and need no escaping.
    fn set(&mut self, name: &str, value: impl ToString) -> &mut Self {
        self.0.push(dot::Attribute(dot::Id::Plain(name.into()), quoted(&value.to_string())));
        self
    }

    /// The node's own lines, and then its notes in their inks.
    fn label(&mut self, node: &Node, theme: Theme) -> &mut Self {
        let notes = node.left.iter().chain(&node.right).chain(&node.below).map(|each| {
            let (ink, text) = (theme.colour(each.ink), markup(&note(each)));
            if each.is_value {
                format!(r#"<font color="{ink}"><b>{text}</b></font>"#)
            } else {
                format!(r#"<font color="{ink}" point-size="10">{text}</font>"#)
            }
        });
        let lines: Vec<String> = node.label.iter().map(|line| markup(line)).chain(notes).collect();
        let label = dot::Id::Html(format!("<{}>", lines.join("<br/>")));
        self.0.push(dot::Attribute(dot::Id::Plain("label".into()), label));
        self
    }

    fn lines(&mut self, name: &str, lines: impl IntoIterator<Item = impl AsRef<str>>) -> &mut Self {
        let lines: Vec<String> = lines.into_iter().map(|line| escape(line.as_ref())).collect();
        self.set(name, lines.join("\\n"))
    }
}

/// Graphviz acts on backslashes in markup too.
fn markup(text: &str) -> String {
    Xml(text).to_string().replace('\\', "\\\\")
}

fn quoted(escaped: &str) -> dot::Id {
    dot::Id::Escaped(format!("\"{escaped}\""))
}

/// The printer escapes nothing, and Graphviz acts on backslashes and on what looks like `&lt;`.
fn escape(text: &str) -> String {
    let text = printable(text).replace('\\', "\\\\").replace('"', "\\\"");
    if text.contains(';') { text.replace('&', "&amp;") } else { text }
}
