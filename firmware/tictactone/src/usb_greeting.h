// When to greet on a chip with its own USB, which does not restart when a computer opens its port.
#pragma once

#include <stdint.h>

class UsbGreeting {
 public:
  // True once for each opening, a moment after it: the app first clears what it has received.
  bool isDue(bool portIsOpen, uint32_t nowMs) {
    if (!portIsOpen) {
      lastClosedMs_ = nowMs;
      greeted_ = false;
      return false;
    }
    if (greeted_ || nowMs - lastClosedMs_ < DELAY_MS) return false;
    greeted_ = true;
    return true;
  }

 private:
  static const uint16_t DELAY_MS = 250;

  uint32_t lastClosedMs_ = 0;
  bool greeted_ = true;  // a port that was never closed has had the greeting at start-up
};
