//! Replays the two players' acts through the rules.
//!
//! At any moment one player has the floor, and only they can change the game. So the outcome
//! depends on the two lists of acts alone, and never on the order in which they arrived.

use nim_core::notation::Link;
use nim_core::{Game, Player, Setup};

use super::Act;

/// A name can be corrected, but not used for chat.
const MOST_NAMES: u8 = 3;

/// Where an offer stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Offer {
    /// It has not been made.
    #[default]
    None,
    /// It awaits an answer.
    Open,
    /// The answer was no.
    Declined,
}

/// What belongs to one side.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Side {
    /// Empty until one is given.
    pub name: String,
    /// Their request to take back, which lapses with the next move.
    pub take_back: Offer,
    /// Their offer of a rematch.
    pub rematch: Offer,
    earlier_wins: u32,
    names_given: u8,
}

/// How a match stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    /// The current game, and whether help is allowed in it.
    pub link: Link,
    /// Who has given up the current game.
    pub resigned: Option<Player>,
    /// Counts moves, take-backs and rematches.
    pub step: u32,
    sides: [Side; 2],
}

impl Standing {
    /// `None` unless every act, Player 1's and Player 2's, finds its place.
    pub(super) fn replay(link: Link, mut acts: [&[Act]; 2]) -> Option<Self> {
        let mut standing = Self { link, resigned: None, step: 0, sides: Default::default() };
        while acts.iter().any(|left| !left.is_empty()) {
            let floor = standing.floor();
            let resigns = |side: Player| acts[side as usize].first() == Some(&Act::Resign);
            // The other's request may be what the floor answers. Their resignation comes after
            // whatever the floor did before hearing of it.
            let order = if resigns(floor.other()) {
                [floor, floor.other()]
            } else {
                [floor.other(), floor]
            };
            let side = order.into_iter().find(|&side| {
                acts[side as usize].first().is_some_and(|act| standing.take(side, act))
            })?;
            acts[side as usize].split_off_first();
        }
        Some(standing)
    }

    /// What belongs to a side.
    pub fn side(&self, side: Player) -> &Side {
        &self.sides[side as usize]
    }

    /// Who has won the current game, on the board or by resignation.
    pub fn winner(&self) -> Option<Player> {
        self.resigned.map(Player::other).or(self.link.game.winner())
    }

    /// A side's wins, the current game's included.
    pub fn wins(&self, side: Player) -> u32 {
        self.side(side).earlier_wins + u32::from(self.winner() == Some(side))
    }

    /// Whether a side may do this now. Whether a move is legal is for the rules to say.
    pub fn allows(&self, side: Player, act: &Act) -> bool {
        let (own, other) = (self.side(side), self.side(side.other()));
        let is_going = self.winner().is_none();
        let has_floor = is_going && self.floor() == side;
        match act {
            Act::Admit(_) => false,
            Act::Name(_) => own.names_given < MOST_NAMES,
            Act::Move(_) => has_floor && self.link.game.turn() == Some(side),
            Act::TakeBack(step) => {
                let is_fresh = *step == self.step && own.take_back == Offer::None;
                is_going && is_fresh && self.last_move_of(side).is_some()
            }
            Act::Allow | Act::Refuse => has_floor && other.take_back == Offer::Open,
            Act::Resign => is_going,
            Act::Again => !is_going && own.rematch == Offer::None,
            Act::Enough => other.rematch == Offer::Open,
        }
    }

    /// The side to move, unless it is waiting to hear whether it may take back.
    fn floor(&self) -> Player {
        let mover = self.link.game.turn().unwrap_or_default();
        if self.side(mover).take_back == Offer::Open { mover.other() } else { mover }
    }

    fn last_move_of(&self, side: Player) -> Option<usize> {
        self.link.game.history().iter().rposition(|played| played.player == side)
    }

    /// Applies an act, or passes over one that crossed the other's. `false` if it must wait.
    fn take(&mut self, side: Player, act: &Act) -> bool {
        let is_over = self.winner().is_some();
        if !self.allows(side, act) {
            // What follows an offer of a rematch belongs to the next game.
            let is_in_this_game = is_over && self.side(side).rematch == Offer::None;
            return match act {
                Act::TakeBack(step) => *step < self.step || (*step == self.step && is_in_this_game),
                Act::Resign => is_in_this_game,
                _ => false,
            };
        }
        let (own, other) = (side as usize, side.other() as usize);
        match act {
            Act::Admit(_) => {}
            Act::Name(name) => {
                self.sides[own].name.clone_from(name);
                self.sides[own].names_given += 1;
            }
            Act::Move(word) => {
                let game = &mut self.link.game;
                if !game.position().read_move(word).is_ok_and(|mv| game.play(mv).is_ok()) {
                    return false;
                }
                self.next_step();
            }
            Act::TakeBack(_) => self.sides[own].take_back = Offer::Open,
            Act::Allow => {
                self.link.game.seek(self.last_move_of(side.other()).unwrap_or_default());
                self.next_step();
            }
            Act::Refuse => self.sides[other].take_back = Offer::Declined,
            Act::Resign => self.resigned = Some(side),
            Act::Again if self.sides[other].rematch == Offer::None => {
                self.sides[own].rematch = Offer::Open;
            }
            Act::Again => self.rematch(),
            Act::Enough => self.sides[other].rematch = Offer::Declined,
        }
        true
    }

    fn rematch(&mut self) {
        self.sides[self.winner().unwrap_or_default() as usize].earlier_wins += 1;
        let setup = self.link.game.setup();
        self.link.game = Game::new(Setup { first: setup.first.other(), ..setup.clone() });
        self.resigned = None;
        self.next_step();
    }

    fn next_step(&mut self) {
        self.step += 1;
        for side in &mut self.sides {
            (side.take_back, side.rematch) = (Offer::None, Offer::None);
        }
    }
}
