//! Engine runs without a screen: matches, their statistics, UGI and the benchmark.
