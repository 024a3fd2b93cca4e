//! Has Cargo notice changes in the folders that are built into the program.

fn main() {
    println!("cargo::rerun-if-changed=words");
    println!("cargo::rerun-if-changed=firmware/tictactone");
}
