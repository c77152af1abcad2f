//! What each code comes to in Chinese, since the messages about an exercise are in English.

use treemark::{Code, Lang};

pub(crate) fn gist(code: Code, lang: Lang) -> Option<&'static str> {
    if lang != Lang::Zh {
        return None;
    }
    Some(match code {
        Code::Encoding => "文件的编码不对。",
        Code::Limit => "超过了规模上限。",
        Code::Syntax => "这里的格式有误，请检查缩进、冒号和括号。",
        Code::NewerFormat => "此文件需要更新版本的 treemark。",
        Code::DuplicateKey => "这一项写了两次。",
        Code::UnknownKey => "没有这个字段，请检查拼写。",
        Code::MissingKey => "缺少必需的内容。",
        Code::BadValue => "这里的取值不对。",
        Code::BadNumber => "这里应当是一个数。",
        Code::Conflict => "这与题目的其他设置矛盾。",
        Code::DuplicateName => "有两个节点同名。",
        Code::UnknownNode => "没有这个节点。",
        Code::Cycle => "图中有环，该算法不允许。",
        Code::SharedNode => "该算法要求是树，而这个节点有多个父节点。",
        Code::BadProbability => "概率有误：各分支之和须恰好为 1。",
        Code::UnreachableNode => "从起点到不了这个节点，它不会出现在题目中。",
        Code::WrongExpect => "文件自带的答案与求解结果不一致。",
        Code::NothingPruned => "这棵树不会发生任何剪枝。",
        Code::UnstatedTieRule => "遇到相等的值时如何处理会影响答案，请在约定中选定。",
        Code::SeveralBestMoves => "最佳走步不止一个。",
        Code::InfiniteCutoff => "无穷大的叶节点引起了剪枝，各教材的处理不同。",
        Code::PinnedOutOfOrder => "图中节点的左右位置与搜索顺序不一致。",
        Code::Overestimate => "h 高估了实际费用。",
        Code::NotMonotone => "h 不满足单调性。",
        Code::UnsolvableStart => "从起点出发没有解。",
        Code::TieMatters => "并列时如何选择会影响答案，请在约定中选定。",
        _ => return None,
    })
}
