// The rules of tic-tac-toe. Nothing here needs an Arduino, so it is tested on a computer too.
#pragma once

#include <stdint.h>

// Cells count from 0 to 8 in reading order.
const uint8_t CELL_COUNT = 9;

// A set of cells: bit 0 is a1, bit 8 is c3.
typedef uint16_t Cells;
const Cells ALL_CELLS = 0x1FF;

// The numbers are the digits of a BOARD line.
enum class Mark : uint8_t { None = 0, X = 1, O = 2 };

enum class Outcome : uint8_t { Playing, XWon, OWon, Tie };

class Board {
 public:
  Mark at(uint8_t cell) const { return cells_[cell]; }
  void put(uint8_t cell, Mark mark) { cells_[cell] = mark; }
  Cells cellsOf(Mark mark) const;
  bool isEmpty() const { return cellsOf(Mark::None) == ALL_CELLS; }
  Outcome outcome() const;

 private:
  Mark cells_[CELL_COUNT] = {};
};

inline Cells only(uint8_t cell) {
  return 1u << cell;
}

inline bool hasSeveral(Cells cells) {
  return (cells & (cells - 1)) != 0;
}

// The cells, taken or not, that would give the holder of `held` three in a row.
Cells completingCells(Cells held);
