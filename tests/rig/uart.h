// The serial line between the chip and a computer.
#pragma once

#include <deque>
#include <string>

#include "chip.h"

class Uart {
 public:
  explicit Uart(Chip& chip);

  void send(const std::string& bytes);

  // Passes on as many waiting bytes as simavr takes; it delivers them at the baud rate.
  void pump();

  void dropWaitingBytes();

  // What the chip has sent since the last call.
  std::string takeOutput();

  unsigned baud() const;

 private:
  static void onByte(avr_irq_t* irq, uint32_t byte, void* self);
  static void onFull(avr_irq_t* irq, uint32_t full, void* self);
  avr_irq_t* irq(int which) const;

  Chip& chip_;
  std::deque<uint8_t> waiting_;
  bool full_ = false;
  std::string output_;
};
