#include "melodies.h"

// Three families that cannot be mixed up: the default tunes lie between 330 and 1047 Hz, moves all
// lie above them, and each signal starts on a pitch that neither uses.

namespace {

const Note BUZZ = {147, 120, 60};

Note beep(uint8_t cell, Mark mark) {
  static const uint16_t X_ROW_HERTZ[] = {2960, 1976, 1319};
  static const uint16_t O_ROW_HERTZ[] = {2637, 1760, 1175};
  const uint8_t row = cell / 3;
  return mark == Mark::X ? Note{X_ROW_HERTZ[row], 50, 90} : Note{O_ROW_HERTZ[row], 130, 60};
}

}  // namespace

Melody melodies::move(uint8_t cell, Mark mark) {
  const Note note = beep(cell, mark);
  const uint8_t beeps = cell % 3 + 1;
  return {beeps, {note, note, note}};
}

Melody melodies::heldBy(uint8_t cell, Mark mark) {
  return {2, {BUZZ, beep(cell, mark)}};
}

Melody melodies::readOut(uint8_t cell, Mark mark) {
  Note note = mark == Mark::None ? Note{220, 40, 0} : beep(cell, mark);
  // An even pace whatever the cell holds, and a breath after each row.
  const bool endsRow = cell % 3 == 2;
  note.restMs = (endsRow ? 400 : 180) - note.soundMs;
  return {1, {note}};
}

Melody melodies::level(Level chosen) {
  const Note count = {294, 110, 90};
  const uint8_t length = 2 + static_cast<uint8_t>(chosen);
  return {length, {{880, 250, 90}, count, count, count}};
}

Melody melodies::waking() {
  return {4, {{262, 60, 10}, {392, 60, 10}, {262, 60, 10}, {392, 60, 10}}};
}

Melody melodies::newGame() {
  return {3, {{392, 70, 10}, {988, 70, 10}, {392, 70, 10}}};
}

Melody melodies::positionChanged() {
  return {3, {{988, 70, 10}, {392, 70, 10}, {988, 70, 10}}};
}

Melody melodies::yourTurn() {
  return {1, {{880, 40, 10}}};
}

Melody melodies::ignored() {
  return {1, {BUZZ}};
}
