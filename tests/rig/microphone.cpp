#include "microphone.h"

#include <cinttypes>
#include <cmath>
#include <cstdio>

namespace {

// Other interrupts may hold an edge back by this much.
constexpr double JITTER = 0.03 * CYCLES_PER_MS;
constexpr double PITCH_TOLERANCE = 0.02;
constexpr double LONGEST_PERIOD = 20 * CYCLES_PER_MS;

}  // namespace

void Microphone::risingEdge(Cycles now) {
  if (edges_ >= 2) {
    const double error = std::abs(static_cast<double>(now - lastEdge_) - period());
    if (error > period() * PITCH_TOLERANCE + JITTER) endNote();
  }
  if (edges_ == 0) firstEdge_ = now;
  lastEdge_ = now;
  edges_++;
}

void Microphone::listen(Cycles now) {
  if (edges_ == 0) return;
  const double patience = edges_ >= 2 ? 2 * period() : LONGEST_PERIOD;
  if (now - lastEdge_ > patience) endNote();
}

void Microphone::endNote() {
  // Fewer edges are a click, and have no pitch.
  if (edges_ >= 3) printf("note %" PRIu64 " %.2f %u\n", firstEdge_, period(), edges_);
  edges_ = 0;
}
