// How far the servos turn, and how long things take.
#pragma once

const unsigned long BAUD = 9600;

// The servo pulse that turns each face up, in microseconds.
struct Block {
  int smooth;
  int cross;
  int ring;
};

// If a servo buzzes against its end stop, bring that number closer to 1500.
constexpr Block BLOCKS[9] = {
    {1500, 600, 2400},  // a1
    {1500, 600, 2400},  // b1
    {1500, 600, 2400},  // c1
    {1500, 600, 2400},  // a2
    {1500, 600, 2400},  // b2
    {1500, 600, 2400},  // c2
    {1500, 600, 2400},  // a3
    {1500, 600, 2400},  // b3
    {1500, 600, 2400},  // c3
};

// How long a servo is driven for one turn. Slow servos need more.
const unsigned long BLOCK_TURN_MS = 500;

// From your move to the chip's: long enough to hear and feel your own first.
const unsigned long THINKING_PAUSE_MS = 1000;

// Contacts must be still for this long to count.
const unsigned long DEBOUNCE_MS = 30;
const unsigned long MENU_HOLD_MS = 1000;
