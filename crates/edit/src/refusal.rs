//! Why a click changes nothing.

use treemark_check::{Lang, tr};
use treemark_exercise::text::quote;
use treemark_exercise::{Diagnostic, Diagnostics};

use crate::graph::MAX_NODES;

/// An edit that was not made.
#[derive(Debug, thiserror::Error)]
#[error("{}", self.describe(Lang::En))]
pub enum Refusal {
    /// The file would not load afterwards.
    Invalid(Box<Diagnostic>),
    /// The nodes are built from rules.
    Rules,
    /// There are too many nodes.
    TooMany,
    /// The file's layout cannot be kept.
    Layout,
    /// No node has this name, or it has no such arc.
    Gone(String),
    /// Another node has this name.
    Taken(String),
    /// A road leads to this town already.
    Road(String),
    /// A name is empty.
    NoName,
    /// The start would be removed.
    Start,
    /// A game's root would have no children.
    BareRoot,
    /// A connector with one cost would be joined or split.
    WholeCost,
    /// A `tree` has no `at`.
    NoPlaces,
    /// A node was dropped on the node with this name.
    OnTopOf(String),
    /// A row may have decimal commas.
    Commas,
    /// This is not between 0 and 1.
    NoProbability(String),
    /// A row has the wrong number of leaves.
    Leaves {
        /// How many it has.
        typed: usize,
        /// How many it needs.
        wanted: usize,
    },
    /// A row has the wrong number of probabilities.
    Chances {
        /// How many it has.
        typed: usize,
        /// How many it needs.
        wanted: usize,
    },
}

impl Refusal {
    /// What is wrong, and what to do.
    pub fn describe(&self, lang: Lang) -> String {
        match self {
            Self::Invalid(error) => error.message.clone(),
            Self::Rules => tr!(
                lang,
                "These nodes are built from rules. Write them out to change them by clicking.",
                "这些节点由规则生成。把它们展开写出后，才能点击修改。"
            ),
            Self::TooMany => tr!(
                lang,
                "Clicking works up to {MAX_NODES} nodes. Change a larger exercise in its text.",
                "点击修改最多支持 {MAX_NODES} 个节点。更大的题目请直接修改文本。"
            ),
            Self::Layout => tr!(
                lang,
                "This file's layout would be lost. Make this change in its text.",
                "这样修改会破坏文件的排版。请直接修改文本。"
            ),
            Self::Gone(name) => {
                tr!(lang, "{} has changed. Click it again.", "{} 已改变，请重新点击。", quote(name))
            }
            Self::Taken(name) => {
                tr!(lang, "Another node is called {}.", "已有节点名为 {}。", quote(name))
            }
            Self::Road(name) => tr!(
                lang,
                "A road leads to {} already, and it goes both ways. Change its cost instead.",
                "已经有一条通往 {} 的双向道路，请直接修改它的费用。",
                quote(name)
            ),
            Self::NoName => tr!(lang, "Type a name.", "请输入名称。"),
            Self::Start => tr!(lang, "The first node cannot be removed.", "不能删除起始节点。"),
            Self::BareRoot => tr!(lang, "The root needs a child.", "根节点至少要有一个子节点。"),
            Self::WholeCost => tr!(
                lang,
                "This connector has one cost for all its edges. Clear that cost first.",
                "这个连接符的各条边共用一个费用。请先清空该费用。"
            ),
            Self::NoPlaces => tr!(lang, "A tree is laid out for you.", "树的布局是自动的。"),
            Self::OnTopOf(name) => tr!(
                lang,
                "That is too near {}. Drop it where there is room.",
                "离 {} 太近了。请拖到有空位的地方。",
                quote(name)
            ),
            Self::Commas => tr!(
                lang,
                "Put spaces or commas between the numbers, not both. Write a decimal as 2.5.",
                "数字之间请只用空格或只用逗号分隔。小数请写成 2.5。"
            ),
            Self::NoProbability(text) => tr!(
                lang,
                "{} is not between 0 and 1. Write 0.7, 7/10 or 70%.",
                "{} 不在 0 和 1 之间。请写成 0.7、7/10 或 70%。",
                quote(text)
            ),
            Self::Leaves { typed, wanted } => tr!(
                lang,
                "There are {wanted} leaves here, and you typed {typed}. To change how many, click the node just above them.",
                "这里有 {wanted} 个叶节点，而你输入了 {typed} 个。要改变个数，请点击它们的父节点。"
            ),
            Self::Chances { typed, wanted } => tr!(
                lang,
                "There are {wanted} children here, and you typed {typed} probabilities.",
                "这里有 {wanted} 个子节点，而你输入了 {typed} 个概率。"
            ),
        }
    }
}

impl From<Diagnostic> for Refusal {
    fn from(error: Diagnostic) -> Self {
        Self::Invalid(error.into())
    }
}

impl From<Diagnostics> for Refusal {
    fn from(mut errors: Diagnostics) -> Self {
        errors.0.swap_remove(0).into()
    }
}
