// Added to the portable twin for its tests, since the rig runs ten times as fast while the chip
// sleeps. An Uno's delay(1) calls yield() until a millisecond is over. This yield() sleeps for
// just that long, on the timer that the twin leaves free, so the sketch's timing stays as it is.

#include <Arduino.h>
#include <avr/sleep.h>

namespace {

volatile bool over;

}  // namespace

ISR(TIMER1_COMPA_vect) {
  over = true;
}

void yield() {
  over = false;
  TCCR1B = 0;
  TCCR1A = 0;
  TCNT1 = 0;
  TCCR1B = _BV(WGM12) | _BV(CS11);
  OCR1A = F_CPU / 8 / 1000 - 1;
  TIFR1 = _BV(OCF1A);
  TIMSK1 = _BV(OCIE1A);

  sleep_enable();
  noInterrupts();
  while (!over) {
    interrupts();  // takes effect only after the next instruction
    sleep_cpu();
    noInterrupts();
  }
  TIMSK1 = 0;
  interrupts();
}
