// A core's EEPROM library. An emulated one is a copy in RAM, between begin() and commit().
#pragma once

#include <stddef.h>
#include <stdint.h>

struct Eeprom {
  static uint8_t read(int address);
  static void write(int address, uint8_t value);
#ifdef EMULATED_EEPROM
  static void begin(size_t size);
  static void commit();
#endif
};
extern Eeprom EEPROM;
