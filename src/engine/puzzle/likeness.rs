//! Tells when two positions set the same problem.

use crate::rules::{Mark, Position, Shape};

/// Equal for positions that differ only by turning, mirroring, or swapping X and O.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Likeness(Shape, [u64; 2]);

impl Likeness {
    pub fn of(position: &Position) -> Likeness {
        let shape = position.shape();
        let sides = [position.to_move(), position.to_move().other()];
        let symmetries = if shape.width() == shape.height() { 8 } else { 4 };
        let images = (0..symmetries).map(|kind| sides.map(|mark| image(position, mark, kind)));
        Likeness(shape, images.fold([u64::MAX; 2], Ord::min))
    }
}

/// The three bits of `kind` mirror the columns, mirror the rows, and swap the two.
fn image(position: &Position, mark: Mark, kind: u8) -> u64 {
    let (width, height) = (position.shape().width(), position.shape().height());
    position.cells_of(mark).fold(0, |image, cell| {
        let column = if kind & 1 == 0 { cell.column() } else { width - 1 - cell.column() };
        let row = if kind & 2 == 0 { cell.row() } else { height - 1 - cell.row() };
        image | 1 << if kind & 4 == 0 { row * width + column } else { column * width + row }
    })
}
