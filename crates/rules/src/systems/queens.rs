//! n queens.

use std::fmt;

use treemark_search::state_space::{Method, Strategy};

use crate::{Board, Look, Refusal, SearchProblem, Words};

const MAX_SIZE: usize = 12;

/// Puts a queen in each row in turn, on a square that no other attacks, trying columns from the left.
#[derive(Debug, Clone)]
pub struct Queens {
    size: u8,
}

/// The column of each row's queen, from 1, and 0 for a row that has none yet.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Placement([u8; MAX_SIZE]);

impl Queens {
    /// A board of 1 to 12 squares a side.
    pub fn new(size: usize) -> Result<Self, Refusal> {
        Ok(Self { size: Refusal::unless_within("size", size, 1..=MAX_SIZE)? as u8 })
    }
}

impl Placement {
    fn columns(&self) -> &[u8] {
        &self.0[..self.0.partition_point(|&column| column > 0)]
    }
}

impl SearchProblem for Queens {
    type State = Placement;

    fn start(&self) -> Placement {
        Placement([0; MAX_SIZE])
    }

    fn is_goal(&self, state: &Placement) -> bool {
        state.columns().len() == usize::from(self.size)
    }

    fn successors(&self, state: &Placement) -> Vec<(String, Placement)> {
        let placed = state.columns();
        let is_safe = |column: &u8| {
            let mut above = placed.iter().rev().zip(1..);
            above.all(|(other, rows)| ![0, rows].contains(&other.abs_diff(*column)))
        };
        let place = |column: u8| {
            let mut next = *state;
            next.0[placed.len()] = column;
            (format!("({},{column})", placed.len() + 1), next)
        };
        (1..=self.size).filter(is_safe).map(place).collect()
    }

    fn method(&self) -> Method {
        Method::new(Strategy::Backtracking)
    }

    fn look(&self, state: &Placement) -> Look {
        let piece =
            |row: usize, column| if usize::from(state.0[row]) == column + 1 { 'Q' } else { '.' };
        Look::board(Board::square(self.size.into(), piece))
    }

    fn about(&self) -> Option<Words> {
        let (en, zh) = match self.size {
            ..10 => ("", ""),
            _ => (" Columns past 9 are a, b and c.", "第 9 列之后的列记作 a、b、c。"),
        };
        Some(Words::new(
            format!(
                "Rows are filled in order, on safe squares from the left. q24 has queens at (1,2) and (2,4).{en}"
            ),
            format!(
                "逐行放置皇后，从左到右尝试不受攻击的格子。q24 表示皇后在 (1,2) 和 (2,4)。{zh}"
            ),
        ))
    }
}

impl fmt::Display for Placement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if self.columns().is_empty() { "start" } else { "q" })?;
        self.columns().iter().try_for_each(|column| write!(f, "{column:x}"))
    }
}
