use super::{Progress, Record, Score};

/// The file that carries progress and score to another device.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Backup {
    /// Lessons, practice and the final test.
    pub progress: Progress,
    /// Games won and lost.
    pub score: Score,
}

impl Record for Backup {
    const KIND: &str = "backup";

    fn lines(&self) -> Vec<String> {
        [self.progress.lines(), self.score.lines()].concat()
    }

    fn read_line(&mut self, words: &[&str]) -> Option<()> {
        self.score.read_line(words).or_else(|| self.progress.read_line(words))
    }
}
