// The sketch's game code, timed on the simulated chip.
//
// Chooses a move at each level in every position where it is the chip's turn. D8 is the piezo, so
// D9 (random), D10 (blocker) or D11 (master) is high while it thinks, and D13 pulses at the end.

#include <avr/interrupt.h>
#include <avr/io.h>
#include <avr/sleep.h>

#include "opponent.h"

namespace {

Dice dice;
volatile uint8_t chosenCell;

// Out of line, so that the compiler cannot move work out from between the two edges.
__attribute__((noinline)) void think(const Board& board, Level level) {
  chosenCell = opponent::choose(board, level, dice);
}

// Counts in base three. False once it has come round to the empty board.
bool advance(Board& board) {
  for (uint8_t cell = 0; cell < CELL_COUNT; cell++) {
    const Mark mark = board.at(cell);
    board.put(cell, mark == Mark::None ? Mark::X : mark == Mark::X ? Mark::O : Mark::None);
    if (mark != Mark::O) return true;
  }
  return false;
}

bool isChipsTurn(const Board& board) {
  const int crosses = __builtin_popcount(board.cellsOf(Mark::X));
  const int rings = __builtin_popcount(board.cellsOf(Mark::O));
  return crosses == rings + 1 && board.outcome() == Outcome::Playing;
}

}  // namespace

int main() {
  DDRB = 0xFF;
  for (Board board; advance(board);) {
    if (!isChipsTurn(board)) continue;
    for (uint8_t level = 0; level < LEVEL_COUNT; level++) {
      PORTB = _BV(PB1) << level;
      think(board, static_cast<Level>(level));
      PORTB = 0;
    }
  }
  PORTB = _BV(PB5);
  PORTB = 0;

  sei();
  for (;;) sleep_mode();
}
