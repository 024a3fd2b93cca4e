#include "speaker.h"

#include "../pins.h"
#include "protocol.h"
#include "results.h"

namespace {

// Keeps one sound from running into the next.
const uint16_t GAP_MS = 100;

const bool HAS_LED = LED_PIN != NO_PIN && LED_PIN != PIEZO_PIN;

enum class Phase : uint8_t { Idle, Sounding, Resting, Gap };
Phase phase = Phase::Idle;
unsigned long phaseStart;
uint16_t phaseMs;

// What plays: the tune of a result, or else a melody.
char currentResult;
Melody current;
bool currentIsMove;
uint8_t noteIndex;
bool toneIsOn;

// What waits, in the order it will be played.
Melody waitingMove;
char waitingResult;
Melody waitingSignal;

void enter(Phase next, uint16_t ms) {
  phase = next;
  phaseStart = millis();
  phaseMs = ms;
}

Note currentNote() {
  return currentResult ? results::note(currentResult, noteIndex) : current.notes[noteIndex];
}

void silence() {
  if (!toneIsOn) return;
  toneIsOn = false;
  noTone(PIEZO_PIN);
  if (HAS_LED) digitalWrite(LED_PIN, LOW);
}

void soundNote(uint8_t index) {
  silence();
  noteIndex = index;
  const Note note = currentNote();
  toneIsOn = note.hertz != 0;
  if (toneIsOn) tone(PIEZO_PIN, note.hertz);
  if (toneIsOn && currentResult && HAS_LED) digitalWrite(LED_PIN, HIGH);
  enter(Phase::Sounding, note.soundMs);
}

void startResult(char letter) {
  currentResult = letter;
  currentIsMove = false;
  soundNote(0);
}

void start(const Melody& melody, bool isMove) {
  currentResult = 0;
  current = melody;
  currentIsMove = isMove;
  soundNote(0);
}

void startNext() {
  if (waitingMove.length) {
    start(waitingMove, true);
    waitingMove.length = 0;
  } else if (waitingResult) {
    startResult(waitingResult);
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
  return noteIndex + 1 < (currentResult ? results::length(currentResult) : current.length);
}

bool isSoundingMove() {
  return currentIsMove && (phase == Phase::Sounding || hasMoreNotes());
}

}  // namespace

void speaker::begin() {
  if (HAS_LED) pinMode(LED_PIN, OUTPUT);
}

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
    silence();
    enter(Phase::Resting, currentNote().restMs);
  } else if (phase == Phase::Gap) {
    startNext();
  } else if (hasMoreNotes()) {
    soundNote(noteIndex + 1);
  } else {
    enter(Phase::Gap, GAP_MS);
  }
}
