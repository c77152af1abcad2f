//! The parts that an answer can have.

use crate::Keyword;
use crate::keyword::keywords;
use crate::text::fold_key;

/// One thing that a student hands in.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Part {
    /// The pruned branches.
    Pruned,
    /// Whether each cut is α or β.
    Cuts,
    /// The backed-up values.
    Values,
    /// The (α, β) that each node is entered with.
    Windows,
    /// The move at the root.
    Move,
}

keywords!(Part {
    Pruned = "pruned",
    Cuts = "cuts",
    Values = "values",
    Windows = "windows",
    Move = "move",
});

/// What each entry of a part looks like.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Shape {
    /// `I` or `C->I`
    Name,
    /// `C: alpha`
    NamedCut,
    /// `C: <=2`
    NamedNumber,
    /// `C: [3, inf]`
    NamedWindow,
}

impl Part {
    /// The part that a student means by `heading`: its key, or its name in the course's Chinese.
    pub fn from_heading(heading: &str) -> Option<Self> {
        Some(match &*fold_key(heading) {
            "剪枝" | "剪去的分枝" | "剪去的分支" | "pruned-branches" => Self::Pruned,
            "剪枝类型" | "cut" => Self::Cuts,
            "倒推值" | "value" | "backed-up-values" => Self::Values,
            "窗口" | "window" => Self::Windows,
            "走步" | "最佳走步" | "best-move" => Self::Move,
            key => return Self::from_word(key),
        })
    }

    /// Whether it says one thing of each node, so that a table can have a column for each.
    pub fn is_by_node(self) -> bool {
        self.shape() != Shape::Name
    }

    /// Whether it is the number that is written at each node.
    pub fn is_node_values(self) -> bool {
        self.shape() == Shape::NamedNumber
    }

    pub(crate) fn shape(self) -> Shape {
        match self {
            Self::Pruned | Self::Move => Shape::Name,
            Self::Cuts => Shape::NamedCut,
            Self::Values => Shape::NamedNumber,
            Self::Windows => Shape::NamedWindow,
        }
    }
}
