//! What every exercise has, whatever its kind.

use std::collections::BTreeMap;
use std::path::Path;

use treemark_search::NodeId;

use crate::keyword::keywords;
use crate::reader::{Fields, Reader};
use crate::text::{fold_char, fold_key, quote};
use crate::yaml::{self, Kind, Node, Punctuation};
use crate::{
    AndOr, Answer, Code, Diagnostic, Diagnostics, Game, Keyword, Names, Part, Severity, Source,
    and_or, expect, game,
};

/// The most nodes that an exercise may have: enough for a binary tree of twenty plies.
pub const MAX_NODES: usize = 2_100_000;
/// The newest version of the file format.
const FORMAT: i64 = 1;

const KEYS: [&str; 11] = [
    "format", "kind", "id", "title", "prompt", "tags", "ask", "carry", "expect", "allow", "student",
];

/// A problem, and what a student is to hand in for it.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Exercise {
    /// What answers and gradebooks call it.
    pub id: String,
    /// Whose variant it is, if it is one.
    pub student: Option<String>,
    /// A heading for handouts and reports.
    pub title: Option<String>,
    /// The question, in the author's words.
    pub prompt: Option<String>,
    /// The author's own labels.
    pub tags: Vec<String>,
    /// The parts to hand in, with their points.
    pub ask: Vec<(Part, f64)>,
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
    /// Trouble that did not stop the loading, such as nodes that were left out as unreachable.
    pub flaws: Vec<Diagnostic>,
    source: Source,
    node_places: Vec<u32>,
    key_places: Vec<(&'static str, usize)>,
}

/// The part of an exercise that depends on its kind.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub enum Problem {
    /// `kind: game-tree`
    Game(Game),
    /// `kind: and-or`
    AndOr(AndOr),
}

/// What an author can say about the figure.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Drawing {
    /// Text shown in a node in place of its name.
    pub labels: BTreeMap<NodeId, String>,
    /// Pinned places: columns to the right and layers down.
    pub pins: BTreeMap<NodeId, (f64, f64)>,
    /// Numbers on edges as they were written, so that `1/4` is not drawn as `0.25`.
    pub edge_labels: BTreeMap<(NodeId, NodeId), String>,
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
enum ExerciseKind {
    GameTree,
    AndOr,
}

keywords!(ExerciseKind { GameTree = "game-tree", AndOr = "and-or" });

/// What the reader of one kind finds out about the nodes, beside the graph.
#[derive(Default)]
pub(crate) struct NodeTable {
    pub(crate) names: Names,
    pub(crate) places: Vec<u32>,
    pub(crate) drawing: Drawing,
    pub(crate) flaws: Vec<Diagnostic>,
}

impl NodeTable {
    pub(crate) fn at(&self, node: NodeId) -> usize {
        self.places[node.index()] as usize
    }

    pub(crate) fn quoted(&self, node: NodeId) -> String {
        quote(&self.names.get(node))
    }

    pub(crate) fn fail_on_cycle<T>(
        &self,
        reader: &mut Reader<'_>,
        cycle: &[NodeId],
        hint: &str,
    ) -> Option<T> {
        let names: Vec<_> =
            cycle.iter().chain(&cycle[..1]).map(|&node| self.names.get(node)).collect();
        let message = format!("the nodes form a cycle: {}", names.join(" → "));
        reader.fail(Code::Cycle, self.at(cycle[cycle.len() - 1]), message, hint)
    }
}

/// The parts that a problem can ask for, each with its usual points and whether it usually does.
pub(crate) type Offer = Vec<(Part, f64, bool)>;

type ReadProblem = fn(&mut Reader<'_>, &Fields<'_>, &mut NodeTable) -> Option<(Problem, Offer)>;

impl Exercise {
    /// Reads an exercise, or says all that is wrong with it.
    pub fn load(source: Source) -> Result<Self, Diagnostics> {
        let errors = match read(&source, Punctuation::Ascii) {
            Ok(exercise) => return Ok(exercise),
            Err(errors) => errors,
        };
        // `：` and `，` are text to YAML, and stay so in a file that is valid as it stands.
        if !source.text().contains(|c: char| !c.is_ascii() && ":,[{ ".contains(fold_char(c))) {
            return Err(errors);
        }
        let reach = |errors: &Diagnostics| errors.0.first().map(Diagnostic::offset);
        read(&source, Punctuation::FullWidth)
            .map_err(|later| if reach(&later) >= reach(&errors) { later } else { errors })
    }

    /// The file that it was read from.
    pub fn source(&self) -> &Source {
        &self.source
    }

    /// The points for a perfect answer.
    pub fn max_score(&self) -> f64 {
        self.ask.iter().map(|(_, points)| points).sum()
    }

    /// Whether an answer that names the exercise `id` means this one.
    pub fn has_id(&self, id: &str) -> bool {
        fold_key(id) == fold_key(&self.id)
    }

    /// Whether `part` is to be handed in.
    pub fn asks(&self, part: Part) -> bool {
        self.ask.iter().any(|(asked, _)| *asked == part)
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

fn read(source: &Source, punctuation: Punctuation) -> Result<Exercise, Diagnostics> {
    let document = yaml::parse(source, punctuation)?;
    let mut reader = Reader::new(source);
    let exercise = exercise(&mut reader, document.root());
    reader.finish(exercise)
}

fn exercise(reader: &mut Reader<'_>, root: Node<'_>) -> Option<Exercise> {
    // These two decide what the other keys mean, so an error in them is the only one reported.
    let peek = |name: &str| {
        let pairs = root.pairs().filter(|_| root.kind() == Kind::Mapping);
        let mut named =
            pairs.filter(|(key, _)| key.text().is_some_and(|k| k.eq_ignore_ascii_case(name)));
        named.next().map(|(_, value)| value).filter(|value| !value.is_null())
    };
    peek("format").map_or(Some(()), |node| format(reader, node))?;
    let kind = peek("kind").map_or(Some(ExerciseKind::GameTree), |node| reader.keyword(node))?;

    let (own_keys, read_problem): (_, ReadProblem) = match kind {
        ExerciseKind::GameTree => (game::KEYS, game::read),
        ExerciseKind::AndOr => (and_or::KEYS, and_or::read),
    };
    let known = [&KEYS, own_keys].concat();
    let fields = reader.fields(root, &known, "an exercise such as `tree: [[3, 12], [2, 4]]`")?;
    let mut table = NodeTable::default();
    let problem = read_problem(reader, &fields, &mut table);
    let offer = problem.as_ref().map(|(_, offer)| offer);

    let mut name = |key: &str| fields.get(key).and_then(|node| reader.name(node)).map(String::from);
    let (id, student) = (name("id"), name("student"));
    let mut text = |key: &str| fields.get(key).and_then(|node| reader.text(node)).map(String::from);
    let (title, prompt) = (text("title"), text("prompt"));
    let tags = fields.get("tags").and_then(|tags| reader.each(tags, Reader::name));
    let allow = fields.get("allow").and_then(|codes| reader.each(codes, warning_code));
    let carry = fields.get("carry").and_then(|node| reader.number_in(node, 0, 1));
    let ask = ask(reader, &fields, offer);
    let expect = fields.get("expect").and_then(|node| expect::read(reader, node, offer));

    let stem = Path::new(reader.source.name()).file_stem().unwrap_or_default();
    Some(Exercise {
        id: id.unwrap_or_else(|| stem.to_string_lossy().into_owned()),
        student,
        title,
        prompt,
        tags: tags.into_iter().flatten().map(String::from).collect(),
        ask: ask?,
        carry: carry.map_or(0.5, |share| share.to_f64()),
        expect,
        allow: allow.unwrap_or_default(),
        problem: problem?.0,
        names: table.names,
        drawing: table.drawing,
        flaws: table.flaws,
        source: reader.source.clone(),
        node_places: table.places,
        key_places: fields.places().collect(),
    })
}

fn format(reader: &mut Reader<'_>, node: Node<'_>) -> Option<()> {
    let version = reader.number(node)?;
    if version > FORMAT.into() {
        let message = format!("this file has format {version}: upgrade treemark to read it");
        let hint = format!("this release reads formats up to {FORMAT}");
        reader.fail(Code::NewerFormat, node.at(), message, hint)
    } else if version != FORMAT.into() {
        reader.expected(node, "a format version", &format!("`format: {FORMAT}`"))
    } else {
        Some(())
    }
}

fn warning_code(reader: &mut Reader<'_>, node: Node<'_>) -> Option<Code> {
    let warnings = Code::WORDS.iter().filter(|(_, code)| code.severity() == Severity::Warning);
    let code = Code::from_word(reader.text(node)?);
    code.filter(|code| code.severity() == Severity::Warning)
        .or_else(|| reader.unknown(Code::BadValue, node, "warning", warnings.map(|w| w.0)))
}

/// Reads a part's name, and checks it against what the problem offers, if that is known.
pub(crate) fn part(reader: &mut Reader<'_>, node: Node<'_>, offer: Option<&Offer>) -> Option<Part> {
    let Some(part) = Part::from_word(reader.text(node)?) else {
        return reader.unknown(Code::UnknownKey, node, "part", Part::WORDS.iter().map(|w| w.0));
    };
    match offer.filter(|offer| offer.iter().all(|(offered, ..)| *offered != part)) {
        None => Some(part),
        Some(offer) => {
            let parts: Vec<String> = offer.iter().map(|(part, ..)| quote(part.word())).collect();
            let message = format!("this exercise has no `{}`", part.word());
            let hint =
                format!("delete it or change `algorithm`; the parts are {}", parts.join(", "));
            reader.fail(Code::Conflict, node.at(), message, hint)
        }
    }
}

fn ask(
    reader: &mut Reader<'_>,
    fields: &Fields<'_>,
    offer: Option<&Offer>,
) -> Option<Vec<(Part, f64)>> {
    let Some(node) = fields.get("ask") else {
        let usual = offer?.iter().filter(|(.., is_usual)| *is_usual);
        return Some(usual.map(|&(part, points, _)| (part, points)).collect());
    };
    let mut ask = if node.kind() == Kind::Mapping {
        let pairs = reader.pairs(node).into_iter().map(|(_, key, points)| {
            let (part, points) = (part(reader, key, offer), reader.number_in(points, 0, 1_000_000));
            Some((part?, points?.to_f64()))
        });
        pairs.collect::<Vec<_>>().into_iter().collect::<Option<_>>()?
    } else {
        let parts = reader.each(node, |reader, item| part(reader, item, offer))?;
        let asked = offer?.iter().filter(|(part, ..)| parts.contains(part));
        asked.map(|&(part, points, _)| (part, points)).collect::<Vec<_>>()
    };
    ask.sort_by_key(|&(part, _)| part);
    if ask.windows(2).any(|pair| pair[0].0 == pair[1].0) {
        reader.fail(Code::DuplicateKey, node.at(), "a part is given twice", "delete one of them")
    } else if ask.iter().all(|&(_, points)| points == 0.0) {
        reader.fail(Code::BadValue, node.at(), "`ask` has no points", "give a part some points")
    } else {
        Some(ask)
    }
}

pub(crate) fn too_many_nodes(source: &Source, at: usize) -> Diagnostic {
    let message = "the exercise has more than the limit of 2,100,000 nodes";
    Diagnostic::new(Code::Limit, source, at, message).hint("use a smaller tree")
}
