// The game on the board alone: the player is X and starts, and the chip answers as O.
#pragma once

#include "claim.h"

namespace solo {

Turn turn();

// `cell` must be empty, and the turn the player's.
void play(uint8_t cell);

void newGame();
void stepLevel();

// Plays the chip's move once its pause is over.
void update();

}  // namespace solo
