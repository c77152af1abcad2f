//! What a figure shows, before anything has a place. It knows no kind of exercise.

use treemark_check::{Lang, Mark, Report, Verdict, format_points, tr};
use treemark_exercise::Exercise;
use treemark_exercise::text::printable;
use treemark_search::NodeId;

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
    pub(crate) legend: Vec<(Symbol, String)>,
    pub(crate) caption: Option<String>,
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
    /// The ancestor that supplies a bound.
    Source,
    /// Not reached yet.
    Waiting,
    Pruned,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Node {
    pub(crate) name: String,
    /// The lines inside it.
    pub(crate) label: Vec<String>,
    pub(crate) shape: Shape,
    pub(crate) is_leaf: bool,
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
    pub(crate) badge: Option<Verdict>,
}

/// What a legend can explain.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Symbol {
    Node(Shape, Tone),
    Edge(Tone, Option<Stroke>),
    Badge(Verdict),
    Shade(f64),
}

impl Node {
    /// The node with its name or label inside, and its pin.
    pub(crate) fn of(exercise: &Exercise, node: NodeId) -> Self {
        let name = exercise.names.get(node).into_owned();
        let label = exercise.drawing.labels.get(&node).filter(|label| **label != name);
        Self {
            label: label
                .unwrap_or(&name)
                .lines()
                .map(|line| printable(line).into_owned())
                .collect(),
            // An answer speaks of names, so a label must not hide one.
            left: label.map(|_| Note::remark(&name, Ink::Muted)).into_iter().collect(),
            pin: exercise.drawing.pins.get(&node).copied(),
            name,
            ..Self::default()
        }
    }
}

impl Note {
    pub(crate) fn value(text: impl Into<String>, ink: Ink) -> Self {
        Self { text: text.into(), ink, is_value: true, badge: None }
    }

    pub(crate) fn remark(text: impl Into<String>, ink: Ink) -> Self {
        Self { is_value: false, ..Self::value(text, ink) }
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

    /// Describes the diagram as a marked answer, and explains the badges that it uses.
    pub(crate) fn explain_marks(&mut self, report: &Report, lang: Lang) {
        let [score, max] = [report.score(), report.max_score()].map(format_points);
        self.description =
            tr!(lang, "A marked answer: {score} of {max}.", "批改后的答案：{score} / {max} 分。");
        let badges = [
            (Verdict::Right, tr!(lang, "right", "正确")),
            (Verdict::Partial, tr!(lang, "part marks", "部分得分")),
            (Verdict::Wrong, tr!(lang, "wrong (yours → right)", "错误（你的答案 → 正确答案）")),
            (Verdict::Missing, tr!(lang, "missing", "遗漏")),
        ];
        let marks = || report.parts.iter().flat_map(|part| &part.marks);
        let used =
            badges.into_iter().filter(|(verdict, _)| marks().any(|mark| mark.verdict == *verdict));
        self.legend.extend(used.map(|(verdict, text)| (Symbol::Badge(verdict), text)));
    }

    /// For each node, the indices of the edges that leave it.
    pub(crate) fn outgoing(&self) -> Vec<std::ops::Range<usize>> {
        let mut outgoing = vec![0..0; self.nodes.len()];
        for (index, edge) in self.edges.iter().enumerate() {
            let range = &mut outgoing[edge.from];
            *range = if range.start == range.end { index } else { range.start }..index + 1;
        }
        outgoing
    }
}

/// What the student wrote and, where that is not right, an arrow to what is.
pub(crate) fn corrected(mark: &Mark, right: Option<String>) -> String {
    match (mark.written.clone(), right) {
        (Some(written), Some(right)) if mark.verdict != Verdict::Right => {
            format!("{written} → {right}")
        }
        (written, right) => written.or(right).unwrap_or_default(),
    }
}
