// Tictactone: plays the result of each game of tic-tac-toe on a piezo.
//
// All it needs is a passive piezo from pin 8, through 220 ohms, to GND. Try it in the Serial
// Monitor at 9600 baud: send p (a person won), c (the computer won) or t (a tie).
//
// Add buttons and servos and it is a pocket game too. The pins are in settings.h, and the tunes in
// melodies.cpp.

#include <avr/sleep.h>

#include "controls.h"
#include "display.h"
#include "keys.h"
#include "protocol.h"
#include "remote.h"
#include "solo.h"
#include "speaker.h"
#include "storage.h"
#include "table.h"

void setup() {
  storage::begin();
  keys::begin();
  protocol::begin();
}

// Each step does a little and returns. Nothing calls delay(), so no byte or press has to wait.
void loop() {
  listenToTheComputer();
  controls::handle(keys::read());

  if (remote::isClaimed()) {
    remote::update();  // the app owns the game
  } else {
    solo::update();  // the chip plays O
  }

  table::update();
  speaker::update();
  display::update();
  storage::update();
  nap();
}

void listenToTheComputer() {
  const protocol::Message message = protocol::read();
  if (message.kind == protocol::Message::Result) {
    table::stopReadingOut();
    speaker::playResult(message.result);
  } else if (message.kind == protocol::Message::Position) {
    remote::follow(message.claim);
  }
}

// Saves the battery. A byte wakes the chip, and so does its clock, every millisecond.
void nap() {
  set_sleep_mode(SLEEP_MODE_IDLE);
  sleep_enable();
  noInterrupts();  // or a byte could slip in between the look and the sleep
  if (Serial.available()) {
    interrupts();
  } else {
    interrupts();  // takes effect only after the next instruction
    sleep_cpu();
  }
}
