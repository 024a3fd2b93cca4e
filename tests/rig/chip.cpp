#include "chip.h"

#include <avr_eeprom.h>
#include <avr_extint.h>
#include <sim_elf.h>

#include <cstdarg>
#include <cstdio>
#include <stdexcept>

namespace {

constexpr size_t EEPROM_BYTES = 1024;
constexpr char BLANK = '\xff';

// Standard output is kept for events.
void logErrorsOnly(avr_t*, const int level, const char* format, va_list arguments) {
  if (level == LOG_ERROR) vfprintf(stderr, format, arguments);
}

avr_cycle_count_t alarmRings(avr_t*, avr_cycle_count_t, void*) {
  return 0;
}

avr_eeprom_desc_t describe(std::string& bytes) {
  return {reinterpret_cast<uint8_t*>(bytes.data()), 0, static_cast<uint32_t>(bytes.size())};
}

}  // namespace

Chip::Chip(const char* elfPath) {
  avr_global_logger_set(logErrorsOnly);
  elf_firmware_t firmware = {};
  if (elf_read_firmware(elfPath, &firmware) != 0 || firmware.flashsize == 0) {
    throw std::runtime_error(std::string("cannot load ") + elfPath);
  }
  avr_ = avr_make_mcu_by_name("atmega328p");
  avr_init(avr_);
  avr_load_firmware(avr_, &firmware);
  avr_->frequency = CYCLES_PER_MS * 1000;
  avr_->sleep = [](avr_t*, avr_cycle_count_t) {};  // the default sleeps in real time
}

void Chip::reset() {
  avr_reset(avr_);
  // Otherwise simavr polls D2 and D3 on every cycle for which they are low.
  avr_extint_set_strict_lvl_trig(avr_, 0, 0);
  avr_extint_set_strict_lvl_trig(avr_, 1, 0);
}

void Chip::setAlarm(Cycles time) {
  avr_cycle_timer_register(avr_, time - now(), alarmRings, nullptr);
}

void Chip::step() {
  const Cycles before = now();
  const bool wasAsleep = avr_->state == cpu_Sleeping;
  const int state = avr_run(avr_);
  if (state == cpu_Crashed || state == cpu_Done) throw std::runtime_error("the firmware crashed");
  if (wasAsleep || state == cpu_Sleeping) asleep_ += now() - before;

  // With interrupts off the pointer may be half written.
  if (!avr_->sreg[S_I]) return;
  const unsigned stackPointer = avr_->data[R_SPH] << 8 | avr_->data[R_SPL];
  if (stackPointer < lowestStackPointer_) lowestStackPointer_ = stackPointer;
}

std::string Chip::eeprom() const {
  std::string bytes(EEPROM_BYTES, '\0');
  avr_eeprom_desc_t request = describe(bytes);
  avr_ioctl(avr_, AVR_IOCTL_EEPROM_GET, &request);
  return bytes;
}

void Chip::setEeprom(std::string bytes) {
  while (bytes.size() < EEPROM_BYTES) bytes += BLANK;
  avr_eeprom_desc_t request = describe(bytes);
  avr_ioctl(avr_, AVR_IOCTL_EEPROM_SET, &request);
}
