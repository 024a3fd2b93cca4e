#include "game.h"

namespace {

// In octal each digit is one row, with the top row last.
const Cells LINES[] = {0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124};

bool hasLine(Cells held) {
  for (const Cells line : LINES) {
    if ((held & line) == line) return true;
  }
  return false;
}

}  // namespace

Cells Board::cellsOf(Mark mark) const {
  Cells cells = 0;
  for (uint8_t cell = 0; cell < CELL_COUNT; cell++) {
    if (at(cell) == mark) cells |= only(cell);
  }
  return cells;
}

Outcome Board::outcome() const {
  if (hasLine(cellsOf(Mark::X))) return Outcome::XWon;
  if (hasLine(cellsOf(Mark::O))) return Outcome::OWon;
  return cellsOf(Mark::None) ? Outcome::Playing : Outcome::Tie;
}

Cells completingCells(Cells held) {
  Cells cells = 0;
  for (const Cells line : LINES) {
    const Cells missing = line & ~held;
    if (!hasSeveral(missing)) cells |= missing;
  }
  return cells;
}
