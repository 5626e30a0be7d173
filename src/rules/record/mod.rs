//! Games as text: APGN and the other notations that people bring.
