//! What goes over a COM port, apart from the port itself: its addresses, and the talk with a Hayes modem.

mod address;
mod dialogue;

pub use address::Address;
#[cfg(any(feature = "dos", clippy))]
pub use address::COM_PORTS;
pub use dialogue::Dialogue;

#[cfg(test)]
mod tests;
