//! The one search behind every strategy, a step at a time.

use std::collections::BTreeSet;

use super::{Duplicates, Method, Revisit, StateSpace, Strategy, Ties};
use crate::{NodeId, Number};

/// A graph search generates a path for each arc at most. Others may generate this many more.
const MAX_REPEATS: usize = 100_000;
const MAX_BITS: u64 = 4096;
/// How far down the open list a tree search looks for another path to the same state.
const MAX_TWINS: usize = 100;

/// The search is past a limit by the time that it expands this state.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Endless {
    /// It may be going round a cycle.
    #[error("it has generated states again more than the limit of 100,000 times")]
    Repeats(NodeId),
    /// A cost has too many digits.
    #[error("an exact cost is longer than the limit of 4,096 bits")]
    Digits(NodeId),
}

/// A node of the search tree: one way from the start to a state.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Path {
    /// Where it ends.
    pub state: NodeId,
    /// What it costs.
    pub g: Number,
    /// What the strategy takes the least of.
    pub priority: Number,
    parent: Option<usize>,
    depth: usize,
    /// Other parents, which another way of settling a tie would have given it.
    rivals: Vec<usize>,
}

/// Something that the search does.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Step {
    /// It takes this state from the open list.
    Expand(NodeId),
    /// Backtracking gives up the first state, and returns to the second.
    Retreat(NodeId, NodeId),
}

/// Expands states by `method` until a goal is found or none is left.
///
/// ```
/// use treemark_search::state_space::{Method, StateSpaceBuilder, Strategy, search};
///
/// //  start ——— 5 ——— goal
/// //     \            /
/// //      1 — near — 2
/// let mut space = StateSpaceBuilder::default();
/// let [start, near, goal] = [false, false, true].map(|is_goal| space.state(0.into(), is_goal));
/// for (from, to, cost) in [(start, goal, 5), (start, near, 1), (near, goal, 2)] {
///     space.step(from, to, cost.into());
/// }
/// let space = space.finish(start);
///
/// let path = |strategy| search(&space, Method::new(strategy)).map(|run| run.solution(&[]));
/// assert_eq!(path(Strategy::BreadthFirst)?, Some(vec![start, goal]));
/// assert_eq!(path(Strategy::UniformCost)?, Some(vec![start, near, goal]));
/// # Ok::<(), treemark_search::state_space::Endless>(())
/// ```
pub fn search(space: &StateSpace, method: Method) -> Result<Search<'_>, Endless> {
    let mut search = Search::new(space, method);
    while let Some(state) = search.next_choice() {
        search.expand(state)?;
    }
    Ok(search)
}

/// A search at some point of its run.
#[derive(Debug, Clone)]
pub struct Search<'s> {
    space: &'s StateSpace,
    method: Method,
    paths: Vec<Path>,
    /// The priority, alphabetical rank where that counts, and index of each open path.
    open: BTreeSet<(Number, usize, usize)>,
    /// For each state, the newest path to it.
    reached: Vec<Option<usize>>,
    /// The paths that have been expanded, in order.
    closed: Vec<usize>,
    /// Where the paths that the latest expansion generated begin.
    fresh: usize,
    /// The states on the path in hand, which only backtracking keeps track of.
    is_on_path: Vec<bool>,
    steps: Vec<Step>,
    /// The paths to a goal that it could end with, once it has one.
    found: Vec<usize>,
}

impl<'s> Search<'s> {
    /// A search with only the start open.
    pub fn new(space: &'s StateSpace, method: Method) -> Self {
        let count = space.states().len();
        let mut search = Self {
            space,
            method,
            paths: Vec::new(),
            open: BTreeSet::new(),
            reached: vec![None; count],
            closed: Vec::new(),
            fresh: 0,
            is_on_path: vec![false; count],
            steps: Vec::new(),
            found: Vec::new(),
        };
        search.generate(None, space.start(), &0.into());
        search
    }

    /// How it searches.
    pub fn method(&self) -> Method {
        self.method
    }

    /// Everything that it has done, in order.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The paths that it has expanded, in order.
    pub fn expanded(&self) -> impl DoubleEndedIterator<Item = &Path> + ExactSizeIterator {
        self.closed.iter().map(|&index| &self.paths[index])
    }

    /// The open list, best first.
    pub fn open(&self) -> impl ExactSizeIterator<Item = &Path> {
        self.open.iter().map(|&(.., index)| &self.paths[index])
    }

    /// The paths that the latest expansion added to the open list.
    pub fn generated(&self) -> &[Path] {
        &self.paths[self.fresh..]
    }

    /// The newest path to `state`, if it has been generated.
    pub fn reached(&self, state: NodeId) -> Option<&Path> {
        self.reached[state.index()].map(|index| &self.paths[index])
    }

    /// The path that `path` extends.
    pub fn parent(&self, path: &Path) -> Option<&Path> {
        path.parent.map(|index| &self.paths[index])
    }

    /// The goal that it has found.
    pub fn goal(&self) -> Option<&Path> {
        self.found.first().map(|&index| &self.paths[index])
    }

    /// The states that may be expanded next. There is none once the search has ended.
    pub fn choices(&self) -> impl Iterator<Item = NodeId> {
        self.tied().map(|index| self.paths[index].state)
    }

    /// Whether `state` is among [`Search::choices`], without going through them.
    pub fn is_choice(&self, state: NodeId) -> bool {
        let Some(first) = self.tied().next().map(|index| &self.paths[index]) else { return false };
        let is_tied = |index: usize| self.paths[index].priority == first.priority;
        first.state == state
            || (self.method.convention.ties == Ties::Any
                && self.open_path(state).is_some_and(is_tied))
    }

    /// The first of [`Search::choices`].
    pub fn next_choice(&self) -> Option<NodeId> {
        self.choices().next()
    }

    /// Expands the best open path to `state`, whether or not it is among the choices. Returns
    /// false, and does nothing, if there is none or the search has ended.
    pub fn expand(&mut self, state: NodeId) -> Result<bool, Endless> {
        let Some(index) = self.open_path(state).filter(|_| self.found.is_empty()) else {
            return Ok(false);
        };
        if self.method.convention.revisit == Revisit::Always {
            let is_twin = |&other: &usize| other != index && self.paths[other].state == state;
            let twins = self.tied().take(MAX_TWINS).filter(is_twin);
            let parents: Vec<usize> = twins.filter_map(|twin| self.paths[twin].parent).collect();
            self.paths[index].rivals = parents;
        }
        self.open.remove(&self.key(index));
        self.retreat_to(self.paths[index].parent);
        self.is_on_path[state.index()] = self.method.strategy == Strategy::Backtracking;
        self.closed.push(index);
        self.steps.push(Step::Expand(state));
        self.fresh = self.paths.len();
        if self.space.is_goal(state) {
            self.found.push(index);
            return Ok(true);
        }

        let mut successors: Vec<_> = self.space.successors(state).collect();
        if self.method.convention.ties == Ties::Alphabetical {
            successors.sort_by_key(|&(next, _)| self.space.rank(next));
        }
        if self.method.habits.reverses_successors {
            successors.reverse();
        }
        successors.into_iter().for_each(|(next, cost)| self.generate(Some(index), next, cost));
        if self.open.is_empty() {
            self.retreat_to(Some(0));
        }
        if self.paths.len() > self.space.arcs() + MAX_REPEATS {
            Err(Endless::Repeats(state))
        } else if self.generated().iter().any(|path| path.g.excess_bits() > MAX_BITS) {
            Err(Endless::Digits(state))
        } else {
            Ok(true)
        }
    }

    /// The states from the start to the goal, if one has been found. Where ties leave several ways
    /// there, it keeps to `like` as far as it can.
    pub fn solution(&self, like: &[NodeId]) -> Option<Vec<NodeId>> {
        let state = |index: usize| self.paths[index].state;
        let pick = |ways: &[usize], wanted: Option<&NodeId>| {
            ways.iter().find(|&&way| Some(&state(way)) == wanted).or(ways.first()).copied()
        };
        let mut before = vec![None; self.reached.len()];
        like.windows(2).for_each(|step| before[step[1].index()] = Some(step[0]));
        let back = |&index: &usize| {
            let Path { parent, rivals, .. } = &self.paths[index];
            let ways: Vec<usize> = parent.iter().chain(rivals).copied().collect();
            pick(&ways, before[state(index).index()].as_ref())
        };
        let end = pick(&self.found, like.last())?;
        let mut states: Vec<NodeId> = std::iter::successors(Some(end), back).map(state).collect();
        states.reverse();
        Some(states)
    }

    fn key(&self, index: usize) -> (Number, usize, usize) {
        let (Method { strategy, convention, .. }, path) = (self.method, &self.paths[index]);
        let is_by_name = strategy.is_best_first() && convention.ties == Ties::Alphabetical;
        (path.priority.clone(), if is_by_name { self.space.rank(path.state) } else { 0 }, index)
    }

    /// The open paths that may come next.
    fn tied(&self) -> impl Iterator<Item = usize> {
        let best = self.open.first().filter(|_| self.found.is_empty());
        let most = if self.method.convention.ties == Ties::Any { usize::MAX } else { 1 };
        let tied = self.open.iter().take_while(move |key| best.is_some_and(|best| best.0 == key.0));
        tied.take(most).map(|&(.., index)| index)
    }

    fn open_path(&self, state: NodeId) -> Option<usize> {
        if self.method.convention.revisit == Revisit::Always {
            self.open.iter().map(|key| key.2).find(|&index| self.paths[index].state == state)
        } else {
            self.reached[state.index()].filter(|&index| self.open.contains(&self.key(index)))
        }
    }

    fn generate(&mut self, parent: Option<usize>, state: NodeId, cost: &Number) {
        let Method { strategy, habits, .. } = self.method;
        let add = |a: &Number, b: &Number| a.checked_add(b).expect("no cost is negative");
        let above = parent.map(|index| &self.paths[index]);
        let g = above.map_or(0.into(), |above| add(&above.g, cost));
        let depth = above.map_or(0, |above| above.depth + 1);
        let spent = if habits.forgets_earlier_steps { cost } else { &g };
        let priority = match strategy {
            Strategy::BreadthFirst => (depth as i64).into(),
            Strategy::DepthFirst | Strategy::Backtracking => (-(depth as i64)).into(),
            Strategy::UniformCost => spent.clone(),
            Strategy::Greedy => self.space.h(state).clone(),
            Strategy::AStar => add(spent, self.space.h(state)),
        };
        let mut path = Path { state, g, priority, parent, depth, rivals: Vec::new() };
        if self.is_on_path[state.index()] || !self.displaces(&mut path) {
            return;
        }
        let index = self.paths.len();
        self.paths.push(path);
        self.reached[state.index()] = Some(index);
        self.open.insert(self.key(index));
        let is_first = self.found.is_empty() || self.method.convention.ties == Ties::Any;
        if self.method.tests_at_generation() && self.space.is_goal(state) && is_first {
            self.found.push(index);
        }
    }

    /// Settles which of `new` and any older path to its state is kept, and says if it is `new`.
    fn displaces(&mut self, new: &mut Path) -> bool {
        let Method { strategy, convention, habits } = self.method;
        let older =
            self.reached[new.state.index()].filter(|_| convention.revisit != Revisit::Always);
        let Some(index) = older else { return true };
        let key = self.key(index);
        let (is_open, old) = (self.open.contains(&key), &mut self.paths[index]);
        let is_cheaper = new.g < old.g && !habits.keeps_first_path;
        let (is_displaced, is_rival) = match strategy {
            Strategy::BreadthFirst => {
                (false, convention.ties == Ties::Any && new.depth == old.depth)
            }
            Strategy::DepthFirst => (convention.duplicates == Duplicates::Newest, false),
            Strategy::Backtracking => (true, false),
            // Books differ on whether greedy search minds the cost so far.
            Strategy::Greedy => (is_cheaper, new.g <= old.g),
            Strategy::UniformCost | Strategy::AStar => (is_cheaper, new.g == old.g),
        };
        if !is_open {
            return strategy.is_best_first()
                && convention.revisit == Revisit::Cheaper
                && is_cheaper;
        }
        if is_displaced {
            if is_rival {
                new.rivals =
                    old.parent.into_iter().chain(std::mem::take(&mut old.rivals)).collect();
            }
            self.open.remove(&key);
        } else if is_rival {
            old.rivals.extend(new.parent);
        }
        is_displaced
    }

    /// Backs up from the path in hand until it ends with `target`.
    fn retreat_to(&mut self, target: Option<usize>) {
        let mut at =
            self.closed.last().copied().filter(|_| self.method.strategy == Strategy::Backtracking);
        while let Some(index) = at.filter(|_| at != target)
            && let Some(parent) = self.paths[index].parent
        {
            self.is_on_path[self.paths[index].state.index()] = false;
            self.steps.push(Step::Retreat(self.paths[index].state, self.paths[parent].state));
            at = Some(parent);
        }
    }
}
