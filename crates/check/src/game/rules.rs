//! The conventions and the tasks, as a handout states them.

use treemark_exercise::{Game, GameAlgorithm, Part};
use treemark_search::game::{Convention, CutNames, Cutoffs, Order, Ties, Values};

use super::GameKey;
use crate::{Lang, tr};

/// Words one aspect of a convention, as a clause.
pub(super) type Aspect = fn(Convention, Lang) -> &'static str;

const ASPECTS: [Aspect; 5] = [order, ties, cutoffs, cut_names, values];

pub(super) fn order(convention: Convention, lang: Lang) -> &'static str {
    match convention.order {
        Order::LeftToRight => {
            lang.pick("children are searched left to right", "从左到右搜索子节点")
        }
        Order::RightToLeft => {
            lang.pick("children are searched right to left", "从右到左搜索子节点")
        }
    }
}

pub(super) fn ties(convention: Convention, lang: Lang) -> &'static str {
    match convention.ties {
        Ties::Prune => lang.pick("a tie prunes (stop when β ≤ α)", "相等时也剪枝（β ≤ α 即停止）"),
        Ties::Keep => {
            lang.pick("a tie does not prune (stop when β < α)", "相等时不剪枝（β < α 才停止）")
        }
    }
}

fn cutoffs(convention: Convention, lang: Lang) -> &'static str {
    match convention.cutoffs {
        Cutoffs::Deep => lang.pick("the bound comes from any ancestor", "与任一祖先的界比较"),
        Cutoffs::Shallow => {
            lang.pick("the bound comes from the parent alone", "只与父节点的界比较")
        }
    }
}

pub(super) fn cut_names(convention: Convention, lang: Lang) -> &'static str {
    match convention.cut_names {
        CutNames::Bound => lang.pick(
            "an α cut stops a MIN node and a β cut stops a MAX node",
            "α剪枝使 MIN 节点停止，β剪枝使 MAX 节点停止",
        ),
        CutNames::Node => lang.pick(
            "an α cut stops a MAX node and a β cut stops a MIN node",
            "α剪枝使 MAX 节点停止，β剪枝使 MIN 节点停止",
        ),
    }
}

pub(super) fn values(convention: Convention, lang: Lang) -> &'static str {
    match convention.values {
        Values::FailSoft => lang.pick(
            "a node shows the best value seen there (fail-soft)",
            "倒推值写该节点已见到的最好值（fail-soft）",
        ),
        Values::FailHard => lang.pick(
            "a node shows its best value clamped to its window (fail-hard)",
            "倒推值写限制在窗口内的最好值（fail-hard）",
        ),
        Values::Minimax => {
            lang.pick("a node shows its true minimax value", "倒推值写真正的极小极大值")
        }
    }
}

/// What the exercise accepts on one aspect, as a clause.
pub(super) fn accepted(game: &Game, aspect: Aspect, lang: Lang) -> String {
    choices(game, aspect, lang).join(lang.pick(", or ", "，或"))
}

fn choices(game: &Game, aspect: Aspect, lang: Lang) -> Vec<&'static str> {
    let mut choices = Vec::new();
    for clause in game.conventions.iter().map(|&convention| aspect(convention, lang)) {
        if !choices.contains(&clause) {
            choices.push(clause);
        }
    }
    choices
}

pub(super) fn rules(key: &GameKey<'_>, lang: Lang) -> Vec<String> {
    match key.game.algorithm {
        GameAlgorithm::AlphaBeta => {}
        GameAlgorithm::Expectimax => {
            return vec![tr!(
                lang,
                "Values may be rounded to 0.01.",
                "倒推值可以四舍五入到 0.01。"
            )];
        }
        _ => return Vec::new(),
    }
    let sentences = ASPECTS.iter().map(|&aspect| {
        let mut clause = accepted(key.game, aspect, lang);
        if let Some(first) = clause.get_mut(..1) {
            first.make_ascii_uppercase();
        }
        match choices(key.game, aspect, lang).len() {
            1 => tr!(lang, "{clause}.", "{clause}。"),
            _ => tr!(lang, "{clause}: keep to one.", "{clause}：任选一种，前后一致。"),
        }
    });
    sentences.collect()
}

/// A note on the convention that an answer was marked by, if the key shows another.
pub(super) fn chosen(game: &Game, index: usize, lang: Lang) -> Option<String> {
    let clauses = |index: usize| ASPECTS.map(|aspect| aspect(game.conventions[index], lang));
    let (shown, used) = (clauses(0), clauses(index));
    let other = lang.and(used.into_iter().filter(|clause| !shown.contains(clause)));
    (index != 0).then(|| {
        tr!(
            lang,
            "Marked by the accepted convention that fits this answer best, in which {other}.",
            "按最符合这份答案的约定批改：{other}。"
        )
    })
}

pub(super) fn task(key: &GameKey<'_>, part: Part, lang: Lang) -> String {
    match part {
        Part::Pruned => tr!(
            lang,
            "Mark each pruned branch, or write none.",
            "标出每个剪去的分枝；没有则写“无”。"
        ),
        Part::Cuts => tr!(
            lang,
            "At each node that stops, say whether the cut is α or β.",
            "在每个停止搜索的节点上注明是 α剪枝还是 β剪枝。"
        ),
        Part::Values if key.prunes() => tr!(
            lang,
            "Write the backed-up value of each inner node that is searched.",
            "写出每个被搜索的内部节点的倒推值。"
        ),
        Part::Values => {
            tr!(lang, "Write the backed-up value of each inner node.", "写出每个内部节点的倒推值。")
        }
        Part::Windows => tr!(
            lang,
            "Write the (α, β) that each inner node is entered with, the root too.",
            "写出进入每个内部节点（含根节点）时的 (α, β)。"
        ),
        _ => {
            let voice = key.voice(key.solution(0), lang);
            let (player, root) = (voice.player(voice.tree.root()), voice.name(voice.tree.root()));
            tr!(
                lang,
                "Name {player}'s best move from {root}.",
                "指出 {player} 在 {root} 的最佳走步。"
            )
        }
    }
}
