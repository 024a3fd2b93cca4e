// How the chip chooses its move as O. Like game.h, it needs no Arduino.
#pragma once

#include "dice.h"
#include "game.h"

enum class Level : uint8_t { Random, Blocker, Master };
const uint8_t LEVEL_COUNT = 3;

namespace opponent {

// The cells that `level` likes best, all equally. The game must not be over.
Cells favourites(const Board& board, Level level);

// One of the favourites, each as likely as the next.
uint8_t choose(const Board& board, Level level, Dice& dice);

}  // namespace opponent
