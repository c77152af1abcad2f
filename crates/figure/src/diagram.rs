//! What a figure shows, before anything has a place. It knows no kind of exercise.

mod verdicts;

use std::ops::Range;

use treemark_check::{Key, Lang, Verdict, tr};
use treemark_exercise::Exercise;
use treemark_exercise::text::printable;
use treemark_rules::{Board, Look};
use treemark_search::NodeId;
use treemark_search::and_or::Label;
pub(crate) use verdicts::{corrected, expansion};

use crate::fit::Form;
use crate::lecture::Aside;
use crate::theme::Ink;

/// Nodes are in the order of their ids. The edges from one node are together, left to right.
#[derive(Debug, Clone, Default)]
pub(crate) struct Diagram {
    pub(crate) title: String,
    /// For a screen reader.
    pub(crate) description: String,
    pub(crate) root: usize,
    pub(crate) nodes: Vec<Node>,
    pub(crate) edges: Vec<Edge>,
    /// The runs of edges that have an arc across them.
    pub(crate) connectors: Vec<Range<usize>>,
    /// Whether each node's edges must stay in order, even where that makes them cross others.
    pub(crate) is_ordered: bool,
    /// Whether edges between pinned nodes leave them in any direction, and not only from below.
    pub(crate) is_radial: bool,
    /// Whether it is a map, whose roads run straight from one pinned node to another.
    pub(crate) is_map: bool,
    /// Whether treemark chose its pins, and not its author.
    pub(crate) has_made_up_pins: bool,
    pub(crate) form: Form,
    pub(crate) legend: Vec<(Symbol, String)>,
    /// Remarks on how it is drawn.
    pub(crate) footnotes: Vec<String>,
    pub(crate) caption: Option<String>,
    pub(crate) aside: Aside,
}

/// Where a stack of notes stands, in a figure that grows down.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Side {
    Left,
    Right,
    Below,
}

impl Side {
    pub(crate) const ALL: [Self; 3] = [Self::Left, Self::Right, Self::Below];
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Shape {
    #[default]
    Square,
    Circle,
    Diamond,
    TriangleUp,
    TriangleDown,
}

/// How much a node or an edge stands out.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Tone {
    #[default]
    Plain,
    /// Part of the answer: the move, or the path that the search is on.
    Strong,
    /// The node in hand.
    Focus,
    /// The ancestor that supplies a bound, or a step that is taken back.
    Source,
    /// Not reached yet.
    Waiting,
    Pruned,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Node {
    pub(crate) name: String,
    /// Whether treemark gave it that name.
    pub(crate) is_made_up: bool,
    /// Whether that name is only its parent's with a number.
    pub(crate) is_numbered: bool,
    /// The lines inside it.
    pub(crate) label: Vec<String>,
    /// Whether its label is its value.
    pub(crate) holds_value: bool,
    /// In place of a label.
    pub(crate) board: Option<Board>,
    pub(crate) shape: Shape,
    pub(crate) is_leaf: bool,
    /// It has a double outline.
    pub(crate) is_terminal: bool,
    /// It is solid when solved, and has a broken outline when unsolvable.
    pub(crate) status: Option<Label>,
    pub(crate) tone: Tone,
    /// From 0 to 1, in place of the usual fill.
    pub(crate) shade: Option<f64>,
    pub(crate) left: Vec<Note>,
    pub(crate) right: Vec<Note>,
    pub(crate) below: Vec<Note>,
    /// Written beside its layer, if the layer's other nodes agree.
    pub(crate) layer: Option<&'static str>,
    pub(crate) pin: Option<(f64, f64)>,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Edge {
    pub(crate) from: usize,
    pub(crate) to: usize,
    pub(crate) tone: Tone,
    pub(crate) arrow: Option<Arrow>,
    /// A stroke across it.
    pub(crate) stroke: Option<Stroke>,
    /// Beside the stroke, or else on the edge.
    pub(crate) note: Option<Note>,
}

/// Which way an arrowhead on an edge points.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Arrow {
    /// To the parent, as a value comes up.
    Up,
    /// To the child, on a marked connector.
    Down,
    /// To the child, only to show which way the edge goes.
    Open,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Stroke {
    pub(crate) ink: Ink,
    pub(crate) is_dashed: bool,
}

/// One line of text, perhaps after a badge.
#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Note {
    pub(crate) text: String,
    pub(crate) ink: Ink,
    /// Values are large and bold; remarks are small.
    pub(crate) is_value: bool,
    pub(crate) is_name: bool,
    pub(crate) badge: Option<Verdict>,
}

/// How a node is coloured, in every format.
pub(crate) struct Inks {
    pub(crate) fill: Ink,
    pub(crate) rim: Ink,
    /// Of the rim.
    pub(crate) width: f64,
    pub(crate) text: Ink,
}

/// What a legend can explain.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Symbol {
    Node(Shape, Tone),
    Edge(Tone, Option<Stroke>),
    Badge(Verdict),
    Shade(f64),
    Terminal,
    Label(Label),
    Connector,
    Mark,
}

impl Node {
    /// The node as its exercise has it drawn. Text can stand under one that `is_childless`.
    pub(crate) fn of(exercise: &Exercise, id: NodeId, is_childless: bool, lang: Lang) -> Self {
        let (name, pin) =
            (exercise.names.get(id).into_owned(), exercise.drawing.pins.get(&id).copied());
        let Look { label, board, note, .. } =
            exercise.drawing.looks.get(&id).cloned().unwrap_or_default();
        let lines =
            |text: &str| Vec::from_iter(text.lines().map(|line| printable(line).into_owned()));
        let remarks =
            |lines: Vec<String>| lines.into_iter().map(|line| Note::remark(line, Ink::Plain));
        let mut node =
            Self { label: lines(label.as_ref().unwrap_or(&name)), pin, ..Self::default() };
        let stack = if is_childless { &mut node.below } else { &mut node.right };
        stack.extend(note.iter().flat_map(|note| remarks(lines(lang.say(note)))));
        if board.is_some() {
            let caption = std::mem::take(&mut node.label);
            if label.is_some() {
                stack.extend(remarks(caption));
            }
        }
        // An answer speaks of names, so a label must not hide one.
        if node.label != [&*name] {
            let stack = if is_childless && (board.is_some() || exercise.origin.is_some()) {
                &mut node.below
            } else {
                &mut node.left
            };
            stack.push(Note { is_name: true, ..Note::remark(&name, Ink::Muted) });
        }
        let is_numbered = exercise.names.is_numbered(id);
        Self {
            name,
            board,
            is_numbered,
            is_made_up: is_numbered || exercise.origin.is_some(),
            ..node
        }
    }

    pub(crate) fn stack(&self, side: Side) -> &[Note] {
        [&self.left, &self.right, &self.below][side as usize]
    }

    pub(crate) fn stack_mut(&mut self, side: Side) -> &mut Vec<Note> {
        match side {
            Side::Left => &mut self.left,
            Side::Right => &mut self.right,
            Side::Below => &mut self.below,
        }
    }

    pub(crate) fn notes(&self) -> impl Iterator<Item = &Note> {
        self.left.iter().chain(&self.right).chain(&self.below)
    }

    /// A board is square, whoever moves there.
    pub(crate) fn outline(&self) -> Shape {
        if self.board.is_some() { Shape::Square } else { self.shape }
    }

    pub(crate) fn inks(&self) -> Inks {
        let usual = if self.is_leaf { Ink::Paper } else { Ink::Fill };
        let (fill, rim, width, text) = match (self.status, self.tone) {
            (Some(Label::Solved), _) => (Ink::Value, Ink::Value, 2.0, Ink::Paper),
            (Some(Label::Unsolvable), Tone::Focus) => (Ink::Focus, Ink::Cut, 2.4, Ink::Plain),
            (Some(Label::Unsolvable), _) => (Ink::Paper, Ink::Cut, 2.4, Ink::Plain),
            (None, Tone::Plain) => (usual, Ink::Plain, 1.4, Ink::Plain),
            (None, Tone::Strong) => (usual, Ink::Plain, 2.6, Ink::Plain),
            (None, Tone::Focus) => (Ink::Focus, Ink::Plain, 2.6, Ink::Plain),
            (None, Tone::Source) => (usual, Ink::Cut, 3.4, Ink::Plain),
            (None, Tone::Waiting | Tone::Pruned) => (Ink::Paper, Ink::Faint, 1.1, Ink::Faint),
        };
        Inks { fill, rim, width, text: if self.shade.is_some() { Ink::Plain } else { text } }
    }
}

impl Note {
    pub(crate) fn value(text: impl Into<String>, ink: Ink) -> Self {
        Self { text: text.into(), ink, is_value: true, is_name: false, badge: None }
    }

    pub(crate) fn remark(text: impl Into<String>, ink: Ink) -> Self {
        Self { is_value: false, ..Self::value(text, ink) }
    }

    /// What stands on an edge that has a label, a number or both.
    pub(crate) fn on_edge(label: Option<&str>, number: Option<String>, ink: Ink) -> Option<Self> {
        let text =
            label.map(String::from).into_iter().chain(number).reduce(|a, b| format!("{a}: {b}"));
        text.map(|text| Self::remark(text, ink))
    }

    /// The same text, with the badge and the ink of `verdict`.
    pub(crate) fn judged(self, verdict: Verdict) -> Self {
        Self { ink: Ink::of(verdict), badge: Some(verdict), ..self }
    }
}

impl Ink {
    pub(crate) fn of(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Right => Self::Value,
            Verdict::Wrong => Self::Cut,
            Verdict::Partial | Verdict::Missing => Self::Warning,
        }
    }
}

impl Tone {
    pub(crate) fn is_faint(self) -> bool {
        matches!(self, Self::Waiting | Self::Pruned)
    }
}

impl Diagram {
    /// An empty diagram that is titled after `exercise`.
    pub(crate) fn of(exercise: &Exercise) -> Self {
        let title = printable(exercise.title.as_ref().unwrap_or(&exercise.id)).into_owned();
        Self { title, ..Self::default() }
    }

    /// The key's diagram, described by the key itself.
    pub(crate) fn with_summary(self, key: &Key<'_>, lang: Lang) -> Self {
        let lines = key.summary(lang);
        Self {
            description: Vec::from_iter(lines.iter().map(|line| line.trim())).join("; "),
            ..self
        }
    }

    pub(crate) fn is_pinned(&self) -> bool {
        self.nodes.iter().any(|node| node.pin.is_some())
    }

    /// Whether it is a map that its author has placed.
    pub(crate) fn has_north(&self) -> bool {
        self.is_map && self.is_pinned() && !self.has_made_up_pins
    }

    /// All but its nodes and edges.
    pub(crate) fn without_graph(&self) -> Self {
        Self {
            title: self.title.clone(),
            description: self.description.clone(),
            nodes: Vec::new(),
            edges: Vec::new(),
            connectors: Vec::new(),
            legend: self.legend.clone(),
            footnotes: self.footnotes.clone(),
            caption: self.caption.clone(),
            aside: self.aside.clone(),
            ..*self
        }
    }

    /// For each node, the indices of the edges that leave it.
    pub(crate) fn outgoing(&self) -> Vec<Range<usize>> {
        let mut outgoing = vec![0..0; self.nodes.len()];
        for (index, edge) in self.edges.iter().enumerate() {
            let range = &mut outgoing[edge.from];
            *range = if range.start == range.end { index } else { range.start }..index + 1;
        }
        outgoing
    }
}

pub(crate) fn step(number: impl std::fmt::Display, lang: Lang) -> String {
    tr!(lang, "step {number}", "第{number}步")
}
