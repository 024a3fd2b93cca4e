#include "uart.h"

#include <avr_uart.h>

#include <cinttypes>
#include <cstdio>
#include <utility>

Uart::Uart(Chip& chip) : chip_(chip) {
  uint32_t flags = 0;  // neither echo to the console nor sleep while the sketch polls
  avr_ioctl(chip.avr(), AVR_IOCTL_UART_SET_FLAGS('0'), &flags);
  avr_irq_register_notify(irq(UART_IRQ_OUTPUT), onByte, this);
  avr_irq_register_notify(irq(UART_IRQ_OUT_XOFF), onFull, this);
}

void Uart::send(const std::string& bytes) {
  waiting_.insert(waiting_.end(), bytes.begin(), bytes.end());
}

void Uart::pump() {
  for (; !waiting_.empty() && !full_; waiting_.pop_front()) {
    printf("received %" PRIu64 " %u\n", chip_.now(), waiting_.front());
    avr_raise_irq(irq(UART_IRQ_INPUT), waiting_.front());
  }
}

void Uart::dropWaitingBytes() {
  waiting_.clear();
  full_ = false;
}

std::string Uart::takeOutput() {
  return std::exchange(output_, {});
}

unsigned Uart::baud() const {
  constexpr int UCSR0A = 0xc0, DOUBLE_SPEED = 2, UBRR0L = 0xc4, UBRR0H = 0xc5;
  const uint8_t* registers = chip_.avr()->data;
  const unsigned divisor = (registers[UBRR0H] << 8 | registers[UBRR0L]) + 1;
  return chip_.avr()->frequency / divisor / ((registers[UCSR0A] & DOUBLE_SPEED) ? 8 : 16);
}

void Uart::onByte(avr_irq_t*, uint32_t byte, void* self) {
  Uart& uart = *static_cast<Uart*>(self);
  printf("said %" PRIu64 " %u\n", uart.chip_.now(), byte);
  uart.output_ += static_cast<char>(byte);
}

void Uart::onFull(avr_irq_t*, uint32_t full, void* self) {
  static_cast<Uart*>(self)->full_ = full;
}

avr_irq_t* Uart::irq(int which) const {
  return avr_io_getirq(chip_.avr(), AVR_IOCTL_UART_GETIRQ('0'), which);
}
