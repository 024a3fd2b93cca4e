// Drives one servo at a time from Timer1, whose pulses stay exact while a tone plays.
#pragma once

#include <stdint.h>

namespace servo_pulses {

// Sends a pulse every 20 ms for `durationMs`, then stops. Only call it when not busy.
void start(uint8_t pin, uint16_t widthMicroseconds, uint16_t durationMs);

bool isBusy();

}  // namespace servo_pulses
