//! The instructor's app. Every student here is made up.

mod desk;
