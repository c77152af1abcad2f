//! The primitive problems: integrals that every table has, times any constant.

use num_traits::{One, Signed, Zero};

use super::algebra::{Base, Q, Sum, bounded};
use super::formula::Function::{Asin, Atan, Cos, Cot, Csc, Exp, LnAbs, Sec, Sin, Tan};
use super::polynomial::Polynomial;

pub(super) fn look_up(integrand: &Sum) -> Option<Sum> {
    let x = Sum::variable();
    if !integrand.varies() {
        return integrand.times(&x);
    }
    let (constant, product) = integrand.constant_factor()?;
    let powers: Vec<(&Base, Q)> = product.iter().map(|(base, &n)| (base, n)).collect();
    let result = match powers[..] {
        [(Base::Variable, n)] if n == -Q::one() => x.call(LnAbs),
        [(Base::Variable, n)] => x.power(n + 1)?.scaled((n + 1).recip()),
        [(Base::Exp(_), n)] if n.is_one() => {
            Sum::term(&product, n).over(&powers[0].0.argument()?.slope()?)
        }
        [(Base::Call(function, angle), n)] if *angle == x && n.is_integer() => {
            match (function, n.to_integer()) {
                (Sin, 1) => x.call(Cos)?.scaled(-Q::one()),
                (Cos, 1) => x.call(Sin),
                (Sin, -1) => x.call(Csc)?.minus(&x.call(Cot)?)?.call(LnAbs),
                (Cos, -1) => x.call(Sec)?.plus(&x.call(Tan)?)?.call(LnAbs),
                (Sin, -2) => x.call(Cot)?.scaled(-Q::one()),
                (Cos, -2) => x.call(Tan),
                _ => None,
            }
        }
        [(Base::Group(inner), n)] => quadratic(inner, n),
        [(growth @ Base::Exp(_), rate), (Base::Call(function @ (Sin | Cos), angle), n)]
            if n.is_one() =>
        {
            let (a, b) = (growth.argument()?.scaled(rate)?, angle.slope()?);
            let (exponential, a, wave) = (a.call(Exp)?, a.slope()?, angle.call(*function)?);
            let above = a.times(&wave)?.minus(&wave.derivative()?)?;
            exponential.over(&a.power(2)?.plus(&b.power(2)?)?)?.distributed(&above)
        }
        _ => None,
    };
    constant.distributed(&result?)
}

/// The `a` and `b` of a + bx².
pub(super) fn pure_quadratic(sum: &Sum) -> Option<(Q, Q)> {
    match *Polynomial::of(sum)?.coefficients() {
        [a, linear, b] if linear.is_zero() && !a.is_zero() => Some((a, b)),
        _ => None,
    }
}

/// 1/(a + bx²) and 1/√(a − bx²).
fn quadratic(inner: &Sum, exponent: Q) -> Option<Sum> {
    let (a, b) = pure_quadratic(inner)?;
    let root = |q: Q| Sum::number(bounded(q.abs())?).power((1, 2));
    let (k, one) = (root(b / a)?, Sum::number(1));
    let kx = k.times(&Sum::variable())?;
    let primitive = match (a * b).is_positive() {
        true if exponent == -Q::one() => kx.call(Atan)?.scaled(a.recip()),
        // With rational roots it is a case for partial fractions.
        false if exponent == -Q::one() && k.as_number().is_none() => {
            let (above, below) =
                (one.clone().plus(&kx)?.call(LnAbs)?, one.minus(&kx)?.call(LnAbs)?);
            above.minus(&below)?.scaled((a * 2).recip())
        }
        false if exponent == Q::new(-1, 2) && a.is_positive() => kx.call(Asin)?.over(&root(a)?),
        _ => None,
    };
    primitive?.distributed(&k.power(-1)?)
}
