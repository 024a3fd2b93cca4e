// The pocket game's short sounds, as notes. speaker.h plays them.
#pragma once

#include "game.h"
#include "opponent.h"

struct Note {
  uint16_t hertz;
  uint16_t soundMs;
  uint16_t restMs;  // the silence after it
};

struct Melody {
  uint8_t length;  // 0 is no melody
  Note notes[4];
};

namespace melodies {

// The pitch tells the row, and the number of beeps the column. X pips; O is longer and lower.
Melody move(uint8_t cell, Mark mark);

// For a press on a taken cell: the "ignored" buzz, then one beep in the holder's voice.
Melody heldBy(uint8_t cell, Mark mark);

// One cell of the board being sounded out.
Melody readOut(uint8_t cell, Mark mark);

Melody level(Level chosen);
Melody waking();
Melody newGame();
Melody positionChanged();
Melody yourTurn();
Melody ignored();

}  // namespace melodies
