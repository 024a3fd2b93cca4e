// In a file of its own, because the kernel's header for any speed clashes with <termios.h>.
#pragma once

// The baud rate that a program has set on the pseudo-terminal with this master.
unsigned terminalSpeed(int master);
