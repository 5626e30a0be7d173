//! The search, written once over [`Game`](crate::rules::Game), and what each game brings to it.
