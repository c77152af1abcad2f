//! The edits, and how one is applied.

use std::collections::BTreeMap;

use serde::Deserialize;
use treemark_check::Lang;
use treemark_exercise::{Exercise, Source, Yaml};

use crate::{Graph, Refusal, Setting, rename, settings};

/// What a click asks for. A `node` is a name, and an `arc` a place among all that node's arcs.
#[derive(Debug, Clone, Deserialize)]
#[serde(tag = "do", rename_all = "kebab-case")]
#[allow(missing_docs, reason = "each variant says what its fields are")]
pub enum Edit {
    /// Gives the field at `path` a value.
    Set { path: Vec<String>, value: Setting },
    /// Writes out the nodes that rules have built.
    Expand,
    /// Adds an arc to the node called `name`, which is new if there is none.
    Link { node: String, name: Option<String> },
    /// Removes an arc, and in a tree or an AND/OR graph what only it led to.
    Unlink { node: String, arc: usize },
    /// Removes a node, likewise.
    Remove { node: String },
    /// Gives it another name.
    Rename { node: String, name: String },
    /// Moves an arc one place earlier (−1) or later (1).
    Shift { node: String, arc: usize, by: isize },
    /// Says whether an arc and the one before it are needed together.
    Join { node: String, arc: usize, is_and: bool },
    /// Gives an arc its cost. An empty one is 1.
    Cost { node: String, arc: usize, cost: String },
    /// Gives a node its h. An empty one is 0.
    Estimate { node: String, h: String },
    /// Says whether it is a goal, or a terminal node.
    Goal { node: String, is_goal: bool },
    /// Makes it the start.
    Start { node: String },
    /// Gives the leaves under it their values.
    Leaves { node: String, row: String },
    /// Gives each leaf under it `count` children.
    Layer { node: String, count: usize },
    /// Gives its children their probabilities.
    Chances { node: String, row: String },
    /// Moves it `to` a pixel of the figure in which the nodes have these `centres`.
    Drag { node: String, to: [f64; 2], centres: BTreeMap<String, [f64; 2]> },
}

/// A file after an edit.
#[derive(Debug)]
pub struct Edited {
    /// All of it.
    pub text: String,
    /// The node to go on with, if that is not the one which was in hand.
    pub next: Option<String>,
    /// The fields that had to go, because a new `algorithm` does not take them.
    pub dropped: Vec<&'static str>,
}

/// `lang` is that of the notes which rules write.
pub fn apply(exercise: &Exercise, edit: &Edit, lang: Lang) -> Result<Edited, Refusal> {
    let (mut file, mut next) = (exercise.yaml()?, None);
    match edit {
        Edit::Expand => {
            let expanded = exercise.expand(|words| lang.say(words))?;
            // These lines say what the nodes' names mean.
            let about = expanded.split_inclusive('\n').take_while(|line| line.starts_with('#'));
            let about = String::from_iter(about);
            file = Exercise::load(Source::new(exercise.source().name(), expanded))?.yaml()?;
            return Ok(Edited {
                text: about + &written(exercise, &file)?,
                next,
                dropped: Vec::new(),
            });
        }
        Edit::Set { path, value } => {
            if settings::set_in_step(&mut file, path, value) {
                return with_another_search(exercise, &file);
            }
        }
        _ => {
            let mut graph = Graph::read(exercise, &file)?;
            next = change(&mut graph, edit)?.map(|name| graph.shown_name(&name));
            graph.write(&mut file);
        }
    }
    if let Edit::Rename { node, name } = edit {
        rename::in_expect(&mut file, node, name.trim());
    }
    Ok(Edited { text: written(exercise, &file)?, next, dropped: Vec::new() })
}

/// Returns the node to go on with.
fn change(graph: &mut Graph, edit: &Edit) -> Result<Option<String>, Refusal> {
    let typed = |text: &str| Some(text.trim().to_owned()).filter(|text| !text.is_empty());
    if !matches!(edit, Edit::Leaves { .. }) {
        graph.keep_names();
    }
    match edit {
        Edit::Link { node, name } => {
            let child = graph.link(node, name.as_deref().and_then(typed).as_deref())?;
            // A leaf that has become a parent may have a new name.
            let renamed = graph.parent(&child).filter(|_| graph.find(node).is_none());
            return Ok(renamed.map(|(parent, _)| parent.name.clone()));
        }
        Edit::Remove { node } => {
            let parent = graph.parent(node).map(|(parent, _)| parent.name.clone());
            graph.remove(node)?;
            return Ok(parent);
        }
        Edit::Rename { node, name } => {
            let name = typed(name).ok_or(Refusal::NoName)?;
            graph.rename(node, &name)?;
            return Ok(Some(name));
        }
        Edit::Shift { node, arc, by } => {
            let child = graph.node(node)?.arcs().nth(*arc).map(|arc| arc.to.clone());
            graph.node(node)?.shift(*arc, *by)?;
            return Ok(child);
        }
        Edit::Leaves { node, row } => return graph.set_leaves(node, row).map(Some),
        Edit::Layer { node, count } => return graph.add_layer(node, *count).map(Some),
        Edit::Unlink { node, arc } => graph.unlink(node, *arc)?,
        Edit::Join { node, arc, is_and } => graph.node(node)?.join(*arc, *is_and)?,
        Edit::Cost { node, arc, cost } => graph.node(node)?.set_cost(*arc, typed(cost))?,
        Edit::Estimate { node, h } => graph.node(node)?.h = typed(h),
        Edit::Goal { node, is_goal } => graph.node(node)?.is_goal = *is_goal,
        Edit::Start { node } => graph.start = graph.node(node)?.name.clone(),
        Edit::Chances { node, row } => graph.set_chances(node, row)?,
        Edit::Drag { node, to, centres } => graph.pin(node, *to, centres)?,
        Edit::Set { .. } | Edit::Expand => {}
    }
    Ok(None)
}

fn with_another_search(exercise: &Exercise, file: &Yaml) -> Result<Edited, Refusal> {
    let mut last = Refusal::Layout;
    for dropped in settings::sacrifices(file) {
        let mut file = file.clone();
        for field in &dropped {
            file.set(field, Yaml::Null);
        }
        match written(exercise, &file) {
            Ok(text) => return Ok(Edited { text, next: None, dropped }),
            Err(refusal) => last = refusal,
        }
    }
    Err(last)
}

fn written(exercise: &Exercise, file: &Yaml) -> Result<String, Refusal> {
    let text = exercise.revised(file).ok_or(Refusal::Layout)?;
    Exercise::load(Source::new(exercise.source().name(), &*text))?;
    Ok(text)
}
