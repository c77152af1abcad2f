//! Reads one part, and keeps account of what is understood and what is not.

use treemark_search::NodeId;

use super::token::{Kind, Name, Token, has, names};
use super::{
    Context, Impact, Unread, boards, by_node, costs, cuts, lexer, list, lists, rounds, sequence,
    solution, tidy,
};
use crate::answer::lex;
use crate::shape::Shape;
use crate::{Entry, Mention, Part, Value};

/// A message cuts a quotation short, so the word that it is about must come within this many characters.
const LEAD: usize = 40;

/// What one part says.
#[derive(Default)]
pub(crate) struct ParsedPart {
    pub(crate) entries: Vec<Entry>,
    pub(crate) unread: Vec<Unread>,
    /// Whether it says that there is nothing to list, which a blank does not.
    pub(crate) says_none: bool,
    /// The cost that is written after a path.
    pub(crate) total: Option<Entry>,
}

impl ParsedPart {
    /// Turns places in the part's text into places in its file.
    pub(crate) fn relocate(&mut self, place: impl Fn(usize) -> usize) {
        for entry in self.entries.iter_mut().chain(&mut self.total) {
            entry.at = place(entry.at);
        }
        for unread in &mut self.unread {
            unread.at = place(unread.at);
        }
    }
}

pub(crate) fn read_part(context: Context<'_>, part: Part, text: &str) -> ParsedPart {
    if part.shape() == Shape::Lists {
        return lists::read(context, part, text);
    }
    if part.shape() == Shape::Path
        && let Some(moves) = boards::path(context, text)
    {
        return moves;
    }
    let mut reader = Reader::new(context, part, text);
    let mut tokens = lexer::tokens(context, part, text);
    if context.has_rounds() && part.shape() == Shape::Order {
        rounds::unlabel(&reader, &mut tokens);
    }
    let tokens = tidy::tidy(&mut reader, tokens);
    if is_empty_list(&tokens) {
        reader.parsed.says_none = true;
        return reader.parsed;
    }
    reader.parsed.entries.reserve(tokens.len() / if part.is_by_node() { 4 } else { 2 } + 1);
    match part.shape() {
        Shape::Branches | Shape::Nodes | Shape::Choice => list::read(&mut reader, &tokens),
        Shape::CutByNode => cuts::read(&mut reader, &tokens),
        Shape::NumberByNode | Shape::CostByNode | Shape::WindowByNode => {
            by_node::read(&mut reader, &tokens);
        }
        Shape::Cost | Shape::Costs => costs::read(&mut reader, &tokens),
        Shape::Order | Shape::Path => sequence::read(&mut reader, &tokens),
        Shape::Lists => unreachable!("it is read before its lines are joined"),
        Shape::Graph => solution::read(&mut reader, &tokens),
    }

    let ParsedPart { entries, unread, says_none, .. } = &reader.parsed;
    let is_silent = entries.is_empty() && unread.is_empty() && !says_none;
    // A blank answer has each node's name with a colon after it.
    let is_unfilled =
        || has(&tokens, |kind| kind == Kind::Colon) && names(&tokens).next().is_some();
    if is_silent && !is_unfilled() && !has(&tokens, |kind| kind == Kind::Blank) {
        // Each word is known and together they say nothing, as in "the best branch".
        let all = std::mem::take(&mut reader.untidied);
        if all.iter().any(|token| reader.slice(token).contains(char::is_alphanumeric)) {
            reader.unread(&all);
        }
    }
    reader.parsed.unread.sort_by_key(|unread| unread.at);
    reader.parsed
}

/// Whether the tokens are only `[]` or `{}`.
fn is_empty_list(tokens: &[Token]) -> bool {
    match tokens {
        [open, close, rest @ ..] => {
            matches!((open.kind, close.kind), (Kind::Open(_), Kind::Close))
                && !has(rest, |kind| !kind.ends_phrase())
        }
        _ => false,
    }
}

pub(super) struct Reader<'a> {
    pub(super) context: Context<'a>,
    part: Part,
    pub(super) shape: Shape,
    pub(super) text: &'a str,
    pub(super) parsed: ParsedPart,
    /// The tokens with their fillers, which a quotation needs to read as it was written.
    pub(super) untidied: Vec<Token>,
}

impl<'a> Reader<'a> {
    pub(super) fn new(context: Context<'a>, part: Part, text: &'a str) -> Self {
        Self {
            context,
            part,
            shape: part.shape(),
            text,
            parsed: ParsedPart::default(),
            untidied: Vec::new(),
        }
    }

    pub(super) fn slice(&self, token: &Token) -> &'a str {
        &self.text[token.start..token.end]
    }

    /// The text from the first of `tokens` to the last.
    pub(super) fn span(&self, tokens: &[Token]) -> &'a str {
        match (tokens.first(), tokens.last()) {
            (Some(first), Some(last)) => &self.text[first.start..last.end],
            _ => "",
        }
    }

    pub(super) fn mention(&self, name: &Token) -> Mention {
        match name.name {
            Some(Name::Node(node)) => Mention::Node(node),
            _ => Mention::Unknown(lex::unquote(self.slice(name)).into_owned()),
        }
    }

    /// An entry that says `value` of `name`, in the words `said`.
    pub(super) fn entry(&self, name: &Token, said: &[Token], value: Value) -> Entry {
        let (written, said) = (lex::unquote(self.slice(name)), lex::unquote(self.span(said)));
        Entry::new(&written, &said, value, name.start).about(self.mention(name))
    }

    /// The same for the edge between two names. If either is no node's, the entry is about that.
    pub(super) fn edge(&self, [from, to]: [&Token; 2], said: &[Token], value: Value) -> Entry {
        let mention = match (from.node(), to.node()) {
            (Some(from), Some(to)) => Mention::Edge(from, to),
            _ if self.context.names.is_none() => self.mention(to),
            (None, _) => return self.entry(from, said, value),
            (_, None) => return self.entry(to, said, value),
        };
        let ends = [from, to].map(|end| lex::unquote(self.slice(end)));
        let name = compact_str::format_compact!("{}->{}", ends[0], ends[1]);
        Entry::new(&name, &lex::unquote(self.span(said)), value, from.start.min(to.start))
            .about(mention)
    }

    pub(super) fn has_edge(&self, from: &Token, to: &Token) -> bool {
        match from.node().zip(to.node()) {
            Some((from, to)) => self.context.has_edge(from, to),
            None => self.context.names.is_none(),
        }
    }

    /// Quotes back `tokens`, which stand among the items.
    pub(super) fn unread(&mut self, tokens: &[Token]) {
        self.quote(tokens, Impact::Items(names(tokens).count().max(1)));
    }

    /// Quotes back a reason or a remark.
    pub(super) fn remark(&mut self, tokens: &[Token], beside: Option<NodeId>) {
        let nodes: Vec<NodeId> = tokens.iter().filter_map(Token::node).collect();
        let may_be_part = !nodes.is_empty() || has(tokens, |kind| kind == Kind::Number);
        self.quote(tokens, Impact::Remark { nodes, beside, may_be_part });
    }

    pub(super) fn quote(&mut self, tokens: &[Token], impact: Impact) {
        let Some(first) = tokens.first() else { return };
        let takes_back = has(tokens, |kind| kind == Kind::Correction);
        self.parsed.unread.push(Unread {
            text: self.excerpt(self.with_fillers(tokens)),
            part: Some(self.part),
            at: first.start,
            impact: if takes_back { Impact::Everything } else { impact },
        });
    }

    /// `tokens` with the words that touch them, as "the" does "last two".
    fn with_fillers<'t>(&'t self, tokens: &'t [Token]) -> &'t [Token] {
        let all = &self.untidied[..];
        let is_word = |token: &&Token| {
            token.kind == Kind::Filler && self.slice(token).starts_with(char::is_alphabetic)
        };
        let start = all.partition_point(|token| token.start < tokens[0].start);
        let end = all.partition_point(|token| token.end <= tokens[tokens.len() - 1].end);
        let before = all[..start].iter().rev().take(3).take_while(is_word).count();
        let count = |test: fn(Kind) -> bool| tokens.iter().filter(|token| test(token.kind)).count();
        let is_open =
            count(|kind| matches!(kind, Kind::Open(_))) > count(|kind| kind == Kind::Close);
        let goes_on = |token: &&Token| is_word(token) || (is_open && token.kind == Kind::Close);
        let after = all[end..].iter().take(3).take_while(goes_on).count();
        if start < end { &all[start - before..end + after] } else { tokens }
    }

    /// The text of `tokens`, cut so that a message shows the word that is not understood.
    pub(super) fn excerpt(&self, tokens: &[Token]) -> String {
        let foreign = tokens.iter().position(|token| token.kind == Kind::Foreign).unwrap_or(0);
        if self.span(&tokens[..foreign]).chars().nth(LEAD).is_none() {
            return lex::unquote(self.span(tokens)).into_owned();
        }
        format!("…{}", self.span(&tokens[foreign..]))
    }
}
