//! Nodes in order, however they are strung together.

use treemark_search::NodeId;

use super::Entry;
use crate::Names;
use crate::text::{fold_char, trim};

impl Names {
    /// The nodes that `entries` go through, and the names among them that are no node's, each with
    /// the byte at which it is written. `S-A-G`, `S>A>G` and `SAG` are three nodes, unless one node
    /// has that name.
    pub fn sequence(
        &self,
        entries: &[Entry],
    ) -> impl Iterator<Item = (Result<NodeId, String>, usize)> {
        entries.iter().flat_map(|entry| {
            let text = entry.name();
            let nodes = self.find(text).map(|node| vec![node]).or_else(|| self.strung(text));
            let nodes =
                nodes.map_or_else(|| self.each(text), |all| all.into_iter().map(Ok).collect());
            nodes.into_iter().map(|node| (node, entry.at))
        })
    }

    /// `None` unless every piece is a name.
    fn strung(&self, text: &str) -> Option<Vec<NodeId>> {
        let text = trim(text).trim_end_matches(['.', '。']);
        let split_at = |links: &str| {
            let pieces =
                text.split(|c| links.contains(fold_char(c))).filter(|p| !trim(p).is_empty());
            pieces.map(|piece| self.find(piece)).collect::<Option<Vec<_>>>()
        };
        // A name may hold a dash itself, as 3-3-1 does. `10` is not `1, 0`, and `no` is not `N, O`.
        let is_word = || text.chars().all(|c| c.is_alphabetic()) && !self.mentions(text).is_empty();
        let letters = || text.split_inclusive(|_| true).map(|letter| self.find(letter)).collect();
        (split_at("=>⟶⇒➔ ").or_else(|| split_at("-=>⟶⇒➔ ")))
            .or_else(|| is_word().then(letters).flatten())
            .filter(|nodes| !nodes.is_empty())
    }
}
