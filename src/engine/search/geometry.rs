//! What a board's shape fixes: its lines and its symmetries.

use super::cells::{CellSet, MAX_CELLS, each, first, last, only, several, without_first};
use crate::rules::Shape;

/// A set of lines, one bit each. The most that a board has is 168, on 8x8 with three in a row.
pub type LineSet = [u64; 3];

/// The cells of a line, both as a set and as a list as long as the line.
#[derive(Clone, Copy, Default)]
pub struct LineCells {
    pub cells: CellSet,
    pub list: [u8; 9],
}

/// The image of each cell under a reflection or rotation.
pub struct Symmetry([u8; MAX_CELLS]);

impl Symmetry {
    pub fn image(&self, cells: CellSet) -> CellSet {
        each(cells).fold(0, |image, cell| image | only(self.0[cell].into()))
    }

    pub fn preserves(&self, cells: CellSet) -> bool {
        each(cells).all(|cell| cells & only(self.0[cell].into()) != 0)
    }
}

pub struct Geometry {
    pub shape: Shape,
    pub cells: CellSet,
    pub lines: LineSet,
    /// Every symmetry but the identity.
    pub symmetries: Vec<Symmetry>,
    /// Higher for a cell nearer the middle.
    pub centrality: [u32; MAX_CELLS],
    by_number: [[LineCells; 64]; 3],
    lines_through: [LineSet; MAX_CELLS],
}

impl Geometry {
    pub fn new(shape: Shape) -> Geometry {
        let mut geometry = Geometry {
            shape,
            cells: CellSet::MAX >> (MAX_CELLS - shape.cell_count()),
            lines: LineSet::default(),
            symmetries: symmetries(shape),
            centrality: centrality(shape),
            by_number: [[LineCells::default(); 64]; 3],
            lines_through: [LineSet::default(); MAX_CELLS],
        };
        for (number, line) in shape.lines().enumerate() {
            let (word, bit) = (number / 64, number % 64);
            geometry.lines[word] |= 1 << bit;
            for (place, cell) in line.cells().map(|cell| shape.index(cell)).enumerate() {
                geometry.by_number[word][bit].cells |= only(cell);
                geometry.by_number[word][bit].list[place] = cell as u8;
                geometry.lines_through[cell][word] |= 1 << bit;
            }
        }
        geometry
    }

    /// Those of `lines` that pass through any of `cells`.
    pub fn crossing_any(&self, lines: LineSet, cells: CellSet) -> LineSet {
        let missing = each(cells).fold(lines, |lines, cell| self.avoiding(lines, cell));
        std::array::from_fn(|word| lines[word] & !missing[word])
    }

    /// Those of `lines` that do not pass through `cell`.
    pub fn avoiding(&self, lines: LineSet, cell: usize) -> LineSet {
        let through = self.lines_through[cell];
        [lines[0] & !through[0], lines[1] & !through[1], lines[2] & !through[2]]
    }

    /// **Needless lines.** Drops from a side's `open` lines, now that its `marks` include `cell`,
    /// each line that lacks all the cells that another lacks. It can never be filled before that
    /// other, and whatever blocks the other blocks it too. Also returns the cells that the mark has
    /// made winning.
    #[inline]
    pub fn tighten(&self, mut open: LineSet, marks: CellSet, cell: usize) -> (LineSet, CellSet) {
        let mut wins = 0;
        for word in 0..open.len() {
            let mut crossing = open[word] & self.lines_through[cell][word];
            while crossing != 0 {
                let line = first(crossing);
                let gap = self.by_number[word][line].cells & !marks;
                wins |= if several(gap) { 0 } else { gap };
                // A line that holds both ends of the gap holds all of it.
                let (from, to) = (self.lines_through[first(gap)], self.lines_through[last(gap)]);
                open = std::array::from_fn(|word| open[word] & !(from[word] & to[word]));
                open[word] |= 1 << line;
                crossing = without_first(crossing) & open[word];
            }
        }
        (open, wins)
    }

    /// Hands `visit` each line.
    #[inline(always)]
    pub fn for_each(&self, lines: LineSet, mut visit: impl FnMut(&LineCells)) {
        for (mut word, by_number) in lines.into_iter().zip(&self.by_number) {
            while word != 0 {
                visit(&by_number[first(word)]);
                word = without_first(word);
            }
        }
    }
}

fn centrality(shape: Shape) -> [u32; MAX_CELLS] {
    let off_centre = |place: usize, side: usize| (2 * place + 1).abs_diff(side).pow(2) as u32;
    let mut centrality = [0; MAX_CELLS];
    for (score, cell) in centrality.iter_mut().zip(shape.cells()) {
        *score =
            128 - off_centre(cell.column(), shape.width()) - off_centre(cell.row(), shape.height());
    }
    centrality
}

fn symmetries(shape: Shape) -> Vec<Symmetry> {
    let (width, height) = (shape.width(), shape.height());
    // The three bits mirror the columns, mirror the rows and, on a square, swap the two.
    let kinds = if width == height { 1..8 } else { 1..4 };
    let symmetry = |kind: u8| {
        let mut images = [0; MAX_CELLS];
        for (image, cell) in images.iter_mut().zip(shape.cells()) {
            let column = if kind & 1 == 0 { cell.column() } else { width - 1 - cell.column() };
            let row = if kind & 2 == 0 { cell.row() } else { height - 1 - cell.row() };
            *image = if kind & 4 == 0 { row * width + column } else { column * width + row } as u8;
        }
        Symmetry(images)
    };
    kinds.map(symmetry).collect()
}
