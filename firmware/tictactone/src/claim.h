// Reads the app's position lines, such as "=011202012W\n", a byte at a time.
#pragma once

#include "game.h"

enum class Turn : char { Yours = 'Y', Waiting = 'W', Ended = 'E' };

struct Claim {
  Board board;
  Turn turn = Turn::Ended;
  bool tonesOnly = false;  // the app's board is larger than 3x3
};

class ClaimReader {
 public:
  // True if `byte` completes a valid line. Anything else is dropped, up to the next '='.
  bool feed(char byte);
  const Claim& claim() const { return claim_; }

 private:
  bool takeCell(char byte);
  bool takeTurn(char byte);

  Claim claim_;
  bool inLine_ = false;
  uint8_t length_ = 0;  // bytes taken since the '='
};
