use super::NumberError;
use super::typed::Quoted;
use crate::SetupError;

/// Why text does not name a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NameError {
    /// No game has that name.
    #[error("{0} is not a game of this registry")]
    Unknown(Quoted),
    /// Its counts are not numbers.
    #[error(transparent)]
    Number(#[from] NumberError),
    /// Its counts are not allowed.
    #[error(transparent)]
    Counts(#[from] SetupError),
}
