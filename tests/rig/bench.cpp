#include "bench.h"

#include <algorithm>
#include <cinttypes>
#include <cstdio>

Bench::Bench(const char* elfPath, Cycles bootDelay, Cable* cable)
    : chip(elfPath), pins(chip, microphone), uart(chip), bootDelay_(bootDelay), cable_(cable) {
  chip.reset();
}

void Bench::reset() {
  printf("reset %" PRIu64 "\n", chip.now());
  chip.reset();
  uart.dropWaitingBytes();
  pins.watch();
  bootEnds_ = chip.now() + bootDelay_;
}

void Bench::run(Cycles duration) {
  const Cycles end = chip.now() + duration;
  while (chip.now() < end) {
    if (cable_ && chip.now() >= nextCableService_) serveCable();
    runSlice(std::min(end, chip.now() + CYCLES_PER_MS));
    microphone.listen(chip.now());
  }
}

void Bench::runSlice(Cycles end) {
  if (chip.now() < bootEnds_) {
    uart.dropWaitingBytes();
    chip.stallUntil(end);
    return;
  }
  uart.pump();
  chip.setAlarm(end);
  while (chip.now() < end) {
    chip.step();
    pins.watch();
  }
}

void Bench::serveCable() {
  nextCableService_ += CYCLES_PER_MS;
  fflush(stdout);
  cable_->write(uart.takeOutput());
  cable_->waitForNextMillisecond();
  if (cable_->wasOpened()) reset();
  uart.send(cable_->read());
}
