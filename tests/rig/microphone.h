// Hears notes on the piezo's pin: a note is a run of evenly spaced rising edges.
#pragma once

#include "chip.h"

class Microphone {
 public:
  void risingEdge(Cycles now);
  void fallingEdge(Cycles now) { lastFall_ = now; }

  // Reports the note if its next edge is overdue.
  void listen(Cycles now);

 private:
  double period() const { return static_cast<double>(lastEdge_ - firstEdge_) / (edges_ - 1); }
  void changeNote(Cycles now);
  void endNote();

  Cycles firstEdge_ = 0;
  Cycles edgeBeforeLast_ = 0;
  Cycles lastEdge_ = 0;
  Cycles lastFall_ = 0;
  unsigned edges_ = 0;
};
