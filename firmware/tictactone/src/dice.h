// Random numbers that can be stirred at any time, which Arduino's random() cannot.
#pragma once

#include <stdint.h>

class Dice {
 public:
  void stir(uint32_t noise) {
    state_ ^= noise;
    step();
  }

  // From 0 to sides - 1.
  uint8_t roll(uint8_t sides) {
    step();
    return ((state_ >> 16) * sides) >> 16;
  }

 private:
  // The shift folds the well-mixed high bits back into the low ones.
  void step() {
    state_ = state_ * 2654435761UL + 1;
    state_ ^= state_ >> 16;
  }

  uint32_t state_ = 0;
};
