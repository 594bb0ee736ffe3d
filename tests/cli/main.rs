//! The `marbles` binary, tested as users run it. One test binary, so that it links once.

mod boards;
mod explain;
mod export;
mod generate;
mod judge;
mod manual;
mod plain_solver;
mod problem;
mod released;
mod serve;
mod solve;
mod support;
mod tasks;
mod usage;
mod worksheet;
