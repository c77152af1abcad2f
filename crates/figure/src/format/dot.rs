//! DOT. Graphviz cannot keep a note beside its node, so notes become further lines of the label. It
//! cannot draw an arc across edges either, so a connector is one stem that forks at a dot.

use graphviz_rust::dot_structures as dot;
use graphviz_rust::printer::{DotPrinter, PrinterContext};
use treemark_check::Verdict;
use treemark_exercise::text::printable;
use treemark_rules::Board;
use treemark_search::and_or::Label;

use super::Xml;
use crate::Theme;
use crate::diagram::{Arrow, Diagram, Edge, Inks, Node, Note, Shape, Tone};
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
        .set("ranksep", if diagram.connectors.is_empty() { "0.45" } else { "0.22" });
    graph
        .set("pad", "0.15")
        .set("bgcolor", theme.colour(Ink::Paper))
        .set("fontname", FONT)
        .set("fontcolor", &plain);
    if diagram.edges.len() >= diagram.nodes.len() {
        // Shared nodes need edges that bend round others, and freedom to reorder.
        graph.0.drain(usize::from(diagram.is_ordered)..2);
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
        node_statement(format!("n{index}"), node_attributes(index, each, theme))
    });
    let defaults = defaults.into_iter().map(dot::Stmt::GAttribute);
    let stmts = defaults.chain(nodes).chain(edges(diagram, theme)).collect();
    let graph = dot::Graph::DiGraph { id: quoted(&escape(&diagram.title)), strict: false, stmts };
    graph.print(PrinterContext::default().with_inline_size(usize::MAX)) + "\n"
}

fn edges(diagram: &Diagram, theme: Theme) -> Vec<dot::Stmt> {
    let (mut statements, mut connectors) = (Vec::new(), diagram.connectors.iter().peekable());
    for (index, edge) in diagram.edges.iter().enumerate() {
        let (mut from, mut attributes) = (format!("n{}", edge.from), edge_attributes(edge, theme));
        connectors.next_if(|edges| edges.end == index);
        match connectors.peek().filter(|edges| edges.contains(&index)) {
            Some(edges) => {
                let parent = std::mem::replace(&mut from, format!("c{}", edges.start));
                if edges.start == index {
                    let stem =
                        || edge_attributes(&Edge { tone: edge.tone, ..Edge::default() }, theme);
                    let mut fork = stem();
                    fork.set("shape", "point").set("width", "0.09").set("height", "0.09");
                    statements.push(node_statement(from.clone(), fork));
                    statements.push(edge_statement(parent, from.clone(), stem()));
                }
            }
            // The dots have layers of their own.
            None if !diagram.connectors.is_empty() => _ = attributes.set("minlen", "2"),
            None => {}
        }
        attributes.set("id", format!("e{index}"));
        statements.push(edge_statement(from, format!("n{}", edge.to), attributes));
    }
    statements
}

/// Ids are generated, so that no name can be taken for a keyword.
fn node_id(id: String) -> dot::NodeId {
    dot::NodeId(dot::Id::Plain(id), None)
}

fn node_statement(id: String, attributes: Attributes) -> dot::Stmt {
    dot::Stmt::Node(dot::Node::new(node_id(id), attributes.0))
}

fn edge_statement(from: String, to: String, attributes: Attributes) -> dot::Stmt {
    let [from, to] = [from, to].map(|end| dot::Vertex::N(node_id(end)));
    dot::Stmt::Edge(dot::Edge { ty: dot::EdgeTy::Pair(from, to), attributes: attributes.0 })
}

fn node_attributes(index: usize, node: &Node, theme: Theme) -> Attributes {
    let notes = node.left.iter().chain(&node.right).chain(&node.below).map(note);
    let lines: Vec<String> = node.label.iter().cloned().chain(notes).collect();
    let is_wide = lines.iter().any(|line| crate::metrics::width(line, 13.0, false) > 48.0);
    let shape = match node.outline() {
        Shape::Square if is_wide => "box",
        Shape::Square => "square",
        Shape::Circle if is_wide => "ellipse",
        Shape::Circle => "circle",
        Shape::Diamond => "diamond",
        Shape::TriangleUp => "triangle",
        Shape::TriangleDown => "invtriangle",
    };
    let Inks { fill, rim, width, text } = node.inks();
    let is_dashed = node.tone == Tone::Pruned || node.status == Some(Label::Unsolvable);
    let mut attributes = Attributes::default();
    attributes.set("id", format!("n{index}")).set("shape", shape).label(node, theme);
    attributes.set("style", if is_dashed { "filled,dashed" } else { "filled" });
    attributes.set("fillcolor", node.shade.map_or(theme.colour(fill), |share| theme.shade(share)));
    let unusual = [
        (width >= 2.0).then(|| ("penwidth", width.to_string())),
        (rim != Ink::Plain).then(|| ("color", theme.colour(rim).to_string())),
        (text != Ink::Plain).then(|| ("fontcolor", theme.colour(text).to_string())),
        node.is_terminal.then(|| ("peripheries", "2".into())),
    ];
    unusual.into_iter().flatten().for_each(|(name, value)| _ = attributes.set(name, value));
    attributes
}

fn edge_attributes(edge: &Edge, theme: Theme) -> Attributes {
    let mut attributes = Attributes::default();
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
    match edge.arrow {
        Some(Arrow::Up) => attributes.set("dir", "back"),
        Some(Arrow::Down) => attributes.set("dir", "forward").set("arrowsize", "0.8"),
        Some(Arrow::Open) => attributes.set("dir", "forward").set("arrowhead", "onormal"),
        None => &mut attributes,
    };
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
            let ink = if node.inks().text == Ink::Paper { Ink::Paper } else { each.ink };
            let (ink, text) = (theme.colour(ink), markup(&note(each)));
            if each.is_value {
                format!(r#"<font color="{ink}"><b>{text}</b></font>"#)
            } else {
                format!(r#"<font color="{ink}" point-size="10">{text}</font>"#)
            }
        });
        let rows = node.board.iter().flat_map(Board::rows).map(|row| {
            format!(
                r#"<font face="DejaVu Sans Mono">{}</font>"#,
                markup(&String::from_iter(row).replace('.', "·"))
            )
        });
        let lines: Vec<String> =
            rows.chain(node.label.iter().map(|line| markup(line))).chain(notes).collect();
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
