//! Places the towns of a map of roads (by stress majorisation, after Gansner, Koren and North, 2004).
//!
//! Costs play no part, so the map gives nothing away and is the same in every variant.

use super::pinned::UNIT;
use crate::geometry::{Point, intersect, point};

/// The length of a road, in pixels.
const ROAD: f64 = 105.0;
/// Two towns this many pixels apart have room for their notes, and for the cost of a road between them.
const ELBOW_ROOM: f64 = 135.0;
/// Each start settles in its own way, and the tidiest is kept.
const STARTS: u32 = 12;
const ROUNDS: usize = 80;
/// A town that is nearer than this share of a road to another's road seems to lie on it.
const NEAR: f64 = 0.3;

/// A pin for each of `count` towns. The map lies across the page, with `start` towards the left.
pub(crate) fn pins(count: usize, roads: &[(usize, usize)], start: usize) -> Vec<(f64, f64)> {
    let apart = distances(count, roads);
    let tries = (1..=STARTS).map(|seed| settle(&apart, seed));
    let scored = tries.map(|towns| (faults(&towns, roads, &apart), towns));
    let (_, towns) = scored.min_by(|a, b| a.0.total_cmp(&b.0)).expect("there is a start");

    let middle =
        towns.iter().fold(Point::default(), |sum, &town| sum + town) * (count as f64).recip();
    let (mut wide, mut skew) = (0.0, 0.0);
    for Point { x, y } in towns.iter().map(|&town| town - middle) {
        (wide, skew) = (wide + x * x - y * y, skew + 2.0 * x * y);
    }
    let angle = skew.atan2(wide) / 2.0;
    let along =
        |town: Point, axis: Point| (town.x - middle.x) * axis.x + (town.y - middle.y) * axis.y;
    let axis = point(angle.cos(), angle.sin());
    let axis = if along(towns[start], axis) > 0.0 { axis * -1.0 } else { axis };
    // Whole pixels, so that the last digits of a sine cannot change the figure.
    let pin = |&town: &Point| {
        let [x, y] = [axis, axis.normal()].map(|axis| (ROAD * along(town, axis)).round());
        (x / UNIT.x, y / UNIT.y)
    };
    towns.iter().map(pin).collect()
}

/// An author's `pins`, shrunk to `share` of their size. Towns that are then too near push each other apart,
/// because the nearest two set the scale of the whole figure.
pub(crate) fn evened(pins: &[(f64, f64)], share: f64) -> Vec<(f64, f64)> {
    let mut towns =
        Vec::from_iter(pins.iter().map(|&(x, y)| point(x * UNIT.x, y * UNIT.y) * share));
    for _ in 0..ROUNDS {
        for (a, b) in pairs(towns.len()) {
            let apart = towns[b] - towns[a];
            let push = apart.unit() * ((ELBOW_ROOM - apart.length()).max(0.0) / 2.0);
            (towns[a], towns[b]) = (towns[a] - push, towns[b] + push);
        }
    }
    towns.iter().map(|town| (town.x.round() / UNIT.x, town.y.round() / UNIT.y)).collect()
}

/// The fewest roads between each two towns. Towns with no way between them are a little further.
fn distances(count: usize, roads: &[(usize, usize)]) -> Vec<Vec<f64>> {
    let mut apart = vec![vec![f64::INFINITY; count]; count];
    for &(a, b) in roads {
        (apart[a][b], apart[b][a]) = (1.0, 1.0);
    }
    for via in 0..count {
        apart[via][via] = 0.0;
        for (a, b) in pairs(count) {
            let least = apart[a][b].min(apart[a][via] + apart[via][b]);
            (apart[a][b], apart[b][a]) = (least, least);
        }
    }
    let furthest =
        apart.iter().flatten().copied().filter(|each| each.is_finite()).fold(0.0, f64::max);
    for each in apart.iter_mut().flatten() {
        *each = each.min(furthest + 1.0);
    }
    apart
}

fn pairs(count: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..count).flat_map(|b| (0..b).map(move |a| (a, b)))
}

fn settle(apart: &[Vec<f64>], seed: u32) -> Vec<Point> {
    // Any scatter will do, if it is the same on every machine.
    let scatter =
        |index: u32| f64::from((seed + 31 * index).pow(2).wrapping_mul(0x9e37_79b9) >> 22) / 256.0;
    let mut towns = Vec::from_iter(
        (0..apart.len() as u32).map(|town| point(scatter(2 * town), scatter(2 * town + 1))),
    );
    for _ in 0..ROUNDS {
        for town in 0..towns.len() {
            let (mut sum, mut weights) = (Point::default(), 0.0);
            for (other, &distance) in
                apart[town].iter().enumerate().filter(|(other, _)| *other != town)
            {
                let weight = (distance * distance).recip();
                sum =
                    sum + (towns[other] + (towns[town] - towns[other]).unit() * distance) * weight;
                weights += weight;
            }
            towns[town] = sum * weights.recip();
        }
    }
    towns
}

/// Counts the roads that cross and the towns that lie on another's road. The stress breaks ties.
fn faults(towns: &[Point], roads: &[(usize, usize)], apart: &[Vec<f64>]) -> f64 {
    let side = |(a, b): (usize, usize), town: usize| {
        let (normal, to) = ((towns[b] - towns[a]).unit().normal(), towns[town] - towns[a]);
        normal.x * to.x + normal.y * to.y
    };
    let ends = |road: usize| [towns[roads[road].0], towns[roads[road].1]];
    let crossings = pairs(roads.len()).filter(|&(a, b)| intersect(ends(a), ends(b)));
    let mut near = 0;
    for &(a, b) in roads {
        let (middle, half) =
            (towns[a].towards(towns[b], 0.5), (towns[b] - towns[a]).length() / 2.0);
        let others = (0..towns.len()).filter(|&town| town != a && town != b);
        near += others
            .filter(|&town| {
                side((a, b), town).abs() < NEAR && (towns[town] - middle).length() < half
            })
            .count();
    }
    let stress = pairs(towns.len())
        .map(|(a, b)| ((towns[a] - towns[b]).length() / apart[a][b] - 1.0).powi(2));
    (crossings.count() + 2 * near) as f64
        + (1e3 * stress.sum::<f64>() / towns.len() as f64).round() / 1e4
}
