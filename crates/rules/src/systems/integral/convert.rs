//! Between a written formula and the normal form.

use std::cmp::Reverse;

use num_traits::{One, Signed, Zero};

use super::algebra::{Base, Product, Q, Sum, bounded};
use super::formula::{Formula, Function, Operator, Style};

impl Sum {
    pub(super) fn of(formula: &Formula) -> Option<Self> {
        match formula {
            Formula::Number(number) => bounded(*number).map(Self::number),
            Formula::Variable => Some(Self::variable()),
            Formula::Pi => Base::Pi.raised(1),
            Formula::Negative(inner) => Self::of(inner)?.scaled(-Q::one()),
            Formula::Call(function, argument) => Self::of(argument)?.call(*function),
            Formula::Binary(left, operator, right) => {
                let (left, right) = (Self::of(left)?, Self::of(right)?);
                match (operator, right.as_number()) {
                    (Operator::Add, _) => left.plus(&right),
                    (Operator::Subtract, _) => left.minus(&right),
                    (Operator::Multiply, _) => left.times(&right),
                    (Operator::Divide, _) => left.over(&right),
                    (Operator::Power, Some(exponent)) => left.power(exponent),
                    (Operator::Power, None) => {
                        right.times(&left.call(Function::Ln)?)?.call(Function::Exp)
                    }
                }
            }
        }
    }

    /// Highest powers first, and a positive term at the front where there are only two.
    pub(super) fn in_order(&self) -> Vec<(&Product, Q)> {
        let mut terms: Vec<_> = self.terms().collect();
        terms.sort_by_key(|(product, _)| {
            let powers =
                product.iter().filter(|(base, _)| !matches!(base, Base::Call(Function::Cos, _)));
            let degree = powers.filter(|(base, _)| base.varies()).map(|(base, n)| match base {
                Base::Call(function, _) if *function >= Function::Asin => n.to_integer(),
                Base::Exp(_) => 2,
                Base::Variable => (n * 120).to_integer(),
                _ => (n * 12).to_integer(),
            });
            Reverse(degree.sum::<i128>())
        });
        if matches!(terms[..], [(_, first), (_, second)] if first.is_negative() && second.is_positive())
        {
            terms.swap(0, 1);
        }
        terms
    }

    pub(super) fn formula(&self, style: Style) -> Formula {
        let signed = self
            .in_order()
            .into_iter()
            .map(|(product, c)| (c.is_negative(), term(product, c.abs(), style)));
        let sum = signed.fold(None, |sum: Option<Formula>, (is_negative, term)| {
            Some(match sum {
                None if is_negative => Formula::Negative(term.into()),
                None => term,
                Some(sum) => {
                    sum.join(if is_negative { Operator::Subtract } else { Operator::Add }, term)
                }
            })
        });
        sum.unwrap_or(Formula::whole(0))
    }
}

fn term(product: &Product, mut coefficient: Q, style: Style) -> Formula {
    let (mut rest, mut powers, mut exponent) =
        (product.clone(), Vec::<(Formula, Q)>::new(), Some(Sum::default()));
    let mut exponential = None;
    while let Some((base, n)) = rest.pop_first() {
        match base {
            Base::Number(number) => match powers.last_mut() {
                Some((Formula::Number(earlier), root))
                    if *root == n && bounded(*earlier * number).is_some() =>
                {
                    *earlier *= number
                }
                _ => powers.push((Formula::whole(number), n)),
            },
            Base::Pi => powers.push((Formula::Pi, n)),
            Base::Variable => powers.push((Formula::Variable, n)),
            Base::Group(inner) => powers.push((inner.formula(style), n)),
            Base::Exp(mut product) => {
                let is_base = |base: &Base, n: &mut Q| {
                    matches!(base, Base::Call(Function::Ln, _)) && n.is_one()
                };
                let base =
                    product.extract_if(.., is_base).next().and_then(|(base, _)| base.argument());
                let own = Sum::term(&product, n);
                match base {
                    Some(base) => powers.push((
                        base.formula(style).join(Operator::Power, own.formula(style)),
                        Q::one(),
                    )),
                    None => {
                        exponential.get_or_insert(powers.len());
                        exponent = exponent.and_then(|sum| sum.plus(&own));
                    }
                }
            }
            Base::Call(Function::Sin, angle) => {
                let cos =
                    rest.remove(&Base::Call(Function::Cos, angle.clone())).unwrap_or_default();
                powers.extend(
                    trigonometric(n, cos, style).map(|(f, n)| (f.of(angle.formula(style)), n)),
                );
            }
            Base::Call(Function::Cos, angle) => {
                powers.extend(
                    trigonometric(Q::zero(), n, style)
                        .map(|(f, n)| (f.of(angle.formula(style)), n)),
                );
            }
            // The syntax has no absolute value, and ln|u| is ln(u²)/2.
            Base::Call(Function::LnAbs, inner) if style == Style::Plain => {
                let log =
                    Function::Ln.of(inner.formula(style).join(Operator::Power, Formula::whole(2)));
                if n.is_one() {
                    coefficient /= 2;
                }
                powers.push((
                    if n.is_one() { log } else { log.join(Operator::Divide, Formula::whole(2)) },
                    n,
                ));
            }
            Base::Call(function, inner) => powers.push((function.of(inner.formula(style)), n)),
        }
    }
    if let Some((place, exponent)) = exponential.zip(exponent) {
        powers.insert(place, (Function::Exp.of(exponent.formula(style)), Q::one()));
    }

    let side = |number: i128, is_above: bool| {
        let factors =
            powers.iter().filter(|(_, n)| n.is_positive() == is_above).map(|(base, n)| {
                match n.abs() {
                    n if n.is_one() => base.clone(),
                    n if n == Q::new(1, 2) => Function::Sqrt.of(base.clone()),
                    n => base.clone().join(Operator::Power, Formula::Number(n)),
                }
            });
        let number = (number != 1).then(|| Formula::whole(number));
        number.into_iter().chain(factors).reduce(|left, right| left.join(Operator::Multiply, right))
    };
    let above = side(*coefficient.numer(), true).unwrap_or(Formula::whole(1));
    side(*coefficient.denom(), false)
        .into_iter()
        .fold(above, |above, below| above.join(Operator::Divide, below))
}

/// Powers of the sine and the cosine of one angle, as the functions that a textbook would write.
fn trigonometric(sin: Q, cos: Q, style: Style) -> impl Iterator<Item = (Function, Q)> {
    let is_whole = sin.is_integer() && cos.is_integer();
    let tan = match (sin.is_positive(), cos.is_positive()) {
        (true, false) if is_whole && sin <= -cos => sin,
        (false, true) if is_whole && cos <= -sin => -cos,
        _ => Q::zero(),
    };
    let turned = |n: Q, function, inverse| {
        if n.is_negative() && is_whole { (inverse, -n) } else { (function, n) }
    };
    let (sin, cos) = (sin - tan, cos + tan);
    // `csc` is read, and is not in the syntax that results promise.
    let sin = if style == Style::Plain {
        (Function::Sin, sin)
    } else {
        turned(sin, Function::Sin, Function::Csc)
    };
    let all =
        [sin, turned(cos, Function::Cos, Function::Sec), turned(tan, Function::Tan, Function::Cot)];
    all.into_iter().filter(|(_, n)| !n.is_zero())
}
