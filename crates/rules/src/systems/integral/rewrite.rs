//! Functions of a sum, its derivative, and substitution into it.

use num_traits::{One, Signed, Zero};

use super::algebra::{Base, Product, Q, Sum, gcd};
use super::formula::Function;

/// What a power becomes: `None` to look inside it, or `Some(None)` to give the whole rewriting up.
pub(super) type OnPower<'a> = &'a dyn Fn(&Base, Q) -> Option<Option<Sum>>;
/// What an argument becomes as a whole, if anything.
pub(super) type OnArgument<'a> = &'a dyn Fn(&Sum) -> Option<Sum>;

impl Base {
    /// What stands inside it.
    pub(super) fn argument(&self) -> Option<Sum> {
        match self {
            Self::Group(inner) | Self::Call(_, inner) => Some(inner.clone()),
            Self::Exp(product) => Some(Sum::term(product, Q::one())),
            _ => None,
        }
    }

    pub(super) fn varies(&self) -> bool {
        match self {
            Self::Variable => true,
            Self::Group(inner) | Self::Call(_, inner) => inner.varies(),
            Self::Exp(product) => product.keys().any(Self::varies),
            Self::Number(_) | Self::Pi => false,
        }
    }

    fn derivative(&self) -> Option<Sum> {
        let Some(u) = self.argument() else { return Some(Sum::number(i128::from(self.varies()))) };
        let outer = match self {
            Self::Exp(_) => self.raised(1)?,
            Self::Call(Function::Sin, _) => u.call(Function::Cos)?,
            Self::Call(Function::Cos, _) => u.call(Function::Sin)?.scaled(-Q::one())?,
            Self::Call(Function::Asin, _) => Sum::number(1).minus(&u.power(2)?)?.power((-1, 2))?,
            Self::Call(Function::Atan, _) => Sum::number(1).plus(&u.power(2)?)?.power(-1)?,
            Self::Call(..) => u.power(-1)?,
            _ => Sum::number(1),
        };
        outer.times(&u.derivative()?)
    }
}

impl Sum {
    pub(super) fn varies(&self) -> bool {
        self.terms().any(|(product, _)| product.keys().any(Base::varies))
    }

    /// The terms that vary, and the others.
    pub(super) fn split(&self) -> (Self, Self) {
        let part = |varies: bool| {
            let terms = self.terms().map(|(product, coefficient)| Self::term(product, coefficient));
            Self::total(terms.filter(|term| term.varies() == varies).map(Some)).unwrap_or_default()
        };
        (part(true), part(false))
    }

    /// Of one term, the constant factor and the powers that vary.
    pub(super) fn constant_factor(&self) -> Option<(Self, Product)> {
        let (product, coefficient) = self.single()?;
        let (varying, constant): (Product, Product) =
            product.clone().into_iter().partition(|(base, _)| base.varies());
        Some((Self::product(coefficient, constant)?, varying))
    }

    /// Every power that varies, at any depth.
    pub(super) fn powers(&self) -> Vec<(Base, Q)> {
        let own = self.terms().flat_map(|(product, _)| product).filter(|(base, _)| base.varies());
        let inner = |base: &Base| base.argument().map(|inner| inner.powers()).unwrap_or_default();
        own.flat_map(|(base, &n)| [(base.clone(), n)].into_iter().chain(inner(base))).collect()
    }

    /// The slope, where it is a constant other than 0.
    pub(super) fn slope(&self) -> Option<Self> {
        self.derivative().filter(|slope| !slope.varies() && slope.terms().len() > 0)
    }

    pub(super) fn call(&self, function: Function) -> Option<Self> {
        let u = self.expanded().unwrap_or_else(|| self.clone());
        let plain = |u: Self| Base::Call(function, u).raised(1);
        let is_negative = u.terms().next_back().is_some_and(|(_, c)| c.is_negative());
        match function {
            Function::Sqrt => self.power((1, 2)),
            Function::Tan => u.call(Function::Sin)?.over(&u.call(Function::Cos)?),
            Function::Cot => u.call(Function::Tan)?.power(-1),
            Function::Sec => u.call(Function::Cos)?.power(-1),
            Function::Csc => u.call(Function::Sin)?.power(-1),
            Function::Acos => {
                Base::Pi.raised(1)?.scaled(Q::new(1, 2))?.minus(&u.call(Function::Asin)?)
            }
            Function::Exp => u.terms().try_fold(Self::number(1), |all, (product, n)| {
                let factor = match product.first_key_value() {
                    Some((Base::Call(Function::Ln, inner), one))
                        if product.len() == 1 && one.is_one() =>
                    {
                        inner.power(n)
                    }
                    _ => Base::Exp(product.clone()).raised(n),
                };
                all.times(&factor?)
            }),
            Function::Ln | Function::LnAbs => u.logarithm(function),
            _ if u.terms().len() == 0 => Some(Self::number(i128::from(function == Function::Cos))),
            Function::Cos if is_negative => plain(u.scaled(-Q::one())?),
            _ if is_negative => plain(u.scaled(-Q::one())?)?.scaled(-Q::one()),
            _ => plain(u),
        }
    }

    fn logarithm(&self, function: Function) -> Option<Self> {
        let of_number = |q: Q| match q.abs() {
            q if q.is_one() => Some(Self::default()),
            q => Base::Call(Function::Ln, Self::number(q)).raised(1),
        };
        let splits = |&(product, coefficient): &(&Product, Q)| {
            function == Function::LnAbs
                || (coefficient.is_positive() && product.keys().all(Base::is_positive))
        };
        let Some((product, coefficient)) = self.single().filter(splits) else {
            let content = self
                .terms()
                .map(|term| term.1)
                .try_fold(Q::zero(), gcd)
                .filter(|q| !q.is_zero())?;
            let content = if function == Function::LnAbs { content } else { Q::one() };
            return Base::Call(function, self.scaled(content.recip())?)
                .raised(1)?
                .plus(&of_number(content)?);
        };
        let logarithms = product.iter().map(|(base, &n)| {
            let logarithm = match base {
                Base::Exp(_) => base.argument(),
                Base::Group(inner) => inner.call(function),
                Base::Number(number) => of_number((*number).into()),
                _ => Base::Call(function, base.raised(1)?).raised(1),
            };
            logarithm?.scaled(n)
        });
        Self::total(logarithms.chain([of_number(coefficient)]))
    }

    pub(super) fn derivative(&self) -> Option<Self> {
        Self::total(self.terms().flat_map(|(product, coefficient)| {
            product.iter().filter(|(base, _)| base.varies()).map(move |(base, &n)| {
                let lowered = product.clone().into_iter().chain([(base.clone(), -Q::one())]);
                Self::product(coefficient, lowered)?.scaled(n)?.times(&base.derivative()?)
            })
        }))
    }

    /// With `value` in place of the variable.
    pub(super) fn at(&self, value: &Self) -> Option<Self> {
        self.rewrite(&|base, n| (*base == Base::Variable).then(|| value.power(n)))
    }

    pub(super) fn rewrite(&self, on_power: OnPower<'_>) -> Option<Self> {
        self.rewrite_with(on_power, &|_| None)
    }

    pub(super) fn rewrite_with(
        &self,
        on_power: OnPower<'_>,
        on_argument: OnArgument<'_>,
    ) -> Option<Self> {
        let inside = |u: &Self| on_argument(u).or_else(|| u.rewrite_with(on_power, on_argument));
        Self::total(self.terms().map(|(product, coefficient)| {
            let (mut term, mut exponent) = (Self::number(coefficient), Self::default());
            for (base, &n) in product {
                let factor = match (on_power(base, n), base) {
                    (Some(new), _) => new,
                    (None, Base::Exp(product)) => {
                        exponent = exponent.plus(&Self::term(product, n))?;
                        continue;
                    }
                    (None, Base::Group(u)) => inside(u)?.power(n),
                    (None, Base::Call(function, u)) => inside(u)?.call(*function)?.power(n),
                    (None, _) => base.raised(n),
                };
                term = term.times(&factor?)?;
            }
            if exponent.terms().len() == 0 {
                Some(term)
            } else {
                term.times(&inside(&exponent)?.call(Function::Exp)?)
            }
        }))
    }

    /// How hard it looks. What is inside a root, a function or a high power counts most.
    pub(super) fn complexity(&self) -> usize {
        let of_power = |(base, n): (&Base, &Q)| {
            let is_light = matches!(base, Base::Group(_)) && (1..=3).any(|low| *n == low.into());
            let inside = match base {
                Base::Exp(product) => Self::term(product, *n).complexity(),
                _ => base.argument().map_or(0, |inner| inner.complexity()),
            };
            let is_raised = !n.is_one() && !matches!(base, Base::Exp(_));
            inside
                .saturating_mul(if is_light { 1 } else { 3 })
                .saturating_add(2 + usize::from(is_raised))
        };
        let of_term = |(product, coefficient): (&Product, Q)| {
            let (varying, constant): (Vec<_>, Vec<_>) =
                product.iter().partition(|(base, _)| base.varies());
            let is_scaled = !coefficient.is_one() || !constant.is_empty() || varying.is_empty();
            varying.into_iter().map(of_power).fold(usize::from(is_scaled), usize::saturating_add)
        };
        self.terms().map(of_term).fold(0, usize::saturating_add)
    }
}
