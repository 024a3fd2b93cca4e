// Everything that depends on how your board is built.
#pragma once

#include <Arduino.h>

const unsigned long BAUD = 9600;

const uint8_t PIEZO_PIN = 8;

// Each cell's button joins its row to its column. The Menu button joins its pin to GND.
const uint8_t ROW_PINS[3] = {A0, A1, A2};
const uint8_t COLUMN_PINS[3] = {A3, A4, A5};
const uint8_t MENU_PIN = 12;

struct Block {
  uint8_t pin;
  // The servo pulse that turns each face up, in microseconds.
  uint16_t smooth;
  uint16_t cross;
  uint16_t ring;
};

// If a servo buzzes against its end stop, bring that number closer to 1500.
const Block BLOCKS[9] = {
    {2, 1500, 600, 2400},   // a1
    {3, 1500, 600, 2400},   // b1
    {4, 1500, 600, 2400},   // c1
    {5, 1500, 600, 2400},   // a2
    {6, 1500, 600, 2400},   // b2
    {7, 1500, 600, 2400},   // c2
    {9, 1500, 600, 2400},   // a3
    {10, 1500, 600, 2400},  // b3
    {11, 1500, 600, 2400},  // c3
};

// How long a servo is driven for one turn. Slow servos need more.
const uint16_t BLOCK_TURN_MS = 500;

// From your move to the chip's: long enough to hear and feel your own first.
const uint16_t THINKING_PAUSE_MS = 1000;

// Contacts must be still for this long to count.
const uint8_t DEBOUNCE_MS = 30;
const uint16_t MENU_HOLD_MS = 1000;
