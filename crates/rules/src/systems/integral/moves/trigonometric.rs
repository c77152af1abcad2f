//! x = a sin y, a tan y or a sec y, for the root of a quadratic.

use num_traits::Signed;

use super::identities::single_angles;
use super::{Move, Substitution};
use crate::systems::integral::algebra::{Base, Q, Sum, bounded};
use crate::systems::integral::formula::Function::{Asin, Atan, Cos, Sec, Sin, Tan};
use crate::systems::integral::table::pure_quadratic;

pub(super) fn under_root(f: &Sum) -> Vec<Move> {
    let quadratics = f.powers().into_iter().filter_map(|(base, n)| {
        let Base::Group(inner) = &base else { return None };
        let (a, b) = pure_quadratic(inner)?;
        let is_worthwhile =
            *n.denom() == 2 || (n.is_integer() && n < (-1).into() && (a * b).is_positive());
        is_worthwhile.then(|| substitute(f, inner, a, b))?
    });
    quadratics.take(1).map(Move::Substitute).collect()
}

/// `quadratic` is a + bx².
fn substitute(f: &Sum, quadratic: &Sum, a: Q, b: Q) -> Option<Substitution> {
    let (x, y) = (Sum::variable(), Sum::variable());
    let radius = Sum::number(bounded((a / b).abs())?).power((1, 2))?;
    let ratio = x.over(&radius)?;
    let root = quadratic.scaled(a.abs().recip())?.power((1, 2))?;
    // y is taken where `root` is the positive function that it becomes.
    let (function, root_becomes, angle, sin, cos) = match (a.is_positive(), b.is_positive()) {
        (true, false) => (Sin, Cos, ratio.call(Asin)?, ratio, root),
        (true, true) => (Tan, Sec, ratio.call(Atan)?, ratio.over(&root)?, root.power(-1)?),
        (false, true) => (Sec, Tan, root.call(Atan)?, root.over(&ratio)?, ratio.power(-1)?),
        (false, false) => return None,
    };
    let equation = radius.times(&y.call(function)?)?;
    let changed = f.rewrite(&|base, n| match base {
        Base::Variable => Some(equation.power(n)),
        Base::Group(inner) if inner == quadratic => Some(
            Sum::number(a.abs())
                .power(n)
                .and_then(|size| size.times(&y.call(root_becomes)?.power(n * 2)?)),
        ),
        Base::Call(..) if function != Sec && base.raised(1).as_ref() == Some(&angle) => {
            Some(y.power(n))
        }
        _ => None,
    })?;
    // Differentiated as a quotient, tan y would give 1 + tan² y.
    let slope = if function == Tan {
        radius.times(&y.call(Cos)?.power(-2)?)
    } else {
        equation.derivative()
    };
    let integrand = changed.times(&slope?)?;

    let undo = move |result: &Sum| {
        let result = single_angles(result)?;
        // The course leaves tan(asin x) as it is.
        let keeps_tangents = function == Sin && has_only_tangents(&result);
        result.rewrite(&|base, n| match base {
            Base::Variable => Some(angle.power(n)),
            Base::Call(Sin, own) if *own == y && !keeps_tangents => Some(sin.power(n)),
            Base::Call(Cos, own) if *own == y && !keeps_tangents => Some(cos.power(n)),
            _ => None,
        })
    };
    Some(Substitution {
        equation,
        is_inverse: true,
        is_speculative: false,
        integrand,
        undo: Box::new(undo),
    })
}

/// Whether it is a polynomial, of more than one term, in the angle and its tangent.
fn has_only_tangents(sum: &Sum) -> bool {
    let [sin, cos] = [Sin, Cos].map(|function| Base::Call(function, Sum::variable()));
    let is_plain = |base: &Base| [&sin, &cos, &Base::Variable].contains(&base) || !base.varies();
    sum.terms().len() > 1
        && sum.terms().all(|(product, _)| {
            let exponent = |base| product.get(base).copied().unwrap_or_default();
            exponent(&sin) == -exponent(&cos)
                && !exponent(&sin).is_negative()
                && product.keys().all(is_plain)
        })
}
