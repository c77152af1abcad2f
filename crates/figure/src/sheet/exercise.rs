//! One exercise on a sheet: its text, its figure, its parts and its questions.

use std::hash::{DefaultHasher, Hash, Hasher};

use treemark_check::{Key, Lang, format_points, tr};
use treemark_exercise::Exercise;

use super::place::Control;
use super::tools::Tools;
use super::{both, controls, parts, questions};
use crate::figure::Frames;
use crate::format::Xml;
use crate::{FigureError, Naming, Options, View, math};

/// Nobody clicks through more.
const MAX_NODES: usize = 1000;

pub(super) struct Section {
    pub(super) title: String,
    pub(super) html: String,
}

/// Where an exercise stands in a homework.
#[derive(Clone, Copy)]
pub(super) struct Place {
    /// From 1.
    pub(super) number: usize,
    /// If not, it is headed by its id.
    pub(super) shows_number: bool,
}

/// An exercise that is alone has no `place`.
pub(super) fn section(
    key: &Key<'_>,
    place: Option<Place>,
    options: Options,
) -> Result<Section, FigureError> {
    let exercise = key.exercise();
    if !exercise.problem.is_puzzle() {
        FigureError::check("nodes to click on", exercise.names.nodes().len(), MAX_NODES)?;
    }
    let question =
        (Frames::of(key, View::Question, Options { names: Naming::All, ..options })?.diagram)(0);
    let start = question.nodes[question.root].name.clone();
    let (picture, controls) = controls::draw(question, exercise, options)?;
    let (title, points) = (picture.title(), format_points(exercise.max_score()));
    let heading = place.map(|Place { number, shows_number }| {
        let name = match shows_number {
            true => format!("{number}. {title}"),
            false if title == exercise.id => title.into(),
            false => format!("{}. {title}", exercise.id),
        };
        let text = both(|lang| tr!(lang, "{name} [{points}]", "{name}（{points} 分）"));
        format!("<h2>{text}</h2>\n")
    });

    let (tools, number) = (Tools::of(exercise), place.map_or(1, |place| place.number));
    let parts = exercise.ask.iter().map(|&asked| parts::item(key, asked, &tools, number));
    let rules = |lang: Lang| lang.sentences(key.rules(lang)).unwrap_or_default();
    let prompt = exercise.prompt.iter().flat_map(|prompt| prompt.lines());
    let html = format!(
        include_str!("exercise.html"),
        id = Xml(&exercise.id),
        fingerprint = exercise.fingerprint(),
        draft = draft(key),
        heading = heading.unwrap_or_default(),
        prompt = prompt.map(|line| format!("<p>{}</p>\n", math::html(line))).collect::<String>(),
        rules = both(rules),
        tools = tools.choice(number),
        refusal = both(|lang| refusal(exercise, lang)),
        steps = tools.steps(),
        start = Xml(&start),
        width = picture.size().0,
        figure = picture.svg(),
        controls = controls,
        parts = parts.collect::<String>(),
        questions = questions::list(key, &tools, number),
    );
    Ok(Section { title: title.into(), html })
}

/// What is said of a tap on a node that takes none.
fn refusal(exercise: &Exercise, lang: Lang) -> String {
    let hints = [
        (
            Control::Move,
            lang.pick("A move goes to a child of the root.", "走步只能选根节点的子节点。"),
        ),
        (Control::Branches, lang.pick("To prune, click the branch.", "要剪枝，请点击分枝。")),
    ];
    let hints = hints.into_iter().filter(|(control, _)| control.is_in(exercise));
    let other = || tr!(lang, "This node takes no click.", "这个节点不用点击。");
    lang.sentences(hints.map(|(_, hint)| hint.to_owned())).unwrap_or_else(other)
}

/// What the browser keeps the work under. A sheet that is made again with another rule, prompt or
/// points has the same, so that the work is still there. One with other numbers or questions has not.
fn draft(key: &Key<'_>) -> u64 {
    let (exercise, mut hasher) = (key.exercise(), DefaultHasher::new());
    (&exercise.id, &exercise.student, exercise.fingerprint()).hash(&mut hasher);
    for (index, question) in key.questions().enumerate() {
        let (control, html) = questions::control(exercise, question, &questions::word(index), "");
        (&question.question().id, control, html).hash(&mut hasher);
    }
    hasher.finish()
}
