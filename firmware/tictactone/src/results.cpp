#include "results.h"

#include "../tunes.h"
#include "chip.h"

namespace {

const uint8_t MOST_NOTES = 64;

// Keeps two notes of one pitch apart.
const uint16_t BETWEEN_NOTES_MS = 30;

constexpr bool hasPitches(const TuneNote* note, unsigned count) {
  return count == 0 || ((note->hertz == REST || (note->hertz >= NOTE_B0 && note->hertz <= 20000)) &&
                        hasPitches(note + 1, count - 1));
}

constexpr bool hasLengths(const TuneNote* note, unsigned count) {
  return count == 0 || (note->ms >= 1 && note->ms <= 60000 && hasLengths(note + 1, count - 1));
}

#define COUNT(tune) (sizeof(tune) / sizeof(TuneNote))

// A slip in a tune stops the upload, with a message that names the tune.
#define CHECK(tune)                                                                       \
  static_assert(COUNT(tune) >= 1 && COUNT(tune) <= MOST_NOTES,                            \
                "In tunes.h, " #tune " must have from 1 to 64 notes");                    \
  static_assert(hasPitches(tune, COUNT(tune)),                                            \
                "In tunes.h, each pitch in " #tune " must be a name, or 31 to 20000 Hz"); \
  static_assert(hasLengths(tune, COUNT(tune)),                                            \
                "In tunes.h, each note in " #tune " must last from 1 to 60000 ms")

CHECK(VICTORY);
CHECK(DEFEAT);
CHECK(TIE);

}  // namespace

uint8_t results::length(char letter) {
  if (letter == 'p') return COUNT(VICTORY);
  if (letter == 'c') return COUNT(DEFEAT);
  return COUNT(TIE);
}

Note results::note(char letter, uint8_t index) {
  const TuneNote* tune = letter == 'p' ? VICTORY : letter == 'c' ? DEFEAT : TIE;
  return {chip::readFlash(&tune[index].hertz), chip::readFlash(&tune[index].ms), BETWEEN_NOTES_MS};
}
