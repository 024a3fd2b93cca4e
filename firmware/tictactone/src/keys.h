// Turns the bouncing contacts of ten buttons into single presses.
#pragma once

#include <stdint.h>

struct Press {
  enum Kind : uint8_t { Nothing, Cell, MenuTap, MenuHold };
  Kind kind;
  uint8_t cell;
};

namespace keys {

void begin();

// A held button is one press, and two buttons at once are none.
Press read();

}  // namespace keys
