//! Rational functions.

use super::Move;
use crate::systems::integral::algebra::Sum;
use crate::systems::integral::polynomial::Polynomial;

/// Polynomial division, where the numerator is not of lower degree.
pub(super) fn divide(f: &Sum) -> Option<Move> {
    let (above, below) = Polynomial::fraction(f)?;
    let is_power = below.coefficients()[..below.degree()].iter().all(|c| *c == 0.into());
    if is_power || above.degree() < below.degree() {
        return None;
    }
    let (quotient, rest) = above.divided(&below)?;
    let divided = quotient.sum()?.plus(&rest.sum()?.over(&below.sum()?)?);
    Move::equal(("divide", "多项式除法"), f, divided)
}

pub(super) fn partial_fractions(f: &Sum) -> Option<Move> {
    let (above, below) =
        Polynomial::fraction(f).filter(|(above, below)| above.degree() < below.degree())?;
    let groups = f.single()?.0.keys().filter_map(|base| Polynomial::of(&base.argument()?));
    let mut factors = below.factors(&Vec::from_iter(groups));
    factors.sort_by(|a, b| a.coefficients().cmp(b.coefficients()));

    let mut sum = Sum::default();
    for repeats in factors.chunk_by(|a, b| a == b) {
        let (factor, power) = (&repeats[0], repeats[0].power(repeats.len())?);
        let others = below.divided(&power)?.0;
        let (_, inverse) = others.euclid(&power).filter(|(common, _)| common.degree() == 0)?;
        // Written in base `factor`, the numerator has a digit for each of its powers.
        let mut numerator = above.times(&inverse)?.divided(&power)?.1;
        for exponent in (1..=repeats.len() as i128).rev() {
            let digit;
            (numerator, digit) = numerator.divided(factor)?;
            sum = sum.plus(&digit.sum()?.distributed(&factor.sum()?.power(-exponent)?)?)?;
        }
    }
    Move::equal(("partial fractions", "部分分式"), f, Some(sum))
}
