//! Sets, hand-ins and the live class. The tests on real Mosquitto need `--include-ignored`.

mod accidents;
mod format_2;
mod formats;
mod fuzz;
mod live;
mod mail;
mod marking;
#[path = "../../../live/tests/live/network/mod.rs"]
mod network;
mod people;
mod records;
mod school;
mod tasks;
mod tournament;
