#include "speaker.h"

#include "protocol.h"
#include "settings.h"

namespace {

// Keeps one sound from running into the next.
const uint16_t GAP_MS = 100;

enum class Phase : uint8_t { Idle, Sounding, Resting, Gap };
Phase phase = Phase::Idle;
unsigned long phaseStart;
uint16_t phaseMs;

Melody current;
bool currentIsMove;
uint8_t noteIndex;

// What waits, in the order it will be played.
Melody waitingMove;
char waitingResult;
Melody waitingSignal;

void enter(Phase next, uint16_t ms) {
  phase = next;
  phaseStart = millis();
  phaseMs = ms;
}

void soundNote(uint8_t index) {
  noteIndex = index;
  tone(PIEZO_PIN, current.notes[index].hertz);
  enter(Phase::Sounding, current.notes[index].soundMs);
}

void start(const Melody& melody, bool isMove) {
  if (phase == Phase::Sounding) noTone(PIEZO_PIN);
  current = melody;
  currentIsMove = isMove;
  soundNote(0);
}

void startNext() {
  if (waitingMove.length) {
    start(waitingMove, true);
    waitingMove.length = 0;
  } else if (waitingResult) {
    start(melodies::result(waitingResult), false);
    protocol::sayOk(waitingResult);
    waitingResult = 0;
  } else if (waitingSignal.length) {
    start(waitingSignal, false);
    waitingSignal.length = 0;
  } else {
    phase = Phase::Idle;
  }
}

bool hasMoreNotes() {
  return noteIndex + 1 < current.length;
}

bool isSoundingMove() {
  return currentIsMove && (phase == Phase::Sounding || hasMoreNotes());
}

}  // namespace

void speaker::playResult(char letter) {
  // One that is overtaken while it waits is cut short to nothing, but is still answered.
  if (waitingResult) protocol::sayOk(waitingResult);
  waitingResult = letter;
  waitingSignal.length = 0;
  if (!isSoundingMove()) startNext();
}

void speaker::playMove(const Melody& melody) {
  if (waitingResult) {
    waitingSignal = melody;  // it belongs to the next game, so it follows the result
  } else {
    waitingMove = melody;
    waitingSignal.length = 0;
  }
  if (isIdle()) startNext();
}

void speaker::playSignal(const Melody& melody) {
  waitingSignal = melody;
  if (isIdle()) startNext();
}

bool speaker::isIdle() {
  return phase == Phase::Idle;
}

void speaker::update() {
  if (isIdle() || millis() - phaseStart < phaseMs) return;

  if (phase == Phase::Sounding) {
    noTone(PIEZO_PIN);
    enter(Phase::Resting, current.notes[noteIndex].restMs);
  } else if (phase == Phase::Gap) {
    startNext();
  } else if (hasMoreNotes()) {
    soundNote(noteIndex + 1);
  } else {
    enter(Phase::Gap, GAP_MS);
  }
}
