//! Links the command line at a fixed address, on Linux with the GNU C library.
//!
//! A relocatable program has some 40,000 pointers to patch whenever it starts. That takes a millisecond, which is
//! longer than most puzzles do. The stack, the heap and the system's libraries are still placed at random.

use std::env;

fn main() {
    let setting = |name: &str| env::var(name).unwrap_or_default();
    let is_static = setting("CARGO_CFG_TARGET_FEATURE").contains("crt-static");
    if setting("TARGET").ends_with("-linux-gnu") && !is_static {
        println!("cargo::rustc-link-arg-bins=-no-pie");
    }
    println!("cargo::rerun-if-changed=build.rs");
}
