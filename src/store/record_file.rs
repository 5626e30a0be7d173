//! Files of games.
