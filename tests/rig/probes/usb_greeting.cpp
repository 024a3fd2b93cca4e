// The Leonardo's greeting timer, run on the computer because the rig has no USB.
//
// The arguments are the milliseconds at which the port opens, closes, opens and so on. It prints
// the millisecond of each greeting, and stops at the last argument.

#include "usb_greeting.h"

#include <cstdio>
#include <cstdlib>

int main(int argc, char** argv) {
  UsbGreeting greeting;
  uint32_t now = 0;
  for (int i = 1; i < argc; i++) {
    const bool portIsOpen = i % 2 == 0;
    for (const uint32_t change = atoi(argv[i]); now < change; now++) {
      if (greeting.isDue(portIsOpen, now)) printf("%u\n", now);
    }
  }
}
