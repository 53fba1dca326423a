//! Sets, hand-ins and the live class, through the public interface.

mod formats;
mod fuzz;
mod live;
mod marking;
#[path = "../../../live/tests/live/mosquitto.rs"]
mod mosquitto;
mod people;
