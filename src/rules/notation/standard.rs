//! The standard form, which is the only one written: `x../.o./... o`, `..../..../..../.... k3`.

use std::fmt::{self, Write as _};

use super::{ParsePositionError, diagram::Diagram, ending::TypedEnding};
use crate::rules::{Mark, Outcome, Position, Shape};

impl Position {
    /// Reads the standard form alone, so that damage to saved data is never taken for another form.
    pub(crate) fn from_standard(text: &str) -> Result<Position, ParsePositionError> {
        let (rows, ending) = split_ending(text);
        let width = rows.bytes().take_while(|&byte| byte != b'/').count();
        let mut diagram = Diagram { width, height: 0, marks: [0; 2] };
        for row in rows.split('/') {
            for (column, symbol) in row.chars().enumerate() {
                match symbol {
                    'x' => diagram.put(Mark::X, diagram.height * width + column),
                    'o' => diagram.put(Mark::O, diagram.height * width + column),
                    '.' => {}
                    _ => return Err(ParsePositionError::UnknownCharacter(symbol)),
                }
            }
            if row.len() != width {
                return Err(ParsePositionError::UnevenRows(width, row.len()));
            }
            diagram.height += 1;
        }
        diagram.position(ending)
    }
}

fn split_ending(text: &str) -> (&str, TypedEnding) {
    let (text, line_length) = match text.as_bytes() {
        [.., b' ', b'k', digit @ b'0'..=b'9'] => {
            (&text[..text.len() - 3], Some(usize::from(digit - b'0')))
        }
        _ => (text, None),
    };
    let (rows, to_move) = match text.as_bytes() {
        [.., b' ', b'x'] => (&text[..text.len() - 2], Some(Mark::X)),
        [.., b' ', b'o'] => (&text[..text.len() - 2], Some(Mark::O)),
        _ => (text, None),
    };
    (rows, TypedEnding { to_move, line_length })
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let shape = self.shape();
        for cell in shape.cells() {
            if cell.column() == 0 && cell.row() > 0 {
                f.write_char('/')?;
            }
            f.write_char(self.mark_at(cell).map_or('.', Mark::letter))?;
        }
        let level = self.bits(Mark::X).count_ones() == self.bits(Mark::O).count_ones();
        if level && self.to_move() == Mark::O && self.outcome() != Some(Outcome::Won(Mark::X)) {
            f.write_str(" o")?;
        }
        if shape.line_length() != Shape::usual_line_length(shape.width(), shape.height()) {
            write!(f, " k{}", shape.line_length())?;
        }
        Ok(())
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
