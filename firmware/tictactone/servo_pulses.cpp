#include "servo_pulses.h"

#include <Arduino.h>

namespace {

const uint8_t FRAME_MS = 20;
const uint16_t TICKS_PER_MS = F_CPU / 8 / 1000;

volatile uint8_t servoPin;
volatile uint8_t pulsesLeft;
volatile bool busy;

}  // namespace

// The start of a frame.
ISR(TIMER1_COMPA_vect) {
  digitalWrite(servoPin, HIGH);
  pulsesLeft--;
}

// The end of a pulse.
ISR(TIMER1_COMPB_vect) {
  digitalWrite(servoPin, LOW);
  if (pulsesLeft == 0) {
    TIMSK1 = 0;
    TCCR1B = 0;
    busy = false;
  }
}

void servo_pulses::start(uint8_t pin, uint16_t widthMicroseconds, uint16_t durationMs) {
  servoPin = pin;
  pulsesLeft = durationMs / FRAME_MS;
  busy = true;

  TCCR1B = 0;
  TCCR1A = 0;
  TCNT1 = 0;
  TCCR1B = _BV(WGM12) | _BV(CS11);  // count to OCR1A and round again, at an eighth of the clock
  OCR1A = FRAME_MS * TICKS_PER_MS - 1;
  OCR1B = static_cast<uint32_t>(widthMicroseconds) * TICKS_PER_MS / 1000 - 1;
  TIFR1 = _BV(OCF1A) | _BV(OCF1B);
  TIMSK1 = _BV(OCIE1A) | _BV(OCIE1B);
}

bool servo_pulses::isBusy() {
  return busy;
}
