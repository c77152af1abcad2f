//! Checks a result by differentiating it numerically. The algebra is meant to be sound by itself,
//! and this is the second guard.

use num_traits::ToPrimitive;

use super::formula::{Formula, Function, Operator};

/// Fewer points than this on one side of 0 send the search for more further afield.
const ENOUGH: usize = 8;

/// A value with its derivative, by forward differentiation.
#[derive(Clone, Copy)]
struct Dual {
    value: f64,
    slope: f64,
    /// What the slope would be if nothing in it cancelled, which says how far to trust it.
    size: f64,
}

/// `value`, which changes at each of these rates with the operand beside it.
fn chain<const N: usize>(value: f64, operands: [(f64, Dual); N]) -> Dual {
    let moving = || operands.iter().filter(|(_, operand)| operand.size != 0.0);
    let slope = moving().map(|(rate, operand)| rate * operand.slope).sum();
    Dual { value, slope, size: moving().map(|(rate, operand)| rate.abs() * operand.size).sum() }
}

fn at(formula: &Formula, x: f64) -> Dual {
    match formula {
        Formula::Number(number) => chain(number.to_f64().unwrap_or(f64::NAN), []),
        Formula::Pi => chain(std::f64::consts::PI, []),
        Formula::Variable => Dual { value: x, slope: 1.0, size: 1.0 },
        Formula::Negative(inner) => {
            let inner = at(inner, x);
            chain(-inner.value, [(-1.0, inner)])
        }
        Formula::Binary(left, operator, right) => {
            let (left, right) = (at(left, x), at(right, x));
            let (a, b) = (left.value, right.value);
            let (value, by_left, by_right) = match operator {
                Operator::Add => (a + b, 1.0, 1.0),
                Operator::Subtract => (a - b, 1.0, -1.0),
                Operator::Multiply => (a * b, b, a),
                Operator::Divide if b == 0.0 => (f64::NAN, 0.0, 0.0),
                Operator::Divide => (a / b, 1.0 / b, -a / b / b),
                Operator::Power if a.is_nan() || b.is_nan() => (f64::NAN, 0.0, 0.0),
                Operator::Power => (a.powf(b), b * a.powf(b - 1.0), a.powf(b) * a.ln()),
            };
            chain(value, [(by_left, left), (by_right, right)])
        }
        Formula::Call(function, argument) => {
            let argument = at(argument, x);
            let u = argument.value;
            let (sin, cos) = u.sin_cos();
            let (value, rate) = match function {
                Function::Sqrt => (u.sqrt(), 0.5 / u.sqrt()),
                Function::Exp => (u.exp(), u.exp()),
                Function::Sin => (sin, cos),
                Function::Cos => (cos, -sin),
                Function::Tan => (sin / cos, cos.powi(-2)),
                Function::Cot => (cos / sin, -sin.powi(-2)),
                Function::Sec => (1.0 / cos, sin / (cos * cos)),
                Function::Csc => (1.0 / sin, -cos / (sin * sin)),
                Function::Asin => (u.asin(), 1.0 / (1.0 - u * u).sqrt()),
                Function::Acos => (u.acos(), -1.0 / (1.0 - u * u).sqrt()),
                Function::Atan => (u.atan(), 1.0 / (1.0 + u * u)),
                Function::Ln => (u.ln(), 1.0 / u),
                Function::LnAbs => (u.abs().ln(), 1.0 / u),
            };
            chain(value, [(rate, argument)])
        }
    }
}

/// Past two periods of the sine, at no round number.
fn near() -> impl Iterator<Item = f64> {
    (1..=80).map(|step| 0.091_73 * f64::from(step))
}

/// From 0.0001 to a billion.
fn far() -> impl Iterator<Item = f64> {
    (0..1500).map(|step| 1e-4 * 1.020_17_f64.powi(step))
}

/// Points on both sides of 0 at which `integrand` has a value, with that value.
fn samples(integrand: &Formula) -> impl Iterator<Item = (f64, f64)> {
    [1.0, -1.0].into_iter().flat_map(move |side| {
        let sample = |x: f64| {
            Some((side * x, at(integrand, side * x).value)).filter(|(_, y)| y.abs() < 1e100)
        };
        let mut samples: Vec<_> = near().filter_map(sample).collect();
        if samples.len() < ENOUGH {
            samples.extend(far().filter_map(sample).take(4 * ENOUGH));
        }
        samples
    })
}

pub(super) fn is_defined_somewhere(integrand: &Formula) -> bool {
    samples(integrand).nth(ENOUGH - 1).is_some()
}

/// Whether `result` has a value and the right slope wherever `integrand` is sampled.
pub(super) fn is_antiderivative(result: &Formula, integrand: &Formula) -> bool {
    let mut compared = 0;
    let agrees = samples(integrand).all(|(x, wanted)| {
        let Dual { value, slope, size } = at(result, x);
        if !(value.is_finite() && size.is_finite()) {
            // An overflow says nothing either way.
            return wanted.abs() < 1e-100 || !value.is_nan();
        }
        compared += 1;
        (slope - wanted).abs() <= 1e-6 * wanted.abs() + 1e-9 * size + 1e-13
    });
    agrees && compared >= ENOUGH
}

/// 1 or −1, if `formula` keeps to one sign wherever `integrand` has a value.
pub(super) fn sign(formula: &Formula, integrand: &Formula) -> Option<i128> {
    let points =
        near().chain(far()).flat_map(|x| [x, -x]).filter(|&x| at(integrand, x).value.is_finite());
    let values: Vec<f64> = points.map(|x| at(formula, x).value).collect();
    [1_i8, -1]
        .into_iter()
        .find(|&sign| !values.iter().any(|value| value * f64::from(sign) < 0.0))
        .map(i128::from)
}
