//! Answer files that treemark writes: the blank one, the key, and a simulated student's.

use treemark_exercise::flow::scalar;
use treemark_exercise::{Keyword, Part};

use crate::{Key, Lang, Misconception, format_points, tr};

impl Key<'_> {
    /// A file for a student to fill in. It holds nothing of the key.
    pub fn blank_answer(&self, lang: Lang) -> String {
        let exercise = self.exercise();
        let mut lines: Vec<String> =
            self.rules(lang).iter().map(|rule| format!("# {rule}")).collect();
        lines.push(format!("exercise: {}", scalar(&exercise.id)));
        let student = exercise.student.as_deref().map(scalar).unwrap_or_default();
        lines.extend([format!("student: {student}").trim_end().into(), "name:".into()]);
        for &(part, points) in &exercise.ask {
            let (task, points) = (self.task(part, lang), format_points(points));
            lines.push(tr!(lang, "\n# {task} [{points}]", "\n# {task}（{points} 分）"));
            lines.extend(self.kind().blank(part, lang));
        }
        lines.join("\n") + "\n"
    }

    /// The parts of the answer that earns full marks or, given a misconception that the exercise
    /// reveals, of the answer that it leads to.
    pub fn model_answer(&self, misconception: Option<&Misconception>) -> Option<String> {
        let lines = self.exercise().ask.iter().map(|&(part, _)| {
            Some(format!("{}: {}\n", part.word(), self.kind().write(part, misconception)?))
        });
        lines.collect()
    }
}

/// The lines of a blank answer for `part`, with one for each of `nodes`.
pub(crate) fn blank_part(
    part: Part,
    example: Option<&str>,
    nodes: impl Iterator<Item = impl AsRef<str>>,
    lang: Lang,
) -> Vec<String> {
    let example = example.map(|example| tr!(lang, "# For example: {example}", "# 例如：{example}"));
    let nodes = nodes.map(|node| format!("  {}:", scalar(node.as_ref())));
    example.into_iter().chain([format!("{}:", part.word())]).chain(nodes).collect()
}
