//! The searches and the conventions, in plain words.

use treemark::{Exercise, Keyword, Lang};
use treemark_exercise::Problem;

/// One field that has a few fixed values.
pub(crate) struct Choice {
    pub(crate) path: &'static [&'static str],
    pub(crate) title: [&'static str; 2],
    /// Each value, with a space between the items of a list, and what it means in English and in
    /// Chinese. The first is the default.
    pub(crate) options: &'static [[&'static str; 3]],
    /// Whether it makes sense to accept every value at once.
    pub(crate) may_accept_all: bool,
}

const fn field(
    path: &'static [&'static str],
    title: [&'static str; 2],
    options: &'static [[&'static str; 3]],
) -> Choice {
    Choice { path, title, options, may_accept_all: false }
}

const fn lenient(choice: Choice) -> Choice {
    Choice { may_accept_all: true, ..choice }
}

const SEARCH: [&str; 2] = ["Search", "搜索算法"];

#[rustfmt::skip]
const GAME: [Choice; 7] = [
    field(&["algorithm"], SEARCH, &[
        ["alpha-beta", "Alpha-beta", "α-β 剪枝"],
        ["minimax", "Minimax", "极小极大搜索"],
        ["expectimax", "Expectimax", "期望极大搜索"],
    ]),
    field(&["layers"], ["Who moves, from the root down", "从根节点往下，轮到谁走"], &[
        ["max min", "MAX, MIN, and so on", "MAX、MIN，依此交替"],
        ["min max", "MIN, MAX, and so on", "MIN、MAX，依此交替"],
        ["max chance", "MAX, chance, and so on", "MAX、随机节点，依此交替"],
        ["max chance min", "MAX, chance, MIN, and so on", "MAX、随机节点、MIN，依此循环"],
        ["max chance min chance", "MAX, chance, MIN, chance, and so on", "MAX、随机节点、MIN、随机节点，依此循环"],
    ]),
    lenient(field(&["convention", "ties"], ["When a value equals α or β", "当值恰好等于 α 或 β 时"], &[
        ["prune", "Prune the rest", "剪枝"],
        ["keep", "Go on searching", "不剪枝，继续搜索"],
    ])),
    lenient(field(&["convention", "cutoffs"], ["A node is cut by the bound of", "剪枝时与谁的界比较"], &[
        ["deep", "Any ancestor", "任意祖先节点"],
        ["shallow", "Its parent only", "只与父节点比较"],
    ])),
    field(&["convention", "order"], ["Children are searched", "子节点的搜索顺序"], &[
        ["left-to-right", "From left to right", "从左到右"],
        ["right-to-left", "From right to left", "从右到左"],
    ]),
    lenient(field(&["convention", "values"], ["At each node students write", "学生在节点上填写"], &[
        ["fail-soft", "The best value seen there", "该节点已见到的最好的值"],
        ["fail-hard", "That value, held between α and β", "该值，但限制在 α 与 β 之间"],
        ["minimax", "Its true minimax value", "真正的极小极大值"],
    ])),
    lenient(field(&["convention", "cut-names"], ["An α cut stops", "α 剪枝发生在"], &[
        ["bound", "A MIN node", "MIN 节点"],
        ["node", "A MAX node", "MAX 节点"],
    ])),
];

#[rustfmt::skip]
const AND_OR: [Choice; 6] = [
    field(&["algorithm"], SEARCH, &[
        ["label", "Labelling", "可解标记"],
        ["ao-star", "AO*", "AO* 搜索"],
        ["ordered", "Ordered search", "有序搜索"],
        ["breadth-first", "Breadth-first", "宽度优先搜索"],
        ["depth-first", "Depth-first", "深度优先搜索"],
    ]),
    field(&["cost"], ["A solution costs", "解的费用"], &[
        ["sum", "The sum of its edges", "各边费用之和"],
        ["max", "Its most expensive path", "费用最大的一条路径"],
    ]),
    lenient(field(&["convention", "tip"], ["Of equally good nodes, the key takes", "节点同样好时，答案选择"], &[
        ["first", "The first", "第一个"],
        ["last", "The last", "最后一个"],
    ])),
    field(&["convention", "ties"], ["Students break a tie", "学生遇到并列时"], &[
        ["any", "As they like", "可任选"],
        ["listed", "As the key does", "须与答案一致"],
    ]),
    lenient(field(&["convention", "terminals"], ["A terminal node is solved", "终叶节点何时标为可解"], &[
        ["generation", "When it is generated", "生成时"],
        ["expansion", "When it is expanded", "扩展时"],
    ])),
    lenient(field(&["convention", "dead-ends"], ["A dead end is unsolvable", "无后继的节点何时标为不可解"], &[
        ["expansion", "When it is expanded", "扩展时"],
        ["generation", "When it is generated", "生成时"],
    ])),
];

#[rustfmt::skip]
const STATE_SPACE: [Choice; 6] = [
    field(&["algorithm"], SEARCH, &[
        ["breadth-first", "Breadth-first", "宽度优先搜索"],
        ["depth-first", "Depth-first", "深度优先搜索"],
        ["iterative-deepening", "Iterative deepening", "迭代加深搜索"],
        ["backtracking", "Backtracking", "回溯"],
        ["uniform-cost", "Uniform cost", "一致代价搜索"],
        ["greedy", "Greedy best-first", "贪婪最佳优先搜索"],
        ["a-star", "A*", "A* 搜索"],
    ]),
    field(&["two-way"], ["Edges go", "边的方向"], &[
        ["false", "One way", "单向"],
        ["true", "Both ways, like roads", "双向，如同道路"],
    ]),
    field(&["convention", "ties"], ["A tie goes to", "并列时优先选择"], &[
        ["listed", "The state that was generated first", "先生成的状态"],
        ["alphabetical", "The name that comes first", "名称靠前的状态"],
        ["any", "Whichever the student likes", "学生任选"],
    ]),
    lenient(field(&["convention", "goal-test"], ["The search ends when a goal is", "搜索何时结束"], &[
        ["expansion", "Chosen for expansion", "目标被选中扩展时"],
        ["generation", "Generated", "目标被生成时"],
    ])),
    field(&["convention", "revisit"], ["A state is expanded again", "同一状态是否再次扩展"], &[
        ["never", "Never: graph search", "从不（图搜索）"],
        ["cheaper", "If a cheaper path to it is found", "找到更便宜的路径时"],
        ["always", "Every time: tree search", "每次都扩展（树搜索）"],
        ["off-path", "Unless it is on the current path", "不在当前路径上就扩展"],
    ]),
    lenient(field(&["convention", "duplicates"], ["An open state that is generated again", "OPEN 表中的状态再次生成时"], &[
        ["newest", "Moves to the front", "移到最前面"],
        ["oldest", "Stays where it is", "保持原位"],
    ])),
];

/// Those that mean something under the exercise's search. The search itself is the first.
pub(crate) fn of(exercise: &Exercise) -> &'static [Choice] {
    match (&exercise.problem, search(exercise)) {
        (Problem::Game(_), "max-n") => &[],
        (Problem::Game(_), "alpha-beta") => &GAME,
        (Problem::Game(_), _) => &GAME[..2],
        (Problem::AndOr(_), "label") => &AND_OR[..2],
        (Problem::AndOr(_), _) => &AND_OR,
        (_, "depth-first") => &STATE_SPACE,
        _ => &STATE_SPACE[..5],
    }
}

/// What `algorithm` says, or would say.
pub(crate) fn search(exercise: &Exercise) -> &'static str {
    match &exercise.problem {
        Problem::Game(game) => game.algorithm.word(),
        Problem::AndOr(graph) => graph.algorithm.word(),
        Problem::StateSpace(space) => space.methods[0].strategy.word(),
        _ => "",
    }
}

pub(crate) fn search_title(exercise: &Exercise, lang: Lang) -> String {
    let (own, searches) = (search(exercise), of(exercise).first().map_or(&[][..], |c| c.options));
    let known = searches.iter().find(|[word, ..]| *word == own);
    known.map_or(own, |[_, en, zh]| lang.pick(en, zh)).into()
}
