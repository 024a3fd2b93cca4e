// Plays melodies on the piezo without blocking, and decides which goes first. A result's notes also
// light the LED.
#pragma once

#include "melodies.h"

namespace speaker {

void begin();

// Starts at once, cutting other sounds short. Only moves are heard out first.
void playResult(char letter);

// These wait for the current sound. Only the newest of each kind waits, so the sound never falls
// far behind the game.
void playMove(const Melody& melody);
void playSignal(const Melody& melody);

bool isIdle();
void update();

}  // namespace speaker
