use super::NumberError;
use super::typed::Quoted;
use crate::SetupError;

/// Why text does not name a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum VariantError {
    /// No game has that name.
    #[error("{0} is not a game; try nim, upto:3, take:1-3-4, squares, kayles, grundy or wythoff")]
    Unknown(Quoted),
    /// Its counts are not numbers.
    #[error(transparent)]
    Number(#[from] NumberError),
    /// Its counts are not allowed.
    #[error(transparent)]
    Counts(#[from] SetupError),
}
