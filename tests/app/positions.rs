//! `analyze` and `move` on positions as people have them.
