//! Sines and cosines: their identities, and the substitutions that rest on them.

use num_integer::Integer;
use num_traits::{One, Signed};

use super::{Move, Rule, Substitution};
use crate::systems::integral::algebra::{Base, Product, Q, Sum};
use crate::systems::integral::formula::Function::{self, Atan, Cos, Sin, Tan};
use crate::systems::integral::polynomial::Polynomial;

const IDENTITY: Rule = ("identity", "三角恒等式");
const MAX_MULTIPLE: i128 = 12;

/// What a textbook does with sinᵐ cosⁿ, and with products of waves.
pub(super) fn powers(f: &Sum) -> Vec<Move> {
    let Some((product, _)) = f.single() else { return Vec::new() };
    let exponent =
        |function| product.get(&Base::Call(function, Sum::variable())).copied().unwrap_or_default();
    let (m, n) = (exponent(Sin), exponent(Cos));
    let is_odd = |k: Q| k.is_integer() && k.numer().is_odd() && k.is_positive();
    let (by_cos, by_sin) =
        (is_odd(m).then(|| by(f, Cos)).flatten(), is_odd(n).then(|| by(f, Sin)).flatten());
    // The lower odd power leaves less to multiply out.
    let odd = if m <= n { [by_cos, by_sin] } else { [by_sin, by_cos] };
    let others = [
        (!(m + n).is_positive()).then(|| by_tangent(f, Q::one())).flatten(),
        Move::equal(IDENTITY, f, linearised(product)),
        reduction(product, Cos).or_else(|| reduction(product, Sin)),
        pythagoras(f, m, n),
    ];
    odd.into_iter().chain(others).flatten().collect()
}

pub(super) fn last_resorts(f: &Sum) -> Vec<Move> {
    let single = Move::equal(IDENTITY, f, single_angles(f));
    [single, by(f, Sin), by(f, Cos), by_tangent(f, Q::new(1, 2))].into_iter().flatten().collect()
}

fn other(function: Function) -> Function {
    if function == Sin { Cos } else { Sin }
}

/// u = sin x or cos x, where the other is left only in even powers.
fn by(f: &Sum, function: Function) -> Option<Move> {
    let (x, g) = (Sum::variable(), Sum::variable().call(function)?);
    let square = Sum::number(1).minus(&x.power(2)?)?;
    let integrand = f.over(&g.derivative()?)?.rewrite(&|base, n| match base {
        Base::Call(own, angle) if *angle == x && *own == function => Some(x.power(n)),
        Base::Call(own, angle)
            if *angle == x && *own == other(function) && (n / 2).is_integer() =>
        {
            Some(square.power(n / 2))
        }
        _ => (*base == Base::Variable).then_some(None),
    })?;
    Some(Move::Substitute(Substitution::new(&g, integrand)))
}

/// u = tan x, or tan(x/2) where `share` is a half.
fn by_tangent(f: &Sum, share: Q) -> Option<Move> {
    let (u, angle) = (Sum::variable(), Sum::variable().scaled(share)?);
    let secant_squared = Sum::number(1).plus(&u.power(2)?)?;
    let (sin, cos) = match share.is_one() {
        true => (u.times(&secant_squared.power((-1, 2))?)?, secant_squared.power((-1, 2))?),
        false => (
            u.scaled(2.into())?.over(&secant_squared)?,
            Sum::number(1).minus(&u.power(2)?)?.over(&secant_squared)?,
        ),
    };
    let changed = f.rewrite(&|base, n| match base {
        Base::Call(Sin, own) if *own == u => Some(sin.power(n)),
        Base::Call(Cos, own) if *own == u => Some(cos.power(n)),
        _ => (*base == Base::Variable).then_some(None),
    })?;
    let integrand = changed.over(&secant_squared)?.scaled(share.recip())?;
    // A root that is left would be |sec x|, and not sec x.
    let is_root =
        |(base, n): &(Base, Q)| *base == Base::Group(secant_squared.clone()) && !n.is_integer();
    if integrand.powers().iter().any(is_root)
        || !(share.is_one() || Polynomial::fraction(&integrand).is_some())
    {
        return None;
    }
    let tangent = angle.call(Tan)?;
    let mut substitution = Substitution::new(&tangent, integrand);
    // atan(tan x) is x with steps in it.
    substitution.undo = Box::new(move |result| {
        result.rewrite(&|base, n| match base {
            Base::Call(Atan, own) if *own == u => Some(angle.power(n)),
            _ => (*base == Base::Variable).then(|| tangent.power(n)),
        })
    });
    Some(Move::Substitute(substitution))
}

/// With each product of sines and cosines turned into a sum of single ones.
fn linearised(product: &Product) -> Option<Sum> {
    let is_wave = |base: &Base| matches!(base, Base::Call(Sin | Cos, _));
    let (waves, rest): (Product, Product) =
        product.clone().into_iter().partition(|(base, _)| is_wave(base));
    let mut sum = Sum::number(1);
    for (base, n) in waves {
        let Base::Call(function, b) = base else { return None };
        let is_simple =
            n.is_integer() && (1..=MAX_MULTIPLE).contains(n.numer()) && b.slope().is_some();
        for _ in 0..is_simple.then(|| n.to_integer())? {
            sum = Sum::total(sum.terms().map(|(term, c)| {
                let Some(Base::Call(own, a)) = term.keys().next() else {
                    return b.call(function)?.scaled(c);
                };
                let result = if *own == function { Cos } else { Sin };
                let [plus, minus] =
                    [a.clone().plus(&b)?, a.clone().minus(&b)?].map(|angle| angle.call(result));
                let signs = match (*own, function) {
                    (Sin, Sin) => [-1, 1],
                    (Cos, Sin) => [1, -1],
                    _ => [1, 1],
                };
                plus?.scaled(c * signs[0] / 2)?.plus(&minus?.scaled(c * signs[1] / 2)?)
            }))?;
        }
    }
    sum.distributed(&Sum::product(Q::one(), rest)?)
}

/// The reduction formula for an odd power of the secant or the cosecant, which comes of parts.
fn reduction(product: &Product, function: Function) -> Option<Move> {
    let base = Base::Call(function, Sum::variable());
    let k = -*product
        .get(&base)
        .filter(|n| product.len() == 1 && n.is_integer() && **n < (-2).into())?;
    let known =
        base.raised(1)?.derivative()?.times(&base.raised(-k + 1)?)?.scaled((-k + 1).recip())?;
    let rest = base.raised(-k + 2)?.scaled((k - 2) / (k - 1))?;
    Some(Move::Rewrite(("reduction formula", "递推公式"), known, rest))
}

/// sin² = 1 − cos² over a power of the cosine, or the other way round.
fn pythagoras(f: &Sum, sin: Q, cos: Q) -> Option<Move> {
    let (function, above) =
        [(Sin, sin, cos), (Cos, cos, sin)].into_iter().find_map(|(function, above, below)| {
            (above.is_positive() && (above / 2).is_integer() && below.is_negative())
                .then_some((function, above))
        })?;
    let x = Sum::variable();
    let square = Sum::number(1).minus(&x.call(other(function))?.power(2)?)?;
    let rest = f.over(&x.call(function)?.power(above)?)?;
    Move::equal(IDENTITY, f, square.power(above / 2)?.expanded()?.distributed(&rest))
}

/// With sin kx and cos kx in terms of sin x and cos x.
pub(super) fn single_angles(sum: &Sum) -> Option<Sum> {
    let x = Sum::variable();
    sum.rewrite(&|base, n| {
        let Base::Call(function @ (Sin | Cos), angle) = base else { return None };
        let k = angle
            .over(&x)?
            .as_number()
            .filter(|k| k.is_integer() && (2..=MAX_MULTIPLE).contains(k.numer()))?;
        let (sin, cos) = (x.call(Sin)?, x.call(Cos)?);
        let multiple = (1..k.to_integer()).try_fold((sin.clone(), cos.clone()), |(s, c), _| {
            Some((
                s.distributed(&cos)?.plus(&c.distributed(&sin)?)?,
                c.distributed(&cos)?.minus(&s.distributed(&sin)?)?,
            ))
        });
        Some(multiple.and_then(|(s, c)| if *function == Sin { s } else { c }.power(n)))
    })
}
