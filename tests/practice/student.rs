//! A simulated student, who reads the tree off the page and runs an alpha-beta of their own.

use serde_json::{Value, json};

use crate::browser::Browser;
use crate::firefox::{Firefox, eventually};

/// It has four plies, and a cut that only the root's α explains.
pub(super) const DEEP: &str = "ask: [pruned, move]
tree: [5, [[[4, 9], [7, 8]], [[6, 7], [2, 3]]]]
";

/// Each branch as `[parent, child, line]`, and the text in each node.
const READ_TREE: &str = "({
    lines: [...document.querySelectorAll('#form [data-line]')].map(({dataset: it}) => [it.parent, it.child, it.line]),
    texts: Object.fromEntries([...document.querySelectorAll('#form g[data-node]')].map((node) =>
        [node.dataset.node, [...node.querySelectorAll('text')].map((text) => text.textContent)]))
})";

/// What a student does in either browser.
pub(super) trait Hands {
    fn click_on(&mut self, selector: &str);
    fn value_of(&mut self, expression: &str) -> Value;

    fn waits(&mut self) {
        let is_idle = "document.body.ariaBusy === 'false'";
        eventually("an idle page", || (self.value_of(is_idle) == true).then_some(()));
        assert_eq!(self.reads("#failure code"), "");
    }

    fn presses(&mut self, selector: &str) {
        self.click_on(selector);
        self.waits();
    }

    fn reads(&mut self, selector: &str) -> String {
        let text =
            self.value_of(&format!("document.querySelector({})?.innerText", json!(selector)));
        text.as_str().unwrap_or_default().into()
    }

    /// Answers the tree and presses Check. One who `is_shallow` compares a node with its parent alone.
    fn answers(&mut self, is_shallow: bool) {
        let mut search = Search { tree: self.value_of(READ_TREE), is_shallow, pruned: Vec::new() };
        let root = search.tree["lines"][0][0].as_str().unwrap().to_owned();
        let (_, best) = search.value(&root, true, (i32::MIN, i32::MAX));
        for line in &search.pruned {
            self.click_on(&format!("#form .branch[data-lines='{line}']"));
        }
        if search.pruned.is_empty() {
            self.click_on("#form [name='none:pruned']");
        }
        self.click_on(&format!("#form .node[data-name='{best}']"));
        self.presses("#check");
    }

    /// `mastered`, `mistaken` or `open`.
    fn state_of(&mut self, idea: &str) -> Value {
        self.value_of(&format!(
            "[...document.querySelectorAll('#ideas li')].find((it) => it.innerText.includes({})).dataset.state",
            json!(idea)
        ))
    }
}

impl Hands for Browser {
    fn click_on(&mut self, selector: &str) {
        self.click(selector);
    }

    fn value_of(&mut self, expression: &str) -> Value {
        self.eval(expression)
    }
}

impl Hands for Firefox {
    fn click_on(&mut self, selector: &str) {
        self.click_in_view(selector);
    }

    fn value_of(&mut self, expression: &str) -> Value {
        self.eval(expression)
    }
}

struct Search {
    tree: Value,
    is_shallow: bool,
    pruned: Vec<String>,
}

impl Search {
    /// With the child that gives it.
    fn value(
        &mut self,
        node: &str,
        is_max: bool,
        (mut alpha, mut beta): (i32, i32),
    ) -> (i32, String) {
        let lines: Vec<[String; 3]> = serde_json::from_value(self.tree["lines"].clone()).unwrap();
        let mut best: Option<(i32, String)> = None;
        for [_, child, line] in lines.into_iter().filter(|[parent, ..]| parent == node) {
            if alpha >= beta {
                self.pruned.push(line);
                continue;
            }
            let own = best.as_ref().map(|(value, _)| *value);
            let window = match (self.is_shallow, is_max) {
                (false, _) => (alpha, beta),
                (true, true) => (own.unwrap_or(i32::MIN), i32::MAX),
                (true, false) => (i32::MIN, own.unwrap_or(i32::MAX)),
            };
            let (value, _) = self.value(&child, !is_max, window);
            if own.is_none_or(|own| if is_max { value > own } else { value < own }) {
                best = Some((value, child));
            }
            if is_max {
                alpha = alpha.max(value);
            } else {
                beta = beta.min(value);
            }
        }
        best.unwrap_or_else(|| {
            let mut texts = self.tree["texts"][node].as_array().unwrap().iter();
            (texts.find_map(|text| text.as_str()?.parse().ok()).unwrap(), node.into())
        })
    }
}
