//! Replays the two players' acts through the rules.
//!
//! At any moment one player has the floor, and only they can change the game. So the outcome
//! depends on the two lists of acts alone, and never on the order in which they arrived.

use nim_core::notation::Link;
use nim_core::{Game, Player, Setup};

use super::{Act, Terms};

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
    /// Whoever made it took it back.
    Withdrawn,
    /// The answer was yes, and nobody has moved since.
    Granted,
    /// The other side moved instead of answering.
    Lapsed,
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
    /// Whether they have given up their seat.
    pub has_left: bool,
    pub(super) earlier_wins: u32,
    has_withdrawn: bool,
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
    pub(super) fn replay(terms: &Terms, mut acts: [&[Act]; 2]) -> Option<Self> {
        let sides = terms.wins.map(|earlier_wins| Side { earlier_wins, ..Side::default() });
        let mut standing = Self { link: terms.link.clone(), resigned: None, step: 0, sides };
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
                let is_fresh =
                    matches!(own.take_back, Offer::None | Offer::Granted | Offer::Lapsed);
                is_going && is_fresh && *step == self.step && self.moves_undone_for(side) > 0
            }
            Act::Withdraw(step) => is_going && *step == self.step && own.take_back == Offer::Open,
            Act::Allow(step) | Act::Refuse(step) => {
                has_floor && other.take_back == Offer::Open && *step == self.step_to_name(side)
            }
            Act::Leave => !own.has_left,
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

    /// How many moves a take-back for this side would undo.
    pub fn moves_undone_for(&self, side: Player) -> usize {
        let history = self.link.game.history();
        history.iter().rev().position(|played| played.player == side).map_or(0, |back| back + 1)
    }

    /// What a side's answer to a request must say, so that it cannot be taken for that to another.
    pub fn step_to_name(&self, side: Player) -> Option<u32> {
        self.side(side.other()).has_withdrawn.then_some(self.step)
    }

    /// Applies an act, or passes over one that crossed the other's. `false` if it must wait.
    fn take(&mut self, side: Player, act: &Act) -> bool {
        let is_over = self.winner().is_some();
        if !self.allows(side, act) {
            // What follows an offer of a rematch belongs to the next game.
            let is_in_this_game = is_over && self.side(side).rematch == Offer::None;
            return match act {
                Act::TakeBack(step) | Act::Withdraw(step) => {
                    *step < self.step || (*step == self.step && is_in_this_game)
                }
                // A withdrawal stands, even if an answer was on its way.
                Act::Allow(step) | Act::Refuse(step) => {
                    let asker = self.side(side.other());
                    let has_gone = |step| {
                        step < self.step
                            || (step == self.step && asker.take_back == Offer::Withdrawn)
                    };
                    asker.has_withdrawn && step.is_none_or(has_gone)
                }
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
            Act::Withdraw(_) => {
                (self.sides[own].take_back, self.sides[own].has_withdrawn) =
                    (Offer::Withdrawn, true);
            }
            Act::Allow(_) => {
                let kept = self.link.game.history().len() - self.moves_undone_for(side.other());
                self.link.game.seek(kept);
                self.next_step();
                self.sides[other].take_back = Offer::Granted;
            }
            Act::Leave => self.sides[own].has_left = true,
            Act::Refuse(_) => self.sides[other].take_back = Offer::Declined,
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
            let was_unanswered =
                side.take_back == Offer::Open && !self.link.game.history().is_empty();
            side.take_back = if was_unanswered { Offer::Lapsed } else { Offer::None };
            side.rematch = Offer::None;
        }
    }
}
