//! The Nim web app.

pub mod app;
mod boards;
mod components;
mod course;
mod editor;
mod erased;
#[cfg(not(target_arch = "wasm32"))]
pub mod figures;
mod footer;
mod games;
mod lazy;
pub mod platform;
mod route;
mod screens;
mod state;
mod words;
