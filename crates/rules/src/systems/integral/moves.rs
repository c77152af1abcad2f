//! The ways of reducing an integral, in the order in which they are worth trying.

mod fractions;
mod identities;
mod substitution;
mod trigonometric;

use num_traits::{One, Signed};
pub(super) use substitution::Substitution;

use super::algebra::{Base, Product, Q, Sum};
use super::formula::Function;

/// The name of a rule, in English and Chinese.
pub(super) type Rule = (&'static str, &'static str);

pub(super) enum Move {
    /// The integral of each term. All are needed.
    Split(Vec<Sum>),
    /// This constant times the integral of the rest.
    Factor(Sum, Sum),
    /// A part that is known, plus another integral.
    Rewrite(Rule, Sum, Sum),
    Substitute(Substitution),
    /// ∫ u dv = uv − ∫ v du.
    Parts {
        u: Sum,
        dv: Sum,
    },
}

impl Move {
    /// The same integrand in another form, if it is another.
    fn equal(rule: Rule, old: &Sum, new: Option<Sum>) -> Option<Self> {
        new.filter(|new| new != old).map(|new| Self::Rewrite(rule, Sum::default(), new))
    }
}

/// Moves that are sure to help come first, and each group is worked out only when it is reached.
pub(super) fn moves(f: &Sum) -> Box<dyn Iterator<Item = Move> + '_> {
    let Some((constant, product)) = f.constant_factor() else {
        let terms = f.in_order().into_iter().map(|(product, c)| Sum::term(product, c));
        return Box::new([Move::Split(terms.collect())].into_iter());
    };
    if constant != Sum::number(1) {
        return Box::new(
            Sum::product(Q::one(), product).map(|rest| Move::Factor(constant, rest)).into_iter(),
        );
    }
    let groups: [fn(&Sum) -> Vec<Move>; 11] = [
        |f| Vec::from_iter(fractions::divide(f)),
        |f| Vec::from_iter(is_product_of_sums(f).then(|| expand(f)).flatten()),
        substitution::simplifying,
        |f| Vec::from_iter(fractions::partial_fractions(f)),
        |f| Vec::from_iter((!is_product_of_sums(f)).then(|| expand(f)).flatten()),
        identities::powers,
        |f| Vec::from_iter(substitution::complete_square(f)),
        trigonometric::under_root,
        |f| Vec::from_iter(parts(f)),
        substitution::others,
        identities::last_resorts,
    ];
    Box::new(groups.into_iter().flat_map(|group| group(f)))
}

/// Whether it is like (x² + 1)/x, with which nobody would begin by substituting.
fn is_product_of_sums(f: &Sum) -> bool {
    f.powers()
        .iter()
        .all(|(base, n)| *base == Base::Variable || (matches!(base, Base::Group(_)) && n.is_one()))
}

fn expand(f: &Sum) -> Option<Move> {
    Move::equal(("expand", "展开"), f, f.expanded())
}

/// Differentiates a logarithm or an inverse function, or else a polynomial.
fn parts(f: &Sum) -> Option<Move> {
    let (product, _) = f.single()?;
    let pick = |is_wanted: &dyn Fn(&Base) -> bool| {
        let is_u = |(base, n): &(Base, Q)| n.is_integer() && n.is_positive() && is_wanted(base);
        let (u, dv): (Product, Product) = product.clone().into_iter().partition(is_u);
        (!u.is_empty()).then_some((u, dv))
    };
    let is_periodic =
        |base: &Base| matches!(base, Base::Exp(_) | Base::Call(Function::Sin | Function::Cos, _));
    let inverse =
        pick(&|base| matches!(base, Base::Call(function, _) if *function >= Function::Asin));
    let polynomial =
        || pick(&|base| *base == Base::Variable).filter(|(_, dv)| dv.keys().any(is_periodic));
    let (u, dv) = inverse.or_else(polynomial)?;
    Some(Move::Parts { u: Sum::product(Q::one(), u)?, dv: Sum::product(Q::one(), dv)? })
}
