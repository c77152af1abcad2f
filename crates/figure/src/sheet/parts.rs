//! The list of parts under the figure: what to do for each, and how.

use treemark_check::{Key, Lang, format_points, tr};
use treemark_exercise::{Exercise, Keyword, Part};

use super::both;

/// The parts that are answered by clicking on nodes.
pub(super) const ON_NODES: [Part; 4] = [Part::Move, Part::Expanded, Part::Solved, Part::Path];

pub(super) fn item(key: &Key<'_>, part: Part, points: f64) -> String {
    let (word, points) = (part.word(), format_points(points));
    let heading = both(|lang| tr!(lang, "{} [{points}]", "{}（{points} 分）", lang.part(part)));
    let task = both(|lang| match part {
        Part::Pruned => tr!(lang, "Click each branch that is pruned.", "点击每个被剪去的分枝。"),
        _ => lang.then(&key.task(part, lang), how(part, lang)),
    });
    let nothing = nothing(part, key.exercise()).map(|[en, zh]| {
        format!(
            r#"<label><input type="checkbox" name="none:{word}">{}</label>"#,
            both(|lang| lang.pick(en, zh))
        )
    });
    let answer = match part {
        Part::Estimates | Part::Cost => {
            format!(r#"<input name="{word}" aria-labelledby="about-{word}">"#)
        }
        _ => "<output></output>".into(),
    };
    format!(
        "<li data-part=\"{word}\"><h2 id=\"about-{word}\">{heading}</h2><p>{task}</p>{answer}{}</li>\n",
        nothing.unwrap_or_default()
    )
}

/// Which part a click on a node goes to. The choice is shown only where there is one.
pub(super) fn tools(exercise: &Exercise) -> String {
    let parts = Vec::from_iter(ON_NODES.into_iter().filter(|&part| exercise.asks(part)));
    let radios = parts.iter().enumerate().map(|(index, &part)| {
        let (word, checked) = (part.word(), if index == 0 { " checked" } else { "" });
        format!(
            r#"<label><input type="radio" name="tool" value="{word}"{checked}>{}</label>"#,
            both(|lang| lang.part(part))
        )
    });
    format!(
        "<fieldset{}><legend>{}</legend>{}</fieldset>",
        if parts.len() > 1 { "" } else { " hidden" },
        both(|lang| lang.pick("A click on a node goes to", "点击节点用于")),
        radios.collect::<String>()
    )
}

fn how(part: Part, lang: Lang) -> &'static str {
    match part {
        Part::Cuts => {
            lang.pick("Click a branch that it prunes, and choose.", "点击它剪去的分枝，然后选择。")
        }
        Part::Values | Part::Costs => lang.pick(
            "Type in the box right of the node; inf is ∞.",
            "填在节点右侧的框中；inf 表示 ∞。",
        ),
        Part::Windows => lang.pick(
            "Type in the box left of the node, as in -inf, 3.",
            "填在节点左侧的框中，如 -inf, 3。",
        ),
        Part::Move => lang.pick("Click the node that it leads to.", "点击这一步到达的节点。"),
        Part::Expanded | Part::Path => lang.pick(
            "Click them in order; a click on the last takes it back.",
            "按顺序点击；再点最后一个可撤回。",
        ),
        Part::Solved => lang.pick("Click each.", "逐个点击。"),
        Part::Solution => lang.pick("Click each connector.", "点击每个连接符。"),
        Part::Estimates => lang.pick("Put commas between them.", "用逗号分隔。"),
        _ => "",
    }
}

/// What the box says that answers "none". A part that is left alone is not answered.
fn nothing(part: Part, exercise: &Exercise) -> Option<[&'static str; 2]> {
    Some(match part {
        Part::Pruned => ["Nothing is pruned", "没有剪枝"],
        Part::Cuts if !exercise.asks(Part::Pruned) => ["There is no cut", "没有剪枝"],
        Part::Solved => ["No node is solved", "没有可解节点"],
        Part::Solution | Part::Path => ["There is none", "无解"],
        _ => return None,
    })
}
