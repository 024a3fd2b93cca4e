//! Marking someone's own 3x3 program.
