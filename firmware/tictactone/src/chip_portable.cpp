#include "chip.h"

#ifndef AVR_CHIP

// The IDE finds a library by its #include, so the cores that have this one must be named.
#if defined(ARDUINO_ARCH_AVR) || defined(ARDUINO_ARCH_MEGAAVR) || defined(ARDUINO_ARCH_RENESAS)
#define HAS_EEPROM
#elif defined(ARDUINO_ARCH_ESP32) || (defined(ARDUINO_ARCH_RP2040) && !defined(ARDUINO_ARCH_MBED))
#define HAS_EEPROM
#define EEPROM_IS_EMULATED  // a copy in RAM, between begin() and commit()
#endif

#ifdef HAS_EEPROM
#include <EEPROM.h>
#endif

namespace {

const unsigned long FRAME_MICROSECONDS = chip::SERVO_FRAME_MS * 1000UL;

// delay(1) may overrun, so there is none this close to a pulse.
const unsigned long STAY_AWAKE_MICROSECONDS = 2000;

// On some cores `if (Serial)` takes milliseconds.
const uint8_t ASK_PORT_EVERY_MS = 50;

uint8_t servoPin;
uint16_t pulseWidth;
uint16_t pulsesLeft;
unsigned long frameStart;

// Waits the pulse out: if loop() went on meanwhile, any slow step would jerk the servo. The clock,
// unlike delayMicroseconds(), also counts the time that a tone's interrupts take.
void pulse() {
  frameStart = micros();
  digitalWrite(servoPin, HIGH);
  while (micros() - frameStart < pulseWidth) {
  }
  digitalWrite(servoPin, LOW);
  pulsesLeft--;
}

}  // namespace

void chip::idle() {
  if (isPulsing()) {
    const unsigned long elapsed = micros() - frameStart;
    if (elapsed >= FRAME_MICROSECONDS) pulse();
    if (elapsed >= FRAME_MICROSECONDS - STAY_AWAKE_MICROSECONDS) return;
  }
  if (!Serial.available()) delay(1);
}

void chip::startPulses(uint8_t pin, uint16_t widthMicroseconds, uint16_t count) {
  servoPin = pin;
  pulseWidth = widthMicroseconds;
  pulsesLeft = count;
  frameStart = micros();
}

bool chip::isPulsing() {
  return pulsesLeft > 0;
}

#ifdef HAS_EEPROM

void chip::load(uint8_t* bytes, uint8_t count) {
#ifdef EEPROM_IS_EMULATED
  EEPROM.begin(count);
#endif
  for (uint8_t address = 0; address < count; address++) bytes[address] = EEPROM.read(address);
}

bool chip::save(const uint8_t* bytes, uint8_t count) {
  for (uint8_t address = 0; address < count; address++) {
    if (EEPROM.read(address) != bytes[address]) EEPROM.write(address, bytes[address]);
  }
#ifdef EEPROM_IS_EMULATED
  EEPROM.commit();
#endif
  return true;
}

#else

// With nowhere to keep them, the bytes start out as a blank EEPROM's do.
void chip::load(uint8_t* bytes, uint8_t count) {
  memset(bytes, 0xFF, count);
}

bool chip::save(const uint8_t*, uint8_t) {
  return true;
}

#endif  // HAS_EEPROM

uint16_t chip::readFlash(const uint16_t* address) {
  return *address;
}

// A Serial with no send buffer, such as the Uno R4 WiFi's, always reports no room. Its lines are
// sent all the same.
bool chip::canSend(int count) {
  static bool hasBuffer = false;
  const int room = Serial.availableForWrite();
  if (room > 0) hasBuffer = true;
  return !hasBuffer || room >= count;
}

bool chip::isPortOpen() {
  static bool portIsOpen = static_cast<bool>(Serial);
  static unsigned long askedMs = 0;
  if (millis() - askedMs >= ASK_PORT_EVERY_MS) {
    askedMs = millis();
    portIsOpen = static_cast<bool>(Serial);
  }
  return portIsOpen;
}

#endif  // AVR_CHIP
