//! Fields outside the graph, such as `algorithm` and `convention`.

use serde::Deserialize;
use treemark_exercise::Yaml;
use treemark_exercise::text::fold;

/// These go with some searches and not with others. The ones that are missed least come first.
const TIED_TO_A_SEARCH: [&str; 5] = ["depth-limit", "levels", "expect", "ask", "convention"];

/// A field's new value.
#[derive(Debug, Clone, Deserialize)]
#[serde(untagged)]
pub enum Setting {
    /// One word, number or text. An empty one removes the field.
    Text(String),
    /// A list.
    List(Vec<String>),
    /// Keys with values.
    Mapping(Vec<(String, String)>),
}

impl Setting {
    fn yaml(&self) -> Yaml {
        match self {
            Self::Text(text) if text.trim().is_empty() => Yaml::Null,
            Self::Text(text) => Yaml::text(text),
            Self::List(items) => Yaml::List(items.iter().map(Yaml::text).collect()),
            Self::Mapping(pairs) => Yaml::Mapping(
                pairs.iter().map(|(key, text)| (key.clone(), Yaml::text(text))).collect(),
            ),
        }
    }
}

/// Sets a field, and keeps a game's search and its layers in step. Says whether the search is another.
pub(crate) fn set_in_step(file: &mut Yaml, path: &[String], value: &Setting) -> bool {
    let had_chance = has_chance(file);
    set(file, path, value);
    // Few courses prune under chance nodes, so that must be chosen afterwards.
    if !had_chance && has_chance(file) {
        file.set("algorithm", Yaml::text("expectimax"));
        return true;
    }
    let is_search = path == ["algorithm"];
    // With no layer of chance it would be minimax under another name.
    if is_search
        && !had_chance
        && value.yaml() == Yaml::text("expectimax")
        && *file.get("tree") != Yaml::Null
    {
        file.set("layers", Yaml::List(["max", "chance"].map(Yaml::text).into()));
    }
    is_search
}

/// `path` is a field, and perhaps fields within it. One that is left empty goes too.
fn set(file: &mut Yaml, path: &[String], value: &Setting) {
    match path {
        [] => {}
        [field] => file.set(field, value.yaml()),
        [field, rest @ ..] => {
            let mut inner = file.get(field).clone();
            set(&mut inner, rest, value);
            file.set(field, if inner.pairs().is_empty() { Yaml::Null } else { inner });
        }
    }
}

fn has_chance(file: &Yaml) -> bool {
    file.get("layers").items().iter().filter_map(Yaml::as_text).any(|word| fold(word) == "chance")
}

/// Each set of fields that could be dropped from `file` for another search to take it, starting with none.
pub(crate) fn sacrifices(file: &Yaml) -> Vec<Vec<&'static str>> {
    let mut sets = vec![Vec::new()];
    for field in TIED_TO_A_SEARCH.into_iter().filter(|field| *file.get(field) != Yaml::Null) {
        let with_it = Vec::from_iter(sets.iter().map(|set| [set, &[field][..]].concat()));
        sets.extend(with_it);
    }
    sets
}
