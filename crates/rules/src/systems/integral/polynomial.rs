//! Polynomials with rational coefficients.

use num_traits::{One, Zero};

use super::algebra::{Base, Q, Sum, bounded, gcd};

const MAX_DEGREE: usize = 60;
/// The largest numerator and denominator of a root that is looked for.
const MAX_ROOT: i128 = 1000;

/// From the constant up, with no zero at the end.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(super) struct Polynomial(Vec<Q>);

impl Polynomial {
    pub(super) fn new(coefficients: impl IntoIterator<Item = Q>) -> Option<Self> {
        let mut coefficients: Vec<Q> =
            coefficients.into_iter().map(bounded).collect::<Option<_>>()?;
        while coefficients.pop_if(|last| last.is_zero()).is_some() {}
        (coefficients.len() <= MAX_DEGREE + 1).then_some(Self(coefficients))
    }

    pub(super) fn one() -> Self {
        Self(vec![Q::one()])
    }

    pub(super) fn of(sum: &Sum) -> Option<Self> {
        let (above, below) = Self::fraction(sum)?;
        (below == Self::one()).then_some(above)
    }

    /// A rational function in lowest terms, with a monic denominator.
    pub(super) fn fraction(sum: &Sum) -> Option<(Self, Self)> {
        let (mut above, mut below) = (Self::default(), Self::one());
        for (product, coefficient) in sum.terms() {
            let (mut top, mut bottom) = (Self(vec![coefficient]), Self::one());
            for (base, n) in product {
                let (a, b) = match base {
                    _ if !n.is_integer() => return None,
                    Base::Variable => (Self(vec![Q::zero(), Q::one()]), Self::one()),
                    Base::Group(inner) => Self::fraction(inner)?,
                    _ => return None,
                };
                let (a, b) = if *n.numer() > 0 { (a, b) } else { (b, a) };
                let n = n.numer().unsigned_abs().try_into().ok()?;
                (top, bottom) = (top.times(&a.power(n)?)?, bottom.times(&b.power(n)?)?);
            }
            above = above.times(&bottom)?.plus(&top.times(&below)?, Q::one())?;
            below = below.times(&bottom)?;
            let common = above.gcd(&below)?.times(&Self(vec![*below.0.last()?]))?;
            (above, below) = (above.divided(&common)?.0, below.divided(&common)?.0);
        }
        Some((above, below))
    }

    pub(super) fn sum(&self) -> Option<Sum> {
        Sum::total(self.0.iter().zip(0..).map(|(&c, n)| Base::Variable.raised(n)?.scaled(c)))
    }

    pub(super) fn coefficients(&self) -> &[Q] {
        &self.0
    }

    /// That of 0 is 0.
    pub(super) fn degree(&self) -> usize {
        self.0.len().saturating_sub(1)
    }

    /// Itself plus `factor` times `other`.
    pub(super) fn plus(&self, other: &Self, factor: Q) -> Option<Self> {
        let get = |p: &Self, index: usize| p.0.get(index).copied().unwrap_or_default();
        let sums = (0..self.0.len().max(other.0.len()))
            .map(|i| Some(get(self, i) + bounded(factor * get(other, i))?));
        Self::new(sums.collect::<Option<Vec<_>>>()?)
    }

    fn shifted(&self, places: usize) -> Self {
        Self([&vec![Q::zero(); places][..], &self.0].concat())
    }

    pub(super) fn times(&self, other: &Self) -> Option<Self> {
        self.0
            .iter()
            .enumerate()
            .try_fold(Self::default(), |sum, (n, &c)| sum.plus(&other.shifted(n), c))
    }

    pub(super) fn power(&self, n: usize) -> Option<Self> {
        (n <= MAX_DEGREE).then(|| (0..n).try_fold(Self::one(), |power, _| power.times(self)))?
    }

    /// The quotient and the remainder.
    pub(super) fn divided(&self, divisor: &Self) -> Option<(Self, Self)> {
        let (lead, mut quotient, mut rest) = (divisor.0.last()?, Self::default(), self.clone());
        while let Some(places) = rest.0.len().checked_sub(divisor.0.len()) {
            let factor = bounded(rest.0.last()? / lead)?;
            quotient = quotient.plus(&Self::one().shifted(places), factor)?;
            rest = rest.plus(&divisor.shifted(places), -factor)?;
        }
        Some((quotient, rest))
    }

    fn gcd(&self, other: &Self) -> Option<Self> {
        Some(self.euclid(other)?.0)
    }

    /// The monic greatest common divisor, and what to multiply by to get it modulo `other`.
    pub(super) fn euclid(&self, other: &Self) -> Option<(Self, Self)> {
        let (mut old, mut new) = ((self.clone(), Self::one()), (other.clone(), Self::default()));
        while !new.0.0.is_empty() {
            let (quotient, rest) = old.0.divided(&new.0)?;
            let factor = old.1.plus(&quotient.times(&new.1)?, -Q::one())?;
            old = std::mem::replace(&mut new, (rest, factor));
        }
        let scale = Self(vec![old.0.0.last()?.recip()]);
        Some((old.0.times(&scale)?, old.1.times(&scale)?))
    }

    /// The monic factors of a monic polynomial, with repeats, as far as they can be found. `hints`
    /// may share some.
    pub(super) fn factors(&self, hints: &[Self]) -> Vec<Self> {
        let slope = Self::new(self.0.iter().zip(0..).skip(1).map(|(c, n)| c * n));
        let shared = hints.iter().chain(&slope).filter_map(|other| self.gcd(other));
        let with_root = [1, 2].into_iter().filter_map(|step| self.root_factor(step));
        let mut divisors =
            shared.chain(with_root).filter(|d| (1..self.degree()).contains(&d.degree()));
        match divisors.find_map(|divisor| Some((self.divided(&divisor)?.0, divisor))) {
            Some((rest, divisor)) => [divisor.factors(hints), rest.factors(hints)].concat(),
            None => vec![self.clone()],
        }
    }

    /// A factor x^`step` − r, with r rational.
    fn root_factor(&self, step: usize) -> Option<Self> {
        let content = self.0.iter().copied().try_fold(Q::zero(), gcd)?;
        let divisors = |q: &Q| {
            let whole = (q / content).to_integer();
            (1..=MAX_ROOT).filter(move |d| whole % d == 0).take(40)
        };
        let (first, last) = (self.0.iter().find(|c| !c.is_zero())?, self.0.last()?);
        let roots = divisors(first)
            .flat_map(|p| divisors(last).flat_map(move |q| [Q::new(p, q), Q::new(-p, q)]));
        let mut factors = [Q::zero()]
            .into_iter()
            .chain(roots)
            .filter_map(|root| Self::one().shifted(step).plus(&Self::one(), -root));
        factors.find(|factor| self.divided(factor).is_some_and(|(_, rest)| rest.0.is_empty()))
    }
}
