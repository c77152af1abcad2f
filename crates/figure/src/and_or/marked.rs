//! A student's answer, drawn over the run that it was marked against.

use treemark_check::and_or::cost;
use treemark_check::{Mark, Report, Verdict, tr};
use treemark_exercise::Part;

use super::{Artist, step};
use crate::diagram::{Diagram, Note, corrected};
use crate::theme::Ink;

pub(super) fn diagram(artist: &Artist<'_>, report: &Report) -> Diagram {
    let (graph, lang) = (artist.graph, artist.options.lang);
    let solution = artist.key.solution_behind(report);
    let (labels, mut diagram) = (&solution.labels, artist.labelled(&solution.labels, |_| true));
    // Every number beside a node is then the student's, or a correction of it.
    diagram.nodes.iter_mut().for_each(|node| node.right.clear());

    let start = artist.exercise.names.get(graph.start());
    for part in &report.parts {
        for (id, mark) in part.marks.iter().filter_map(|mark| Some((mark.node?, mark))) {
            let node = &mut diagram.nodes[id.index()];
            let index = || solution.order.iter().position(|&expanded| expanded == id);
            let (stack, text) = match part.part {
                Part::Expanded => {
                    let right = index().map(|index| (index + 1).to_string());
                    // A node in its right order may still have been pushed along by a slip.
                    let pushed = mark
                        .written
                        .as_ref()
                        .zip(right.as_ref())
                        .filter(|(own, right)| own != right);
                    if let Some((own, right)) = pushed.filter(|_| mark.verdict == Verdict::Right) {
                        node.left
                            .push(Note::remark(step(format!("{own} → {right}"), lang), Ink::Muted));
                        continue;
                    }
                    (&mut node.left, step(corrected(mark, right), lang))
                }
                Part::Solved if artist.method.is_some() => {
                    (&mut node.left, tr!(lang, "solved", "可解"))
                }
                Part::Solved => (&mut node.left, tr!(lang, "solvable", "可解")),
                Part::Estimates => {
                    let right = index().map(|index| cost(&solution.estimates[index]));
                    (&mut node.right, format!("{start}: {}", corrected(mark, right)))
                }
                Part::Solution => (&mut node.right, choice(mark, tr!(lang, "solution", "解图"))),
                Part::Cost => {
                    let total = corrected(mark, Some(cost(labels.cost(id))));
                    (&mut node.right, tr!(lang, "cost {total}", "费用 {total}"))
                }
                _ => (&mut node.right, corrected(mark, Some(cost(labels.cost(id))))),
            };
            let note =
                Note { is_value: part.part == Part::Costs, ..Note::remark(text, Ink::Plain) };
            stack.push(note.judged(mark.verdict));
        }
    }
    diagram.explain_marks(report, lang);
    diagram
}

/// The right connector is there in bold, so only the student's is written.
fn choice(mark: &Mark, otherwise: String) -> String {
    mark.written.clone().filter(|_| mark.verdict != Verdict::Missing).unwrap_or(otherwise)
}
