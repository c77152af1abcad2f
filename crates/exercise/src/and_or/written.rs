//! An AND/OR graph, written out.

use treemark_search::NodeId;
use treemark_search::and_or::Connector;

use crate::expand::{Pairs, Written, arcs};
use crate::flow::{self, scalar};
use crate::text::fold;
use crate::{AndOr, Exercise, Names};

impl Written for AndOr {
    fn settings(&self, names: &Names) -> Pairs {
        vec![("start", scalar(&names.get(self.graph.start())).into())]
    }

    fn node(&self, node: NodeId, exercise: &Exercise) -> Pairs {
        let (graph, names) = (&self.graph, &exercise.names);
        let own =
            |connector: &Connector| arcs(names, connector.arcs.iter().map(|(c, cost)| (*c, cost)));
        let whole = |connector: &Connector| {
            let children = || connector.children().map(|child| names.get(child));
            if connector.cost != 0.into() {
                flow::mapping([
                    ("to", flow::list(children())),
                    ("cost", connector.cost.to_string()),
                ])
            } else if children().any(|name| ["to", "cost"].contains(&&*fold(&name))) {
                flow::mapping([("to", own(connector))])
            } else {
                own(connector)
            }
        };
        let body = match graph.connectors(node) {
            [] => graph.is_terminal(node).then(|| ("terminal", "true".into())),
            [only] if only.cost == 0.into() => Some(("and", own(only))),
            several => Some(("connectors", flow::nested(several.iter().map(whole)))),
        };
        let h = (*graph.h(node) != 0.into()).then(|| ("h", graph.h(node).to_string()));
        h.into_iter().chain(body).collect()
    }
}
