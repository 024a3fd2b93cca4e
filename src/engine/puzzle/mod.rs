//! Positions with one fastest win.
