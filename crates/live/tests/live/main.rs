//! The tests of `nim-live`, as one program.

mod client;
mod fuzz;
mod matches;
mod mosquitto;
mod people;
mod relay;
mod secrets;
mod simulation;

use nim_live::Random;

fn random(seed: u64) -> Random {
    Random::from_seed(std::array::from_fn(|index| seed.to_le_bytes()[index % 8]))
}
