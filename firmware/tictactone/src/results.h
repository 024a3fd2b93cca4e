// The tunes of tunes.h, a note at a time. `letter` is p, c or t.
#pragma once

#include "melodies.h"

namespace results {

uint8_t length(char letter);

// A rest has a pitch of 0.
Note note(char letter, uint8_t index);

}  // namespace results
