#include "keys.h"

#include "../pins.h"
#include "../settings.h"
#include "game.h"

namespace {

// Bits 0 to 8 are the cells, and the next is Menu.
typedef uint16_t Buttons;
const Buttons MENU = 1u << CELL_COUNT;

const uint8_t SCAN_EVERY_MS = 4;
const Press NO_PRESS = {Press::Nothing, 0};

// Spent lasts until every button is up again.
enum class State : uint8_t { Ready, MenuDown, Spent };
State state = State::Ready;

Buttons lastScan;
unsigned long lastScanMs;
unsigned long lastChangeMs;
unsigned long menuDownMs;

// The matrix has no diodes. Only one row is ever an output, and it is low, so no handful of
// buttons can join a high pin to a low one.
Buttons scan() {
  Buttons down = digitalRead(MENU_PIN) == LOW ? MENU : 0;
  for (uint8_t row = 0; row < 3; row++) {
    pinMode(ROW_PINS[row], OUTPUT);
    digitalWrite(ROW_PINS[row], LOW);
    delayMicroseconds(10);  // long wires take a moment to follow
    for (uint8_t column = 0; column < 3; column++) {
      if (digitalRead(COLUMN_PINS[column]) == LOW) down |= only(row * 3 + column);
    }
    pinMode(ROW_PINS[row], INPUT);
  }
  return down;
}

Press whenReady(Buttons down) {
  if (down == MENU) {
    state = State::MenuDown;
    menuDownMs = lastChangeMs;
  } else if (down) {
    state = State::Spent;
    if (!hasSeveral(down)) return {Press::Cell, static_cast<uint8_t>(__builtin_ctz(down))};
  }
  return NO_PRESS;
}

Press whenMenuIsDown(Buttons down, unsigned long now) {
  if (down == MENU && now - menuDownMs < MENU_HOLD_MS) return NO_PRESS;
  state = State::Spent;
  if (down == MENU) return {Press::MenuHold, 0};
  if (down) return NO_PRESS;  // a second button joined it
  return {lastChangeMs - menuDownMs < MENU_HOLD_MS ? Press::MenuTap : Press::MenuHold, 0};
}

}  // namespace

void keys::begin() {
  if (!POCKET_GAME) return;
  pinMode(MENU_PIN, INPUT_PULLUP);
  for (const uint8_t pin : COLUMN_PINS) pinMode(pin, INPUT_PULLUP);
  delayMicroseconds(100);            // for the pull-ups to lift the wires
  if (scan()) state = State::Spent;  // a button that is stuck down is no press
}

Press keys::read() {
  const unsigned long now = millis();
  if (!POCKET_GAME || now - lastScanMs < SCAN_EVERY_MS) return NO_PRESS;
  lastScanMs = now;

  const Buttons down = scan();
  if (down != lastScan) {
    lastScan = down;
    lastChangeMs = now;
  }
  if (now - lastChangeMs < DEBOUNCE_MS) return NO_PRESS;

  if (state == State::Ready) return whenReady(down);
  if (state == State::MenuDown) return whenMenuIsDown(down, now);
  if (!down) state = State::Ready;
  return NO_PRESS;
}
