//! What every exercise has, whatever its kind.

use treemark_rules::{Built, Origin};
use treemark_search::NodeId;

use crate::keyword::keywords;
use crate::text::fold_key;
use crate::yaml::Punctuation;
use crate::{
    AndOr, Answer, Code, Diagnostic, Diagnostics, Drawing, Game, GameAlgorithm, Keyword, Names,
    Part, Pathfinding, Question, Source, ask, load,
};

/// The most nodes that an exercise may have: enough for a binary tree of twenty plies.
pub const MAX_NODES: usize = 2_100_000;

/// A problem, and what a student is to hand in for it.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Exercise {
    /// What answers and gradebooks call it.
    pub id: String,
    /// Whose variant it is, if it is one.
    pub student: Option<String>,
    /// Which version of a paper it is, such as `A`. An answer says which one it is to.
    pub version: Option<String>,
    /// A heading for handouts and reports.
    pub title: Option<String>,
    /// The question, in the author's words.
    pub prompt: Option<String>,
    /// The author's own labels.
    pub tags: Vec<String>,
    /// The parts to hand in, with their points.
    pub ask: Vec<(Part, f64)>,
    /// The short answers that are asked for under the figure.
    pub questions: Vec<Question>,
    /// The share of an item that a wrong value earns when it follows from the student's own.
    pub carry: f64,
    /// The author's own key.
    pub expect: Option<Answer>,
    /// Warnings that are intended.
    pub allow: Vec<Code>,
    /// The graph, and how it is searched.
    pub problem: Problem,
    /// The names of the graph's nodes.
    pub names: Names,
    /// What the author said about the figure.
    pub drawing: Drawing,
    /// What its rules add to the handout and the key, if it is built from any.
    pub origin: Option<Origin>,
    /// Trouble that did not stop the loading, such as nodes that were left out as unreachable.
    pub flaws: Vec<Diagnostic>,
    pub(crate) source: Source,
    pub(crate) punctuation: Punctuation,
    pub(crate) node_places: Vec<u32>,
    pub(crate) key_places: Vec<(&'static str, usize)>,
}

/// The part of an exercise that depends on its kind.
#[derive(Debug, Clone)]
#[non_exhaustive]
#[allow(clippy::large_enum_variant, reason = "an exercise has one, and its variants are public")]
pub enum Problem {
    /// `kind: game-tree`
    Game(Game),
    /// `kind: and-or`
    AndOr(AndOr),
    /// `kind: state-space`
    StateSpace(Pathfinding),
}

impl Problem {
    /// Whether it is a state space that is grown only where a search goes.
    #[doc(hidden)]
    pub fn is_puzzle(&self) -> bool {
        matches!(self, Self::StateSpace(problem) if !problem.is_whole())
    }

    /// What `kind` says of it.
    #[doc(hidden)]
    pub fn word(&self) -> &'static str {
        self.kind().word()
    }

    pub(crate) fn is_alpha_beta(&self) -> bool {
        matches!(self, Self::Game(game) if game.algorithm == GameAlgorithm::AlphaBeta)
    }

    pub(crate) fn kind(&self) -> ExerciseKind {
        match self {
            Self::Game(_) => ExerciseKind::GameTree,
            Self::AndOr(_) => ExerciseKind::AndOr,
            Self::StateSpace(_) => ExerciseKind::StateSpace,
        }
    }
}

/// Somewhere in an exercise's file.
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub enum Place {
    /// Where a node is written.
    Node(NodeId),
    /// A top-level key, or the top of the file if it is absent.
    Key(&'static str),
    /// A byte of the file, such as [`Entry::at`](crate::Entry::at) in `expect`.
    Byte(usize),
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum ExerciseKind {
    GameTree,
    AndOr,
    StateSpace,
}

keywords!(ExerciseKind { GameTree = "game-tree", AndOr = "and-or", StateSpace = "state-space" });

impl Exercise {
    /// Reads an exercise, or says all that is wrong with it.
    pub fn load(source: Source) -> Result<Self, Diagnostics> {
        load::load(&source, None)
    }

    /// Reads an exercise whose graph is `built` from rules of your own. The file has everything
    /// else, such as `title`, `algorithm` and `ask`, and may be empty.
    ///
    /// ```
    /// use treemark_exercise::{Exercise, Source};
    /// use treemark_rules::{Queens, SearchProblem};
    ///
    /// let header = Source::new("five-queens.yaml", "ask: [path]");
    /// let exercise = Exercise::with_rules(header, Queens::new(5)?.space()?)?;
    /// assert!(exercise.names.find("q13524").is_some());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_rules(source: Source, built: Built) -> Result<Self, Diagnostics> {
        load::load(&source, Some(built))
    }

    /// The file that it was read from.
    pub fn source(&self) -> &Source {
        &self.source
    }

    /// What tells it from the other variants with its id: its student, or its version.
    pub fn variant(&self) -> Option<&str> {
        self.student.as_deref().or(self.version.as_deref())
    }

    /// Whether an answer that gives `written` as its version means this one. `a` and `A卷` mean `A`.
    pub fn has_version(&self, written: &str) -> bool {
        let bare = |text: &str| {
            fold_key(text).trim_start_matches("version").trim_matches(['-', '卷']).to_owned()
        };
        self.version.as_deref().is_some_and(|own| bare(own) == bare(written))
    }

    /// The points for a perfect answer.
    pub fn max_score(&self) -> f64 {
        let parts = self.ask.iter().map(|&(_, points)| points);
        parts.chain(self.questions.iter().map(|question| question.points)).sum()
    }

    /// Makes it worth `points`, with its parts and questions in the same proportions.
    pub fn scale_to(&mut self, points: f64) {
        let factor = points / self.max_score();
        for (_, points) in &mut self.ask {
            *points *= factor;
        }
        for question in &mut self.questions {
            question.points *= factor;
        }
    }

    /// Whether a question asks if h is admissible or consistent, or for which values it is.
    #[doc(hidden)]
    pub fn asks_about_h(&self) -> bool {
        self.questions.iter().filter_map(Question::worked).any(|worked| worked.is_about_h())
    }

    /// Whether an answer that names the exercise `id` means this one.
    pub fn has_id(&self, id: &str) -> bool {
        fold_key(id) == fold_key(&self.id)
    }

    /// Whether `part` is to be handed in.
    pub fn asks(&self, part: Part) -> bool {
        self.ask.iter().any(|(asked, _)| *asked == part)
    }

    /// The parts that it could ask for, each with its usual points.
    #[doc(hidden)]
    pub fn offered_parts(&self) -> impl Iterator<Item = (Part, f64)> {
        ask::offers(&self.problem).map(|(part, offer)| (part, offer.points))
    }

    /// A diagnostic that points into this exercise's file.
    pub fn diagnostic(&self, code: Code, place: Place, message: impl Into<String>) -> Diagnostic {
        let at = match place {
            Place::Node(node) => self.node_places[node.index()] as usize,
            Place::Key(key) => self.key_places.iter().find(|(k, _)| *k == key).map_or(0, |p| p.1),
            Place::Byte(at) => at,
        };
        Diagnostic::new(code, &self.source, at, message)
    }
}
