//! Each part as boxes. Every node has one, pruned or not, so that they give nothing away.

use treemark_exercise::Part;
use treemark_search::NodeId;
use treemark_search::game::CutKind;

use super::{GameKey, letter};
use crate::quiz::{Field, Input, Tick, distinct};
use crate::{Lang, tr};

pub(super) fn fields(key: &GameKey<'_>, part: Part, lang: Lang) -> Vec<Field> {
    let (tree, first, name) =
        (&key.game.tree, key.solution(0), |node: NodeId| key.exercise.names.get(node));
    let all = || (0..key.solutions.len()).map(|index| key.solution(index));
    let inner = tree.nodes().filter(|&node| !tree.is_leaf(node));
    let numbers = |node, numbers: Vec<_>| {
        if first.run().visit(node).is_some() { Input::Number(numbers) } else { Input::Unused }
    };
    match part {
        Part::Pruned => {
            let edges = inner.flat_map(|from| tree.children(from).map(move |to| (from, to)));
            let options = edges.map(|(from, to)| {
                let branch = first.branch_over(tree, to);
                (
                    format!("{}→{}", name(from), name(to)),
                    Tick::of(branch == Some(to), branch.is_some()),
                )
            });
            Field::several(options, tr!(lang, "nothing is pruned", "没有剪枝"))
        }
        Part::Cuts => {
            let options = inner
                .flat_map(|node| [CutKind::Alpha, CutKind::Beta].map(|kind| (node, kind)))
                .map(|(node, kind)| {
                    let (right, letter) = (first.cut_kind(node), letter(kind));
                    let tick = Tick::of(
                        right == Some(kind),
                        right.is_none() && first.run().cut(node).is_some(),
                    );
                    (tr!(lang, "{letter} at {}", "{} 处 {letter}剪枝", name(node)), tick)
                });
            Field::several(options, tr!(lang, "there is no cut", "没有剪枝"))
        }
        Part::Values => {
            let values =
                |node| distinct(all().filter_map(|each| Some(each.value(node)?.0.clone())));
            inner.map(|node| Field::new(name(node), numbers(node, values(node)))).collect()
        }
        Part::Windows => {
            let ends = inner
                .flat_map(|node| [CutKind::Alpha, CutKind::Beta].map(|end| (node, end)))
                .map(|(node, end)| {
                    let windows = all().filter_map(|each| Some(&each.run().visit(node)?.window));
                    let ends =
                        distinct(windows.map(|w| {
                            if end == CutKind::Alpha { &w.alpha } else { &w.beta }.clone()
                        }));
                    Field::new(format!("{} {}", name(node), letter(end)), numbers(node, ends))
                });
            ends.collect()
        }
        _ => {
            let moves = tree
                .children(tree.root())
                .map(|to| (name(to).into(), Tick::of(first.best_moves().contains(&to), false)));
            vec![Field::new("", Input::One(moves.collect()))]
        }
    }
}
