#include "storage.h"

#include <avr/eeprom.h>

namespace {

// The level is stored twice, once inverted, so that another sketch's leftovers are not taken for
// one.
enum Address : uint8_t { LEVEL, LEVEL_INVERTED, SESSIONS_LOW, SESSIONS_HIGH, SIZE };

uint8_t bytes[SIZE];
uint8_t nextToSave = SIZE;

uint8_t* inEeprom(uintptr_t address) {
  return reinterpret_cast<uint8_t*>(address);
}

}  // namespace

void storage::begin() {
  eeprom_read_block(bytes, inEeprom(0), SIZE);
}

Level storage::level() {
  const bool valid = bytes[LEVEL] < LEVEL_COUNT && (bytes[LEVEL] ^ bytes[LEVEL_INVERTED]) == 0xFF;
  return valid ? static_cast<Level>(bytes[LEVEL]) : Level::Blocker;
}

void storage::setLevel(Level chosen) {
  bytes[LEVEL] = static_cast<uint8_t>(chosen);
  bytes[LEVEL_INVERTED] = ~bytes[LEVEL];
  nextToSave = 0;
}

uint16_t storage::countSession() {
  if (++bytes[SESSIONS_LOW] == 0) bytes[SESSIONS_HIGH]++;
  nextToSave = 0;
  return static_cast<uint16_t>(bytes[SESSIONS_HIGH]) << 8 | bytes[SESSIONS_LOW];
}

void storage::update() {
  if (nextToSave == SIZE || !eeprom_is_ready()) return;
  eeprom_update_byte(inEeprom(nextToSave), bytes[nextToSave]);
  nextToSave++;
}
