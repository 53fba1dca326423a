//! Taking the guest's seat, giving one up, and freeing one.

use nim_core::Player;

use super::{Act, ActError, Known, Match, Terms};

impl Match {
    /// Whether this person invited the other.
    pub fn is_host(&self) -> bool {
        self.known.as_ref().is_some_and(|known| known.logs.host.signer == self.me.public())
    }

    /// The side that this person would get by joining.
    pub fn free_side(&self) -> Option<Player> {
        let Known { logs, terms, standing } = self.known.as_ref()?;
        let is_free = logs.guest.is_none() && !standing.side(terms.host_side).has_left;
        (is_free && !self.is_host()).then(|| terms.host_side.other())
    }

    /// Takes the free seat. Of two who do so at once, it goes to whom the host hears first.
    pub fn join(&mut self) -> Result<(), ActError> {
        let known = self.free_side().and(self.known.as_ref()).ok_or(ActError::NotNow)?;
        self.append(&known.logs.greeting())
    }

    /// The host confirms whoever took the seat.
    pub(super) fn admit(&mut self) -> bool {
        let Some(Known { logs, .. }) = self.known.as_ref().filter(|_| self.is_host()) else {
            return false;
        };
        let guest = logs.guest.as_ref().filter(|_| logs.admitted().is_none());
        guest
            .map(|guest| Act::Admit(guest.signer).to_string())
            .is_some_and(|it| self.append(&it).is_ok())
    }

    /// The host frees the other seat for whoever joins next. The board and the tally stay.
    pub fn free_seat(&mut self) -> Result<(), ActError> {
        let known =
            self.known.as_ref().filter(|known| self.is_host() && known.logs.guest.is_some());
        let Known { terms, standing, .. } = known.ok_or(ActError::NotNow)?;
        let wins = [Player::One, Player::Two].map(|side| standing.side(side).earlier_wins);
        let anew = Terms { link: standing.link.clone(), wins, ..*terms }.anew();
        match standing.side(terms.host_side).name.as_str() {
            "" => self.append(&anew),
            name => self.append(&format!("{anew} {}", Act::Name(name.into()))),
        }
    }

    /// Gives up the seat, and with it any game that is going, so that the other need not wait.
    pub fn leave(&mut self) {
        // A match that is too long to say so in is left without a word.
        let _ = (self.act(&Act::Resign), self.act(&Act::Leave));
        self.is_leaving = true;
    }
}
