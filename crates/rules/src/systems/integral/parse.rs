//! Reads a formula. What books read in two ways, such as `1/2x`, is refused.

use std::iter::Peekable;
use std::vec;

use super::algebra::Q;
use super::formula::{Formula, Function, Operator, SUPERSCRIPTS};
use crate::Refusal;

/// It also bounds how deep the recursion goes.
const MAX_CHARS: usize = 200;
const SYNTAX: &str = "use numbers, one variable, pi, e, + - * / ^ and \
                      sin cos tan cot sec csc exp ln sqrt asin acos atan";

#[derive(Debug, Clone, PartialEq)]
enum Token {
    Value(Formula),
    Function(Function),
    Sign(char),
}

/// The formula, and the letter of its variable.
pub(super) fn parse(text: &str) -> Result<(Formula, char), Refusal> {
    if text.chars().nth(MAX_CHARS).is_some() {
        let message = format!("the integrand is longer than the limit of {MAX_CHARS} characters");
        return Err(refuse(message, "use a shorter one").limit());
    }
    parse_any_length(text)
}

pub(super) fn parse_any_length(text: &str) -> Result<(Formula, char), Refusal> {
    let (tokens, variable) = lex(text)?;
    let mut parser = Parser(tokens.into_iter().peekable());
    let formula = parser.sum()?;
    match parser.0.next() {
        None => Ok((formula, variable.unwrap_or('x'))),
        Some(_) => Err(refuse("the integrand has a `)` that closes nothing", "match the brackets")),
    }
}

pub(super) fn refuse(message: impl Into<String>, hint: &str) -> Refusal {
    Refusal::new("integrand", message, hint)
}

fn lex(text: &str) -> Result<(Vec<Token>, Option<char>), Refusal> {
    let chars: Vec<char> = text.replace("**", "^").chars().collect();
    let is_digit = |c: &char| c.is_ascii_digit() || *c == '.';
    let tests = [is_digit, char::is_ascii_alphabetic, |c: &char| SUPERSCRIPTS.contains(c)];
    let (mut tokens, mut variable) = (Vec::new(), None);
    for run in chars.chunk_by(|a, b| tests.iter().any(|test| test(a) && test(b))) {
        let text = String::from_iter(run);
        match run[0] {
            ' ' | '\t' | '\n' => {}
            sign @ ('+' | '-' | '*' | '/' | '^' | '(' | ')') => tokens.push(Token::Sign(sign)),
            '−' => tokens.push(Token::Sign('-')),
            '·' | '×' => tokens.push(Token::Sign('*')),
            'π' => tokens.push(Token::Value(Formula::Pi)),
            '0'..='9' | '.' => tokens.push(number(&text)?),
            'a'..='z' | 'A'..='Z' | '√' => word(&text, &mut variable, &mut tokens)?,
            first if SUPERSCRIPTS.contains(&first) => {
                let digits = run.iter().filter_map(|c| SUPERSCRIPTS.iter().position(|s| s == c));
                tokens.extend([
                    Token::Sign('^'),
                    number(&String::from_iter(digits.map(|d| d.to_string())))?,
                ]);
            }
            other => {
                return Err(refuse(
                    format!("the integrand has {other:?}, which means nothing here"),
                    SYNTAX,
                ));
            }
        }
    }
    Ok((tokens, variable))
}

fn number(text: &str) -> Result<Token, Refusal> {
    let (whole, places) = text.split_once('.').unwrap_or((text, ""));
    let digits = Some(format!("{whole}{places}")).filter(|digits| digits.len() <= 18);
    let numer = digits.and_then(|digits| digits.parse().ok());
    let numer = numer.ok_or_else(|| {
        refuse(format!("`{text}` is not a number of up to 18 digits"), "write one such as `2.5`")
    })?;
    Ok(Token::Value(Formula::Number(Q::new(numer, 10_i128.pow(places.len() as u32)))))
}

/// Reads letters with no sign between them, such as `xsin` and `xe`.
fn word(text: &str, variable: &mut Option<char>, tokens: &mut Vec<Token>) -> Result<(), Refusal> {
    let lower = text.to_ascii_lowercase();
    let endings = Function::NAMES.iter().filter(|(name, _)| lower.ends_with(name));
    let function = endings.max_by_key(|(name, _)| name.len());
    let factors =
        text[..text.len() - function.map_or(0, |(name, _)| name.len())].replace("pi", "π");
    let letters = factors.replace(['π', 'e'], "");
    if letters.len() > 1 {
        let hint = match &*lower {
            "log" | "lg" => "write `ln`, or `ln(x)/ln(10)`",
            _ if lower.starts_with('d') && text.len() == 2 => "leave it out",
            _ if Function::NAMES.iter().any(|(name, _)| {
                lower.strip_prefix(name).is_some_and(|rest| rest.len() == 1 && rest != "h")
            }) =>
            {
                "put brackets round an argument, as in `sin(x)`"
            }
            _ => SYNTAX,
        };
        return Err(refuse(format!("the integrand has the unknown name `{text}`"), hint));
    }
    for letter in factors.chars() {
        tokens.push(Token::Value(match letter {
            'π' => Formula::Pi,
            'e' => Function::Exp.of(Formula::whole(1)),
            _ if *variable.get_or_insert(letter) == letter => Formula::Variable,
            _ => {
                let message = format!(
                    "the integrand has two variables, `{}` and `{letter}`",
                    variable.unwrap_or('x')
                );
                return Err(refuse(message, "write a number in place of one"));
            }
        }));
    }
    tokens.extend(function.map(|&(_, function)| Token::Function(function)));
    Ok(())
}

struct Parser(Peekable<vec::IntoIter<Token>>);

impl Parser {
    fn takes(&mut self, sign: char) -> bool {
        self.0.next_if_eq(&Token::Sign(sign)).is_some()
    }

    fn sum(&mut self) -> Result<Formula, Refusal> {
        let mut sum = self.signed(Self::product)?;
        loop {
            let operator = match self.0.next_if(|next| matches!(next, Token::Sign('+' | '-'))) {
                Some(Token::Sign('+')) => Operator::Add,
                Some(_) => Operator::Subtract,
                None => return Ok(sum),
            };
            sum = sum.join(operator, self.signed(Self::product)?);
        }
    }

    fn signed(
        &mut self,
        unsigned: fn(&mut Self) -> Result<Formula, Refusal>,
    ) -> Result<Formula, Refusal> {
        if self.takes('-') {
            return Ok(Formula::Negative(self.signed(unsigned)?.into()));
        }
        self.takes('+');
        unsigned(self)
    }

    fn product(&mut self) -> Result<Formula, Refusal> {
        let mut product = self.power()?;
        let mut is_open_ended = is_constant_power(&product);
        loop {
            let operator = match self.0.peek().cloned() {
                None | Some(Token::Sign('+' | '-' | ')')) => return Ok(product),
                _ if self.takes('/') => Operator::Divide,
                _ if self.takes('*') => Operator::Multiply,
                next if is_open_ended || matches!(next, Some(Token::Value(Formula::Number(_)))) => {
                    let message =
                        "the integrand has a product with no `*`, which could be read in two ways";
                    return Err(refuse(
                        message,
                        "add `*` or brackets, as in `1/(2*x)` and `e^(2*x)`",
                    ));
                }
                _ => Operator::Multiply,
            };
            let factor = self.signed(Self::power)?;
            is_open_ended = operator == Operator::Divide || is_constant_power(&factor);
            product = product.join(operator, factor);
        }
    }

    fn power(&mut self) -> Result<Formula, Refusal> {
        let base = self.atom()?;
        if !self.takes('^') {
            return Ok(base);
        }
        let exponent = self.signed(Self::power)?;
        let is_e = base == Function::Exp.of(Formula::whole(1)) && exponent.has_variable();
        Ok(if is_e { Function::Exp.of(exponent) } else { base.join(Operator::Power, exponent) })
    }

    fn atom(&mut self) -> Result<Formula, Refusal> {
        match self.0.next() {
            Some(Token::Value(value)) => Ok(value),
            Some(Token::Function(function)) => self.call(function),
            Some(Token::Sign('(')) => self.bracketed(),
            Some(Token::Sign(sign)) => Err(refuse(
                format!("the integrand has `{sign}` where a value belongs"),
                "complete it",
            )),
            None => Err(refuse("the integrand ends where a value belongs", "complete it")),
        }
    }

    /// Reads `(x)`, or `^2(x)`, after the name of a function.
    fn call(&mut self, function: Function) -> Result<Formula, Refusal> {
        let exponent = self.takes('^').then(|| self.0.next());
        match (exponent, self.takes('(')) {
            (None, true) => Ok(function.of(self.bracketed()?)),
            (Some(Some(Token::Value(exponent @ Formula::Number(_)))), true) => {
                Ok(function.of(self.bracketed()?).join(Operator::Power, exponent))
            }
            _ => Err(refuse(
                "a function in the integrand has no `(` after it",
                "write it as `sin(x)` or `sin(x)^2`",
            )),
        }
    }

    fn bracketed(&mut self) -> Result<Formula, Refusal> {
        let inner = self.sum()?;
        let unclosed =
            || refuse("the integrand has a `(` that is never closed", "match the brackets");
        self.takes(')').then_some(inner).ok_or_else(unclosed)
    }
}

/// Whether it is like `e^2`, after which `x` may have been meant as more of the exponent.
fn is_constant_power(formula: &Formula) -> bool {
    matches!(formula, Formula::Binary(_, Operator::Power, _)) && !formula.has_variable()
}
