// What can go wrong while a bootloader writes the flash.
#pragma once

#include <cstdint>
#include <optional>

#include "chip.h"

class Mishaps {
 public:
  explicit Mishaps(Chip& chip) : chip_(chip) {}

  // From now on this byte of the flash keeps its value, whatever is written.
  void wearOut(unsigned address) { worn_ = Watched{address, chip_.flash(address)}; }

  // The cable is to come out once, when this byte of the flash changes.
  void pullCableAt(unsigned address) { tripwire_ = Watched{address, chip_.flash(address)}; }

  void restoreWornByte() {
    if (worn_) chip_.flash(worn_->address) = worn_->value;
  }

  bool cableComesOut() {
    if (!tripwire_ || chip_.flash(tripwire_->address) == tripwire_->value) return false;
    tripwire_.reset();
    return true;
  }

 private:
  struct Watched {
    unsigned address;
    uint8_t value;
  };

  Chip& chip_;
  std::optional<Watched> worn_;
  std::optional<Watched> tripwire_;
};
