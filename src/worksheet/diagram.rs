//! A board in SVG, in black and grey.

use crate::rules::{Cell, Mark, Position, Shape};

/// Every board's longer side is this long, so lines and letters print alike on all of them.
const SIDE: f64 = 100.0;
/// Room for the letters and numbers above and to the left. As much on the right centres the board.
const MARGIN: f64 = 9.0;

/// `answer` is drawn on top of the position, as numbered moves.
pub(super) fn svg(position: &Position, answer: &[Cell]) -> String {
    let shape = position.shape();
    let paper = Figure { shape, pitch: SIDE / shape.width().max(shape.height()) as f64 };
    let mut parts = String::new();
    let mut end = *position;
    for (ply, &cell) in answer.iter().enumerate() {
        parts += &paper.numbered_move(cell, end.to_move(), ply);
        end = end.play(cell).unwrap_or(end);
    }
    let winning = end.winning_lines().into_iter().flat_map(|line| line.cells());
    let shading: String = winning.map(|cell| paper.shade(cell)).collect();
    for cell in shape.cells() {
        parts.extend(position.mark_at(cell).map(|mark| paper.mark(cell, mark)));
    }
    let (width, height) = paper.size();
    format!(
        "<svg role=\"img\" aria-label=\"{position}\" viewBox=\"-{MARGIN} -{MARGIN} {:.1} {:.1}\">\
         {shading}{}{}{parts}</svg>",
        width + 2.0 * MARGIN,
        height + MARGIN + 1.0,
        paper.grid(),
        paper.coordinates(),
    )
}

struct Figure {
    shape: Shape,
    /// The side of one cell.
    pitch: f64,
}

impl Figure {
    fn size(&self) -> (f64, f64) {
        (self.shape.width() as f64 * self.pitch, self.shape.height() as f64 * self.pitch)
    }

    fn centre(&self, cell: Cell) -> (f64, f64) {
        ((cell.column() as f64 + 0.5) * self.pitch, (cell.row() as f64 + 0.5) * self.pitch)
    }

    fn grid(&self) -> String {
        let (width, height) = self.size();
        let inner = |count| (1..count).map(|line| line as f64 * self.pitch);
        let down = inner(self.shape.width()).map(|x| format!("M{x:.1} 0v{height:.1}"));
        let across = inner(self.shape.height()).map(|y| format!("M0 {y:.1}h{width:.1}"));
        let lines: String = down.chain(across).collect();
        format!("<path class=\"grid\" d=\"M0 0h{width:.1}v{height:.1}H0z{lines}\"/>")
    }

    fn coordinates(&self) -> String {
        let mut labels = String::new();
        for cell in self.shape.cells() {
            let (x, y) = self.centre(cell);
            if cell.row() == 0 {
                labels += &format!("<text x=\"{x:.1}\" y=\"-5\">{}</text>", cell.column_letter());
            }
            if cell.column() == 0 {
                labels += &format!("<text x=\"-5\" y=\"{y:.1}\">{}</text>", cell.row() + 1);
            }
        }
        labels
    }

    fn shade(&self, cell: Cell) -> String {
        self.within(cell, "shade", r#"<rect x="-50" y="-50" width="100" height="100"/>"#)
    }

    fn mark(&self, cell: Cell, mark: Mark) -> String {
        let drawing = match mark {
            Mark::X => r#"<path d="M-24-24 24 24M24-24-24 24"/>"#,
            Mark::O => r#"<circle r="27"/>"#,
        };
        self.within(cell, "mark", drawing)
    }

    /// Each side's moves are numbered apart, so a win with 2 moves ends on a 2. The first move is
    /// the answer itself, so it stands out in white on black.
    fn numbered_move(&self, cell: Cell, mark: Mark, ply: usize) -> String {
        let number = ply / 2 + 1;
        let drawing = format!(
            r#"<rect x="-50" y="-50" width="100" height="100"/><text>{mark}<tspan dy="12">{number}</tspan></text>"#
        );
        self.within(cell, if ply == 0 { "move first" } else { "move" }, &drawing)
    }

    /// Places a drawing that runs from -50 to 50 each way.
    fn within(&self, cell: Cell, class: &str, drawing: &str) -> String {
        let ((x, y), scale) = (self.centre(cell), self.pitch / 100.0);
        format!(
            "<g class=\"{class}\" transform=\"translate({x:.1} {y:.1}) scale({scale:.3})\">{drawing}</g>"
        )
    }
}
