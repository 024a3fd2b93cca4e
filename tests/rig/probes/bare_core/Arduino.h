// All that the portable twin may ask of a core: a part of the documented Arduino API, and no AVR
// header. other_board.cpp supplies it.
#pragma once

#include <stddef.h>
#include <stdint.h>
#include <string.h>

enum PinStatus { LOW, HIGH };
enum PinMode { INPUT, OUTPUT, INPUT_PULLUP };

#ifndef NO_PIN_NAMES
#define LED_BUILTIN 13
enum : uint8_t { A0 = 14, A1, A2, A3, A4, A5 };
#endif

void pinMode(uint8_t pin, PinMode mode);
void digitalWrite(uint8_t pin, PinStatus level);
PinStatus digitalRead(uint8_t pin);
void tone(uint8_t pin, unsigned hertz);
void noTone(uint8_t pin);

unsigned long millis();
unsigned long micros();
void delay(unsigned long ms);
void delayMicroseconds(unsigned microseconds);

struct SerialPort {
  static void begin(unsigned long baud);
  static int available();
  static int read();
  static int availableForWrite();
  static size_t print(const char* text);
  explicit operator bool() const;
};
extern SerialPort Serial;

void setup();
void loop();
