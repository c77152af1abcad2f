//! From the name in an entry to the nodes of an exercise.

use treemark_search::NodeId;

use super::{Entry, lex};
use crate::Names;
use crate::text::{fold, fold_char, trim};

/// What a name in an answer refers to.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Mention {
    /// A node.
    Node(NodeId),
    /// Two nodes, written as an edge. The graph need not have that edge.
    Edge(NodeId, NodeId),
    /// A name that the exercise does not have.
    Unknown(String),
}

pub(super) const WORDS_FOR_NONE: [&str; 12] =
    ["none", "nothing", "no", "no cut", "n/a", "-", "/", "∅", "无", "没有", "无剪枝", "不剪枝"];
pub(super) const WORDS_FOR_UNSOLVABLE: [&str; 6] =
    ["unsolvable", "unsolved", "no solution", "false", "不可解", "无解"];
/// Words that stand among names, and say nothing.
const FILLERS: [&str; 4] = ["and", "&", "node", "nodes"];
const CHINESE_FILLERS: [char; 8] = ['和', '与', '及', '选', '择', '走', '节', '点'];

fn is_denial(text: &str) -> bool {
    let text = fold(text);
    WORDS_FOR_NONE.contains(&&*text) || WORDS_FOR_UNSOLVABLE.contains(&&*text)
}

impl Entry {
    /// Whether it says no of its node, as `f: unsolvable` does in a list of solved ones.
    pub fn is_denial(&self) -> bool {
        is_denial(&self.text)
    }
}

impl Names {
    /// What `text` refers to: usually one thing, several for `I J`, and nothing for `none`.
    /// A node's own name always wins, whatever punctuation it holds.
    pub fn mentions(&self, text: &str) -> Vec<Mention> {
        if let Some(mention) = self.one(text) {
            return vec![mention];
        }
        let text = trim(text).trim_end_matches(['.', '。']);
        if text.is_empty() || is_denial(text) {
            return Vec::new();
        }
        let mut items = lex::split(text);
        if let [from, to] = items[..]
            && matches!(lex::first(text), Some('[' | '('))
            && let (Some(from), Some(to)) = (self.quoted(from), self.quoted(to))
        {
            return vec![Mention::Edge(from, to)];
        }
        if let [only] = items[..] {
            let words = self.without_remark(only).split_whitespace().flat_map(|word| {
                let is_whole = self.one(word).is_some();
                word.split(move |c| !is_whole && CHINESE_FILLERS.contains(&c))
            });
            items = words.filter(|word| !word.is_empty() && !FILLERS.contains(word)).collect();
        }
        let found: Vec<_> = items.iter().map(|item| self.one(&lex::unquote(item))).collect();
        // Words of which fewer than half are names are a remark, and cost as one mark.
        if found.is_empty() || 2 * found.iter().flatten().count() < found.len() {
            return vec![Mention::Unknown(text.into())];
        }
        let or_unknown =
            |(found, item): (Option<_>, &str)| found.unwrap_or(Mention::Unknown(item.into()));
        found.into_iter().zip(items).map(or_unknown).collect()
    }

    /// The nodes in a list, and the names in it that are no node's. An edge is its two ends.
    pub fn each(&self, text: &str) -> Vec<Result<NodeId, String>> {
        if let Some(node) = self.find(text) {
            return vec![Ok(node)];
        }
        let mentions =
            lex::split(text).into_iter().flat_map(|item| self.mentions(&lex::unquote(item)));
        let nodes = mentions.flat_map(|mention| match mention {
            Mention::Node(node) => vec![Ok(node)],
            Mention::Edge(from, to) => vec![Ok(from), Ok(to)],
            Mention::Unknown(name) => vec![Err(name)],
        });
        nodes.collect()
    }

    /// What an entry in a list of nodes refers to. `C: [I, J]` means the edges from C.
    pub fn listed(&self, entry: &Entry) -> Vec<Mention> {
        if entry.text.is_empty() {
            return self.mentions(&entry.name);
        }
        let whole = format!("{}:{}", entry.name, entry.text);
        let Some(from) = self.find(&entry.name).filter(|_| self.find(&whole).is_none()) else {
            // `C->I: alpha` still marks the edge.
            return self.one(&whole).map_or_else(|| self.mentions(&entry.name), |one| vec![one]);
        };
        let under =
            lex::split(&entry.text).into_iter().flat_map(|to| self.mentions(&lex::unquote(to)));
        let edges = under.filter_map(|mention| match mention {
            Mention::Node(to) => Some(Mention::Edge(from, to)),
            _ => None,
        });
        Some(edges.collect::<Vec<_>>())
            .filter(|edges| !edges.is_empty())
            .unwrap_or(vec![Mention::Node(from)])
    }

    /// `B (worth 3)` without its brackets, unless they hold a name that might be meant too.
    fn without_remark<'t>(&self, text: &'t str) -> &'t str {
        let is_remark = |(before, inside): &(&str, &str)| {
            let mut words = inside.split(|c: char| !c.is_ascii_alphanumeric() && c != '.');
            !before.is_empty()
                && inside.ends_with([')', '）'])
                && words.all(|word| self.find(word).is_none())
        };
        text.split_once(['(', '（']).filter(is_remark).map_or(text, |(before, _)| before)
    }

    fn one(&self, text: &str) -> Option<Mention> {
        if lex::within_reach(text) != text {
            return None;
        }
        self.find(text).map(Mention::Node).or_else(|| {
            let is_shaft = |c: char| "-=>→⟶⇒➔".contains(fold_char(c));
            let shafts = lex::bare(text).filter(|&(_, c, _)| is_shaft(c));
            // A name may hold a dash itself, as 6-1 does, so each is tried.
            shafts.take(16).find_map(|(at, ..)| {
                let to = text[at..].trim_start_matches(is_shaft);
                Some(Mention::Edge(self.quoted(&text[..at])?, self.quoted(to)?))
            })
        })
    }

    fn quoted(&self, text: &str) -> Option<NodeId> {
        self.find(&lex::unquote(text))
    }
}
