//! Minimax on 3x3, one call or return at a time.
