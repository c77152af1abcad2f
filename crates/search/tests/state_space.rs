//! The searches, against the textbook's own short versions on seeded random graphs with cycles.

use std::collections::VecDeque;

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use treemark_search::state_space::{
    Endless, GoalTest, Method, Revisit, Search, StateSpace, StateSpaceBuilder, Step, Strategy,
    search,
};
use treemark_search::{NodeId, Number};

/// Each state's successors with their costs. The start is the first, and the goal the last.
struct Plain(Vec<Vec<(usize, i64)>>);

impl Plain {
    fn random(seed: u64) -> Self {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let count = rng.random_range(3..10);
        let successors = (0..count).map(|_| {
            let mut all = Vec::from_iter(0..count);
            all.shuffle(&mut rng);
            all.truncate(rng.random_range(0..4));
            all.into_iter().map(|next| (next, rng.random_range(0..6))).collect()
        });
        Self(successors.collect())
    }

    fn goal(&self) -> usize {
        self.0.len() - 1
    }

    fn space(&self, h: impl Fn(usize) -> i64) -> StateSpace {
        let mut builder = StateSpaceBuilder::default();
        for (state, successors) in self.0.iter().enumerate() {
            let from = builder.state(h(state).into(), state == self.goal());
            successors
                .iter()
                .for_each(|&(to, cost)| builder.step(from, NodeId::new(to), cost.into()));
        }
        builder.finish(NodeId::new(0))
    }

    /// Bellman and Ford.
    fn distances(&self) -> Vec<Option<i64>> {
        let mut least = vec![None; self.0.len()];
        least[self.goal()] = Some(0);
        for state in (0..self.0.len()).flat_map(|_| 0..self.goal()) {
            least[state] =
                self.0[state].iter().filter_map(|&(next, cost)| Some(cost + least[next]?)).min();
        }
        least
    }

    fn breadth_first(&self, tests_at_generation: bool) -> Vec<usize> {
        let (mut queue, mut seen, mut order) = (VecDeque::from([0]), vec![0], Vec::new());
        while let Some(state) = queue.pop_front() {
            order.push(state);
            let fresh = Vec::from_iter(
                self.0[state].iter().map(|step| step.0).filter(|next| !seen.contains(next)),
            );
            if state == self.goal() || (tests_at_generation && fresh.contains(&self.goal())) {
                break;
            }
            seen.extend(&fresh);
            queue.extend(fresh);
        }
        order
    }

    /// Recursive. It logs each state as it is entered, and again as it is left.
    fn backtrack(
        &self,
        path: &mut Vec<usize>,
        log: &mut Vec<(bool, usize)>,
        remembers: bool,
    ) -> bool {
        let state = path[path.len() - 1];
        log.push((true, state));
        if state == self.goal() {
            return true;
        }
        for &(next, _) in &self.0[state] {
            if !(path.contains(&next) || remembers && log.contains(&(true, next))) {
                path.push(next);
                if self.backtrack(path, log, remembers) {
                    return true;
                }
                log.extend(path.pop().map(|left| (false, left)));
            }
        }
        false
    }
}

fn order(run: &Search<'_>) -> Vec<usize> {
    run.expanded().map(|path| path.state.index()).collect()
}

#[test]
fn breadth_first_is_a_queue() {
    for plain in (0..500).map(Plain::random) {
        for goal_test in [GoalTest::Expansion, GoalTest::Generation] {
            let mut method = Method::new(Strategy::BreadthFirst);
            method.convention.goal_test = goal_test;
            let expanded = order(&search(&plain.space(|_| 0), method).unwrap());
            assert_eq!(expanded, plain.breadth_first(goal_test == GoalTest::Generation));
        }
    }
}

#[test]
fn depth_first_and_backtracking_are_the_recursion() {
    for (plain, revisit) in
        (0..500).map(Plain::random).zip([Revisit::Never, Revisit::Always].into_iter().cycle())
    {
        let (space, mut path, mut log) = (plain.space(|_| 0), vec![0], Vec::new());
        let is_found = plain.backtrack(&mut path, &mut log, revisit == Revisit::Never);
        let path = is_found.then(|| Vec::from_iter(path.into_iter().map(NodeId::new)));
        let mut method = Method::new(Strategy::Backtracking);
        method.convention.revisit = revisit;
        let run = search(&space, method).unwrap();
        let steps = run.steps().iter().map(|step| match *step {
            Step::Expand(state) => (true, state.index()),
            Step::Retreat(state, _) => (false, state.index()),
            _ => unreachable!(),
        });
        assert_eq!((Vec::from_iter(steps), run.solution(&[])), (log, path.clone()));
        if revisit == Revisit::Never {
            let depth_first = search(&space, Method::new(Strategy::DepthFirst)).unwrap();
            assert_eq!((order(&depth_first), depth_first.solution(&[])), (order(&run), path));
        }
    }
}

#[test]
fn uniform_cost_and_a_star_find_the_least_cost() {
    for (plain, seed) in (0..1000).map(Plain::random).zip(0..) {
        let least = plain.distances();
        let monotone = plain.space(|state| least[state].unwrap_or(99) / 2);
        let erratic = plain.space(|state| least[state].unwrap_or(9) * ((state as i64 + seed) % 2));
        let mut reopening = Method::new(Strategy::AStar);
        reopening.convention.revisit = Revisit::Cheaper;
        for (space, method) in [
            (&erratic, Method::new(Strategy::UniformCost)),
            (&monotone, Method::new(Strategy::AStar)),
            (&erratic, reopening),
        ] {
            let run = search(space, method).unwrap();
            let cost = run.solution(&[]).map(|path| space.path_cost(&path).unwrap());
            assert_eq!(
                [cost, run.goal().map(|goal| goal.g.clone())],
                [least[0], least[0]].map(|c| c.map(Number::from))
            );
        }
    }
}

#[test]
fn greedy_search_follows_h_whatever_it_costs() {
    let plain = Plain(vec![vec![(1, 1), (2, 5)], vec![(3, 1)], vec![(3, 5)], Vec::new()]);
    let space = plain.space(|state| [9, 2, 1, 0][state]);
    assert_eq!(order(&search(&space, Method::new(Strategy::Greedy)).unwrap()), [0, 2, 3]);
}

#[test]
fn a_tree_search_that_goes_round_a_cycle_is_stopped() {
    let space = Plain(vec![vec![(1, 1), (2, 1)], vec![(0, 1)], Vec::new()]).space(|_| 0);
    let mut method = Method::new(Strategy::DepthFirst);
    method.convention.revisit = Revisit::Always;
    assert!(matches!(search(&space, method), Err(Endless::Repeats(_))));
}
