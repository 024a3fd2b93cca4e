//! Exact minimax for 3x3. Each position is solved once and remembered, together with its mirror
//! images and rotations.

use super::{Value, Verdict, search::each};
use crate::rules::{Cell, Position, Shape};

/// A set of cells, one bit each in reading order.
type ClassicCells = usize;

const FULL: ClassicCells = 0o777;
const LINES: [ClassicCells; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];

/// For the side to move: 0 is a draw, a win is one more than the cells left empty at the end, and
/// a loss is the negative of that. So a faster win and a slower loss both score higher.
type Score = i8;
const UNSOLVED: Score = Score::MIN;

/// Each set of cells as a number in base 3, under each of the square's eight symmetries.
static TERNARY: [[u16; 8]; FULL + 1] = {
    let mut table = [[0; 8]; FULL + 1];
    let mut entry = 0;
    while entry < (FULL + 1) * 8 * 9 {
        let (cells, symmetry, cell) = (entry / 72, entry / 9 % 8, entry % 9);
        let column = if symmetry & 1 == 0 { cell % 3 } else { 2 - cell % 3 };
        let row = if symmetry & 2 == 0 { cell / 3 } else { 2 - cell / 3 };
        let image = if symmetry & 4 == 0 { row * 3 + column } else { column * 3 + row };
        table[cells][symmetry] += (cells >> cell & 1) as u16 * 3u16.pow(image as u32);
        entry += 1;
    }
    table
};

/// The scores found so far, indexed by the board in base 3.
#[derive(Default)]
pub(super) struct Classic {
    scores: Vec<Score>,
}

impl Classic {
    /// Each legal move with its exact verdict.
    pub fn moves(&mut self, position: &Position) -> Vec<(Cell, Verdict)> {
        let (mine, theirs) = self.start(position);
        let empty = position.empty_count() as u8;
        let mut moves = Vec::with_capacity(empty.into());
        for index in empty_cells(mine | theirs) {
            let score = -self.score(theirs, mine | 1 << index);
            let (value, plies) = match score {
                0 => (Value::Draw, empty),
                1.. => (Value::Win, empty + 1 - score.unsigned_abs()),
                _ => (Value::Loss, empty + 1 - score.unsigned_abs()),
            };
            moves.push((Shape::CLASSIC.cell(index), Verdict { value, plies: Some(plies) }));
        }
        moves
    }

    /// The moves of the highest rank, one bit each. Once they are solved this allocates nothing.
    pub fn best_moves(&mut self, position: &Position) -> u64 {
        let (mine, theirs) = self.start(position);
        let (mut best, mut top) = (0, Score::MIN);
        for index in empty_cells(mine | theirs) {
            let score = -self.score(theirs, mine | 1 << index);
            let earlier = if score > top { 0 } else { best };
            best = earlier | u64::from(score >= top) << index;
            top = top.max(score);
        }
        best
    }

    /// Makes room for the scores, and returns the cells of the side to move and of the other.
    fn start(&mut self, position: &Position) -> (ClassicCells, ClassicCells) {
        self.scores.resize(3usize.pow(9), UNSOLVED);
        let mover = position.to_move();
        (position.bits(mover) as ClassicCells, position.bits(mover.other()) as ClassicCells)
    }

    #[inline]
    fn score(&mut self, mine: ClassicCells, theirs: ClassicCells) -> Score {
        match self.scores[usize::from(TERNARY[mine][0] + 2 * TERNARY[theirs][0])] {
            UNSOLVED => self.solve(mine, theirs),
            known => known,
        }
    }

    fn solve(&mut self, mine: ClassicCells, theirs: ClassicCells) -> Score {
        let images = TERNARY[mine]
            .iter()
            .zip(&TERNARY[theirs])
            .map(|(mine, theirs)| usize::from(mine + 2 * theirs));
        let taken = mine | theirs;
        let score = if LINES.iter().any(|line| line & !theirs == 0) {
            taken.count_ones() as Score - 10
        } else {
            empty_cells(taken)
                .map(|index| -self.score(theirs, mine | 1 << index))
                .max()
                .unwrap_or(0)
        };
        images.for_each(|image| self.scores[image] = score);
        score
    }
}

fn empty_cells(taken: ClassicCells) -> impl Iterator<Item = usize> {
    each((FULL & !taken) as u64)
}
