//! The Tower of Hanoi.

use treemark_search::Number;

use crate::{Look, Reduction, Refusal, Words};

/// Moves a tower from peg 1 to peg 3. An arc to a move costs 1 and any other nothing, so a problem
/// costs its number of moves.
#[derive(Debug, Clone)]
pub struct Hanoi {
    disks: u8,
    is_merged: bool,
}

/// Taking some disks from one peg to another.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Transfer {
    /// The peg of each larger disk, largest first. A merged graph forgets them.
    larger: String,
    /// The largest disk that moves, counting from the smallest as 1.
    largest: u8,
    /// Whether the smaller disks move with it, or wait on the spare peg.
    is_tower: bool,
    from: u8,
    to: u8,
}

impl Hanoi {
    /// The most disks for which the whole tree is built.
    pub const MAX_TREE_DISKS: usize = 16;

    /// A tower of 1 to 100 disks. Where it `is_merged`, problems that differ only in the disks that
    /// stay put are one node, so there are a few for each disk.
    pub fn new(disks: usize, is_merged: bool) -> Result<Self, Refusal> {
        let disks = Refusal::unless_within("disks", disks, 1..=100)?;
        if !is_merged && disks > Self::MAX_TREE_DISKS {
            let message =
                format!("the whole tree is built up to a limit of {} disks", Self::MAX_TREE_DISKS);
            return Err(Refusal::new("merge", message, "delete `merge: false`").limit());
        }
        Ok(Self { disks: disks as u8, is_merged })
    }
}

impl Transfer {
    fn spare(&self) -> u8 {
        6 - self.from - self.to
    }

    /// Each disk's peg, largest first, when the moving ones are on `peg`.
    fn state(&self, peg: u8) -> String {
        let smaller = if self.is_tower { peg } else { self.spare() };
        format!(
            "({}{peg}{})",
            self.larger,
            smaller.to_string().repeat(usize::from(self.largest) - 1)
        )
    }

    fn is_move(&self) -> bool {
        !self.is_tower || self.largest == 1
    }
}

impl Hanoi {
    fn label(&self, transfer: &Transfer) -> String {
        let Transfer { largest, from, to, .. } = *transfer;
        match (self.is_merged, transfer.is_move()) {
            (false, _) => format!("{}⇒{}", transfer.state(from), transfer.state(to)),
            (true, true) => format!("{largest}: {from}⇒{to}"),
            (true, false) => format!("1–{largest}: {from}⇒{to}"),
        }
    }
}

impl Reduction for Hanoi {
    type Problem = Transfer;

    fn start(&self) -> Transfer {
        Transfer { larger: String::new(), largest: self.disks, is_tower: true, from: 1, to: 3 }
    }

    fn operator(&self, transfer: &Transfer) -> Option<String> {
        transfer.is_move().then(|| self.label(transfer))
    }

    fn reductions(&self, whole: &Transfer) -> Vec<Vec<Transfer>> {
        let smaller = |from: u8, to: u8, under: u8| Transfer {
            larger: if self.is_merged { String::new() } else { format!("{}{under}", whole.larger) },
            largest: whole.largest - 1,
            is_tower: true,
            from,
            to,
        };
        let (from, to, spare) = (whole.from, whole.to, whole.spare());
        let largest = Transfer { is_tower: false, ..whole.clone() };
        vec![vec![smaller(from, spare, from), largest, smaller(spare, to, to)]]
    }

    fn look(&self, transfer: &Transfer) -> Look {
        Look::label(self.label(transfer))
    }

    fn cost(&self, part: &Transfer) -> Number {
        i64::from(part.is_move()).into()
    }

    fn about(&self) -> Option<Words> {
        Some(match self.is_merged {
            false => Words::new(
                "A state lists each disk's peg, largest disk first.",
                "状态从最大的圆盘起，依次列出每个圆盘所在的柱子。",
            ),
            true => Words::new(
                "Disks are numbered from the smallest: 1–4: 1⇒3 takes the four smallest from peg 1 to peg 3.",
                "圆盘从最小的起编号：1–4: 1⇒3 表示把最小的四个圆盘从 1 号柱移到 3 号柱。",
            ),
        })
    }
}
