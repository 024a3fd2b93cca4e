#include "terminal_speed.h"

#include <asm/termbits.h>
#include <sys/ioctl.h>

unsigned terminalSpeed(int master) {
  termios2 settings = {};
  return ioctl(master, TCGETS2, &settings) == 0 ? settings.c_ospeed : 0;
}
