//! The course's results, and other sizes against published counts or a direct calculation.

use std::collections::BTreeMap;

use treemark_rules::means_ends::Term::{Any, Value};
use treemark_rules::means_ends::{Domain, Operator};
use treemark_rules::{
    Built, Game, Graph, Grundy, Hanoi, Missionaries, Monkey, Outcome, Plan, Queens, Reduction,
    Refusal, SearchProblem, TicTacToe,
};
use treemark_search::game::{Convention, GameTree, Order, Player, alpha_beta, minimax};
use treemark_search::state_space::{Method, StateSpace, Step, Strategy, search};
use treemark_search::{NodeId, Number};

fn tree(built: &Built) -> &GameTree {
    let Graph::Game { tree, .. } = &built.graph else { panic!("not a game") };
    tree
}

fn space(built: &Built) -> (&StateSpace, Method) {
    let Graph::StateSpace(space, method) = &built.graph else { panic!("not a state space") };
    (space, *method)
}

fn plan(built: Built) -> Option<Plan> {
    let Outcome::Plan(plan) = built.origin.outcome else { panic!("not a plan") };
    plan
}

fn values(built: &Built) -> BTreeMap<&str, String> {
    let run = minimax(tree(built), Order::LeftToRight).unwrap();
    built
        .names()
        .zip(tree(built).nodes())
        .map(|(name, node)| (name, run.visit(node).unwrap().value.to_string()))
        .collect()
}

fn grundy(coins: usize) -> Grundy {
    Grundy::new(coins, vec![Player::Min, Player::Max]).unwrap()
}

#[test]
fn seven_coins_have_the_courses_states_and_values() {
    let built = grundy(7).merged_graph().unwrap();
    let won = ["7", "6-1", "5-2", "4-3", "4-2-1", "3-3-1", "3-2-1-1", "2-2-1-1-1"]
        .map(|name| (name, "1".into()));
    let lost = ["5-1-1", "3-2-2", "4-1-1-1", "2-2-2-1", "3-1-1-1-1", "2-1-1-1-1-1"]
        .map(|name| (name, "0".into()));
    assert_eq!(values(&built), won.into_iter().chain(lost).collect());
    assert_eq!(
        tree(&built).nodes().map(|node| tree(&built).children(node).count()).sum::<usize>(),
        17
    );

    let unmerged = grundy(7).tree().unwrap();
    assert_eq!(values(&unmerged).len(), tree(&unmerged).nodes().len(), "no two names are the same");
    assert_eq!((&*values(&unmerged)["4-2-1c"], tree(&unmerged).shared_node()), ("1", None));
}

#[test]
fn the_winner_of_grundys_game_is_as_nim_values_have_it() {
    let mut nim = vec![0; 3];
    for coins in 3..=24_usize {
        let reached: Vec<usize> =
            (1..coins.div_ceil(2)).map(|small| nim[small] ^ nim[coins - small]).collect();
        nim.push((0..).find(|value| !reached.contains(value)).unwrap());
        let value = minimax(tree(&grundy(coins).merged_graph().unwrap()), Order::LeftToRight)
            .unwrap()
            .value()
            .clone();
        assert_eq!(value, i64::from(nim[coins] == 0).into(), "{coins}");
    }
}

#[test]
fn tic_tac_toe_has_the_courses_leaves() {
    for (board, expected) in [
        (".../.../...", "x1: 1 0 -1 1 0 → -1; x2: -1 0 -2 -1 0 → -2; x5: 1 2 → 1"),
        (
            ".O./.X./...",
            "x1: 2 2 2 1 3 1 → 1; x4: 1 1 1 0 2 0 → 0; x7: 2 2 2 2 3 1 → 1; x8: 1 1 0 → 0",
        ),
        (
            ".OO/.X./X..",
            "x1: 1 2 2 1 → 1; x4: -inf 1 1 0 → -inf; x6: -inf 1 2 1 → -inf; x8: -inf 0 1 0 → -inf; x9: -inf 1 2 2 → -inf",
        ),
    ] {
        let built = TicTacToe::new(board, 2, true).unwrap().tree().unwrap();
        let (tree, names, values) = (tree(&built), Vec::from_iter(built.names()), values(&built));
        let value = |node: NodeId| values[names[node.index()]].clone();
        let moves = tree.children(tree.root()).map(|node| {
            format!(
                "{}: {} → {}",
                names[node.index()],
                Vec::from_iter(tree.children(node).map(value)).join(" "),
                value(node)
            )
        });
        assert_eq!((&*Vec::from_iter(moves).join("; "), &*values["start"]), (expected, "1"));
    }
}

#[test]
fn the_whole_of_tic_tac_toe_is_a_draw() {
    let game = |is_symmetric| TicTacToe::new(".../.../...", 9, is_symmetric).unwrap();
    let built = game(false).tree().unwrap();
    let whole = tree(&built);
    assert_eq!(
        (whole.nodes().len(), whole.nodes().filter(|&node| whole.is_leaf(node)).count()),
        (549_946, 255_168)
    );
    assert_eq!(alpha_beta(whole, Convention::default()).value(), &0.into());
    // The well-known counts of positions, and of those up to symmetry.
    assert_eq!([false, true].map(|s| game(s).merged_graph().unwrap().names().len()), [5478, 765]);
}

#[test]
fn o_moves_when_x_has_one_more_mark() {
    let built = TicTacToe::new("xx. oo. x..", 1, false).unwrap().tree().unwrap();
    assert_eq!(tree(&built).player(tree(&built).root()), Some(Player::Min));
    assert_eq!((&*values(&built)["o6"], &*values(&built)["start"]), ("-inf", "-inf"));
}

#[test]
fn an_illegal_board_is_refused_with_its_cause() {
    for (board, cause) in [
        ("XX./.../...", "2 X and 0 O"),
        ("O../.../...", "0 X and 1 O"),
        ("XXX/OO./...", "X has won"),
        ("OOO/XX./X..", "O has won"),
        ("XXX/OOO/...", "both"),
        ("XOX/XOO/OXX", "full"),
        ("X../...", "6 squares"),
        ("X.../../...", "a row"),
        ("X0./.../...", "square 2 holds '0'"),
    ] {
        let message = TicTacToe::new(board, 2, false).unwrap_err().message;
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn three_disks_reduce_as_in_the_course() {
    let built = Hanoi::new(3, false).unwrap().graph().unwrap();
    let labels = Vec::from_iter(built.looks.iter().filter_map(|look| look.label.clone()));
    assert_eq!(labels[..4], ["(111)⇒(333)", "(111)⇒(122)", "(122)⇒(322)", "(322)⇒(333)"]);
    let states = ["111", "113", "123", "122", "322", "321", "331", "333"];
    let moves =
        Vec::from_iter(states.windows(2).map(|pair| format!("({})⇒({})", pair[0], pair[1])));
    assert_eq!(plan(built).unwrap().steps, Some(moves));
}

#[test]
fn every_plan_for_a_tower_is_legal() {
    for disks in 1..=8 {
        let moves = plan(Hanoi::new(disks, true).unwrap().graph().unwrap()).unwrap().steps.unwrap();
        let mut pegs = [Vec::from_iter((1..=disks).rev()), Vec::new(), Vec::new()];
        for step in &moves {
            let [disk, from, to] =
                Vec::from_iter(step.matches(char::is_numeric).map(|d| d.parse::<usize>().unwrap()))
                    [..]
            else {
                panic!("{step}")
            };
            assert_eq!(pegs[from - 1].pop(), Some(disk));
            assert!(pegs[to - 1].last().is_none_or(|&under| under > disk));
            pegs[to - 1].push(disk);
        }
        assert_eq!((pegs[2].len(), moves.len()), (disks, (1 << disks) - 1));
    }
}

#[test]
fn sixty_four_disks_are_counted_on_a_small_graph() {
    let built = Hanoi::new(64, true).unwrap().graph().unwrap();
    assert!(built.names().len() < 400);
    let plan = plan(built).unwrap();
    assert_eq!((plan.length.to_string(), plan.steps), (u64::MAX.to_string(), None));
}

#[test]
fn the_monkey_has_a_plan_from_wherever_it_can() {
    let steps = |monkey, r#box, is_on_box| {
        let mut room = Monkey::default();
        (room.monkey, room.r#box, room.is_on_box) = (monkey, r#box, is_on_box);
        plan(room.graph().unwrap()).map(|plan| plan.steps.unwrap().join(" "))
    };
    assert_eq!(steps("a", "b", false).unwrap(), "goto(b) pushbox(c) climbbox grasp");
    assert_eq!(steps("b", "b", false).unwrap(), "pushbox(c) climbbox grasp");
    assert_eq!(steps("a", "c", false).unwrap(), "goto(c) climbbox grasp");
    assert_eq!(steps("c", "c", true).unwrap(), "grasp");
    assert_eq!(steps("b", "b", true), None);
    let first = Monkey::default().graph().unwrap().looks.remove(0).note.unwrap();
    assert_eq!(first.en(), "difference: bananas\nkey operator: grasp");
}

#[test]
fn means_ends_analysis_gives_up_a_circle_and_tries_the_next_operator() {
    let mut door = Domain::new(["door", "key"]);
    door.operator(Operator::new("unlock", [Any, Value("held")], [Value("open"), Any]));
    door.operator(Operator::new("fetch", [Value("open"), Any], [Any, Value("held")]));
    let steps = |door: &Domain<'_>| {
        plan(door.solve(&["shut", "inside"], &[Some("open"), None]).unwrap()).and_then(|p| p.steps)
    };
    assert_eq!(steps(&door), None);
    door.operator(Operator::new("knock", [Any, Any], [Value("open"), Any]));
    assert_eq!(steps(&door).unwrap(), ["knock"]);
}

#[test]
fn four_queens_backtrack_as_in_the_course() {
    let built = Queens::new(4).unwrap().space().unwrap();
    let (space, method) = space(&built);
    let run = search(space, method).unwrap();
    let into = |state| {
        built.edge_labels.iter().find(|((_, to), _)| *to == state).map(|(_, label)| label.en())
    };
    let steps = run.steps().iter().filter_map(|step| {
        if let Step::Expand(state) = step { into(*state) } else { Some("back") }
    });
    assert_eq!(
        Vec::from_iter(steps).join(" "),
        "(1,1) (2,3) back (2,4) (3,2) back back back (1,2) (2,4) (3,1) (4,3)"
    );
}

#[test]
fn queens_have_the_known_numbers_of_solutions() {
    let counts = (1..=8).map(|size| {
        let built = Queens::new(size).unwrap().space().unwrap();
        space(&built).0.states().filter(|&state| space(&built).0.is_goal(state)).count()
    });
    assert_eq!(Vec::from_iter(counts), [1, 0, 0, 2, 10, 4, 40, 92]);
}

#[test]
fn three_of_each_cross_in_four_ways_of_eleven_crossings() {
    fn ways(space: &StateSpace, from: NodeId, left: usize) -> usize {
        match left {
            0 => usize::from(space.is_goal(from)),
            _ => space.successors(from).map(|(next, _)| ways(space, next, left - 1)).sum(),
        }
    }
    let built = Missionaries::new(3, 3, 2).unwrap().space().unwrap();
    let space = space(&built).0;
    assert_eq!(
        (space.states().len(), ways(space, space.start(), 9), ways(space, space.start(), 11)),
        (16, 0, 4)
    );
}

#[test]
fn other_parties_take_the_known_numbers_of_crossings() {
    // Pressman and Singmaster, 1989: a boat for four or more takes n of each across in 2n − 3.
    for (m, c, boat, crossings) in [
        (2, 2, 2, Some(5)),
        (4, 4, 2, None),
        (4, 4, 3, Some(9)),
        (5, 5, 3, Some(11)),
        (6, 6, 3, None),
        (7, 7, 4, Some(11)),
        (2, 3, 2, None),
        (1, 1, 1, None),
        (0, 1, 1, Some(1)),
    ] {
        let built = Missionaries::new(m, c, boat).unwrap().space().unwrap();
        for strategy in [Strategy::BreadthFirst, Strategy::AStar] {
            let run = search(space(&built).0, Method::new(strategy)).unwrap();
            assert_eq!(
                run.goal().map(|goal| goal.g.clone()),
                crossings.map(Number::from),
                "{m} {c} {boat}"
            );
        }
    }
}

#[test]
fn a_size_past_the_limit_is_refused() {
    let refusals: [Refusal; 7] = [
        Grundy::new(41, Vec::new()).unwrap_err(),
        grundy(20).tree().unwrap_err(),
        TicTacToe::new(".........", 10, false).unwrap_err(),
        Hanoi::new(101, true).unwrap_err(),
        Hanoi::new(17, false).unwrap_err(),
        Queens::new(13).unwrap_err(),
        Missionaries::new(3, 51, 2).unwrap_err(),
    ];
    refusals.iter().for_each(|refusal| {
        assert!(refusal.is_limit && refusal.message.contains("limit of"), "{refusal}")
    });
}
