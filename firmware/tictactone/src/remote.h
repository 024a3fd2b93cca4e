// The board as the app's controller: the app owns the game, and the board shows it.
#pragma once

#include "claim.h"

namespace remote {

// Any position from the app claims the board.
void follow(const Claim& claim);

bool isClaimed();
Turn turn();

// Asks the app for its position once a second, and plays alone again when it stops answering.
// The board does the asking because steady traffic from the app could hang a bootloader.
void update();

}  // namespace remote
