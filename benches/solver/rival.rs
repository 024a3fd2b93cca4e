//! The `minimax` crate on the same boards, tuned: bitboards, a table, forced moves, MTD(f),
//! countermoves, and central cells first.

use minimax::{Evaluation, Evaluator, Game, IterativeOptions, IterativeSearch, Strategy, Winner};
use tictactone::{
    engine::Value,
    rules::{Cell, Position, Shape},
};

/// Every line of the board, as bits in reading order.
pub fn lines(shape: Shape) -> Vec<u64> {
    let line = |from: Cell, (right, down): (isize, isize)| -> Option<u64> {
        let bit = |step| {
            let column = from.column().checked_add_signed(right * step)?;
            let cell = Cell::new(column, from.row().checked_add_signed(down * step)?)?;
            shape.contains(cell).then(|| 1 << (cell.row() * shape.width() + cell.column()))
        };
        (0..shape.line_length() as isize).map(bit).sum()
    };
    let from = |cell| [(1, 0), (0, 1), (1, 1), (-1, 1)].map(|step| line(cell, step));
    shape.cells().flat_map(from).flatten().collect()
}

/// What a shape fixes. Cells are bits in reading order.
struct Layout {
    /// The cells on the most lines come first.
    order: Vec<u8>,
    lines_through: Vec<Vec<u64>>,
}

impl Layout {
    fn new(shape: Shape) -> Layout {
        let lines = lines(shape);
        let mut order: Vec<u8> = (0..shape.cells().count() as u8).collect();
        let through = |&cell: &u8| lines.iter().copied().filter(|it| it >> cell & 1 == 1).collect();
        let lines_through: Vec<Vec<u64>> = order.iter().map(through).collect();
        order.sort_by_key(|&cell| std::cmp::Reverse(lines_through[usize::from(cell)].len()));
        Layout { order, lines_through }
    }
}

/// The side to move comes first in each pair.
#[derive(Clone, Copy)]
struct State<'a> {
    layout: &'a Layout,
    marks: [u64; 2],
    winning_cells: [u64; 2],
    is_lost: bool,
}

impl State<'_> {
    /// Marks a cell for the side to move, and passes the turn.
    fn after(self, cell: u8) -> Self {
        let (mine, theirs) = (self.marks[0] | 1 << cell, self.marks[1]);
        let gaps = self.layout.lines_through[usize::from(cell)].iter().map(|line| line & !mine);
        let last_cells = gaps.filter(|gap| gap & gap.wrapping_sub(1) == 0 && gap & theirs == 0);
        let winning = last_cells.fold(self.winning_cells[0], |cells, gap| cells | gap);
        State {
            marks: [theirs, mine],
            winning_cells: [self.winning_cells[1] & !mine, winning & !mine],
            is_lost: self.winning_cells[0] >> cell & 1 == 1,
            ..self
        }
    }

    fn passed(self) -> Self {
        let swap = |[mine, theirs]: [u64; 2]| [theirs, mine];
        State { marks: swap(self.marks), winning_cells: swap(self.winning_cells), ..self }
    }
}

impl<'a> Game for State<'a> {
    type S = State<'a>;
    type M = u8;

    fn generate_moves(state: &State, moves: &mut Vec<u8>) -> Option<Winner> {
        if let Some(winner) = State::get_winner(state) {
            return Some(winner);
        }
        let taken = state.marks[0] | state.marks[1];
        match state.winning_cells.into_iter().find(|&cells| cells != 0) {
            Some(forced) => moves.push(forced.trailing_zeros() as u8),
            None => moves.extend(state.layout.order.iter().filter(|&&it| taken >> it & 1 == 0)),
        }
        None
    }

    fn apply(state: &mut State<'a>, cell: u8) -> Option<State<'a>> {
        Some(state.after(cell))
    }

    fn get_winner(state: &State) -> Option<Winner> {
        let taken = (state.marks[0] | state.marks[1]).count_ones() as usize;
        let tie = (taken == state.layout.order.len()).then_some(Winner::Draw);
        if state.is_lost { Some(Winner::PlayerJustMoved) } else { tie }
    }

    fn zobrist_hash(state: &State) -> u64 {
        let mix = |bits: u64| {
            let product = u128::from(bits) * 0x9E37_79B9_7F4A_7C15;
            product as u64 ^ (product >> 64) as u64
        };
        mix(mix(!state.marks[0]) ^ state.marks[1])
    }

    fn table_index(cell: u8) -> u16 {
        cell.into()
    }

    fn max_table_index() -> u16 {
        63
    }
}

/// Only endings count, since the search goes to the end of the game.
struct Even<'a>(std::marker::PhantomData<State<'a>>);

impl<'a> Evaluator for Even<'a> {
    type G = State<'a>;

    fn evaluate(&self, _: &State) -> Evaluation {
        0
    }
}

/// Solves the position with a new table. The time leaves out setting that up.
pub fn solve(position: &Position, table_bytes: usize) -> (Value, std::time::Duration) {
    let layout = Layout::new(position.shape());
    let mut state = State { layout: &layout, marks: [0; 2], winning_cells: [0; 2], is_lost: false };
    for (index, cell) in position.shape().cells().enumerate() {
        state = match position.mark_at(cell) {
            Some(mark) if mark == position.to_move() => state.after(index as u8).passed(),
            Some(_) => state.passed().after(index as u8),
            None => state,
        };
    }
    let options =
        IterativeOptions::new().with_table_byte_size(table_bytes).with_mtdf().with_countermoves();
    let mut search = IterativeSearch::new(Even(std::marker::PhantomData), options);
    search.set_max_depth(position.legal_moves().count() as u8);
    let (_, time) = crate::timed(|| search.choose_move(&state));
    let value = match search.root_value() {
        0 => Value::Draw,
        1.. => Value::Win,
        _ => Value::Loss,
    };
    (value, time)
}
