//! What is made for course platforms. Every student here is made up.

#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
mod gradescope;
mod moodle;
