//! `grade` on programs as pupils write them.
