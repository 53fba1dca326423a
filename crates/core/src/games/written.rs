//! A game whose [rule is written](crate::written) in its name.

use std::ops::ControlFlow;

use rustc_hash::FxHashSet;

use super::{Kind, PartValues, board};
use crate::limits::{MAX_PLAYED_HEAP_STEPS, MAX_REPLAY_STEPS};
use crate::notation::LinkError;
use crate::slow::Memory;
use crate::written::{Analysis, Halt, Pile, Problem, RuleError, Rulebook, Step};
use crate::{
    Assessment, Cause, Effort, Gist, HeapId, HeapMove, IllegalMove, Move, Moves, Outlook, Part,
    Pieces, Position, Readiness, Rng, Rule, Rules, Solver, Start, Target,
};

/// Its entry in the registry. The example is `n -> n - d for d in divisors(n) if d < n`.
pub static KIND: Kind = Kind::whole("rule", open)
    .with_parameter("1nyqc2pranyqc2ideebtg64ramqqgs3ramruxm2ltn5zhgkdofeqgszramqqdyido")
    .with_misere()
    .with_values(PartValues::Grundy)
    .drawn_by(draw);

/// Most faults of a rule show within this, and so refuse its link.
const FIRST_EFFORT: u32 = 20_000;

fn rules_of(parameter: &str) -> Result<Rulebook, RuleError> {
    Rulebook::decode(parameter)?.parse()
}

fn open(start: &Start) -> Result<Position, LinkError> {
    let opened = rules_of(start.parameter()).and_then(|rules| {
        let piles = match start.board.as_ref().or(start.heaps.as_ref()) {
            Some(typed) => rules.read_start(typed)?,
            // Links rely on this never changing.
            None => vec![rules.example(|index| 12 + 5 * index as i64)],
        };
        Written::new(&rules, piles, start.rule)
    });
    Ok(Position::new(opened.map_err(board::impossible)?))
}

/// Only a start that is solved at once, as whoever draws it asks who wins.
fn draw(parameter: &str, rng: &mut Rng) -> Start {
    let drawn = rules_of(parameter).ok().and_then(|rules| {
        let piles = vec![rules.example(|_| rng.i64(3..=24))];
        let is_quick = |rule| {
            Written::new(&rules, piles.clone(), rule)
                .is_ok_and(|it| it.prepare(&mut Effort::of(0)).is_ready())
        };
        (is_quick(Rule::Normal) && is_quick(Rule::Misere)).then(|| rules.write_for_link(&piles))
    });
    board::drawn(drawn.unwrap_or_default())
}

/// A position of a written game. Its heaps are lettered afresh after each move.
///
/// A move is a heap's letter and what it leaves, as a link writes heaps: `A:3-4`, `B:7:11`.
#[derive(Clone)]
pub struct Written {
    rules: Rulebook,
    rule: Rule,
    piles: Vec<Pile>,
    /// Whether each heap has a move.
    are_live: Vec<bool>,
    /// The steps that checking the moves so far has taken. It bounds the work of opening a link.
    spent: u32,
    analysis: Memory<Analysis>,
}

impl Written {
    /// A start, unless its rule is soon seen to have no answer for it.
    pub fn new(rules: &Rulebook, piles: Vec<Pile>, rule: Rule) -> Result<Self, RuleError> {
        let subject = format!("{} {} {}", rule as u8, rules.write(&piles), rules.text());
        let fresh = || Analysis::new(rules, rule, &piles).allowing(MAX_PLAYED_HEAP_STEPS);
        let analysis = Memory::recall(&KIND, subject, fresh);
        let mut game = Self {
            rules: rules.clone(),
            rule,
            piles: vec![],
            are_live: vec![],
            spent: 0,
            analysis,
        };
        (game.are_live, game.piles) = (game.check(&piles)?, piles);
        match game.outlook(&mut Effort::of(FIRST_EFFORT)) {
            Err(Halt::Refused(refusal)) => Err(refusal),
            _ => Ok(game),
        }
    }

    /// What a link says for these heaps, whether or not they can be solved.
    pub fn start_of(rules: &Rulebook, piles: &[Pile], rule: Rule) -> Start {
        let game = format!("{}:{}", KIND.key, Rulebook::encode(rules.text()));
        Start::on_board(&game, rules.write_for_link(piles), rule)
    }

    /// Its rule.
    pub fn rules(&self) -> &Rulebook {
        &self.rules
    }

    /// Its heaps.
    pub fn piles(&self) -> &[Pile] {
        &self.piles
    }

    /// What a move's text says, whether or not it is legal.
    pub fn step(&self, mv: &Move) -> Option<Step> {
        let (letter, leaves) = mv.as_str().split_once(':')?;
        let heap =
            format!("{letter}1").parse::<HeapMove>().ok().filter(|it| it.count() == 1)?.heap().0;
        Some(Step { heap, leaves: self.rules.read(leaves).ok().filter(|it| !it.is_empty())? })
    }

    /// The move that takes this step.
    pub fn write(&self, heap: usize, leaves: &[Pile]) -> Move {
        Move::of(&format_args!("{}:{}", HeapId(heap), self.rules.write_for_link(leaves)))
    }

    fn outlook(&self, effort: &mut Effort) -> Result<Outlook, Halt> {
        self.analysis.lock().outlook(&self.piles, effort)
    }

    /// Whether each heap has a move, if all their moves can be listed.
    fn check(&mut self, piles: &[Pile]) -> Result<Vec<bool>, RuleError> {
        let check = |pile: &Pile| {
            let mut is_live = false;
            self.spent += self.rules.each_move(pile, MAX_PLAYED_HEAP_STEPS, &mut |_, _| {
                is_live = true;
                ControlFlow::Continue(())
            })?;
            match self.spent {
                ..=MAX_REPLAY_STEPS => Ok(is_live),
                _ => Err(Problem::TooManyMoves(self.rules.write(&[*pile])).into()),
            }
        };
        piles.iter().map(check).collect()
    }

    /// Every heap of the position has been checked, so its moves can be listed.
    fn each_move(&self, heap: usize, visit: &mut dyn FnMut(&[Pile]) -> ControlFlow<()>) {
        let _ = self
            .rules
            .each_move(&self.piles[heap], MAX_PLAYED_HEAP_STEPS, &mut |_, leaves| visit(leaves));
    }

    fn live_heaps(&self) -> impl Iterator<Item = usize> {
        (0..self.piles.len()).filter(|&heap| self.are_live[heap])
    }

    fn moves_of(&self, heap: usize) -> impl Iterator<Item = Move> {
        let mut all = Vec::new();
        self.each_move(heap, &mut |leaves| {
            all.push(leaves.to_vec());
            ControlFlow::Continue(())
        });
        let mut seen = FxHashSet::default();
        let is_new = move |mv: &Move| seen.insert(mv.as_str().to_owned());
        all.into_iter().map(move |leaves| self.write(heap, &leaves)).filter(is_new)
    }
}

impl PartialEq for Written {
    fn eq(&self, other: &Self) -> bool {
        (self.rule, &self.piles, &self.rules) == (other.rule, &other.piles, &other.rules)
    }
}

impl Eq for Written {}

impl Rules for Written {
    fn kind(&self) -> &'static Kind {
        &KIND
    }

    fn rule(&self) -> Rule {
        self.rule
    }

    fn start(&self) -> Start {
        Self::start_of(&self.rules, &self.piles, self.rule)
    }

    fn moves(&self) -> Moves<'_> {
        Box::new(self.live_heaps().flat_map(|heap| self.moves_of(heap)))
    }

    fn play(&mut self, mv: &Move) -> Result<(), IllegalMove> {
        let Step { heap, leaves } = self.step(mv).ok_or(IllegalMove::NoSuchMove)?;
        self.live_heaps().next().ok_or(IllegalMove::GameOver)?;
        self.piles.get(heap).ok_or(IllegalMove::NoSuchHeap(HeapId(heap)))?;
        let mut is_legal = false;
        self.each_move(heap, &mut |own| {
            is_legal = own == leaves;
            if is_legal { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        is_legal.then_some(()).ok_or(IllegalMove::NoSuchMove)?;
        let are_live = self.check(&leaves).map_err(board::illegal)?;
        self.are_live.splice(heap..=heap, are_live);
        self.piles.splice(heap..=heap, leaves);
        Ok(())
    }
}

/// See [`Position::assess`].
fn finished<T>(answer: Result<T, Halt>) -> T {
    answer.unwrap_or_else(|halt| panic!("{halt}"))
}

impl Solver for Written {
    fn assess(&self) -> Assessment {
        let outlook = finished(self.outlook(&mut Effort::endless()));
        if self.rule == Rule::Misere {
            return Assessment::own(outlook == Outlook::Losing);
        }
        let mut analysis = self.analysis.lock();
        let part = |(index, pile): (usize, &Pile)| Part {
            name: HeapId(index),
            size: u32::from(self.are_live[index]),
            value: finished(analysis.value(&[*pile], &mut Effort::endless())),
        };
        Assessment::of_sum(self.piles.iter().enumerate().map(part).collect(), self.rule)
    }

    fn wins(&self) -> Option<Vec<Move>> {
        let steps =
            finished(self.analysis.lock().winning_moves(&self.piles, &mut Effort::endless()));
        Some(steps.iter().map(|step| self.write(step.heap, &step.leaves)).collect())
    }

    fn prepare(&self, effort: &mut Effort) -> Readiness {
        match self.outlook(effort) {
            Ok(_) => Readiness::Ready,
            Err(Halt::Paused) => self.analysis.lock().progress(),
            Err(Halt::Refused(refusal)) => Readiness::Beyond(Cause::new(refusal)),
        }
    }
}

impl Pieces for Written {
    fn gist(&self, mv: &Move) -> Option<Gist> {
        let Step { heap, leaves } = self.step(mv)?;
        Some(Gist::new(&self.write(heap, &leaves), Target::One(HeapId(heap))))
    }

    fn targets(&self) -> Vec<Target> {
        self.live_heaps().map(|heap| Target::One(HeapId(heap))).collect()
    }

    fn offer(&self, target: Target) -> Vec<Move> {
        let heap = target.one().map(|it| it.0).filter(|&heap| heap < self.piles.len());
        heap.into_iter().flat_map(|heap| self.moves_of(heap)).collect()
    }

    fn random_move(&self, rng: &mut Rng) -> Option<Move> {
        let heap = crate::play::pick(&Vec::from_iter(self.live_heaps()), rng)?;
        let (mut seen, mut chosen) = (0, Vec::new());
        self.each_move(heap, &mut |leaves| {
            seen += 1;
            if rng.u32(0..seen) == 0 {
                chosen = leaves.to_vec();
            }
            ControlFlow::Continue(())
        });
        Some(self.write(heap, &chosen))
    }
}
