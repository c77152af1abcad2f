//! Gives a node another name, wherever the file has the old one.

use treemark_exercise::Yaml;
use treemark_exercise::text::{fold, number};

use crate::{Graph, Refusal};

impl Graph {
    pub(crate) fn rename(&mut self, old: &str, new: &str) -> Result<(), Refusal> {
        if self.nodes.iter().any(|node| node.name != old && fold(&node.name) == fold(new)) {
            return Err(Refusal::Taken(new.into()));
        }
        let node = self.node(old)?;
        (node.name, node.is_named) = (new.into(), true);
        for node in &mut self.nodes {
            for arc in node.arcs_mut().filter(|arc| arc.to == old) {
                arc.to = new.into();
            }
            let mut labels = node.body.get("edge-labels").pairs().to_vec();
            if let Some((to, _)) = labels.iter_mut().find(|(to, _)| to == old) {
                *to = new.into();
                node.set_look("edge-labels", Yaml::Mapping(labels));
            }
        }
        if self.start == old {
            self.start = new.into();
        }
        Ok(())
    }
}

/// The author's own key follows too. What this misses is then reported as a wrong `expect`.
pub(crate) fn in_expect(file: &mut Yaml, old: &str, new: &str) {
    // A name that is a number cannot be told from a value.
    if number(old).is_some() || file.get("expect").pairs().is_empty() {
        return;
    }
    let mut parts = file.get("expect").pairs().to_vec();
    for (_, answer) in parts.iter_mut().filter(|(part, _)| part != "questions") {
        replace(answer, old, new);
    }
    file.set("expect", Yaml::Mapping(parts));
}

fn replace(answer: &mut Yaml, old: &str, new: &str) {
    let rename = |text: &mut String| {
        if let Some(rest) = text.strip_prefix(old).filter(|r| r.is_empty() || r.starts_with('.')) {
            *text = format!("{new}{rest}");
        }
    };
    match answer {
        Yaml::Null => {}
        Yaml::Text(text) => rename(text),
        Yaml::List(items) => {
            for item in items {
                replace(item, old, new);
            }
        }
        Yaml::Mapping(pairs) => {
            for (key, value) in pairs {
                rename(key);
                replace(value, old, new);
            }
        }
    }
}
