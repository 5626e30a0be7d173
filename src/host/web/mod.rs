//! The PC in a web page. This is the half in WebAssembly, and `tools/ports/web/page` is the other.
//!
//! The page runs the program from one instance of the module, and each Worker runs searches from another.
#![cfg_attr(not(feature = "web"), allow(dead_code, reason = "it is only being linted"))]

mod browser;
mod display;
mod exports;
mod finger;
mod keys;
mod machine;
mod page;
mod storage;
mod web_socket;
mod worker;
