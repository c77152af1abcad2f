//! Tic-tac-toe, to a bounded depth. A set of squares is nine bits, numbered by rows from the lowest.

use std::fmt;
use std::hash::{Hash, Hasher};

use treemark_search::Number;
use treemark_search::game::Player;

use crate::{Board, Game, Look, Refusal, Words};

const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];
const EXAMPLE: &str = "write three rows of X, O and dots, such as `.O./.X./...`";

/// X is MAX and has the first move of the game. A position is worth the lines that are still open
/// to X less those open to O, or an infinity once someone has won.
#[derive(Debug, Clone)]
pub struct TicTacToe {
    start: Marks,
    plies: u8,
    is_symmetric: bool,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Marks {
    x: u16,
    o: u16,
}

/// A board, named by the moves that led to it.
#[derive(Debug, Clone, Copy)]
pub struct Position {
    marks: Marks,
    /// What makes two positions the same.
    identity: Marks,
    /// Each move's square from 1, as the digits of a hexadecimal number.
    moves: u64,
}

impl TicTacToe {
    /// The game from `board`, such as `.O./.X./...`, to a depth of 1 to 9 plies. Where it
    /// `is_symmetric`, children that are rotations or mirror images of each other count once.
    pub fn new(board: &str, plies: usize, is_symmetric: bool) -> Result<Self, Refusal> {
        let plies = Refusal::unless_within("plies", plies, 1..=9)? as u8;
        Ok(Self { start: Marks::parse(board)?.legal()?, plies, is_symmetric })
    }

    fn position(&self, marks: Marks, moves: u64) -> Position {
        let identity = if self.is_symmetric { marks.least_image() } else { marks };
        Position { marks, identity, moves }
    }

    fn is_leaf(&self, position: &Position) -> bool {
        position.plies() == u32::from(self.plies) || position.marks.is_over()
    }
}

impl Game for TicTacToe {
    type Position = Position;

    const REPEATS_NAMES: bool = false;

    fn start(&self) -> Position {
        self.position(self.start, 0)
    }

    fn moves(&self, position: &Position) -> Vec<Position> {
        if self.is_leaf(position) {
            return Vec::new();
        }
        let Marks { x, o } = position.marks;
        let mut moves = Vec::with_capacity(9);
        for square in (0..9).filter(|square| (x | o) >> square & 1 == 0) {
            let marks = match position.marks.is_x_to_move() {
                true => Marks { x: x | 1 << square, o },
                false => Marks { x, o: o | 1 << square },
            };
            let next = self.position(marks, position.moves << 4 | (square + 1));
            if !self.is_symmetric || !moves.contains(&next) {
                moves.push(next);
            }
        }
        moves
    }

    fn value(&self, position: &Position, _: Player) -> Number {
        match position.marks {
            Marks { x, .. } if has_line(x) => Number::INFINITY,
            Marks { o, .. } if has_line(o) => Number::NEG_INFINITY,
            Marks { x, o } => (open_lines(o) - open_lines(x)).into(),
        }
    }

    fn layers(&self) -> Vec<Player> {
        let first = if self.start.is_x_to_move() { Player::Max } else { Player::Min };
        vec![first, first.opponent()]
    }

    fn look(&self, position: &Position) -> Look {
        let Marks { x, o } = position.marks;
        let piece =
            |square: usize| ['.', 'X', 'O'][usize::from((x >> square & 1) + 2 * (o >> square & 1))];
        let look = Look::board(Board::square(3, |row, column| piece(3 * row + column)));
        let value = self.value(position, Player::Max);
        if self.is_leaf(position) && value.is_finite() {
            return look.with_note(format!("{}−{}={value:#}", open_lines(o), open_lines(x)));
        }
        look
    }

    fn about(&self) -> Option<Words> {
        Some(Words::new(
            "X is MAX. A leaf is worth the lines open to X less those open to O. Squares are 1 to 9 by rows, and x5o1 is X on 5 and then O on 1.",
            "X 是 MAX。叶节点的值是 X 还可能连成的线数减去 O 还可能连成的线数。格子按行编号 1 到 9，x5o1 表示 X 下在 5，然后 O 下在 1。",
        ))
    }
}

fn has_line(squares: u16) -> bool {
    LINES.iter().any(|line| line & !squares == 0)
}

/// The lines that are open to whoever plays against `blocked`.
fn open_lines(blocked: u16) -> i64 {
    LINES.iter().map(|line| i64::from(line & blocked == 0)).sum()
}

impl Marks {
    fn parse(board: &str) -> Result<Self, Refusal> {
        let refuse = |message: String| Err(Refusal::new("board", message, EXAMPLE));
        let rows: Vec<Vec<char>> = (board.split(['/', '\n', '|']))
            .map(|row| row.chars().filter(|c| !c.is_whitespace()).collect())
            .filter(|row: &Vec<char>| !row.is_empty())
            .collect();
        let squares = rows.concat();
        if squares.len() != 9 {
            return refuse(format!("the board has {} squares, not 9", squares.len()));
        } else if rows.len() > 1 && rows.iter().any(|row| row.len() != 3) {
            return refuse("a row of the board does not have 3 squares".into());
        }
        let mut marks = Self::default();
        for (square, piece) in squares.into_iter().enumerate() {
            match piece {
                'X' | 'x' | '×' => marks.x |= 1 << square,
                'O' | 'o' | '○' => marks.o |= 1 << square,
                '.' | '-' | '_' | '·' => {}
                _ => {
                    return refuse(format!(
                        "square {} holds {piece:?}, which is not X, O or a dot",
                        square + 1
                    ));
                }
            }
        }
        Ok(marks)
    }

    fn legal(self) -> Result<Self, Refusal> {
        let (x, o) = (self.x.count_ones(), self.o.count_ones());
        let over =
            |how: &str| (format!("the game is over on this board: {how}"), "take a move back");
        let (message, hint) = match (has_line(self.x), has_line(self.o)) {
            _ if x != o && x != o + 1 => (
                format!("the board has {x} X and {o} O, which no game reaches"),
                "X moves first, so it has as many marks as O, or one more",
            ),
            (true, true) => ("both X and O have three in a row".into(), "take some moves back"),
            (true, false) => over("X has won"),
            (false, true) => over("O has won"),
            _ if self.is_over() => over("it is full"),
            _ => return Ok(self),
        };
        Err(Refusal::new("board", message, hint))
    }

    fn is_x_to_move(self) -> bool {
        self.x.count_ones() == self.o.count_ones()
    }

    fn is_over(self) -> bool {
        has_line(self.x) || has_line(self.o) || self.x | self.o == 0o777
    }

    /// The least of the eight rotations and mirror images. Two mirrors in turn go through them all.
    fn least_image(self) -> Self {
        let flip = |s: u16| (s & 0o007) << 6 | s & 0o070 | s >> 6;
        let transpose = |s: u16| (0..9).map(|i| (s >> i & 1) << (i % 3 * 3 + i / 3)).sum();
        let images = (0..8).scan(self, |marks, turn| {
            let mirror: fn(u16) -> u16 = if turn % 2 == 0 { flip } else { transpose };
            *marks = Self { x: mirror(marks.x), o: mirror(marks.o) };
            Some(*marks)
        });
        images.fold(self, Self::min)
    }
}

impl Position {
    fn plies(&self) -> u32 {
        (u64::BITS - self.moves.leading_zeros()).div_ceil(4)
    }
}

impl PartialEq for Position {
    fn eq(&self, other: &Self) -> bool {
        self.identity == other.identity
    }
}

impl Eq for Position {}

impl Hash for Position {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.identity.hash(state);
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Written in one piece, because the whole game has half a million names.
        let (plies, mut name) = (self.plies() as usize, [0; 18]);
        for (pair, ply) in name.chunks_mut(2).zip((0..plies).rev()) {
            let square = (self.moves >> (4 * ply) & 15) as u8;
            let player = if self.marks.x >> (square - 1) & 1 == 1 { b'x' } else { b'o' };
            pair.copy_from_slice(&[player, b'0' + square]);
        }
        f.write_str(if plies == 0 {
            "start"
        } else {
            str::from_utf8(&name[..2 * plies]).or(Err(fmt::Error))?
        })
    }
}
