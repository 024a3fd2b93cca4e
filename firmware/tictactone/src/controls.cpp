#include "controls.h"

#include "protocol.h"
#include "remote.h"
#include "solo.h"
#include "table.h"

namespace {

Turn turn() {
  return remote::isClaimed() ? remote::turn() : solo::turn();
}

void pressCell(uint8_t cell) {
  table::forgetReadOut();
  const Mark holder = table::board().at(cell);
  if (holder != Mark::None) {
    table::signal(melodies::heldBy(cell, holder));
  } else if (turn() != Turn::Yours) {
    table::signal(melodies::ignored());
  } else if (remote::isClaimed()) {
    protocol::sayKey(cell);
  } else {
    solo::play(cell);
  }
}

// It takes two taps to throw a game away, and the first is a reminder of the board.
void tapMenu() {
  const bool midGame = turn() != Turn::Ended && !table::board().isEmpty();
  if (midGame && !table::wasReadOut()) {
    table::readOut();
    return;
  }
  table::forgetReadOut();
  if (remote::isClaimed()) {
    protocol::sayNew();
  } else {
    solo::newGame();
  }
}

void holdMenu() {
  table::forgetReadOut();
  if (remote::isClaimed()) {
    table::signal(melodies::ignored());  // the level is the app's to choose
  } else {
    solo::stepLevel();
  }
}

}  // namespace

void controls::handle(Press press) {
  if (press.kind == Press::Nothing) return;
  if (!table::isAwake()) {
    table::wake();
    // The blocks may still show an old game, so the player cannot have meant this cell.
    if (press.kind == Press::Cell) return;
  }

  if (press.kind == Press::Cell) pressCell(press.cell);
  if (press.kind == Press::MenuTap) tapMenu();
  if (press.kind == Press::MenuHold) holdMenu();
}
