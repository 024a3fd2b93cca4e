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
    if (error > period() * PITCH_TOLERANCE + JITTER) changeNote(now);
  }
  if (edges_ == 0) firstEdge_ = now;
  edgeBeforeLast_ = lastEdge_;
  lastEdge_ = now;
  edges_++;
}

void Microphone::listen(Cycles now) {
  if (edges_ == 0) return;
  const double patience = edges_ >= 2 ? 2 * period() : LONGEST_PERIOD;
  if (now - lastEdge_ > patience) endNote();
}

// By chance a new note may begin just when the old one's next edge was due. That wave then gives
// itself away by being square at the new pitch.
void Microphone::changeNote(Cycles now) {
  const Cycles waveStart = lastEdge_;
  const double high = lastFall_ - waveStart;
  const double low = now - lastFall_;
  if (std::abs(high - low) > JITTER) return endNote();

  lastEdge_ = edgeBeforeLast_;
  edges_--;
  endNote();
  firstEdge_ = lastEdge_ = waveStart;
  edges_ = 1;
}

void Microphone::endNote() {
  // Fewer edges are a click, and have no pitch.
  if (edges_ >= 3) printf("note %" PRIu64 " %.2f %u\n", firstEdge_, period(), edges_);
  edges_ = 0;
}
