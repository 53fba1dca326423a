//! The tests of `nim-live`, as one program. Those on real Mosquitto need `--include-ignored`.

mod brokers;
mod client;
mod devices;
mod fuzz;
mod matches;
mod network;
mod people;
mod secrets;
mod simulation;
