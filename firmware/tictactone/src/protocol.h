// Everything that crosses the serial line, in both directions.
#pragma once

#include "claim.h"
#include "game.h"
#include "opponent.h"

namespace protocol {

struct Message {
  enum Kind : uint8_t { Nothing, Result, Position };
  Kind kind = Nothing;
  char result = 0;  // p, c or t
  Claim claim;
};

void begin();

// Takes at most one byte, so that a flood cannot starve the rest of the sketch.
Message read();

void sayOk(char result);
void sayBoard(const Board& board);
void sayLevel(Level level);
void sayKey(uint8_t cell);
void sayNew();
void saySync();

}  // namespace protocol
