//! Putting a program on an Uno or Nano through its bootloader.
