#include "display.h"

#include "servo_pulses.h"
#include "settings.h"

namespace {

bool awake;
bool leftAlone;
Board wanted;
Board shown;
Cells unknown = ALL_CELLS;

uint16_t pulseFor(const Block& block, Mark mark) {
  if (mark == Mark::X) return block.cross;
  if (mark == Mark::O) return block.ring;
  return block.smooth;
}

// CELL_COUNT if all are right. Marks go first, so a move never waits for the board to be wiped.
uint8_t nextToTurn() {
  uint8_t next = CELL_COUNT;
  for (uint8_t cell = 0; cell < CELL_COUNT; cell++) {
    if (shown.at(cell) == wanted.at(cell) && !(unknown & only(cell))) continue;
    if (wanted.at(cell) != Mark::None) return cell;
    if (next == CELL_COUNT) next = cell;
  }
  return next;
}

// Spares the search above on the many passes of loop() with nothing to do.
bool settled;

}  // namespace

void display::wake() {
  for (const Block& block : BLOCKS) pinMode(block.pin, OUTPUT);
  awake = true;
}

void display::show(const Board& board) {
  wanted = board;
  leftAlone = false;
  settled = false;
}

void display::leaveAlone() {
  leftAlone = true;
}

void display::update() {
  if (!awake || leftAlone || settled || servo_pulses::isBusy()) return;
  const uint8_t cell = nextToTurn();
  settled = cell == CELL_COUNT;
  if (settled) return;

  shown.put(cell, wanted.at(cell));
  unknown &= ~only(cell);
  servo_pulses::start(BLOCKS[cell].pin, pulseFor(BLOCKS[cell], wanted.at(cell)), BLOCK_TURN_MS);
}
