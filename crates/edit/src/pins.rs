//! Turns a node that was dragged into `at`.

use std::collections::BTreeMap;

use treemark_exercise::Yaml;
use treemark_exercise::text::number;
use treemark_figure::PIN_UNIT;

use crate::{Graph, Node, Refusal};

/// A figure spreads all its nodes until no two touch, so two within this many pixels would make it huge.
const TOO_NEAR: f64 = 40.0;

impl Graph {
    /// `centres` are those of the figure on which `name` was dragged to `to`. Every node gets a pin,
    /// so that none jumps away, and those that have one keep it.
    pub(crate) fn pin(
        &mut self,
        name: &str,
        to: [f64; 2],
        centres: &BTreeMap<String, [f64; 2]>,
    ) -> Result<(), Refusal> {
        if self.is_nested {
            return Err(Refusal::NoPlaces);
        }
        let is_under = |(other, [x, y]): &(&String, &[f64; 2])| {
            *other != name && (x - to[0]).hypot(y - to[1]) < TOO_NEAR
        };
        if let Some((other, _)) = centres.iter().find(is_under) {
            return Err(Refusal::OnTopOf(other.clone()));
        }
        let known = self.nodes.iter().filter_map(|n| Some((pin(n)?, *centres.get(&n.name)?)));
        let known = Vec::from_iter(known);
        let axes = [0, 1].map(|axis| {
            let origin = centres.values().map(|centre| centre[axis]).fold(to[axis], f64::min);
            let pairs = known.iter().map(|(pin, centre)| (pin[axis], centre[axis]));
            Axis::through(pairs.collect(), origin, PIN_UNIT[axis])
        });
        for node in &mut self.nodes {
            let unpinned = centres.get(&node.name).filter(|_| pin(node).is_none());
            if let Some(centre) = if node.name == name { Some(&to) } else { unpinned } {
                let at = [0, 1].map(|axis| Yaml::text(axes[axis].pin(centre[axis]).to_string()));
                node.set_look("at", Yaml::List(at.into()));
            }
        }
        Ok(())
    }
}

fn pin(node: &Node) -> Option<[f64; 2]> {
    let [x, y] = node.body.get("at").items() else { return None };
    Some([number(x.as_text()?)?.to_f64(), number(y.as_text()?)?.to_f64()])
}

/// Where column or layer 0 is, and how large one is, in the figure's pixels.
struct Axis {
    origin: f64,
    unit: f64,
}

impl Axis {
    /// A figure widens its unit until its text fits, so the unit is measured between pinned nodes.
    /// Each of `pinned` is a pin and its pixel.
    fn through(mut pinned: Vec<(f64, f64)>, origin: f64, usual: f64) -> Self {
        pinned.sort_by(|a, b| a.0.total_cmp(&b.0));
        let Some((first, last)) = pinned.first().zip(pinned.last()) else {
            return Self { origin, unit: usual };
        };
        let is_apart = last.0 - first.0 > 0.3 && last.1 > first.1;
        let unit = if is_apart { (last.1 - first.1) / (last.0 - first.0) } else { usual };
        Self { origin: first.1 - first.0 * unit, unit }
    }

    fn pin(&self, pixel: f64) -> f64 {
        // Adding 0 turns −0 into 0.
        ((pixel - self.origin) / self.unit * 10.0).round() / 10.0 + 0.0
    }
}
