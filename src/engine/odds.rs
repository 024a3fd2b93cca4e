//! Exact odds of one level against another on 3x3, from the probabilities that the levels play by.

use std::collections::HashMap;

use super::{Level, classic::Classic};
use crate::rules::{Mark, Outcome, Position};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Odds {
    pub x_wins: f64,
    pub tie: f64,
    pub o_wins: f64,
}

impl Odds {
    /// The odds from the empty board, with X starting.
    pub fn of(x: Level, o: Level) -> Odds {
        Match { x, o, solver: Classic::default(), known: HashMap::new() }.odds(Position::default())
    }
}

struct Match {
    x: Level,
    o: Level,
    solver: Classic,
    known: HashMap<Position, Odds>,
}

impl Match {
    fn odds(&mut self, position: Position) -> Odds {
        if let Some(&odds) = self.known.get(&position) {
            return odds;
        }
        let mut odds = Odds::default();
        match position.outcome() {
            Some(Outcome::Won(Mark::X)) => odds.x_wins = 1.0,
            Some(Outcome::Won(Mark::O)) => odds.o_wins = 1.0,
            Some(Outcome::Tie) => odds.tie = 1.0,
            None => {
                let level = if position.to_move() == Mark::X { self.x } else { self.o };
                for (cell, chance) in level.chances(&position, || self.solver.moves(&position)) {
                    let after =
                        position.play(cell).map(|after| self.odds(after)).unwrap_or_default();
                    odds.x_wins += chance * after.x_wins;
                    odds.tie += chance * after.tie;
                    odds.o_wins += chance * after.o_wins;
                }
            }
        }
        self.known.insert(position, odds);
        odds
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Opponent;

    #[test]
    fn random_against_random_has_the_published_odds() {
        let odds = Odds::of(Level::Random, Level::Random);
        for (found, published) in
            [(odds.x_wins, 737.0 / 1260.0), (odds.tie, 8.0 / 63.0), (odds.o_wins, 121.0 / 420.0)]
        {
            assert!((found - published).abs() < 1e-12, "{found} is not {published}");
        }
    }

    /// The chance that X wins by always taking the move that is likeliest to beat `level`.
    fn exploited(level: Level, position: Position, solver: &mut Classic) -> f64 {
        if let Some(outcome) = position.outcome() {
            return f64::from(outcome == Outcome::Won(Mark::X));
        }
        let chances = level.chances(&position, || solver.moves(&position));
        let mut after = |cell| exploited(level, position.play(cell).unwrap(), solver);
        match position.to_move() {
            Mark::X => position.legal_moves().map(after).fold(0.0, f64::max),
            Mark::O => chances.iter().map(|&(cell, chance)| chance * after(cell)).sum(),
        }
    }

    #[test]
    fn tricky_stands_between_blocker_and_safe() {
        let beaten = [Level::Blocker, Level::Tricky, Level::Safe].map(|level| {
            let at_most = exploited(level, Position::default(), &mut Classic::default());
            format!("{:.3} {at_most:.3}", Odds::of(Level::Master, level).x_wins)
        });
        assert_eq!(beaten, ["0.775 0.927", "0.271 0.361", "0.000 0.000"]);
    }

    #[test]
    fn seeded_play_matches_the_odds_of_every_pairing() {
        const GAMES: u32 = 3000;
        for (&x, &o) in Level::ALL.iter().flat_map(|x| Level::ALL.iter().map(move |o| (x, o))) {
            let mut players = [Opponent::with_seed(x, 1), Opponent::with_seed(o, 2)];
            let mut play = || {
                let next = |p: &Position| p.play(players[p.to_move() as usize].choose(p)?).ok();
                std::iter::successors(Some(Position::default()), next)
                    .last()
                    .unwrap()
                    .outcome()
                    .unwrap()
            };
            let outcomes: Vec<Outcome> = (0..GAMES).map(|_| play()).collect();
            let odds = Odds::of(x, o);
            for (outcome, chance) in [
                (Outcome::Won(Mark::X), odds.x_wins),
                (Outcome::Tie, odds.tie),
                (Outcome::Won(Mark::O), odds.o_wins),
            ] {
                let share = outcomes.iter().filter(|&&seen| seen == outcome).count() as f64
                    / f64::from(GAMES);
                let four_sigma = 4.0 * (chance * (1.0 - chance) / f64::from(GAMES)).abs().sqrt();
                assert!(
                    (share - chance).abs() <= four_sigma + 1e-9,
                    "{x} against {o}: {outcome:?} {share}, not {chance}"
                );
            }
        }
    }
}
