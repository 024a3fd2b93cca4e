// The sketch's game code, run on the computer.
//
// Reads boards in array form, one a line. For each it prints the outcome (-, X, O or T) and, while
// the game goes on, the cells (1-9) that random, blocker and master play as O over many tries.

#include <cstdio>

#include "opponent.h"

namespace {

const int TRIES = 300;

void printChoices(const Board& board, Level level, Dice& dice) {
  Cells chosen = 0;
  for (int i = 0; i < TRIES; i++) chosen |= only(opponent::choose(board, level, dice));
  putchar(' ');
  for (uint8_t cell = 0; cell < 16; cell++) {
    if (chosen & only(cell)) printf("%d", cell + 1);
  }
}

}  // namespace

int main() {
  Dice dice;
  for (char digits[CELL_COUNT + 1]; scanf("%9s", digits) == 1;) {
    Board board;
    for (uint8_t cell = 0; cell < CELL_COUNT; cell++) {
      board.put(cell, static_cast<Mark>(digits[cell] - '0'));
    }
    putchar("-XOT"[static_cast<int>(board.outcome())]);
    if (board.outcome() == Outcome::Playing) {
      printChoices(board, Level::Random, dice);
      printChoices(board, Level::Blocker, dice);
      printChoices(board, Level::Master, dice);
    }
    putchar('\n');
  }
}
