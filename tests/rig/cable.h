// The USB cable: a pseudo-terminal that a program opens as it would an Uno's port.
#pragma once

#include <chrono>
#include <string>

class Cable {
 public:
  Cable();

  // Makes a new port, and reports it.
  void plugIn();
  void pullOut();
  bool isPluggedIn() const { return master_ >= 0; }

  // The speed at which the port was last opened.
  unsigned baud() const;

  // True once for each opening of the port.
  bool wasOpened() const;

  std::string read() const;

  // Bytes are lost while nobody has the port open, or nobody reads it.
  void write(const std::string& bytes) const;

  // Holds the simulation to real time. Call it once for each simulated millisecond.
  void waitForNextMillisecond();

 private:
  int master_ = -1;
  int openings_;
  std::chrono::steady_clock::time_point due_;
};
